package io.github.gaitwork.culling;

import org.jspecify.annotations.Nullable;

/** Room for 64 objects, so that any set of them is one {@code long}. The crowd and the tree draw on one pool of these. */
final class Block {
    static final int SIZE = Long.SIZE;

    /** This block's place in the {@link Directory}. */
    final int number;

    /** Six floats a slot: box after box in the crowd, and coordinate after coordinate in a cluster. */
    final float[] bounds = new float[6 * SIZE];

    final int[] ids = new int[SIZE];

    /** A bit for each slot in use. The bits of other slots mean nothing in the other masks. */
    long used;

    long casters;

    /** In the crowd, the boxes that are not {@linkplain Entry#isOrdinary ordinary}. */
    long odd;

    /** In the crowd, the objects that moved in the current period. */
    long moved;

    /** In the crowd, the objects that moved in the period before. */
    long movedBefore;

    /** Null in the crowd. */
    @Nullable
    Node cluster;

    Block(int number) {
        this.number = number;
    }

    static boolean has(long mask, int slot) {
        return (mask >>> slot & 1) != 0;
    }

    static long with(long mask, int slot, boolean set) {
        return set ? mask | 1L << slot : mask & ~(1L << slot);
    }

    /** Bound 0 to 5 of a slot, in either layout. */
    float bound(int slot, int bound) {
        return bounds[cluster == null ? 6 * slot + bound : bound * SIZE + slot];
    }

    double center(int slot, int axis) {
        return ((double) bound(slot, axis) + bound(slot, axis + 3)) / 2;
    }

    /** One more than the highest slot in use. */
    int end() {
        return SIZE - Long.numberOfLeadingZeros(used);
    }
}
