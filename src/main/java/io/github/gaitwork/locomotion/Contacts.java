package io.github.gaitwork.locomotion;

import java.nio.ByteBuffer;

/** What the character touched lately: the coyote time and the fall delay. */
final class Contacts {
    private long coyoteAge = Window.CLOSED;
    private long fallDelayAge = Window.CLOSED;

    void touchGround(boolean footing, long dt, LocomotionRules rules) {
        fallDelayAge = Window.open(rules.fallDelay);
        coyoteAge = footing ? Window.open(rules.coyoteTime) : Window.advance(coyoteAge, dt, rules.coyoteTime);
    }

    void missGround(long dt, LocomotionRules rules) {
        fallDelayAge = Window.advance(fallDelayAge, dt, rules.fallDelay);
        coyoteAge = Window.advance(coyoteAge, dt, rules.coyoteTime);
    }

    void closeWindows() {
        coyoteAge = Window.CLOSED;
        fallDelayAge = Window.CLOSED;
    }

    boolean inCoyoteTime() {
        return Window.isOpen(coyoteAge);
    }

    boolean inFallDelay() {
        return Window.isOpen(fallDelayAge);
    }

    void save(ByteBuffer to) {
        SnapshotField.COYOTE.put(to, coyoteAge);
        SnapshotField.FALL.put(to, fallDelayAge);
    }

    void restore(ByteBuffer from) {
        coyoteAge = SnapshotField.COYOTE.get(from);
        fallDelayAge = SnapshotField.FALL.get(from);
    }
}
