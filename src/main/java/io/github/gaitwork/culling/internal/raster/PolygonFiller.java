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
    private static final double DRIFT = 1e-6;

    private final Tiles tiles;
    private final double[] xs = new double[MAX_CORNERS];
    private final double[] ys = new double[MAX_CORNERS];
    private final double[] nearness = new double[MAX_CORNERS];
    /** A mask for each tile under the polygon's rectangle. All zeros between polygons. */
    private final long[] flags;

    // The polygon's pixels: the mins are inclusive and the maxes exclusive.
    private int minX;
    private int minY;
    private int maxX;
    private int maxY;
    private int flagStride;

    // A plane that is nowhere nearer than the polygon, and the key of its farthest corner.
    private double slopeX;
    private double slopeY;
    private double offset;
    private int farthest;

    PolygonFiller(Tiles tiles) {
        this.tiles = tiles;
        flags = new long[(tiles.width / 8 + 1) * (tiles.height / 8 + 1)];
    }

    void setCorner(int corner, double x, double y, double w, double q) {
        double scale = 1 / w;
        xs[corner] = x * scale;
        ys[corner] = y * scale;
        nearness[corner] = q * scale;
    }

    /** Draws the first corners that were set, in either winding. */
    void fill(int corners) {
        double left = xs[0];
        double right = left;
        double bottom = ys[0];
        double top = bottom;
        double nearest = nearness[0];
        for (int i = 1; i < corners; i++) {
            left = Math.min(left, xs[i]);
            right = Math.max(right, xs[i]);
            bottom = Math.min(bottom, ys[i]);
            top = Math.max(top, ys[i]);
            nearest = Math.max(nearest, nearness[i]);
        }
        minX = Math.max(ceil(left - DRIFT), 0);
        maxX = Math.min(ceil(right + DRIFT), tiles.width);
        minY = Math.max(ceil(bottom), 0);
        maxY = Math.min(ceil(top), tiles.height);
        if (minX >= maxX || minY >= maxY || tiles.hides(minX, minY, maxX - 1, maxY - 1, Tiles.key(nearest))) {
            return;
        }
        fitPlane(corners);
        flagStride = (maxX >> 3) - (minX >> 3) + 1;
        for (int i = 0, previous = corners - 1; i < corners; previous = i++) {
            boolean rising = ys[previous] < ys[i];
            flagEdge(rising ? previous : i, rising ? i : previous);
        }
        for (int row = minY >> 3; row <= (maxY - 1) >> 3; row++) {
            fillRow(row);
        }
        tiles.touch(minX, minY, maxX - 1, maxY - 1);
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
        farthest = Integer.MAX_VALUE;
        for (int i = 0; i < corners; i++) {
            least = Math.min(least, nearness[i] - slopeX * xs[i] - slopeY * ys[i]);
            farthest = Math.min(farthest, Tiles.key(nearness[i]));
        }
        // From a tile's first pixel centre to its farthest corner.
        offset = least + 3.5 * (slopeX + slopeY) - 4 * (Math.abs(slopeX) + Math.abs(slopeY));
    }

    /** In each row that the edge crosses, flips the first pixel whose centre is on it or to its right. */
    private void flagEdge(int lower, int upper) {
        int from = Math.max(ceil(ys[lower]), minY);
        int to = Math.min(ceil(ys[upper]), maxY);
        if (from >= to) {
            return;
        }
        double slope = (xs[upper] - xs[lower]) / (ys[upper] - ys[lower]);
        long crossing = (long) ((xs[lower] + (from - ys[lower]) * slope) * ONE) + (1L << FRACTION_BITS) - 1;
        long step = (long) (slope * ONE);
        int origin = (minY >> 3) * flagStride + (minX >> 3);
        for (int y = from; y < to; y++, crossing += step) {
            int x = Math.min(Math.max((int) (crossing >> FRACTION_BITS), minX), maxX);
            flags[(y >> 3) * flagStride + (x >> 3) - origin] ^= 1L << (8 * x + (y & 7));
        }
    }

    private void fillRow(int row) {
        int[] base = tiles.base;
        int first = minX >> 3;
        int last = (maxX - 1) >> 3;
        int flagRow = (row - (minY >> 3)) * flagStride - first;
        long aboveScreen = ~Tiles.rows(0, tiles.height - 1 - 8 * row);
        double rowOffset = offset + slopeY * (8 * row);
        long cover = 0;
        for (int column = first; column <= last; column++) {
            cover = flags[flagRow + column] ^ (cover >>> 56);
            flags[flagRow + column] = 0;
            cover ^= cover << 8;
            cover ^= cover << 16;
            cover ^= cover << 32;
            if (cover == 0) {
                continue;
            }
            int tile = row * tiles.stride + column;
            int key = Math.max(Tiles.key(rowOffset + slopeX * (8 * column)), farthest);
            if (key > base[tile]) {
                long padded = cover | aboveScreen | ~Tiles.columns(0, tiles.width - 1 - 8 * column);
                if (padded == Tiles.FULL) {
                    base[tile] = key;
                } else {
                    tiles.merge(tile, padded, key);
                }
            }
        }
        flags[flagRow + (maxX >> 3)] = 0;
    }

    private static int ceil(double value) {
        return (int) Math.ceil(value);
    }
}
