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

    static float fraction(long part, long whole) {
        float fraction = part >= whole ? 1 : (float) ((double) part / (double) whole);
        // TeaVM keeps a float as a double until its bits are taken, as they are for a snapshot.
        return Float.intBitsToFloat(Float.floatToRawIntBits(fraction));
    }
}
