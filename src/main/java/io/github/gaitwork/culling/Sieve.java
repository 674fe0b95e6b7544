package io.github.gaitwork.culling;

/**
 * Tests a strip of ordinary boxes against planes, several boxes an instruction. HotSpot vectorises a loop only if it is
 * small, has no branch and reads every array at one index, so boxes are first copied here, one array a coordinate.
 */
final class Sieve {
    /** The seven arrays then fit a 32 KB first-level cache. */
    static final int BLOCKS = 14;

    private final float[][] bounds = new float[6][BLOCKS * Block.SIZE];

    /** Each box's least reach into any plane: negative if one excludes it. */
    private final float[] reaches = new float[BLOCKS * Block.SIZE];

    void loadCluster(Block block) {
        for (int bound = 0; bound < 6; bound++) {
            System.arraycopy(block.floats, bound * Block.SIZE, bounds[bound], 0, block.end());
        }
    }

    /** Returns the slots whose boxes are not ordinary, for which the sieve's verdicts will mean nothing. */
    long loadCrowd(Block block, int position) {
        float[] from = block.floats;
        float[] minX = bounds[0];
        float[] minY = bounds[1];
        float[] minZ = bounds[2];
        float[] maxX = bounds[3];
        float[] maxY = bounds[4];
        float[] maxZ = bounds[5];
        int start = position * Block.SIZE;
        int count = block.end();
        long odd = 0;
        for (int slot = 0; slot < count; slot++) {
            int at = Block.STRIDE * slot;
            float a = from[at];
            float b = from[at + 1];
            float c = from[at + 2];
            float d = from[at + 3];
            float e = from[at + 4];
            float f = from[at + 5];
            minX[start + slot] = a;
            minY[start + slot] = b;
            minZ[start + slot] = c;
            maxX[start + slot] = d;
            maxY[start + slot] = e;
            maxZ[start + slot] = f;
            if (!Entry.isOrdinary(a, b, c, d, e, f)) {
                odd |= 1L << slot;
            }
        }
        return odd;
    }

    /** Tests the first {@code count} boxes against the sides whose bits are set: at least one. */
    void test(HalfSpace[] sides, int which, int count) {
        HalfSpace side = sides[Integer.numberOfTrailingZeros(which)];
        measure(side, bounds[side.innerX], bounds[side.innerY], bounds[side.innerZ], reaches, count);
        for (int rest = which & (which - 1); rest != 0; rest &= rest - 1) {
            side = sides[Integer.numberOfTrailingZeros(rest)];
            lower(side, bounds[side.innerX], bounds[side.innerY], bounds[side.innerZ], reaches, count);
        }
    }

    /** A bit for each of a block's first {@code count} boxes that passed the last test. Later bits mean nothing. */
    long passed(int position, int count) {
        int start = position * Block.SIZE;
        long excluded = 0;
        for (int i = 0; i < count; i += 8) {
            excluded |= (long) (signs(start + i) + 16 * signs(start + i + 4)) << i;
        }
        return ~excluded;
    }

    /** Quicker than {@link #passed}, for where that is likely to be 0. */
    boolean anyPassed(int position) {
        int all = -1;
        for (int i = position * Block.SIZE, end = i + Block.SIZE; i < end; i++) {
            all &= Float.floatToRawIntBits(reaches[i]);
        }
        return all >= 0;
    }

    private static void measure(HalfSpace side, float[] xs, float[] ys, float[] zs, float[] reaches, int count) {
        float x = side.x;
        float y = side.y;
        float z = side.z;
        float offset = side.offset;
        for (int i = 0; i < count; i++) {
            reaches[i] = x * xs[i] + y * ys[i] + z * zs[i] + offset;
        }
    }

    private static void lower(HalfSpace side, float[] xs, float[] ys, float[] zs, float[] reaches, int count) {
        float x = side.x;
        float y = side.y;
        float z = side.z;
        float offset = side.offset;
        for (int i = 0; i < count; i++) {
            reaches[i] = Math.min(reaches[i], x * xs[i] + y * ys[i] + z * zs[i] + offset);
        }
    }

    private int signs(int i) {
        return sign(i) + 2 * sign(i + 1) + 4 * (sign(i + 2) + 2 * sign(i + 3));
    }

    private int sign(int i) {
        return Float.floatToRawIntBits(reaches[i]) >>> 31;
    }
}
