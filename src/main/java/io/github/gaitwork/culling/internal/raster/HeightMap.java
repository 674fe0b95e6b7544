package io.github.gaitwork.culling.internal.raster;

/** The samples of a height map, which tell where the ground is that the game draws. Immutable. */
public final class HeightMap {
    /** Squares of 8 by 8 cells and up keep their greatest height, which adds 2% to the memory. */
    private static final int FIRST_KEPT_LEVEL = 3;

    /** Three mins and then three maxes, around both the samples and the coarse surface under them. */
    final float[] bounds;

    /** The least sample. The coarse surface may be lower. */
    final float lowest;

    private final float[] heights;
    private final int sizeX;
    private final int sizeZ;
    private final int step;

    /** A square of level n has 2^n cells a side, and one square of this level holds the whole map. */
    private final int topLevel;

    /** By level, the greatest height in each square, row by row. */
    private final float[][] maxima;

    /** Copies the heights, which are finite. Sample (x, z) is at {@code heights[x + sizeX * z]}. */
    public HeightMap(float[] heights, int sizeX, int sizeZ, int step, Mesh coarse) {
        this.heights = heights.clone();
        this.sizeX = sizeX;
        this.sizeZ = sizeZ;
        this.step = step;
        topLevel = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(sizeX, sizeZ) - 2);
        maxima = new float[topLevel + 1][0];
        for (int level = FIRST_KEPT_LEVEL; level <= topLevel; level++) {
            maxima[level] = findMaxima(level);
        }
        float least = heights[0];
        for (float height : heights) {
            least = Math.min(least, height);
        }
        lowest = least;
        bounds = new float[] {0, Math.min(least, coarse.bound(1)), 0, sizeX - 1, highest(topLevel, 0, 0), sizeZ - 1};
    }

    /** The cells along x, which is axis 0, or along z, which is 2. */
    int cells(int axis) {
        return (axis == 0 ? sizeX : sizeZ) - 1;
    }

    /** Where a side lies on the axis across it. */
    int position(Side side) {
        return side.outwards < 0 ? 0 : cells(side.across);
    }

    /** The height of the edge, some cells along a side. Past either end, it is that of the end. */
    double edgeHeight(Side side, double along) {
        double within = Math.max(0, Math.min(along, cells(side.along)));
        int cell = Math.min((int) within, cells(side.along) - 1);
        double share = within - cell;
        return (1 - share) * edgeSample(side, cell) + share * edgeSample(side, cell + 1);
    }

    /** The greatest height of a stretch of an edge at any level of detail, so it looks as far as the coarse corners. */
    double highestOnEdge(Side side, double from, double to) {
        int first = (int) Math.max(Math.floor(from / step) * step, 0);
        int last = (int) Math.min(Math.ceil(to / step) * step, cells(side.along));
        float highest = Float.NEGATIVE_INFINITY;
        for (int i = first; i <= last; i++) {
            float sample = edgeSample(side, i);
            highest = sample > highest ? sample : highest;
        }
        return highest;
    }

    /**
     * Whether some of a finite polygon, in the map's own space, is under the higher diagonal of a cell.
     *
     * @param margin how far above the ground still counts as under it
     * @param part working memory
     */
    boolean isAboveSomeOf(ConvexPolygon polygon, double margin, ConvexPolygon part) {
        return isAboveSomeOf(polygon, margin, part, topLevel, 0, 0);
    }

    /** Goes down a quadtree, so a polygon over many cells costs time only where it comes close to the ground. */
    private boolean isAboveSomeOf(ConvexPolygon polygon, double margin, ConvexPolygon part, int level, int x, int z) {
        if (x >= sizeX - 1 || z >= sizeZ - 1) {
            return false;
        }
        part.set(polygon);
        part.clip(1, 0, 0, -x);
        part.clip(-1, 0, 0, Math.min(x + (1 << level), sizeX - 1));
        part.clip(0, 0, 1, -z);
        part.clip(0, 0, -1, Math.min(z + (1 << level), sizeZ - 1));
        if (part.isEmpty() || part.least(0, 1, 0, 0) > highest(level, x, z) + margin) {
            return false;
        }
        if (level == 0) {
            keepUnderCell(part, margin, x, z);
            return !part.isEmpty();
        }
        int half = 1 << (level - 1);
        for (int child = 0; child < 4; child++) {
            if (isAboveSomeOf(polygon, margin, part, level - 1, x + child % 2 * half, z + child / 2 * half)) {
                return true;
            }
        }
        return false;
    }

    /** The higher diagonal makes a ridge, so what is under the cell is what is under the planes of both triangles. */
    private void keepUnderCell(ConvexPolygon part, double margin, int x, int z) {
        double a = sample(x, z) + margin;
        double b = sample(x + 1, z) + margin;
        double c = sample(x, z + 1) + margin;
        double d = sample(x + 1, z + 1) + margin;
        if (a + d >= b + c) {
            keepUnderPlane(part, x, a, z, b - a, d - b);
            keepUnderPlane(part, x, a, z, d - c, c - a);
        } else {
            keepUnderPlane(part, x, a, z, b - a, c - a);
            keepUnderPlane(part, x + 1, d, z + 1, d - c, d - b);
        }
    }

    private static void keepUnderPlane(ConvexPolygon part, int x, double y, int z, double slopeX, double slopeZ) {
        part.clip(slopeX, -1, slopeZ, y - slopeX * x - slopeZ * z);
    }

    /** The greatest height in the square of a level whose first sample is (x, z). */
    private float highest(int level, int x, int z) {
        return level < FIRST_KEPT_LEVEL
                ? highestSample(level, x, z)
                : maxima[level][(x >> level) + squares(sizeX, level) * (z >> level)];
    }

    private float highestSample(int level, int firstX, int firstZ) {
        int lastX = Math.min(firstX + (1 << level), sizeX - 1);
        int lastZ = Math.min(firstZ + (1 << level), sizeZ - 1);
        float highest = Float.NEGATIVE_INFINITY;
        for (int z = firstZ; z <= lastZ; z++) {
            for (int x = firstX; x <= lastX; x++) {
                highest = Math.max(highest, sample(x, z));
            }
        }
        return highest;
    }

    /** The level below must be ready. */
    private float[] findMaxima(int level) {
        int columns = squares(sizeX, level);
        float[] found = new float[columns * squares(sizeZ, level)];
        for (int i = 0; i < found.length; i++) {
            int x = (i % columns) << level;
            int z = (i / columns) << level;
            // Where the map ends in the first half of the square, that half is read twice.
            int nextX = x + (1 << (level - 1)) < sizeX - 1 ? x + (1 << (level - 1)) : x;
            int nextZ = z + (1 << (level - 1)) < sizeZ - 1 ? z + (1 << (level - 1)) : z;
            found[i] = Math.max(
                    Math.max(highest(level - 1, x, z), highest(level - 1, nextX, z)),
                    Math.max(highest(level - 1, x, nextZ), highest(level - 1, nextX, nextZ)));
        }
        return found;
    }

    private static int squares(int samples, int level) {
        return ((samples - 2) >> level) + 1;
    }

    private float edgeSample(Side side, int along) {
        return side.across == 0 ? sample(position(side), along) : sample(along, position(side));
    }

    private float sample(int x, int z) {
        return heights[x + sizeX * z];
    }
}
