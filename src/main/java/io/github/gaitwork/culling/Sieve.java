package io.github.gaitwork.culling;

import java.util.Arrays;
import java.util.List;

/**
 * Tests a strip of boxes against planes, several boxes an instruction. HotSpot vectorises a loop only if it is small,
 * has no branch and reads every array at one index, so boxes are first copied here, one array a coordinate.
 */
final class Sieve {
    /** The arrays in use then fit a 32 KB first-level cache. */
    static final int BLOCKS = 3;

    static final int SIZE = BLOCKS * Block.SIZE;

    private final float[][] bounds = new float[6][SIZE];

    /** Copies the bounds whose bits are set. */
    void loadCluster(Block block, int which, int count) {
        for (int rest = which; rest != 0; rest &= rest - 1) {
            int bound = Integer.numberOfTrailingZeros(rest);
            System.arraycopy(block.floats, bound * Block.SIZE, bounds[bound], 0, count);
        }
    }

    /** Copies as many of the blocks from {@code first} as fit, and returns the number of boxes. */
    int loadCrowd(List<Block> blocks, int first) {
        int count = 0;
        for (int i = first; i < Math.min(blocks.size(), first + BLOCKS); i++) {
            transpose(blocks.get(i), count);
            count += blocks.get(i).count;
        }
        return count;
    }

    /** Adds to each box's verdict {@code slack} times the sum of its bounds' magnitudes. */
    void loosen(float[] verdicts, float slack, int count) {
        loosen(bounds[0], bounds[1], bounds[2], verdicts, slack, count);
        loosen(bounds[3], bounds[4], bounds[5], verdicts, slack, count);
    }

    /** The constant covers products so small that they lose digits. */
    private static void loosen(float[] xs, float[] ys, float[] zs, float[] verdicts, float slack, int count) {
        for (int i = 0; i < count; i++) {
            verdicts[i] += (Math.abs(xs[i]) + Math.abs(ys[i]) + Math.abs(zs[i])) * slack + Float.MIN_NORMAL;
        }
    }

    private void transpose(Block block, int start) {
        float[] from = block.floats;
        float[] minX = bounds[0];
        float[] minY = bounds[1];
        float[] minZ = bounds[2];
        float[] maxX = bounds[3];
        float[] maxY = bounds[4];
        float[] maxZ = bounds[5];
        for (int slot = 0, count = block.count; slot < count; slot++) {
            minX[start + slot] = from[Block.STRIDE * slot];
            minY[start + slot] = from[Block.STRIDE * slot + 1];
            minZ[start + slot] = from[Block.STRIDE * slot + 2];
            maxX[start + slot] = from[Block.STRIDE * slot + 3];
            maxY[start + slot] = from[Block.STRIDE * slot + 4];
            maxZ[start + slot] = from[Block.STRIDE * slot + 5];
        }
    }

    /**
     * Writes each box's verdict on the sides whose bits are set: twice the sum of its distances behind them, negated.
     * So it is 0 if none excludes the box. For an unbounded box it may be NaN, but is never wrongly negative.
     */
    void test(Frustum frustum, int which, float[] verdicts, int count) {
        if (which == 0) {
            Arrays.fill(verdicts, 0);
            return;
        }
        HalfSpace[] sides = frustum.sides;
        HalfSpace side = sides[Integer.numberOfTrailingZeros(which)];
        testFirst(side, bounds[side.innerX], bounds[side.innerY], bounds[side.innerZ], verdicts, count);
        for (int rest = which & (which - 1); rest != 0; rest &= rest - 1) {
            side = sides[Integer.numberOfTrailingZeros(rest)];
            testNext(side, bounds[side.innerX], bounds[side.innerY], bounds[side.innerZ], verdicts, count);
        }
    }

    /** A bit for each of up to 64 verdicts from {@code start} that is not negative. Bits past the end mean nothing. */
    static long passed(float[] verdicts, int start, int end) {
        long excluded = 0;
        for (int i = start, stop = Math.min(end, start + Long.SIZE); i < stop; i += 8) {
            excluded |= (long) (signs(verdicts, i) + 16 * signs(verdicts, i + 4)) << i;
        }
        return ~excluded;
    }

    private static int sign(float[] verdicts, int i) {
        return Float.floatToRawIntBits(verdicts[i]) >>> 31;
    }

    private static int signs(float[] verdicts, int i) {
        return sign(verdicts, i) + 2 * sign(verdicts, i + 1) + 4 * (sign(verdicts, i + 2) + 2 * sign(verdicts, i + 3));
    }

    private static void testFirst(HalfSpace side, float[] xs, float[] ys, float[] zs, float[] verdicts, int count) {
        float x = side.x;
        float y = side.y;
        float z = side.z;
        float offset = side.offset;
        for (int i = 0; i < count; i++) {
            verdicts[i] = HalfSpace.behind(x * xs[i] + y * ys[i] + z * zs[i] + offset);
        }
    }

    private static void testNext(HalfSpace side, float[] xs, float[] ys, float[] zs, float[] verdicts, int count) {
        float x = side.x;
        float y = side.y;
        float z = side.z;
        float offset = side.offset;
        for (int i = 0; i < count; i++) {
            verdicts[i] += HalfSpace.behind(x * xs[i] + y * ys[i] + z * zs[i] + offset);
        }
    }
}
