package io.github.gaitwork.culling.internal.raster;

/**
 * Draws a polygon on the screen into the tiles, with an edge-flag fill: each edge flips one bit in every row of pixels
 * that it crosses, and a running exclusive-or along the rows then turns those bits into coverage, 64 pixels at a time.
 * An edge flips the same bits for the polygons on both of its sides, so they leave no crack.
 */
final class PolygonFiller {
    /** Corners must be within this many pixels of the origin, so that a crossing fits in fixed point. */
    static final double GUARD_BAND = 1 << 20;
    /** Room for a triangle that six planes have clipped, even if rounding has dented it. */
    static final int MAX_CORNERS = 48;

    private static final int FRACTION_BITS = 40;
    private static final double ONE = 1L << FRACTION_BITS;
    /** In pixels: more than a crossing can drift in 8,192 rows. */
    static final double DRIFT = 1e-6;

    /** In pixels a row. An edge this steep often stays in one column for a whole tile. */
    private static final double STEEP = 0.125;

    private final Tiles tiles;
    // In pixels, rounded up to whole tiles, so that the tiles at the screen's sides can fill too.
    private final int width;
    private final int height;

    private final double[] xs = new double[MAX_CORNERS];
    private final double[] ys = new double[MAX_CORNERS];
    private final double[] nearness = new double[MAX_CORNERS];
    /** For each corner, the first row of pixel centres at or above it. */
    private final int[] rows = new int[MAX_CORNERS];
    /** A mask for each tile under the polygon's rectangle. All zeros between polygons. */
    private final long[] flags;

    // The polygon's pixels: the mins are inclusive and the maxes exclusive.
    private int minX;
    private int minY;
    private int maxX;
    private int maxY;
    private int flagStride;
    private int flagOrigin;

    // A plane that is nowhere nearer than the polygon, and the key of its farthest corner.
    private double slopeX;
    private double slopeY;
    private double offset;
    private int farthest;

    PolygonFiller(Tiles tiles) {
        this.tiles = tiles;
        width = (tiles.width + 7) & -8;
        height = (tiles.height + 7) & -8;
        flags = new long[(width / 8 + 1) * (height / 8)];
    }

    void setCorner(int corner, double x, double y, double w, double q) {
        double scale = 1 / w;
        xs[corner] = x * scale;
        ys[corner] = y * scale;
        nearness[corner] = q * scale;
    }

    /** Draws the first corners that were set, in either winding. */
    void fill(int corners) {
        int left = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int bottom = Integer.MAX_VALUE;
        int top = Integer.MIN_VALUE;
        int nearest = Integer.MIN_VALUE;
        farthest = Integer.MAX_VALUE;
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
        if (minX >= maxX || minY >= maxY || tiles.hides(minX, minY, maxX - 1, maxY - 1, nearest)) {
            return;
        }
        fitPlane(corners);
        flagStride = (maxX >> 3) - (minX >> 3) + 1;
        flagOrigin = -(minY >> 3) * flagStride - (minX >> 3);
        for (int i = 0, previous = corners - 1; i < corners; previous = i++) {
            int swap = (previous ^ i) & ((rows[i] - rows[previous]) >> 31);
            flagEdge(previous ^ swap, i ^ swap);
        }
        for (int row = minY >> 3; row <= (maxY - 1) >> 3; row++) {
            fillRow(row);
        }
    }

    /** The plane is pushed back behind every corner, so a folded quad or an ill-conditioned slope is still safe. */
    private void fitPlane(int corners) {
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
        double scale = Math.abs(area) > DRIFT ? 1 / area : 0;
        slopeX = normalX * scale;
        slopeY = normalY * scale;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < corners; i++) {
            least = Math.min(least, nearness[i] - slopeX * xs[i] - slopeY * ys[i]);
        }
        // From a tile's first pixel centre to its farthest corner.
        offset = least + 3.5 * (slopeX + slopeY) - 4 * (Math.abs(slopeX) + Math.abs(slopeY));
    }

    /** In each row that the edge crosses, flips the first pixel whose centre is on it or to its right. */
    private void flagEdge(int lower, int upper) {
        int from = Math.max(rows[lower], minY);
        int to = Math.min(rows[upper], maxY);
        if (from >= to) {
            return;
        }
        double slope = (xs[upper] - xs[lower]) / (ys[upper] - ys[lower]);
        long crossing = (long) ((xs[lower] + (from - ys[lower]) * slope) * ONE) + (1L << FRACTION_BITS) - 1;
        long step = (long) (slope * ONE);
        int y = from;
        if (to - from > 16 && Math.abs(slope) < STEEP) {
            for (; (y & 7) != 0; y++, crossing += step) {
                flip(pixel(crossing), y, 1);
            }
            for (; y + 8 <= to; y += 8, crossing += 8 * step) {
                flagEightRows(crossing, step, y);
            }
        }
        for (; y < to; y++, crossing += step) {
            flip(pixel(crossing), y, 1);
        }
    }

    private void flagEightRows(long crossing, long step, int y) {
        int x = pixel(crossing);
        if (x == pixel(crossing + 7 * step)) {
            flip(x, y, 0xFF);
        } else {
            for (int i = 0; i < 8; i++) {
                flip(pixel(crossing + i * step), y + i, 1);
            }
        }
    }

    private int pixel(long crossing) {
        return Math.min(Math.max((int) (crossing >> FRACTION_BITS), minX), maxX);
    }

    private void flip(int x, int y, long bits) {
        flags[flagOrigin + (y >> 3) * flagStride + (x >> 3)] ^= bits << (8 * x + (y & 7));
    }

    private void fillRow(int row) {
        int flagRow = flagOrigin + row * flagStride;
        int tileRow = row * tiles.stride;
        int end = (maxX + 7) >> 3;
        double rowOffset = offset + slopeY * (8 * row);
        double step = 8 * slopeX;
        long carry = 0;
        for (int column = minX >> 3; column < end; column++) {
            if (carry == 0 || carry == 0xFF) {
                int start = column;
                while (column < end && flags[flagRow + column] == 0) {
                    column++;
                }
                if (carry != 0) {
                    tiles.cover(tileRow + start, tileRow + column, rowOffset + step * start, step, farthest);
                }
                if (column == end) {
                    break;
                }
            }
            long cover = flags[flagRow + column] ^ carry;
            flags[flagRow + column] = 0;
            cover ^= cover << 8;
            cover ^= cover << 16;
            cover ^= cover << 32;
            carry = cover >>> 56;
            tiles.merge(tileRow + column, cover, Math.max(Tiles.key(rowOffset + step * column), farthest));
        }
        flags[flagRow + (maxX >> 3)] = 0;
    }

    private static int ceil(double value) {
        return (int) Math.ceil(value);
    }
}
