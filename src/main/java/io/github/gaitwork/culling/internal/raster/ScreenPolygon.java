package io.github.gaitwork.culling.internal.raster;

/** The polygon that is being drawn: its corners in pixels, the pixels around it, and a plane for its depth. */
final class ScreenPolygon {
    /** Corners must be within this many pixels of the origin, so that a crossing fits in fixed point. */
    static final double GUARD_BAND = 1 << 20;
    /** Room for a triangle that seven planes have clipped, even if rounding has dented it. */
    static final int MAX_CORNERS = 48;
    /** In pixels: more than an edge's crossing can drift in 16,384 rows. */
    static final double DRIFT = 1e-6;
    /** In square pixels. A polygon with less area is edge-on, and has no slope worth the name. */
    private static final double LEAST_AREA = 1e-6;

    final double[] xs = new double[MAX_CORNERS];
    final double[] ys = new double[MAX_CORNERS];
    /** For each corner, the first row of pixel centres at or above it. */
    final int[] rows = new int[MAX_CORNERS];

    private final double[] nearness = new double[MAX_CORNERS];

    // Set by measure. The mins are inclusive and the maxes exclusive.
    int minX;
    int minY;
    int maxX;
    int maxY;
    int nearestKey;
    int farthestKey;

    // Set by fitPlane: the least nearness over the first tile's area, and its change from one tile to the next.
    double firstTile;
    double perColumn;
    double perRow;

    void setCorner(int corner, double x, double y, double w, double q) {
        double scale = 1 / w;
        xs[corner] = x * scale;
        ys[corner] = y * scale;
        nearness[corner] = q * scale;
    }

    /** Finds the bounds of the first corners, and returns whether they hold a pixel centre of a screen of this size. */
    boolean measure(int corners, int width, int height) {
        int left = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int bottom = Integer.MAX_VALUE;
        int top = Integer.MIN_VALUE;
        int nearest = Integer.MIN_VALUE;
        int farthest = Integer.MAX_VALUE;
        for (int i = 0; i < corners; i++) {
            left = Math.min(left, ceil(xs[i] - DRIFT));
            right = Math.max(right, ceil(xs[i] + DRIFT));
            rows[i] = ceil(ys[i]);
            bottom = Math.min(bottom, rows[i]);
            top = Math.max(top, rows[i]);
            int key = Tiles.key(nearness[i]);
            nearest = Math.max(nearest, key);
            farthest = Math.min(farthest, key);
        }
        minX = Math.max(left, 0);
        maxX = Math.min(right, width);
        minY = Math.max(bottom, 0);
        maxY = Math.min(top, height);
        nearestKey = nearest;
        farthestKey = farthest;
        return minX < maxX && minY < maxY;
    }

    /** The plane is pushed back behind every corner, so a folded polygon or an ill-conditioned slope is still safe. */
    void fitPlane(int corners) {
        double normalX = 0;
        double normalY = 0;
        double area = 0;
        for (int i = 2; i < corners; i++) {
            double ux = xs[i - 1] - xs[0];
            double uy = ys[i - 1] - ys[0];
            double uq = nearness[i - 1] - nearness[0];
            double vx = xs[i] - xs[0];
            double vy = ys[i] - ys[0];
            double vq = nearness[i] - nearness[0];
            normalX += uq * vy - uy * vq;
            normalY += ux * vq - uq * vx;
            area += ux * vy - uy * vx;
        }
        double scale = Math.abs(area) > LEAST_AREA ? 1 / area : 0;
        double slopeX = normalX * scale;
        double slopeY = normalY * scale;
        double atOrigin = Double.POSITIVE_INFINITY;
        for (int i = 0; i < corners; i++) {
            atOrigin = Math.min(atOrigin, nearness[i] - slopeX * xs[i] - slopeY * ys[i]);
        }
        // The first tile's middle is at (3.5, 3.5), and its area reaches 4 pixels each way.
        firstTile = atOrigin + 3.5 * (slopeX + slopeY) - 4 * (Math.abs(slopeX) + Math.abs(slopeY));
        perColumn = 8 * slopeX;
        perRow = 8 * slopeY;
    }

    private static int ceil(double value) {
        return (int) Math.ceil(value);
    }
}
