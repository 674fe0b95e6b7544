package io.github.gaitwork.locomotion;

/** The checks of arguments and of snapshots, with their messages. */
final class Checks {
    private Checks() {}

    static long atLeast(String name, long value, long least) {
        if (value < least) {
            throw new IllegalArgumentException(name + " must be at least " + least + ", but is " + value);
        }
        return value;
    }

    static int between(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(outOfRange(name, value, least, most));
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

    /** For a number that was read from a snapshot. */
    static void saved(String field, long value, long least, long most) {
        if (value < least || value > most) {
            throw impossible(outOfRange(field, value, least, most));
        }
    }

    static IllegalArgumentException impossible(String cause) {
        return new IllegalArgumentException("impossible locomotion snapshot: " + cause);
    }

    private static String outOfRange(String name, long value, long least, long most) {
        return name + " must be in [" + least + ", " + most + "], but is " + value;
    }
}
