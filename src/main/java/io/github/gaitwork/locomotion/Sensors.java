package io.github.gaitwork.locomotion;

/**
 * What the game sensed about one character on this tick. Give each character its own, since a value stays until it is set
 * again. A new one stands on flat, dry ground with headroom, touches no wall and asks for no crouch. No measurement is
 * refused.
 */
public final class Sensors {
    boolean grounded = true;
    // The slope is kept in the form it was given, and the other form is flat: an arc cosine costs more than a step.
    float slopeRadians;
    float groundNormalUp = 1;
    float waterDepth;
    int wall;
    boolean headroom = true;
    boolean crouchRequested;
    boolean jumpHeld = true;
    boolean jumpAllowed = true;

    public Sensors() {}

    /** Whether the feet touch ground of any steepness. */
    public Sensors grounded(boolean grounded) {
        this.grounded = grounded;
        return this;
    }

    /** The ground's angle from level, which is read only during contact. NaN is walkable. */
    public Sensors slopeRadians(float slopeRadians) {
        this.slopeRadians = slopeRadians;
        groundNormalUp = 1;
        return this;
    }

    /** Sets the slope from the upward part of the ground's unit normal, clamped to [-1, 1]. NaN is walkable. */
    public Sensors groundNormalUp(float up) {
        slopeRadians = 0;
        groundNormalUp = up < -1 ? -1 : up;
        return this;
    }

    /** The water's depth as a fraction of the standing height: 0 is dry and 1 submerged. Less than 0 is dry, as is NaN. */
    public Sensors waterDepth(float waterDepth) {
        this.waterDepth = waterDepth > 0 ? waterDepth : 0;
        return this;
    }

    /** Sets the depth to 1 or 0, for a game that has only a trigger volume. */
    public Sensors inWater(boolean inWater) {
        return waterDepth(inWater ? 1 : 0);
    }

    /**
     * The wall that the character touches, or 0 for none. Any other number is the game's own, such as a side, an angle or
     * an entity, and comes back from {@link LocomotionMachine#wall} and {@link LocomotionMachine#wallJump}.
     */
    public Sensors wall(int wall) {
        this.wall = wall;
        return this;
    }

    /** Whether there is room to stand up. The lack of it prolongs a crouch but never starts one. */
    public Sensors headroom(boolean headroom) {
        this.headroom = headroom;
        return this;
    }

    /** Whether the player wants to crouch, be it by holding a key or by a toggle. */
    public Sensors crouchRequested(boolean crouchRequested) {
        this.crouchRequested = crouchRequested;
        return this;
    }

    /** Whether the jump button is down. True until set, so that a game which ignores it gets full jumps. */
    public Sensors jumpHeld(boolean jumpHeld) {
        this.jumpHeld = jumpHeld;
        return this;
    }

    /** False during a stun or an attack: a press then waits in the jump buffer for it to end. True until set. */
    public Sensors jumpAllowed(boolean jumpAllowed) {
        this.jumpAllowed = jumpAllowed;
        return this;
    }
}
