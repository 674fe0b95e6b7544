package io.github.gaitwork.bench;

/** A square of gently rolling terrain, two triangles a cell. */
final class Ground {
    final float[] positions;
    final int[] indices;

    Ground(int cells, float cellSize) {
        int side = cells + 1;
        positions = new float[3 * side * side];
        indices = new int[6 * cells * cells];
        for (int row = 0, vertex = 0; row < side; row++) {
            for (int column = 0; column < side; column++, vertex++) {
                positions[3 * vertex] = column * cellSize;
                positions[3 * vertex + 1] = height(column * cellSize, row * cellSize);
                positions[3 * vertex + 2] = row * cellSize;
                if (row < cells && column < cells) {
                    int[] cell = {vertex, vertex + side, vertex + side + 1, vertex + side + 1, vertex + 1, vertex};
                    System.arraycopy(cell, 0, indices, 6 * (row * cells + column), 6);
                }
            }
        }
    }

    static float height(float x, float z) {
        return (float) (Math.sin(x / 90) * Math.cos(z / 70));
    }
}
