package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Occluder;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** The triangles that a game draws for something, at full detail. */
final class DrawnMesh {
    interface Surface {
        Vector3f at(int u, int v);
    }

    final float[] positions;
    final int[] indices;

    DrawnMesh(float[] positions, int[] indices) {
        this.positions = positions;
        this.indices = indices;
    }

    /** A grid of cells that faces along u &times; v. */
    static DrawnMesh sheet(int columns, int rows, Surface surface) {
        float[] positions = new float[3 * (columns + 1) * (rows + 1)];
        int[] indices = new int[6 * columns * rows];
        for (int v = 0, vertex = 0; v <= rows; v++) {
            for (int u = 0; u <= columns; u++, vertex++) {
                Vector3f point = surface.at(u, v);
                System.arraycopy(new float[] {point.x, point.y, point.z}, 0, positions, 3 * vertex, 3);
                if (u < columns && v < rows) {
                    int above = vertex + columns + 1;
                    int[] cell = {vertex, vertex + 1, above + 1, above + 1, above, vertex};
                    System.arraycopy(cell, 0, indices, 6 * (u + columns * v), 6);
                }
            }
        }
        return new DrawnMesh(positions, indices);
    }

    /** The cube from -1 to 1, with this many cells along each edge, and each vertex then moved. */
    static DrawnMesh cube(int cells, UnaryOperator<Vector3f> move) {
        int vertices = (cells + 1) * (cells + 1);
        float[] positions = new float[6 * 3 * vertices];
        IntStream.Builder indices = IntStream.builder();
        for (int side = 0; side < 6; side++) {
            int axis = side % 3;
            int sign = side < 3 ? 1 : -1;
            DrawnMesh face = sheet(
                    cells,
                    cells,
                    (u, v) -> move.apply(new Vector3f()
                            .setComponent(axis, sign)
                            .setComponent((axis + 1) % 3, (float) (sign * (2 * u - cells)) / cells)
                            .setComponent((axis + 2) % 3, (float) (2 * v - cells) / cells)));
            System.arraycopy(face.positions, 0, positions, side * 3 * vertices, 3 * vertices);
            for (int index : face.indices) {
                indices.add(side * vertices + index);
            }
        }
        return new DrawnMesh(positions, indices.build().toArray());
    }

    static DrawnMesh box(Aabb box) {
        return cube(
                1,
                corner -> corner.set(
                        corner.x < 0 ? box.minX() : box.maxX(),
                        corner.y < 0 ? box.minY() : box.maxY(),
                        corner.z < 0 ? box.minZ() : box.maxZ()));
    }

    Occluder fullDetail() {
        return Occluder.mesh(positions, indices);
    }

    Occluder inside() {
        return Occluder.inside(positions, indices);
    }
}
