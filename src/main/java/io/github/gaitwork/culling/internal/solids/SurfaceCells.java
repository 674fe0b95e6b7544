package io.github.gaitwork.culling.internal.solids;

/**
 * Finds the cells of a {@link Grid} that triangles enter, by the separating axis test. To touch a cell is not to enter
 * it, so a flat end that lies on the bounds leaves the cells behind it whole.
 */
final class SurfaceCells {
    /** The triangle's normal, and each of its edges crossed with each axis of the grid. */
    private static final int MAX_AXES = 10;

    private final long[] rows = new long[Grid.ROWS];
    private final double[] edges = new double[9];
    /** The x, y and z of each separating axis. No x is negative. */
    private final double[] axes = new double[3 * MAX_AXES];
    // A cell overlaps the triangle along an axis if its lowest corner projects strictly between these two.
    private final double[] lows = new double[MAX_AXES];
    private final double[] highs = new double[MAX_AXES];
    private int axisCount;

    long[] rows() {
        return rows;
    }

    void add(double[] triangle) {
        int firstX = firstCell(triangle, 0);
        int firstY = firstCell(triangle, 1);
        int firstZ = firstCell(triangle, 2);
        int lastX = lastCell(triangle, 0);
        int lastY = lastCell(triangle, 1);
        int lastZ = lastCell(triangle, 2);
        axisCount = 0;
        // Most triangles of a dense mesh stay in one row, where their bounds alone give the answer.
        if (firstY < lastY || firstZ < lastZ) {
            findAxes(triangle);
        }
        for (int z = firstZ; z <= lastZ; z++) {
            for (int y = firstY; y <= lastY; y++) {
                rows[Grid.row(y, z)] |= entered(firstX, lastX, y, z);
            }
        }
    }

    private static int firstCell(double[] triangle, int axis) {
        return (int) Grid.min(triangle, axis);
    }

    private static int lastCell(double[] triangle, int axis) {
        return (int) Math.ceil(Grid.max(triangle, axis)) - 1;
    }

    private void findAxes(double[] triangle) {
        for (int i = 0; i < 9; i++) {
            edges[i] = triangle[(i + 3) % 9] - triangle[i];
        }
        for (int at = 0; at < 9; at += 3) {
            addAxis(triangle, 0, edges[at + 2], -edges[at + 1]);
            addAxis(triangle, edges[at + 2], 0, -edges[at]);
            addAxis(triangle, edges[at + 1], -edges[at], 0);
        }
        addAxis(
                triangle,
                edges[1] * edges[5] - edges[2] * edges[4],
                edges[2] * edges[3] - edges[0] * edges[5],
                edges[0] * edges[4] - edges[1] * edges[3]);
    }

    private void addAxis(double[] triangle, double x, double y, double z) {
        if (x < 0) {
            addAxis(triangle, -x, -y, -z);
        } else if (x != 0 || y != 0 || z != 0) {
            double a = x * triangle[0] + y * triangle[1] + z * triangle[2];
            double b = x * triangle[3] + y * triangle[4] + z * triangle[5];
            double c = x * triangle[6] + y * triangle[7] + z * triangle[8];
            axes[3 * axisCount] = x;
            axes[3 * axisCount + 1] = y;
            axes[3 * axisCount + 2] = z;
            lows[axisCount] = Math.min(a, Math.min(b, c)) - x - Math.max(y, 0) - Math.max(z, 0);
            highs[axisCount] = Math.max(a, Math.max(b, c)) - Math.min(y, 0) - Math.min(z, 0);
            axisCount++;
        }
    }

    /** Narrows a run of cells in one row to those that no axis separates from the triangle. */
    private long entered(int firstX, int lastX, int y, int z) {
        double first = firstX;
        double last = lastX;
        for (int i = 0; i < axisCount; i++) {
            double perCell = axes[3 * i];
            double start = axes[3 * i + 1] * y + axes[3 * i + 2] * z;
            if (perCell != 0) {
                first = Math.max(first, Math.floor((lows[i] - start) / perCell) + 1);
                last = Math.min(last, Math.ceil((highs[i] - start) / perCell) - 1);
            } else if (start <= lows[i] || start >= highs[i]) {
                return 0;
            }
        }
        return first <= last ? Bits.range((int) first, (int) last) : 0;
    }
}
