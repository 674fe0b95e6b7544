package io.github.gaitwork.combat;

final class Checks {
    private Checks() {}

    static long atLeast(String argument, long value, long least) {
        return atLeast(argument, value, least, "");
    }

    /** {@code where} ends the message, as in {@code , in move "slash"}. */
    static long atLeast(String argument, long value, long least, String where) {
        if (value < least) {
            throw new IllegalArgumentException(argument + " must be at least " + least + ", but is " + value + where);
        }
        return value;
    }
}
