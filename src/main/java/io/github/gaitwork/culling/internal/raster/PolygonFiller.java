package io.github.gaitwork.culling.internal.raster;

import java.util.Arrays;

/**
 * Draws a polygon on the screen into the tiles, with an edge-flag fill: each edge flips one bit in every row of pixels
 * that it crosses, and a running exclusive-or along the rows then turns those bits into coverage, 64 pixels at a time.
 * An edge flips the same bits for the polygons on both of its sides, so they leave no crack.
 */
final class PolygonFiller {
    private static final int FRACTION_BITS = 40;
    private static final double ONE = 1L << FRACTION_BITS;

    private final Tiles tiles;
    // In pixels, rounded up to whole tiles, so that the tiles at the screen's sides can fill too.
    private int width;
    private int height;

    private final ScreenPolygon polygon;
    /** A mask for each tile under the polygon's rectangle. All zeros between polygons. */
    private long[] flags = new long[0];
    // For each row of tiles, the first and last column of pixels with a flag. Half of a typical rectangle lies outside
    // them.
    private int[] lefts = new int[0];
    private int[] rights = new int[0];

    private int flagStride;
    private int flagOrigin;

    PolygonFiller(ScreenPolygon polygon, Tiles tiles) {
        this.polygon = polygon;
        this.tiles = tiles;
    }

    void fitTiles() {
        width = (tiles.width + 7) & -8;
        height = (tiles.height + 7) & -8;
        int rows = height / 8;
        if (flags.length < (width / 8 + 1) * rows) {
            flags = new long[(width / 8 + 1) * rows];
        }
        if (lefts.length < rows) {
            lefts = new int[rows];
            rights = new int[rows];
        }
        Arrays.fill(lefts, 0, rows, width);
    }

    /** Draws the polygon's first corners, in either winding. */
    void fill(int corners) {
        if (!polygon.measure(corners, width, height)
                || tiles.hides(polygon.minX, polygon.minY, polygon.maxX - 1, polygon.maxY - 1, polygon.nearestKey)) {
            return;
        }
        polygon.fitPlane(corners);
        flagStride = (polygon.maxX >> 3) - (polygon.minX >> 3) + 1;
        flagOrigin = -(polygon.minY >> 3) * flagStride - (polygon.minX >> 3);
        for (int i = 0, previous = corners - 1; i < corners; previous = i++) {
            // Swaps the ends of a falling edge, without a branch that the processor could not predict.
            int swap = (previous ^ i) & ((polygon.rows[i] - polygon.rows[previous]) >> 31);
            flagEdge(previous ^ swap, i ^ swap);
        }
        for (int row = polygon.minY >> 3; row <= (polygon.maxY - 1) >> 3; row++) {
            fillRow(row);
        }
    }

    /** In each row that the edge crosses, flips the first pixel whose centre is on it or to its right. */
    private void flagEdge(int lower, int upper) {
        int from = Math.max(polygon.rows[lower], polygon.minY);
        int to = Math.min(polygon.rows[upper], polygon.maxY);
        if (from >= to) {
            return;
        }
        double[] xs = polygon.xs;
        double[] ys = polygon.ys;
        double slope = (xs[upper] - xs[lower]) / (ys[upper] - ys[lower]);
        long crossing = (long) ((xs[lower] + (from - ys[lower]) * slope) * ONE) + (1L << FRACTION_BITS) - 1;
        long step = (long) (slope * ONE);
        int x = pixel(crossing);
        if (x == pixel(crossing + (to - from - 1) * step)) {
            flagColumn(x, from, to);
        } else {
            flagSlope(crossing, step, from, to);
        }
    }

    /** Many edges stay in one column of pixels: upright ones, and all that lie beside the screen. */
    private void flagColumn(int x, int from, int to) {
        long column = 0xFFL << (8 * x);
        for (int row = from >> 3; row <= (to - 1) >> 3; row++) {
            flags[flagRow(row) + (x >> 3)] ^= column & Tiles.rows(from - 8 * row, to - 1 - 8 * row);
            widenSpan(row, x, x);
        }
    }

    private void flagSlope(long start, long step, int from, int to) {
        long crossing = start;
        for (int y = from; y < to; ) {
            int row = y >> 3;
            int flagRow = flagRow(row);
            int end = Math.min(to, 8 * row + 8);
            int first = pixel(crossing);
            int x;
            do {
                x = pixel(crossing);
                flags[flagRow + (x >> 3)] ^= 1L << (8 * x + (y & 7));
                crossing += step;
            } while (++y != end);
            widenSpan(row, Math.min(first, x), Math.max(first, x));
        }
    }

    private int pixel(long crossing) {
        return Math.min(Math.max((int) (crossing >> FRACTION_BITS), polygon.minX), polygon.maxX);
    }

    private int flagRow(int row) {
        return flagOrigin + row * flagStride;
    }

    private void widenSpan(int row, int left, int right) {
        lefts[row] = Math.min(lefts[row], left);
        rights[row] = Math.max(rights[row], right);
    }

    /** The carry has a bit for each row of pixels that is inside the polygon where a tile begins. */
    private void fillRow(int row) {
        int flagRow = flagRow(row);
        int tileRow = row * tiles.stride;
        int column = lefts[row] >> 3;
        int end = (rights[row] + 7) >> 3;
        double step = polygon.perColumn;
        double nearness = polygon.firstTile + polygon.perRow * row + step * column;
        int farthest = polygon.farthestKey;
        for (long carry = 0; column < end; column++, nearness += step) {
            if (carry == 0xFF) {
                // This run cannot overshoot, because every row of pixels that enters the polygon has a flag to leave
                // it.
                for (; flags[flagRow + column] == 0; column++, nearness += step) {
                    tiles.cover(tileRow + column, Math.max(Tiles.key(nearness), farthest));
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
            tiles.merge(tileRow + column, cover, Math.max(Tiles.key(nearness), farthest));
        }
        flags[flagRow + (rights[row] >> 3)] = 0;
        lefts[row] = width;
        rights[row] = 0;
    }
}
