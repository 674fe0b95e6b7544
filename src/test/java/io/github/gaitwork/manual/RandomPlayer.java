package io.github.gaitwork.manual;

import java.util.Random;

/** A pad in restless hands, which by turns mash, hold a few buttons, tap one over those that they hold, and rest. */
final class RandomPlayer {
    private final Random random;
    private final int buttons;
    private int held;
    private int mashed;

    RandomPlayer(Random random, int buttons) {
        this.random = random;
        this.buttons = buttons;
    }

    /** The pad for the next tick, with a bit for each button that is down. */
    int next() {
        if (random.nextInt(15) == 0) {
            held = random.nextInt(4) == 0 ? 0 : one() | (random.nextBoolean() ? one() : 0);
            mashed = switch (random.nextInt(6)) {
                case 0 -> (1 << buttons) - 1;
                case 1, 2 -> one();
                default -> 0;
            };
        }
        return held ^ (mashed & random.nextInt());
    }

    private int one() {
        return 1 << random.nextInt(buttons);
    }
}
