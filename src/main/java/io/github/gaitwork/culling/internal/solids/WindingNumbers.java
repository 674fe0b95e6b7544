package io.github.gaitwork.culling.internal.solids;

/**
 * Finds the cells of a {@link Grid} about whose centres a closed mesh winds. A ray runs along the middle of each row,
 * and counts one up for each triangle that it meets from the front and one down for each that it meets from behind.
 * Where the count is positive, every ray from outside has met a front. That holds even if the mesh crosses itself.
 */
final class WindingNumbers {
    /** A row has one more place than it has cells, for the triangles beyond its last centre. */
    private static final int STRIDE = Grid.SIZE + 1;

    /** For each cell, how its count differs from that of the cell before it. */
    private final int[] changes = new int[STRIDE * Grid.ROWS];

    void add(double[] triangle) {
        int firstY = nextCentre(Grid.min(triangle, 1));
        int endY = nextCentre(Grid.max(triangle, 1));
        int endZ = nextCentre(Grid.max(triangle, 2));
        for (int z = nextCentre(Grid.min(triangle, 2)); z < endZ; z++) {
            for (int y = firstY; y < endY; y++) {
                castRay(triangle, y, z);
            }
        }
    }

    long[] positiveRows() {
        long[] rows = new long[Grid.ROWS];
        for (int row = 0; row < Grid.ROWS; row++) {
            for (int x = 0, winding = 0; x < Grid.SIZE; x++) {
                winding += changes[STRIDE * row + x];
                rows[row] |= winding > 0 ? 1L << x : 0;
            }
        }
        return rows;
    }

    /** The first cell whose centre is at or beyond a coordinate. */
    private static int nextCentre(double coordinate) {
        return (int) Math.ceil(coordinate - 0.5);
    }

    private void castRay(double[] triangle, int y, int z) {
        double a = area(triangle, 3, 6, y, z);
        double b = area(triangle, 6, 0, y, z);
        double c = area(triangle, 0, 3, y, z);
        int side = side(triangle, 3, 6, a);
        if (side != 0 && side == side(triangle, 6, 0, b) && side == side(triangle, 0, 3, c)) {
            double x = (a * triangle[0] + b * triangle[3] + c * triangle[6]) / (a + b + c);
            changes[STRIDE * Grid.row(y, z) + nextCentre(x)] -= side;
        }
    }

    /** Twice the signed area between an edge and a row's ray, as seen along the ray. It is exact. */
    private static double area(double[] triangle, int from, int to, int y, int z) {
        return (triangle[to + 1] - triangle[from + 1]) * (z + 0.5 - triangle[from + 2])
                - (triangle[to + 2] - triangle[from + 2]) * (y + 0.5 - triangle[from + 1]);
    }

    /**
     * Which side of an edge the ray passes. A ray through the edge is taken to pass a little higher in y, or failing
     * that in z, so that it meets just one of two triangles that lie side by side.
     */
    private static int side(double[] triangle, int from, int to, double area) {
        if (area != 0) {
            return (int) Math.signum(area);
        }
        double fall = triangle[from + 2] - triangle[to + 2];
        return (int) Math.signum(fall != 0 ? fall : triangle[to + 1] - triangle[from + 1]);
    }
}
