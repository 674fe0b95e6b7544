package io.github.gaitwork.locomotion;

import java.nio.ByteBuffer;

/** The jump that has been asked for and not yet made: a press since the last step, or an older one in the buffer. */
final class JumpInput {
    private boolean pressed;
    private long bufferAge = Window.CLOSED;

    void press() {
        pressed = true;
    }

    /** Whether a press came since the last step. */
    boolean isNewPress() {
        return pressed;
    }

    boolean hasPress() {
        return pressed || Window.isOpen(bufferAge);
    }

    void age(long dt, LocomotionRules rules) {
        bufferAge = Window.advance(bufferAge, dt, rules.jumpBuffer);
    }

    /** Moves a new press that made no jump into the buffer. */
    void bufferPress(LocomotionRules rules) {
        if (pressed) {
            pressed = false;
            bufferAge = Window.open(rules.jumpBuffer);
        }
    }

    void clear() {
        pressed = false;
        bufferAge = Window.CLOSED;
    }

    void save(ByteBuffer to) {
        SnapshotField.PRESSED.put(to, pressed);
        SnapshotField.BUFFER.put(to, bufferAge);
    }

    void restore(ByteBuffer from) {
        pressed = SnapshotField.PRESSED.isSet(from);
        bufferAge = SnapshotField.BUFFER.get(from);
    }
}
