package io.github.gaitwork.locomotion;

import java.nio.ByteBuffer;

/** What dates from the latest jump or launch: the guard, the time in which to cut the jump, and the flight. */
final class Takeoff {
    /** Closed once all three have ended. */
    private long age = Window.CLOSED;

    private boolean guarded;
    private boolean canCut;
    private boolean inFlight;
    private boolean ignoresWater;
    private int wall;

    void launch(LocomotionRules rules) {
        jump(0, rules);
        canCut = false;
        ignoresWater = false;
    }

    /** The wall is 0 unless this is a wall jump. Water that is ignored stays so, or a double tap would sink a hop. */
    void jump(int fromWall, LocomotionRules rules) {
        age = 0;
        guarded = Window.covers(rules.takeoffGuard(), age);
        canCut = Window.covers(rules.jumpHoldTime(), age);
        inFlight = true;
        wall = fromWall;
    }

    void ignoreWaterDuringGuard() {
        ignoresWater = guarded;
    }

    void age(long dt, LocomotionRules rules) {
        if (Window.isOpen(age)) {
            age = Window.saturatedSum(age, dt);
            guarded &= Window.covers(rules.takeoffGuard(), age);
            canCut &= Window.covers(rules.jumpHoldTime(), age);
            ignoresWater &= guarded;
            forgetIfOver();
        }
    }

    void endHold() {
        canCut = false;
        forgetIfOver();
    }

    void endFlight() {
        inFlight = false;
        wall = 0;
        forgetIfOver();
    }

    private void forgetIfOver() {
        if (!(guarded || canCut || inFlight)) {
            age = Window.CLOSED;
        }
    }

    boolean isGuarded() {
        return guarded;
    }

    boolean ignoresWater() {
        return ignoresWater;
    }

    boolean canCut() {
        return canCut;
    }

    /** -1 if there is no flight. */
    long flightTime() {
        return inFlight ? age : -1;
    }

    int wall() {
        return wall;
    }

    void save(ByteBuffer to) {
        SnapshotField.TAKEOFF.put(to, age);
        SnapshotField.GUARDED.put(to, guarded);
        SnapshotField.CAN_CUT.put(to, canCut);
        SnapshotField.IN_FLIGHT.put(to, inFlight);
        SnapshotField.IGNORES_WATER.put(to, ignoresWater);
        SnapshotField.WALL_JUMP.put(to, wall);
    }

    static void check(ByteBuffer from, CharacterState state) {
        boolean guarded = SnapshotField.GUARDED.isSet(from);
        boolean inFlight = SnapshotField.IN_FLIGHT.isSet(from);
        if (SnapshotField.TAKEOFF.isOpen(from) != (guarded || inFlight || SnapshotField.CAN_CUT.isSet(from))) {
            throw Checks.impossible("the time since take-off disagrees with the guard, hold and flight");
        }
        if (state.isOnGround() && (guarded || inFlight)) {
            throw Checks.impossible((guarded ? "take-off guard open" : "in flight") + " while " + state);
        }
        if (SnapshotField.IGNORES_WATER.isSet(from) && !guarded) {
            throw Checks.impossible("water ignored with no take-off guard");
        }
        if (SnapshotField.WALL_JUMP.isSet(from) && !inFlight) {
            throw Checks.impossible("a wall jump with no flight");
        }
    }

    void restore(ByteBuffer from) {
        age = SnapshotField.TAKEOFF.get(from);
        guarded = SnapshotField.GUARDED.isSet(from);
        canCut = SnapshotField.CAN_CUT.isSet(from);
        inFlight = SnapshotField.IN_FLIGHT.isSet(from);
        ignoresWater = SnapshotField.IGNORES_WATER.isSet(from);
        wall = (int) SnapshotField.WALL_JUMP.get(from);
    }
}
