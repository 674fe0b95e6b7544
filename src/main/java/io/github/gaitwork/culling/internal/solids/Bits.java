package io.github.gaitwork.culling.internal.solids;

/** A row of up to 64 cells, with one bit for each. */
final class Bits {
    private Bits() {}

    /** The cells from one to another, inclusive. Both are from 0 to 63. */
    static long range(int first, int last) {
        return (-1L << first) & (-1L >>> (63 - last));
    }

    /** The lowest run of neighbouring cells. */
    static long firstRun(long row) {
        // Adding the lowest bit carries through that run and clears it.
        return row & ~(row + Long.lowestOneBit(row));
    }

    static boolean contains(long row, long cells) {
        return (cells & ~row) == 0;
    }

    static int start(long run) {
        return Long.numberOfTrailingZeros(run);
    }

    /** One past the last cell. */
    static int end(long run) {
        return 64 - Long.numberOfLeadingZeros(run);
    }
}
