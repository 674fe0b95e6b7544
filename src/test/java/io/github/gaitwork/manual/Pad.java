package io.github.gaitwork.manual;

import java.nio.ByteBuffer;

/** One player's buttons: those that are down, and those that went down since the last tick. */
final class Pad {
    // These are the weapons' buttons too.
    static final int LIGHT = 0;
    static final int HEAVY = 1;
    static final int GUARD = 2;
    static final int DODGE = 3;
    static final int CAST = 4;

    /** No key has this button. A {@link Knight} presses it for a player who still holds {@link #GUARD}. */
    static final int BLOCK = 5;

    static final int POTION = 6;
    static final int SWAP = 7;
    static final int JUMP = 8;
    static final int LEFT = 9;
    static final int RIGHT = 10;
    static final int UP = 11;
    static final int DOWN = 12;
    static final int DASH = 13;
    static final int BUTTONS = 14;

    private int held;
    private int pressed;

    /** The input handler, which also runs while the game is paused. {@code keys} has a bit for each button that is down. */
    void set(int keys) {
        pressed |= keys & ~held;
        held = keys;
    }

    void forgetPresses() {
        pressed = 0;
    }

    boolean holds(int button) {
        return (held & 1 << button) != 0;
    }

    boolean pressed(int button) {
        return (pressed & 1 << button) != 0;
    }

    /** -1 for left, 1 for right and 0 for neither. */
    int stick() {
        return (holds(RIGHT) ? 1 : 0) - (holds(LEFT) ? 1 : 0);
    }

    void save(ByteBuffer to) {
        to.putInt(held).putInt(pressed);
    }

    void restore(ByteBuffer from) {
        held = from.getInt();
        pressed = from.getInt();
    }
}
