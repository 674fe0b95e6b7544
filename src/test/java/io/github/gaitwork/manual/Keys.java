package io.github.gaitwork.manual;

/** The bit of each of a {@link Pad}'s buttons, for tests to combine. */
final class Keys {
    static final int L = 1 << Pad.LIGHT;
    static final int H = 1 << Pad.HEAVY;
    static final int G = 1 << Pad.GUARD;
    static final int ROLL = 1 << Pad.DODGE;
    static final int CAST = 1 << Pad.CAST;
    static final int POTION = 1 << Pad.POTION;
    static final int SWAP = 1 << Pad.SWAP;
    static final int JUMP = 1 << Pad.JUMP;
    static final int LEFT = 1 << Pad.LEFT;
    static final int RIGHT = 1 << Pad.RIGHT;
    static final int UP = 1 << Pad.UP;
    static final int DOWN = 1 << Pad.DOWN;
    static final int DASH = 1 << Pad.DASH;

    /** How many different pads there are. */
    static final int PADS = 1 << Pad.BUTTONS;

    private Keys() {}
}
