package io.github.gaitwork.culling;

/** Room for 64 objects, so that any set of them is one {@code long}. The crowd and the tree draw on one pool of these. */
final class Block {
    static final int SIZE = Long.SIZE;

    /** Floats a slot in the crowd: the box, then its {@linkplain Crowd patience}. */
    static final int STRIDE = 7;

    /** This block's place in the {@link Directory}. */
    final int number;

    /** Slot after slot in the crowd. In a cluster, coordinate after coordinate, 64 of each. */
    final float[] floats = new float[STRIDE * SIZE];

    final int[] ids = new int[SIZE];

    /** In a cluster, any key that lies in its cell. */
    final Key key = new Key();

    /** A bit for each slot in use. */
    long used;

    /** The bits of unused slots mean nothing. */
    long casters;

    /** Its node in the tree, or {@link Nodes#NONE} in the crowd. */
    int node = Nodes.NONE;

    /** From a cluster, since its bounds were last tight. */
    int removals;

    Block(int number) {
        this.number = number;
    }

    static boolean has(long mask, int slot) {
        return (mask >>> slot & 1) != 0;
    }

    static long with(long mask, int slot, boolean set) {
        return set ? mask | 1L << slot : mask & ~(1L << slot);
    }

    /** One more than the highest slot in use. */
    int end() {
        return SIZE - Long.numberOfLeadingZeros(used);
    }

    boolean inCrowd() {
        return node == Nodes.NONE;
    }

    /** Where bound 0 to 5 of a slot lies in {@link #floats}. */
    int index(int slot, int bound) {
        return inCrowd() ? STRIDE * slot + bound : bound * SIZE + slot;
    }

    double center(int slot, int axis) {
        return ((double) floats[index(slot, axis)] + floats[index(slot, axis + 3)]) / 2;
    }

    Entry read(int slot, Entry into) {
        into.id = ids[slot];
        into.casts = has(casters, slot);
        for (int bound = 0; bound < 6; bound++) {
            into.bounds[bound] = floats[index(slot, bound)];
        }
        return into;
    }
}
