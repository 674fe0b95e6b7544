package io.github.gaitwork.locomotion;

import java.util.Objects;

/** Chooses a character's state from one tick's input, with no memory. */
public final class Locomotion {
    static final float DEFAULT_SLOPE_LIMIT = (float) (Math.PI / 4);

    private Locomotion() {}

    /**
     * The first of these that applies: {@code SWIMMING} in water, {@code AIRBORNE} on a jump or off the ground,
     * {@code SLIDING} strictly above the slope limit, {@code CROUCHED} on request, and else {@code GROUNDED}.
     *
     * @param current never changes the answer; {@link LocomotionMachine} is the form in which the past matters
     */
    public static CharacterState transition(CharacterState current, CharacterStateContext context) {
        Objects.requireNonNull(current, "current");
        Objects.requireNonNull(context, "context");
        return decide(
                context.inWater(),
                context.jumpPressed() || !context.grounded(),
                context.slopeRadians() > context.maxWalkableSlope(),
                context.crouchRequested());
    }

    /** The one order of priorities, shared with the machine so that the two cannot disagree. */
    static CharacterState decide(boolean inWater, boolean inAir, boolean steep, boolean crouching) {
        if (inWater) {
            return CharacterState.SWIMMING;
        }
        if (inAir) {
            return CharacterState.AIRBORNE;
        }
        if (steep) {
            return CharacterState.SLIDING;
        }
        return crouching ? CharacterState.CROUCHED : CharacterState.GROUNDED;
    }
}
