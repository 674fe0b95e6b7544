package io.github.gaitwork.combat;

import org.jspecify.annotations.Nullable;

/** The latest press that has not started a move yet. With none, every field has its first value. */
final class WaitingPress {
    static final int NO_BUTTON = -1;

    int button = NO_BUTTON;

    /** Unfrozen time since the press. */
    long age;

    /** Whether the button is still down, which lets the move that it starts charge. */
    boolean held;

    /**
     * The chain that a hit opened for this press at the start of a slice. The slice passes whole and may outlast both
     * the buffer and the window, so without this a lag spike would drop the combo.
     */
    @Nullable
    Chain earned;

    boolean exists() {
        return button != NO_BUTTON;
    }

    void replace(int pressed) {
        if (pressed != button) {
            earned = null;
        }
        button = pressed;
        age = 0;
        held = true;
    }

    void release(int released) {
        if (released == button) {
            held = false;
        }
    }

    boolean survives(long wait, Weapon weapon) {
        return Time.plus(age, wait) <= weapon.inputBuffer;
    }

    void grow(long time, Weapon weapon) {
        if (earned != null || survives(time, weapon)) {
            age = Time.plus(age, time);
        } else {
            drop();
        }
    }

    /** The running move can chain no more, so the press stays only if {@code weapon} could still answer it. */
    void handTo(Weapon weapon) {
        earned = null;
        if (exists() && !(survives(0, weapon) && weapon.uses(button))) {
            drop();
        }
    }

    void drop() {
        button = NO_BUTTON;
        age = 0;
        held = false;
        earned = null;
    }
}
