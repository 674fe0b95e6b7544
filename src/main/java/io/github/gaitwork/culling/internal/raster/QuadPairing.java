package io.github.gaitwork.culling.internal.raster;

import java.util.Arrays;

/**
 * Joins triangles that lie in one plane and share their longest edge, which halves the polygons to draw. Vertices are
 * matched by position, so the mesh need not be welded.
 */
final class QuadPairing {
    /** The squared cosine of the largest fold within a quad, about 2 degrees. A fold costs precision in depth only. */
    private static final double FLAT = 0.999;

    private final float[] positions;
    private final int[] indices;
    private final float[] quads;
    /** A hash table of the quads that still hold one triangle, by its longest edge. Each entry is an index plus 1. */
    private final int[] waiting;

    private int count;

    private QuadPairing(float[] positions, int[] indices) {
        this.positions = positions;
        this.indices = indices;
        int triangles = indices.length / 3;
        quads = new float[Mesh.QUAD * triangles];
        waiting = new int[4 * Integer.highestOneBit(triangles + 1)];
    }

    /** Returns corners a, b, c, d for each pair of triangles abc and cda. In a lone triangle, d repeats a. */
    static float[] pair(float[] positions, int[] indices) {
        QuadPairing pairing = new QuadPairing(positions, indices);
        for (int first = 0; first < indices.length; first += 3) {
            pairing.add(first);
        }
        return Arrays.copyOf(pairing.quads, Mesh.QUAD * pairing.count);
    }

    private void add(int first) {
        int apex = oppositeLongestEdge(first);
        int a = 3 * indices[first + (apex + 2) % 3];
        int b = 3 * indices[first + apex];
        int c = 3 * indices[first + (apex + 1) % 3];
        int at = Mesh.QUAD * count;
        System.arraycopy(positions, a, quads, at, 3);
        System.arraycopy(positions, b, quads, at + 3, 3);
        System.arraycopy(positions, c, quads, at + 6, 3);
        System.arraycopy(positions, a, quads, at + 9, 3);

        int slot = (hash(a) + hash(c)) & (waiting.length - 1);
        while (waiting[slot] != 0) {
            int other = Mesh.QUAD * (waiting[slot] - 1);
            if (same(other, at + 6) && same(other + 6, at)) {
                if (same(other, other + 9) && flat(other, at)) {
                    System.arraycopy(positions, b, quads, other + 9, 3);
                    return;
                }
                break;
            }
            if (same(other, at) && same(other + 6, at + 6)) {
                // Taking the entry over keeps the search short, however many triangles share an edge.
                break;
            }
            slot = (slot + 1) & (waiting.length - 1);
        }
        waiting[slot] = ++count;
    }

    private int oppositeLongestEdge(int first) {
        double facing0 = squaredLength(indices[first + 1], indices[first + 2]);
        double facing1 = squaredLength(indices[first + 2], indices[first]);
        double facing2 = squaredLength(indices[first], indices[first + 1]);
        if (facing0 >= facing1 && facing0 >= facing2) {
            return 0;
        }
        return facing1 >= facing2 ? 1 : 2;
    }

    private double squaredLength(int from, int to) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            double step = (double) positions[3 * to + axis] - positions[3 * from + axis];
            sum += step * step;
        }
        return sum;
    }

    private int hash(int vertex) {
        int hash = 0;
        for (int axis = 0; axis < 3; axis++) {
            hash = (hash + Float.floatToRawIntBits(positions[vertex + axis] + 0f)) * 0x9E3779B1;
            hash ^= hash >>> 15;
        }
        hash *= 0x85EBCA6B;
        return hash ^ hash >>> 16;
    }

    private boolean same(int corner, int other) {
        return quads[corner] == quads[other]
                && quads[corner + 1] == quads[other + 1]
                && quads[corner + 2] == quads[other + 2];
    }

    private boolean flat(int first, int second) {
        double dot = 0;
        double firstSquared = 0;
        double secondSquared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double m = normal(first, (axis + 1) % 3, (axis + 2) % 3);
            double n = normal(second, (axis + 1) % 3, (axis + 2) % 3);
            dot += m * n;
            firstSquared += m * m;
            secondSquared += n * n;
        }
        return dot > 0 && dot * dot > FLAT * firstSquared * secondSquared;
    }

    /** The component of a triangle's normal that is perpendicular to the axes u and v. */
    private double normal(int at, int u, int v) {
        double au = quads[at + u];
        double av = quads[at + v];
        return (quads[at + 3 + u] - au) * (quads[at + 6 + v] - av)
                - (quads[at + 3 + v] - av) * (quads[at + 6 + u] - au);
    }
}
