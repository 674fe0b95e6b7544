package io.github.gaitwork.locomotion;

import java.nio.ByteBuffer;

/**
 * The jump that has been asked for and not yet made: a forced jump, a press since the last step, or an older press in the
 * buffer. Each replaces those after it in that list, so that a press which can no longer matter is not saved.
 */
final class JumpInput {
    private boolean forced;
    private boolean pressed;
    private long bufferAge = Window.CLOSED;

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

    /** Whether a press came since the last step. */
    boolean isNewPress() {
        return pressed;
    }

    boolean hasPress() {
        return pressed || Window.isOpen(bufferAge);
    }

    void age(long dt, LocomotionRules rules) {
        bufferAge = Window.advance(bufferAge, dt, rules.jumpBuffer());
    }

    /** Moves a new press that made no jump into the buffer. */
    void bufferPress(LocomotionRules rules) {
        if (pressed) {
            pressed = false;
            bufferAge = Window.open(rules.jumpBuffer());
        }
    }

    void dropPress() {
        pressed = false;
        bufferAge = Window.CLOSED;
    }

    void clear() {
        dropPress();
        forced = false;
    }

    void save(ByteBuffer to) {
        SnapshotField.FORCED.put(to, forced);
        SnapshotField.PRESSED.put(to, pressed);
        SnapshotField.BUFFER.put(to, bufferAge);
    }

    static void check(ByteBuffer from) {
        boolean forced = SnapshotField.FORCED.isSet(from);
        boolean pressed = SnapshotField.PRESSED.isSet(from);
        if ((forced && pressed) || ((forced || pressed) && SnapshotField.BUFFER.isOpen(from))) {
            throw Checks.impossible("more than one of a new press, a buffered press and a forced jump");
        }
    }

    void restore(ByteBuffer from) {
        forced = SnapshotField.FORCED.isSet(from);
        pressed = SnapshotField.PRESSED.isSet(from);
        bufferAge = SnapshotField.BUFFER.get(from);
    }
}
