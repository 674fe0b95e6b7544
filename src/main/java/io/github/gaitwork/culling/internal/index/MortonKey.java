package io.github.gaitwork.culling.internal.index;

/**
 * An object's place on a fixed, nested grid. Read from the coarsest level down, its bits interleave the box's centre
 * and size, then end with the id. Size sets large boxes apart, so that they do not swell the clusters of small ones; the
 * id splits boxes that coincide. Keys only steer objects to clusters, so no answer depends on them.
 */
final class MortonKey {
    /** Levels below this are the id's bits. */
    private static final int ID_LEVELS = 24;

    /** Y is cut last of the three, since most worlds are flat. */
    private static final int Y = 0;

    private static final int Z = 1;
    private static final int X = 2;
    private static final int SIZE = 3;
    private static final int AXES = 4;

    /** The finest cell is a millionth of a unit, and the grid spans about 1e13 units. Beyond either, only speed suffers. */
    private static final double CELLS_A_UNIT = 1 << 20;

    /** Puts the origin a third of the way into a cell at every level, so that a world around it is not cut in eight. */
    private static final long ORIGIN = 0x5555_5555_5555_5555L;

    private final long[] cells = new long[AXES];
    private int id;

    /** The grid stays with the world, so {@code shift} is the sum of the origin's shifts on each axis. */
    void set(Block block, int slot, double[] shift) {
        cells[X] = (long) ((block.center(slot, 0) + shift[0]) * CELLS_A_UNIT) + ORIGIN;
        cells[Y] = (long) ((block.center(slot, 1) + shift[1]) * CELLS_A_UNIT) + ORIGIN;
        cells[Z] = (long) ((block.center(slot, 2) + shift[2]) * CELLS_A_UNIT) + ORIGIN;
        cells[SIZE] = (long) (block.longestSide(slot) * CELLS_A_UNIT);
        id = block.id(slot);
    }

    void set(MortonKey other) {
        System.arraycopy(other.cells, 0, cells, 0, AXES);
        id = other.id;
    }

    /** 0 or 1: the side of that level's cut. */
    int side(int level) {
        int spatial = level - ID_LEVELS;
        return spatial < 0 ? id >>> level & 1 : (int) (cells[spatial & 3] >>> (spatial >> 2)) & 1;
    }

    /** The coarsest level whose cut separates the two, or -1 if they are equal. */
    int levelApart(MortonKey other) {
        int level = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(id ^ other.id);
        for (int axis = 0; axis < AXES; axis++) {
            int bit = Long.SIZE - 1 - Long.numberOfLeadingZeros(cells[axis] ^ other.cells[axis]);
            level = bit < 0 ? level : Math.max(level, ID_LEVELS + AXES * bit + axis);
        }
        return level;
    }
}
