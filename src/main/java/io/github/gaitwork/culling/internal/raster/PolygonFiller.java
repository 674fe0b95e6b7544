package io.github.gaitwork.culling.internal.raster;

/**
 * Draws a polygon on the screen into the tiles, with an edge-flag fill: each edge flips one bit in every row of pixels
 * that it crosses, and a running exclusive-or along the rows then turns those bits into coverage, 64 pixels at a time.
 * An edge flips the same bits for the polygons on both of its sides, so they leave no crack.
 */
final class PolygonFiller {
    private static final int FRACTION_BITS = 40;
    private static final double ONE = 1L << FRACTION_BITS;
    /** In pixels a row. An edge this steep often stays in one column for a whole tile. */
    private static final double STEEP = 0.125;

    private final Tiles tiles;
    // In pixels, rounded up to whole tiles, so that the tiles at the screen's sides can fill too.
    private final int width;
    private final int height;

    private final ScreenPolygon polygon;
    /** A mask for each tile under the polygon's rectangle. All zeros between polygons. */
    private final long[] flags;

    private int flagStride;
    private int flagOrigin;

    PolygonFiller(ScreenPolygon polygon, Tiles tiles) {
        this.polygon = polygon;
        this.tiles = tiles;
        width = (tiles.width + 7) & -8;
        height = (tiles.height + 7) & -8;
        flags = new long[(width / 8 + 1) * (height / 8)];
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
        return Math.min(Math.max((int) (crossing >> FRACTION_BITS), polygon.minX), polygon.maxX);
    }

    private void flip(int x, int y, long bits) {
        flags[flagOrigin + (y >> 3) * flagStride + (x >> 3)] ^= bits << (8 * x + (y & 7));
    }

    /** The carry has a bit for each row of pixels that is inside the polygon where a tile begins. */
    private void fillRow(int row) {
        int flagRow = flagOrigin + row * flagStride;
        int tileRow = row * tiles.stride;
        int end = (polygon.maxX + 7) >> 3;
        double rowStart = polygon.firstTile + polygon.perRow * row;
        double step = polygon.perColumn;
        int farthest = polygon.farthestKey;
        long carry = 0;
        for (int column = polygon.minX >> 3; column < end; column++) {
            if (carry == 0 || carry == 0xFF) {
                int start = column;
                while (column < end && flags[flagRow + column] == 0) {
                    column++;
                }
                if (carry != 0) {
                    tiles.cover(tileRow + start, tileRow + column, rowStart + step * start, step, farthest);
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
            tiles.merge(tileRow + column, cover, Math.max(Tiles.key(rowStart + step * column), farthest));
        }
        flags[flagRow + (polygon.maxX >> 3)] = 0;
    }
}
