package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;
import static io.github.gaitwork.locomotion.CharacterState.SWIMMING;

import java.nio.ByteBuffer;

/** The ground and the wall that the character touched lately, each with its coyote time, and the fall delay. */
final class Contacts {
    private long coyoteAge = Window.CLOSED;
    private long fallDelayAge = Window.CLOSED;
    private long wallCoyoteAge = Window.CLOSED;
    private boolean touchedWall;

    /** 0 unless the last step touched a wall or its coyote time is open. */
    private int wall;

    void touchGround(boolean footing, long dt, LocomotionRules rules) {
        fallDelayAge = Window.open(rules.fallDelay());
        coyoteAge =
                footing ? Window.open(rules.coyoteTime()) : Window.advanceForStep(coyoteAge, dt, rules.coyoteTime());
        touchedWall = false;
        closeWallCoyoteTime();
    }

    void missGround(long dt, LocomotionRules rules) {
        fallDelayAge = Window.advance(fallDelayAge, dt, rules.fallDelay());
        coyoteAge = Window.advanceForStep(coyoteAge, dt, rules.coyoteTime());
    }

    void touchWall(int touched, LocomotionRules rules) {
        wall = touched;
        touchedWall = true;
        wallCoyoteAge = Window.open(rules.wallCoyoteTime());
    }

    void missWall(long dt, LocomotionRules rules) {
        touchedWall = false;
        wallCoyoteAge = Window.advanceForStep(wallCoyoteAge, dt, rules.wallCoyoteTime());
        forgetWallIfOver();
    }

    void touchWater(boolean atSurface, LocomotionRules rules) {
        clear();
        if (atSurface) {
            coyoteAge = Window.open(rules.coyoteTime());
        }
    }

    void expire(LocomotionRules rules) {
        coyoteAge = Window.expire(coyoteAge, rules.coyoteTime());
        wallCoyoteAge = Window.expire(wallCoyoteAge, rules.wallCoyoteTime());
        forgetWallIfOver();
    }

    void clear() {
        touchedWall = false;
        closeWindows();
    }

    /** {@link #touchedWall} tells of the last step, like an event, so it stays. */
    void closeWindows() {
        coyoteAge = Window.CLOSED;
        fallDelayAge = Window.CLOSED;
        closeWallCoyoteTime();
    }

    private void closeWallCoyoteTime() {
        wallCoyoteAge = Window.CLOSED;
        forgetWallIfOver();
    }

    private void forgetWallIfOver() {
        if (!touchedWall && !Window.isOpen(wallCoyoteAge)) {
            wall = 0;
        }
    }

    boolean inCoyoteTime() {
        return Window.isOpen(coyoteAge);
    }

    boolean inFallDelay() {
        return Window.isOpen(fallDelayAge);
    }

    int touchedWall() {
        return touchedWall ? wall : 0;
    }

    /** The wall that was touched on this step or is within its coyote time, else 0. */
    int recentWall() {
        return wall;
    }

    /** The fall delay is open only on the ground and the wall's coyote time only in the air, so they share a field. */
    void save(ByteBuffer to) {
        SnapshotField.COYOTE.put(to, coyoteAge);
        SnapshotField.FALL_OR_WALL.put(to, inFallDelay() ? fallDelayAge : wallCoyoteAge);
        SnapshotField.TOUCHED_WALL.put(to, touchedWall);
        SnapshotField.WALL.put(to, wall);
    }

    static void check(ByteBuffer from, CharacterState state) {
        boolean open = SnapshotField.FALL_OR_WALL.isOpen(from);
        boolean hasWall = SnapshotField.WALL.isSet(from);
        if (open && state == SWIMMING) {
            throw Checks.impossible("fall delay open while " + state);
        }
        if (hasWall && state != AIRBORNE) {
            throw Checks.impossible("a wall while " + state);
        }
        if (hasWall != (SnapshotField.TOUCHED_WALL.isSet(from) || (open && state == AIRBORNE))) {
            throw Checks.impossible("the wall's number disagrees with its touch and coyote time");
        }
    }

    void restore(ByteBuffer from, CharacterState state) {
        long age = SnapshotField.FALL_OR_WALL.get(from);
        coyoteAge = SnapshotField.COYOTE.get(from);
        fallDelayAge = state == AIRBORNE ? Window.CLOSED : age;
        wallCoyoteAge = state == AIRBORNE ? age : Window.CLOSED;
        touchedWall = SnapshotField.TOUCHED_WALL.isSet(from);
        wall = (int) SnapshotField.WALL.get(from);
    }
}
