package io.github.gaitwork.culling.internal.index;

/**
 * Tests a few blocks of boxes against planes, several boxes an instruction. HotSpot vectorises a loop only if it is
 * small, has no branch and reads every array at one index, so the boxes are first copied here, one array a bound.
 */
final class BoxBatch {
    /** With this many blocks, the arrays fit a 32 KB first-level cache. */
    static final int BLOCKS = 12;

    static final int ALL_BOUNDS = (1 << Boxes.BOUNDS) - 1;

    private final float[][] columns = new float[Boxes.BOUNDS][BLOCKS * Block.SIZE];
    private final float[] verdicts = new float[BLOCKS * Block.SIZE];
    private int count;

    /** Copies the blocks in [from, to), with at least the bounds whose bits are set. */
    void load(Cluster cluster, int from, int to, int bounds) {
        for (int i = from; i < to; i++) {
            // The value means nothing. It is stored only so that the compiler cannot drop the loads as unused.
            verdicts[i - from] = cluster.block(i).prefetch(bounds);
        }
        for (int i = from; i < to; i++) {
            cluster.block(i).copyTo(columns, (i - from) * Block.SIZE, bounds);
        }
        count = (to - 1 - from) * Block.SIZE + cluster.block(to - 1).end();
    }

    /** Tests the boxes against the planes whose bits are set, of which there is at least one. */
    void test(CullPlane[] planes, int which) {
        planes[Integer.numberOfTrailingZeros(which)].testFirst(columns, verdicts, count);
        for (int rest = which & (which - 1); rest != 0; rest &= rest - 1) {
            planes[Integer.numberOfTrailingZeros(rest)].testNext(columns, verdicts, count);
        }
    }

    /** A bit for each box of a loaded block, counted from 0, that no plane excluded. Unused slots mean nothing. */
    long passed(int block) {
        long excluded = 0;
        for (int i = block * Block.SIZE, end = Math.min(count, i + Block.SIZE); i < end; i += 8) {
            excluded |= (long) (signs(i) + 16 * signs(i + 4)) << i;
        }
        return ~excluded;
    }

    private int signs(int i) {
        return sign(i) + 2 * sign(i + 1) + 4 * (sign(i + 2) + 2 * sign(i + 3));
    }

    private int sign(int i) {
        return Float.floatToRawIntBits(verdicts[i]) >>> 31;
    }
}
