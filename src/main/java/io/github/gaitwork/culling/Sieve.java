package io.github.gaitwork.culling;

import java.util.Arrays;

/**
 * Tests a strip of ordinary boxes against planes, several boxes an instruction. HotSpot vectorises a loop only if it is
 * small, has no branch and reads every array at one index, so boxes are first copied here, one array a coordinate.
 */
final class Sieve {
    /** The seven arrays then fit a 32 KB first-level cache. */
    static final int BLOCKS = 14;

    private final float[][] bounds = new float[6][BLOCKS * Block.SIZE];

    /** Negative for a box that some plane excludes. */
    private final float[] verdicts = new float[BLOCKS * Block.SIZE];

    void loadCluster(Block block) {
        for (int bound = 0; bound < 6; bound++) {
            System.arraycopy(block.bounds, bound * Block.SIZE, bounds[bound], 0, Block.SIZE);
        }
    }

    void loadCrowd(Block block, int position) {
        float[] from = block.bounds;
        float[] minX = bounds[0];
        float[] minY = bounds[1];
        float[] minZ = bounds[2];
        float[] maxX = bounds[3];
        float[] maxY = bounds[4];
        float[] maxZ = bounds[5];
        int start = position * Block.SIZE;
        for (int slot = 0; slot < Block.SIZE; slot++) {
            minX[start + slot] = from[6 * slot];
            minY[start + slot] = from[6 * slot + 1];
            minZ[start + slot] = from[6 * slot + 2];
            maxX[start + slot] = from[6 * slot + 3];
            maxY[start + slot] = from[6 * slot + 4];
            maxZ[start + slot] = from[6 * slot + 5];
        }
    }

    /** Tests the first {@code count} boxes against the sides whose bits are set. */
    void test(HalfSpace[] sides, int which, int count) {
        Arrays.fill(verdicts, 0, count, 0);
        for (int rest = which; rest != 0; rest &= rest - 1) {
            HalfSpace side = sides[Integer.numberOfTrailingZeros(rest)];
            exclude(side, bounds[side.innerX], bounds[side.innerY], bounds[side.innerZ], verdicts, count);
        }
    }

    /** A bit for each box of one block that passed the last test. */
    long passed(int position) {
        int start = position * Block.SIZE;
        long excluded = 0;
        for (int i = 0; i < Block.SIZE; i += 8) {
            excluded |= (long) (signs(start + i) + 16 * signs(start + i + 4)) << i;
        }
        return ~excluded;
    }

    /** Quicker than {@link #passed}, for where that is likely to be 0. */
    boolean anyPassed(int position) {
        int all = -1;
        for (int i = position * Block.SIZE, end = i + Block.SIZE; i < end; i++) {
            all &= Float.floatToRawIntBits(verdicts[i]);
        }
        return all >= 0;
    }

    private static void exclude(HalfSpace side, float[] xs, float[] ys, float[] zs, float[] verdicts, int count) {
        float x = side.x;
        float y = side.y;
        float z = side.z;
        float offset = side.offset;
        for (int i = 0; i < count; i++) {
            float distance = x * xs[i] + y * ys[i] + z * zs[i] + offset;
            // Adds 0 for a box in front, and something negative for one behind.
            verdicts[i] += distance - Math.abs(distance);
        }
    }

    private int signs(int i) {
        return sign(i) + 2 * sign(i + 1) + 4 * (sign(i + 2) + 2 * sign(i + 3));
    }

    private int sign(int i) {
        return Float.floatToRawIntBits(verdicts[i]) >>> 31;
    }
}
