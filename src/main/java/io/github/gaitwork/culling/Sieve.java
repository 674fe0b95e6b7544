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

    /** Adds to each box's reach {@code slack} times the sum of its bounds' magnitudes. */
    void loosen(float[] reaches, float slack, int count) {
        loosen(bounds[0], bounds[1], bounds[2], reaches, slack / 4, count);
        loosen(bounds[3], bounds[4], bounds[5], reaches, slack / 4, count);
    }

    /** The 4 makes the sum overflow before any plane distance can, and the constant covers underflow. */
    private static void loosen(float[] xs, float[] ys, float[] zs, float[] reaches, float quarter, int count) {
        for (int i = 0; i < count; i++) {
            reaches[i] += (Math.abs(xs[i]) + Math.abs(ys[i]) + Math.abs(zs[i])) * 4 * quarter + Float.MIN_NORMAL;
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
     * Writes each box's least {@linkplain HalfSpace#reach reach} into the sides whose bits are set. It is negative only
     * if a side excludes the box, and may be NaN for an unbounded one.
     */
    void test(Frustum frustum, int which, float[] reaches, int count) {
        if (which == 0) {
            Arrays.fill(reaches, 0);
            return;
        }
        HalfSpace[] sides = frustum.sides;
        HalfSpace side = sides[Integer.numberOfTrailingZeros(which)];
        measure(side, bounds[side.innerX], bounds[side.innerY], bounds[side.innerZ], reaches, count);
        for (int rest = which & (which - 1); rest != 0; rest &= rest - 1) {
            side = sides[Integer.numberOfTrailingZeros(rest)];
            lower(side, bounds[side.innerX], bounds[side.innerY], bounds[side.innerZ], reaches, count);
        }
    }

    /** A bit for each of up to 64 reaches from {@code start} that is not negative. Bits past the end mean nothing. */
    static long passed(float[] reaches, int start, int end) {
        long excluded = 0;
        for (int i = start, stop = Math.min(end, start + Long.SIZE); i < stop; i += 8) {
            excluded |= (long) (signs(reaches, i) + 16 * signs(reaches, i + 4)) << i;
        }
        return ~excluded;
    }

    private static int sign(float[] reaches, int i) {
        return Float.floatToRawIntBits(reaches[i]) >>> 31;
    }

    private static int signs(float[] reaches, int i) {
        return sign(reaches, i) + 2 * sign(reaches, i + 1) + 4 * (sign(reaches, i + 2) + 2 * sign(reaches, i + 3));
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
}
