package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.SnapshotFormat.EARNED_CHAIN;
import static io.github.gaitwork.combat.SnapshotFormat.PRESS_AGE;
import static io.github.gaitwork.combat.SnapshotFormat.PRESS_BUTTON;
import static io.github.gaitwork.combat.SnapshotFormat.PRESS_HELD;
import static io.github.gaitwork.combat.SnapshotFormat.flag;
import static io.github.gaitwork.combat.SnapshotFormat.intAt;
import static io.github.gaitwork.combat.SnapshotFormat.longAt;
import static io.github.gaitwork.combat.SnapshotFormat.putFlag;
import static io.github.gaitwork.combat.SnapshotFormat.putInt;
import static io.github.gaitwork.combat.SnapshotFormat.putLong;

import java.nio.ByteBuffer;

/** The latest press that has not started a move yet. When none waits, every field has its initial value. */
final class InputBuffer {
    static final int NO_BUTTON = -1;
    static final int NO_CHAIN = -1;

    private int button = NO_BUTTON;

    /** Unfrozen time since the press. */
    private long age;

    /** Whether the button is still down, which lets the move that it starts charge. */
    private boolean held;

    /**
     * The index, among the running move's chains, of the one that a hit opened for the press at the start of a slice.
     * The slice passes whole and may outlast both the buffer and the window, so without this a lag spike would drop
     * the combo.
     */
    private int earnedChain = NO_CHAIN;

    boolean waiting() {
        return button != NO_BUTTON;
    }

    int button() {
        return button;
    }

    /** The button, if it is still down. */
    int heldButton() {
        return held ? button : NO_BUTTON;
    }

    int earnedChain() {
        return earnedChain;
    }

    /** Whether the press would still be waiting after {@code wait}. */
    boolean survives(long wait, Weapon weapon) {
        return Time.plus(age, wait) <= weapon.inputBuffer();
    }

    /** Whether the press would still be waiting {@code wait} after a change of weapon that is {@code untilSwap} away. */
    boolean survivesSwap(long untilSwap, Weapon inHand, long wait, Weapon next) {
        long ageAtSwap = Math.min(Time.plus(age, untilSwap), next.inputBuffer());
        return survives(untilSwap, inHand) && Time.plus(ageAtSwap, wait) <= next.inputBuffer();
    }

    void press(int pressed) {
        if (pressed != button) {
            earnedChain = NO_CHAIN;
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

    void earn(int chain) {
        earnedChain = chain;
    }

    /** Whether the press would run out during {@code time}. One that has earned a chain never does. */
    boolean runsOutIn(long time, Weapon weapon) {
        return earnedChain == NO_CHAIN && !survives(time, weapon);
    }

    /** The time from now to the last instant at which the press still waits. */
    long timeLeft(Weapon weapon) {
        return weapon.inputBuffer() - age;
    }

    /** Ages a press that is waiting. */
    void pass(long time) {
        age = Time.plus(age, time);
    }

    /** Takes away an earned chain. The press then stays only if it has not outlived the weapon's buffer. */
    void forfeitChain(Weapon weapon) {
        earnedChain = NO_CHAIN;
        if (!survives(0, weapon)) {
            drop();
        }
    }

    /** Cuts the press's age to the buffer of a weapon that has just come to hand. */
    void limitAge(Weapon weapon) {
        age = Math.min(age, weapon.inputBuffer());
    }

    void drop() {
        button = NO_BUTTON;
        age = 0;
        held = false;
        earnedChain = NO_CHAIN;
    }

    void save(ByteBuffer to) {
        putInt(to, PRESS_BUTTON, button);
        putLong(to, PRESS_AGE, age);
        putFlag(to, PRESS_HELD, held);
        putInt(to, EARNED_CHAIN, earnedChain);
    }

    void restore(ByteBuffer from) {
        button = intAt(from, PRESS_BUTTON);
        age = longAt(from, PRESS_AGE);
        held = flag(from, PRESS_HELD);
        earnedChain = intAt(from, EARNED_CHAIN);
    }

    void describe(StringBuilder text) {
        text.append("waitingButton: ").append(button).append('\n');
        text.append("pressAge: ").append(age).append('\n');
        text.append("pressHeld: ").append(held).append('\n');
        text.append("earnedChain: ").append(earnedChain).append('\n');
    }
}
