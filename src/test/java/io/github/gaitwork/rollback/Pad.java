package io.github.gaitwork.rollback;

import java.util.Random;

/** The buttons held on one tick, as bits. */
final class Pad {
    static final int LEFT = 1;
    static final int RIGHT = 2;
    static final int JUMP = 4;
    static final int CROUCH = 8;
    static final int LIGHT = 16;
    static final int HEAVY = 32;
    static final int FEINT = 64;
    static final int SWAP = 128;

    /** For each button in the order above, the mean ticks that it stays up, and down. */
    private static final int[][] HABITS = {{40, 30}, {40, 30}, {25, 8}, {120, 15}, {20, 3}, {120, 25}, {90, 2}, {400, 2}
    };

    private Pad() {}

    /** A restless player. {@link Random}'s sequence is specified, so it is the same on every JVM. */
    static int[] script(long seed, int ticks) {
        Random random = new Random(seed);
        int[] script = new int[ticks];
        int held = 0;
        for (int tick = 0; tick < ticks; tick++) {
            for (int button = 0; button < HABITS.length; button++) {
                if (random.nextInt(HABITS[button][held >> button & 1]) == 0) {
                    held ^= 1 << button;
                }
            }
            script[tick] = held;
        }
        return script;
    }
}
