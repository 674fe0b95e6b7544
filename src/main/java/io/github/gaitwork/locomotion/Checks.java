package io.github.gaitwork.locomotion;

/** Argument checks that return the value they pass. */
final class Checks {
    private Checks() {}

    static long atLeast(String name, long value, long least) {
        if (value < least) {
            throw new IllegalArgumentException(name + " must be at least " + least + ", but is " + value);
        }
        return value;
    }

    static float angle(String name, float radians) {
        if (!(radians >= 0 && radians <= (float) Math.PI)) {
            String hint = radians > 0 && radians <= 360 ? ", which looks like degrees" : "";
            throw new IllegalArgumentException(name + " must be in [0, pi] radians, but is " + radians + hint);
        }
        return radians;
    }
}
