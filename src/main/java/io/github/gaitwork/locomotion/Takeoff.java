package io.github.gaitwork.locomotion;

import java.nio.ByteBuffer;

/** What dates from the latest jump or launch: the guard, and the time in which to cut the jump. */
final class Takeoff {
    private long guardAge = Window.CLOSED;
    private long holdAge = Window.CLOSED;

    void launch(LocomotionRules rules) {
        guardAge = Window.open(rules.takeoffGuard);
        holdAge = Window.CLOSED;
    }

    void jump(LocomotionRules rules) {
        launch(rules);
        holdAge = Window.open(rules.jumpHoldTime);
    }

    void age(long dt, LocomotionRules rules) {
        guardAge = Window.advance(guardAge, dt, rules.takeoffGuard);
        holdAge = Window.advance(holdAge, dt, rules.jumpHoldTime);
    }

    boolean isGuarded() {
        return Window.isOpen(guardAge);
    }

    boolean canCut() {
        return Window.isOpen(holdAge);
    }

    void endHold() {
        holdAge = Window.CLOSED;
    }

    void save(ByteBuffer to) {
        SnapshotField.GUARD.put(to, guardAge);
        SnapshotField.HOLD.put(to, holdAge);
    }

    void restore(ByteBuffer from) {
        guardAge = SnapshotField.GUARD.get(from);
        holdAge = SnapshotField.HOLD.get(from);
    }
}
