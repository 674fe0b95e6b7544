package io.github.gaitwork.culling;

import java.util.Arrays;

/**
 * Room for 256 objects: enough to repay the start-up of a vector loop. The crowd and the tree draw on one pool of
 * these. A set of slots is four words of 64 bits.
 */
final class Block {
    static final int SLOT_BITS = 8;
    static final int SIZE = 1 << SLOT_BITS;
    static final int WORDS = SIZE / Long.SIZE;

    /** Floats a slot in the crowd: the box, then when it last moved. */
    static final int STRIDE = 7;

    /** This block's place in the {@link Directory}. */
    final int number;

    final long[] used = new long[WORDS];

    /** The bits of unused slots mean nothing. */
    final long[] casters = new long[WORDS];

    /** In a cluster, any key that lies in its cell. */
    final Key key = new Key();

    final int[] ids = new int[SIZE];

    /** Slot after slot in the crowd. In a cluster, coordinate after coordinate, 256 of each. */
    final float[] floats = new float[STRIDE * SIZE];

    int count;

    /** Its node in the tree, or {@link Nodes#NONE} in the crowd. */
    int node = Nodes.NONE;

    /** How many members have left a cluster since its bounds were last tight. */
    int removals;

    Block(int number) {
        this.number = number;
    }

    boolean inCrowd() {
        return node == Nodes.NONE;
    }

    boolean isUsed(int slot) {
        return (used[slot >>> 6] >>> slot & 1) != 0;
    }

    /** One more than the highest slot in use. */
    int end() {
        int word = WORDS - 1;
        while (word > 0 && used[word] == 0) {
            word--;
        }
        return (word + 1) * Long.SIZE - Long.numberOfLeadingZeros(used[word]);
    }

    /** Writes the object to the lowest free slot, and returns that. */
    int add(Entry entry) {
        int word = 0;
        while (used[word] == -1) {
            word++;
        }
        int slot = word * Long.SIZE + Long.numberOfTrailingZeros(~used[word]);
        used[word] |= 1L << slot;
        count++;
        ids[slot] = entry.id;
        setCasts(slot, entry.casts);
        for (int bound = 0; bound < 6; bound++) {
            floats[index(slot, bound)] = entry.bounds[bound];
        }
        return slot;
    }

    void free(int slot) {
        used[slot >>> 6] &= ~(1L << slot);
        count--;
    }

    void clear() {
        Arrays.fill(used, 0);
        count = 0;
    }

    void setCasts(int slot, boolean casts) {
        casters[slot >>> 6] = (casters[slot >>> 6] & ~(1L << slot)) | (casts ? 1L : 0L) << slot;
    }

    Entry read(int slot, Entry into) {
        into.id = ids[slot];
        into.casts = (casters[slot >>> 6] >>> slot & 1) != 0;
        for (int bound = 0; bound < 6; bound++) {
            into.bounds[bound] = floats[index(slot, bound)];
        }
        return into;
    }

    double center(int slot, int axis) {
        return ((double) floats[index(slot, axis)] + floats[index(slot, axis + 3)]) / 2;
    }

    private int index(int slot, int bound) {
        return inCrowd() ? STRIDE * slot + bound : bound * SIZE + slot;
    }
}
