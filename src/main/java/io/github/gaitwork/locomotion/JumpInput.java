package io.github.gaitwork.locomotion;

import java.nio.ByteBuffer;

/**
 * The jump that has been asked for and not yet made: a forced jump, a press since the last step, or an older press in the
 * buffer. Each replaces those after it in that list, so that a press which can no longer matter is not saved.
 *
 * <p>A step with no press writes nothing here. A crowd's tick is bound by memory, and a write costs more than a test.
 */
final class JumpInput {
    private boolean forced;
    private boolean pressed;
    private long bufferAge = Window.CLOSED;

    /** Whether no step has allowed jumps since the buffered press. */
    private boolean heldBack;

    void force() {
        dropPress();
        forced = true;
    }

    void press() {
        dropPress();
        pressed = !forced;
    }

    boolean isForced() {
        return forced;
    }

    /** Whether there is a press that has not yet had a chance to jump. */
    boolean isNewPress() {
        return pressed || heldBack;
    }

    boolean hasPress() {
        return pressed || Window.isOpen(bufferAge);
    }

    void age(long dt, LocomotionRules rules) {
        if (Window.isOpen(bufferAge)) {
            setBufferAge(Window.advanceForStep(bufferAge, dt, rules.jumpBuffer()));
        }
    }

    /** Moves a new press that made no jump into the buffer. */
    void bufferPress(boolean jumpAllowed, LocomotionRules rules) {
        if (pressed) {
            pressed = false;
            bufferAge = Window.open(rules.jumpBuffer());
            heldBack = Window.isOpen(bufferAge) && !jumpAllowed;
        } else if (heldBack) {
            heldBack = !jumpAllowed;
        }
    }

    void expire(LocomotionRules rules) {
        setBufferAge(Window.expire(bufferAge, rules.jumpBuffer()));
    }

    private void setBufferAge(long age) {
        bufferAge = age;
        heldBack &= Window.isOpen(age);
    }

    void dropPress() {
        pressed = false;
        bufferAge = Window.CLOSED;
        heldBack = false;
    }

    void clear() {
        dropPress();
        forced = false;
    }

    void save(ByteBuffer to) {
        SnapshotField.FORCED.put(to, forced);
        SnapshotField.PRESSED.put(to, pressed);
        SnapshotField.BUFFER.put(to, bufferAge);
        SnapshotField.HELD_BACK.put(to, heldBack);
    }

    static void check(ByteBuffer from) {
        boolean forced = SnapshotField.FORCED.isSet(from);
        boolean pressed = SnapshotField.PRESSED.isSet(from);
        if ((forced && pressed) || ((forced || pressed) && SnapshotField.BUFFER.isOpen(from))) {
            throw Checks.impossible("more than one of a new press, a buffered press and a forced jump");
        }
        if (SnapshotField.HELD_BACK.isSet(from) && !SnapshotField.BUFFER.isOpen(from)) {
            throw Checks.impossible("a press held back outside the jump buffer");
        }
    }

    void restore(ByteBuffer from) {
        forced = SnapshotField.FORCED.isSet(from);
        pressed = SnapshotField.PRESSED.isSet(from);
        bufferAge = SnapshotField.BUFFER.get(from);
        heldBack = SnapshotField.HELD_BACK.isSet(from);
    }
}
