package io.github.gaitwork.culling.internal.solids;

/**
 * Divides a mesh's bounds into 32 cells along each axis. In the grid's own space, a cell is a unit cube. A set of cells
 * is an array of {@link Bits rows} that run along x.
 */
final class Grid {
    static final int SIZE = 32;
    static final int ROWS = SIZE * SIZE;

    /**
     * A vertex snaps to this many places in a cell. That is finer than a float can tell across the bounds, and coarse
     * enough that a product of two coordinates is exact in a double.
     */
    private static final double PLACES = 1 << 20;

    private final float[] bounds;
    private final double[] scales = new double[3];

    /** The bounds are three mins and then three maxes, each of which is above its min. */
    Grid(float[] bounds) {
        this.bounds = bounds;
        for (int axis = 0; axis < 3; axis++) {
            scales[axis] = SIZE * PLACES / ((double) bounds[3 + axis] - bounds[axis]);
        }
    }

    static int row(int y, int z) {
        return y + SIZE * z;
    }

    /** Writes x, y and z for each corner of the triangle whose indices start at {@code first}. */
    void snap(float[] positions, int stride, int[] indices, int first, double[] triangle) {
        for (int corner = 0; corner < 3; corner++) {
            for (int axis = 0; axis < 3; axis++) {
                double offset = (double) positions[stride * indices[first + corner] + axis] - bounds[axis];
                triangle[3 * corner + axis] = (int) (offset * scales[axis] + 0.5) / PLACES;
            }
        }
    }

    /** Where a plane between cells lies in the mesh's space. Planes 0 and 32 are exactly the bounds. */
    double plane(int axis, int plane) {
        return ((double) bounds[axis] * (SIZE - plane) + (double) bounds[3 + axis] * plane) / SIZE;
    }

    static double min(double[] triangle, int axis) {
        return Math.min(triangle[axis], Math.min(triangle[3 + axis], triangle[6 + axis]));
    }

    static double max(double[] triangle, int axis) {
        return Math.max(triangle[axis], Math.max(triangle[3 + axis], triangle[6 + axis]));
    }
}
