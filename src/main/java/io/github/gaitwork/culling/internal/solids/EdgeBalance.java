package io.github.gaitwork.culling.internal.solids;

/**
 * Tells whether triangles make a closed surface, which they do if each edge is used as often in one direction as in the
 * other. Each edge adds its hash to a sum and takes away that of its reverse, so no vertex needs welding. The sum of an
 * open mesh is 0 by a chance of one in 2<sup>64</sup>.
 */
final class EdgeBalance {
    private EdgeBalance() {}

    /** Vertices count as one if the grid snaps them to the same place. */
    static boolean isClosed(Grid grid, float[] positions, int stride, int[] indices) {
        double[] triangle = new double[9];
        long sum = 0;
        for (int first = 0; first < indices.length; first += 3) {
            grid.snap(positions, stride, indices, first, triangle);
            long a = hashVertex(triangle, 0);
            long b = hashVertex(triangle, 3);
            long c = hashVertex(triangle, 6);
            sum += hashEdge(a, b) + hashEdge(b, c) + hashEdge(c, a);
        }
        return sum == 0;
    }

    private static long hashEdge(long from, long to) {
        return mix(3 * from + to) - mix(3 * to + from);
    }

    private static long hashVertex(double[] triangle, int at) {
        long hash = 1;
        for (int axis = 0; axis < 3; axis++) {
            hash = mix(hash + Double.doubleToLongBits(triangle[at + axis]));
        }
        return hash;
    }

    /** The finaliser of SplitMix64, in which each bit of the value affects every bit of the result. */
    static long mix(long value) {
        long hash = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        hash = (hash ^ (hash >>> 27)) * 0x94D049BB133111EBL;
        return hash ^ (hash >>> 31);
    }
}
