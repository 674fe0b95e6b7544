package io.github.gaitwork.locomotion;

import java.nio.ByteBuffer;

/**
 * What dates from the latest jump or launch: the guard, the time in which to cut the jump, the flight, and the way out of
 * the water.
 */
final class Takeoff {
    /** Stands for a depth that no step has recorded yet, from which any depth has fallen. */
    static final float NO_DEPTH = Float.POSITIVE_INFINITY;

    /** Closed once the guard, the hold time and the flight have all ended. */
    private long age = Window.CLOSED;

    private boolean guarded;
    private boolean canCut;

    /** Whether the jump was forced and no step has seen the button down since, so that there is nothing to let go of. */
    private boolean awaitsButton;

    private boolean inFlight;
    private boolean ignoresWater;

    /** The depth at the last step that took time, while water is ignored; else 0. */
    private float lastDepth;

    private int wall;

    void launch(LocomotionRules rules) {
        jump(0, rules);
        endHold();
        heedWater();
    }

    /** The wall is 0 unless this is a wall jump. Water that is ignored stays so, or a double tap would sink a hop. */
    void jump(int fromWall, LocomotionRules rules) {
        age = 0;
        guarded = Window.covers(rules.takeoffGuard(), age);
        canCut = Window.covers(rules.jumpHoldTime(), age);
        awaitsButton = false;
        inFlight = true;
        wall = fromWall;
    }

    void awaitButton() {
        awaitsButton = canCut;
    }

    /** Returns whether letting go of the button has cut the jump. */
    boolean cutIfLetGo(boolean buttonDown, boolean inAir) {
        if (!canCut) {
            return false;
        }
        awaitsButton &= !buttonDown;
        boolean cut = inAir && !buttonDown && !awaitsButton;
        if (cut) {
            endHold();
        }
        return cut;
    }

    void ignoreWater(float depth, long dt) {
        ignoresWater = true;
        lastDepth = dt == 0 ? NO_DEPTH : Floats.round(depth);
    }

    /**
     * Goes on ignoring water through the guard, and then for as long as the character rises out of it. Nobody moves during
     * a step of 0, so its depth would seem not to have fallen.
     */
    void followDepth(float depth, boolean grounded, long dt) {
        boolean rising = dt == 0 || Floats.round(depth) < lastDepth;
        if (!guarded && (grounded || !rising)) {
            heedWater();
        } else if (dt > 0) {
            lastDepth = Floats.round(depth);
        }
    }

    private void heedWater() {
        ignoresWater = false;
        lastDepth = 0;
    }

    void age(long dt, LocomotionRules rules) {
        if (Window.isOpen(age)) {
            canCut &= Window.countsOnStep(rules.jumpHoldTime(), age, dt);
            awaitsButton &= canCut;
            age = Window.saturatedSum(age, dt);
            guarded &= Window.covers(rules.takeoffGuard(), age);
            forgetIfOver();
        }
    }

    void expire(LocomotionRules rules) {
        if (!Window.covers(rules.jumpHoldTime(), age)) {
            endHold();
        }
    }

    void clear() {
        guarded = false;
        heedWater();
        endHold();
        endFlight();
    }

    void endHold() {
        canCut = false;
        awaitsButton = false;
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
        SnapshotField.AWAITS_BUTTON.put(to, awaitsButton);
        SnapshotField.IN_FLIGHT.put(to, inFlight);
        SnapshotField.IGNORES_WATER.put(to, ignoresWater);
        SnapshotField.LAST_DEPTH.putFloat(to, lastDepth);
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
        if (SnapshotField.AWAITS_BUTTON.isSet(from) && !SnapshotField.CAN_CUT.isSet(from)) {
            throw Checks.impossible("the button is awaited outside the hold time");
        }
        boolean ignoresWater = SnapshotField.IGNORES_WATER.isSet(from);
        if (ignoresWater && !(inFlight && state == CharacterState.AIRBORNE)) {
            throw Checks.impossible("water ignored with no flight");
        }
        if (SnapshotField.LAST_DEPTH.isSet(from) && !ignoresWater) {
            throw Checks.impossible("a depth is kept though water is not ignored");
        }
        if (SnapshotField.WALL_JUMP.isSet(from) && !inFlight) {
            throw Checks.impossible("a wall jump with no flight");
        }
    }

    void restore(ByteBuffer from) {
        age = SnapshotField.TAKEOFF.get(from);
        guarded = SnapshotField.GUARDED.isSet(from);
        canCut = SnapshotField.CAN_CUT.isSet(from);
        awaitsButton = SnapshotField.AWAITS_BUTTON.isSet(from);
        inFlight = SnapshotField.IN_FLIGHT.isSet(from);
        ignoresWater = SnapshotField.IGNORES_WATER.isSet(from);
        lastDepth = SnapshotField.LAST_DEPTH.getFloat(from);
        wall = (int) SnapshotField.WALL_JUMP.get(from);
    }
}
