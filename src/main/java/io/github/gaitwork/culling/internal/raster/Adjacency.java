package io.github.gaitwork.culling.internal.raster;

import java.util.Arrays;

/**
 * Finds the triangles that share an edge. Vertices are matched by position, so the mesh need not be welded. A half-edge
 * is an index into the index array, and runs from that vertex to the triangle's next.
 */
final class Adjacency {
    static final int NONE = -1;

    /** Several rows of the widest height map. A vertex is seldom used again after so many others. */
    private static final int RECENT_VERTICES = 1 << 15;

    private Adjacency() {}

    static int next(int edge) {
        return edge % 3 == 2 ? edge - 2 : edge + 1;
    }

    /** For each half-edge, one that runs the opposite way, or {@link #NONE}. */
    static int[] twins(float[] positions, int stride, int[] indices) {
        int[] welded = weld(positions, stride, indices);
        int[] twins = new int[indices.length];
        Arrays.fill(twins, NONE);
        // A hash table of the latest half-edge between each two vertices.
        int[] table = emptyTable(indices.length);
        for (int edge = 0; edge < indices.length; edge++) {
            int from = welded[edge];
            int to = welded[next(edge)];
            int slot = mix(mix(Math.min(from, to)) + Math.max(from, to)) & (table.length - 1);
            for (; table[slot] != NONE; slot = (slot + 1) & (table.length - 1)) {
                int other = table[slot];
                int otherFrom = welded[other];
                int otherTo = welded[next(other)];
                if (otherFrom == to && otherTo == from && twins[other] == NONE) {
                    twins[edge] = other;
                    twins[other] = edge;
                }
                if ((otherFrom == to && otherTo == from) || (otherFrom == from && otherTo == to)) {
                    break;
                }
            }
            table[slot] = edge;
        }
        return twins;
    }

    /**
     * The index array, with one number for all the vertices at one position. It reads only the vertices that are used,
     * because many small meshes may share one large array of them.
     */
    private static int[] weld(float[] positions, int stride, int[] indices) {
        int[] welded = new int[indices.length];
        int[] table = emptyTable(Math.min(indices.length, positions.length / stride));
        // Most vertices are used about six times, and a look at the last use is far cheaper than one in the table.
        int[] lastUses = emptyTable(Math.min(table.length / 2, RECENT_VERTICES));
        for (int corner = 0; corner < indices.length; corner++) {
            int vertex = indices[corner];
            int slot = vertex & (lastUses.length - 1);
            int last = lastUses[slot];
            welded[corner] =
                    last != NONE && indices[last] == vertex ? welded[last] : firstAt(positions, stride, vertex, table);
            lastUses[slot] = corner;
        }
        return welded;
    }

    /** The first vertex that was entered in the table with this one's position. If there is none, this one is entered. */
    private static int firstAt(float[] positions, int stride, int vertex, int[] table) {
        int hash = 0;
        for (int axis = 0; axis < 3; axis++) {
            // Adding 0 turns -0 into 0.
            hash = mix(hash + Float.floatToRawIntBits(positions[stride * vertex + axis] + 0f));
        }
        int slot = hash & (table.length - 1);
        while (table[slot] != NONE && !same(positions, stride * table[slot], stride * vertex)) {
            slot = (slot + 1) & (table.length - 1);
        }
        if (table[slot] == NONE) {
            table[slot] = vertex;
        }
        return table[slot];
    }

    static boolean same(float[] positions, int a, int b) {
        return positions[a] == positions[b]
                && positions[a + 1] == positions[b + 1]
                && positions[a + 2] == positions[b + 2];
    }

    /** A power of two long, and at most two thirds full with this many entries. */
    private static int[] emptyTable(int entries) {
        int[] table = new int[2 * Integer.highestOneBit(entries + entries / 2 + 1)];
        Arrays.fill(table, NONE);
        return table;
    }

    private static int mix(int value) {
        int hash = (value ^ (value >>> 16)) * 0x9E3779B1;
        return hash ^ (hash >>> 15);
    }
}
