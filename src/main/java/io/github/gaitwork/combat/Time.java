package io.github.gaitwork.combat;

/** Arithmetic on times, which are never negative. */
final class Time {
    /** Where sums stop. As the end of a phase or window, it is never reached. */
    static final long ENDLESS = Long.MAX_VALUE;

    private Time() {}

    static long plus(long a, long b) {
        long sum = a + b;
        return sum < 0 ? ENDLESS : sum;
    }

    static boolean reached(long time, long end) {
        return time >= end && end != ENDLESS;
    }

    static long until(long time, long end) {
        return end == ENDLESS ? ENDLESS : end - time;
    }

    /** {@code length * part / whole}, rounded down and without overflow. {@code part} is 0 to {@code whole}. */
    static long share(long length, long part, long whole) {
        // Long multiplication, a bit of the length at a time, which keeps the product as a quotient and a remainder.
        // Each sum has the whole taken off first, so that it never passes the largest long.
        long quotient = 0;
        long remainder = 0;
        for (long bit = Long.highestOneBit(length); bit != 0; bit >>>= 1) {
            long doubled = remainder - whole + remainder;
            remainder = doubled < 0 ? doubled + whole : doubled;
            long added = remainder - whole + ((length & bit) == 0 ? 0 : part);
            remainder = added < 0 ? added + whole : added;
            quotient = 2 * quotient + (doubled < 0 ? 0 : 1) + (added < 0 ? 0 : 1);
        }
        return quotient;
    }

    /** Whether {@code length * part / whole} lies at least halfway from its {@link #share} to the next integer. */
    static boolean shareRoundsUp(long length, long part, long whole) {
        // The products may overflow, but their difference is below the whole and so comes out right.
        long remainder = length * part - share(length, part, whole) * whole;
        return remainder >= whole - remainder;
    }

    static float fraction(long part, long whole) {
        float fraction = part >= whole ? 1 : (float) ((double) part / (double) whole);
        // TeaVM keeps a float as a double until its bits are taken, as they are for a snapshot.
        return Float.intBitsToFloat(Float.floatToRawIntBits(fraction));
    }
}
