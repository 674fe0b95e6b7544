package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.g3d.utils.MeshBuilder;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.culling.Occluder;
import java.util.Arrays;

/** A closed, craggy mesh of about 4,000 triangles within the unit cube, and an occluder that fits inside it. */
final class Boulder {
    private static final int SIDES = 64;
    private static final int RINGS = 32;

    private Boulder() {}

    /** Dents a sphere whose rings run from the top down. Its triangles are anticlockwise from outside. */
    static void build(MeshBuilder builder) {
        Vector3 point = new Vector3();
        for (int ring = 0; ring <= RINGS; ring++) {
            for (int side = 0; side < SIDES; side++) {
                // The radius is exactly 0 at the poles, which closes the mesh there.
                float radius = MathUtils.sinDeg(180f * ring / RINGS);
                float degrees = 360f * side / SIDES;
                point.set(
                        radius * MathUtils.sinDeg(degrees),
                        MathUtils.cosDeg(180f * ring / RINGS),
                        radius * MathUtils.cosDeg(degrees));
                builder.vertex(point.scl(0.5f - 0.1f * ridges(point, 3) - 0.03f * ridges(point, 9)), null, null, null);
            }
        }
        for (int at = 0; at < RINGS * SIDES; at++) {
            int next = at - at % SIDES + (at + 1) % SIDES;
            builder.rect((short) at, (short) (at + SIDES), (short) (next + SIDES), (short) next);
        }
    }

    /** From 0 to 1. */
    private static float ridges(Vector3 point, float frequency) {
        return Math.abs(MathUtils.sin(frequency * (point.x + 0.6f * point.y) + 1)
                * MathUtils.sin(frequency * (point.z - 0.7f * point.y) + 2));
    }

    /** Make it once, and share it between all the boulders. */
    static Occluder occluder() {
        MeshBuilder mesh = Shape.BOULDER.build(0);
        int stride = mesh.getFloatsPerVertex();
        float[] vertices = new float[mesh.getNumVertices() * stride];
        short[] shorts = new short[mesh.getNumIndices()];
        mesh.getVertices(vertices, 0);
        mesh.getIndices(shorts, 0);

        // libGDX interleaves a vertex's attributes, with the position first, and its indices are unsigned.
        float[] positions = new float[3 * mesh.getNumVertices()];
        for (int vertex = 0; vertex < mesh.getNumVertices(); vertex++) {
            System.arraycopy(vertices, vertex * stride, positions, 3 * vertex, 3);
        }
        int[] indices = new int[shorts.length];
        Arrays.setAll(indices, i -> Short.toUnsignedInt(shorts[i]));
        return Occluder.inside(positions, indices);
    }
}
