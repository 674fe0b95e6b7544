package io.github.gaitwork.samples.teavm;

/** Random input that is the same on both platforms: integer arithmetic, and only floats that need no rounding. */
final class Dice {
    private int state;

    Dice(int seed) {
        state = seed;
    }

    int below(int bound) {
        state = state * 1_664_525 + 1_013_904_223;
        return (state >>> 8) % bound;
    }

    boolean oneIn(int chances) {
        return below(1_009) % chances == 0;
    }

    /** A multiple of 1/64 in [from, to). */
    float between(int from, int to) {
        return from + below(64 * (to - from)) / 64f;
    }
}
