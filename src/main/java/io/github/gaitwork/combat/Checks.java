package io.github.gaitwork.combat;

final class Checks {
    private Checks() {}

    static long atLeast(String argument, long value, long least) {
        if (value < least) {
            throw new IllegalArgumentException(argument + " must be at least " + least + ", but is " + value);
        }
        return value;
    }
}
