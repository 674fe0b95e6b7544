package io.github.gaitwork.locomotion;

/**
 * What {@link Locomotion#transition} knows about one tick.
 *
 * @param slopeRadians the ground's angle from level. NaN is walkable, since its usual source is the arc cosine of a
 *     flat normal that rounded to just over 1
 * @param maxWalkableSlope the steepest slope that is still walkable, from 0 to pi radians
 */
public record CharacterStateContext(
        boolean grounded,
        float slopeRadians,
        boolean inWater,
        boolean crouchRequested,
        boolean jumpPressed,
        float maxWalkableSlope) {

    private static final CharacterStateContext STANDING =
            new CharacterStateContext(true, 0, false, false, false, Locomotion.DEFAULT_SLOPE_LIMIT);

    public CharacterStateContext {
        Checks.angle("maxWalkableSlope", maxWalkableSlope);
    }

    /** On flat, dry ground with nothing pressed, and a slope limit of pi/4. */
    public static CharacterStateContext standing() {
        return STANDING;
    }

    public CharacterStateContext withGrounded(boolean grounded) {
        return new CharacterStateContext(
                grounded, slopeRadians, inWater, crouchRequested, jumpPressed, maxWalkableSlope);
    }

    public CharacterStateContext withSlopeRadians(float slopeRadians) {
        return new CharacterStateContext(
                grounded, slopeRadians, inWater, crouchRequested, jumpPressed, maxWalkableSlope);
    }

    public CharacterStateContext withInWater(boolean inWater) {
        return new CharacterStateContext(
                grounded, slopeRadians, inWater, crouchRequested, jumpPressed, maxWalkableSlope);
    }

    public CharacterStateContext withCrouchRequested(boolean crouchRequested) {
        return new CharacterStateContext(
                grounded, slopeRadians, inWater, crouchRequested, jumpPressed, maxWalkableSlope);
    }

    public CharacterStateContext withJumpPressed(boolean jumpPressed) {
        return new CharacterStateContext(
                grounded, slopeRadians, inWater, crouchRequested, jumpPressed, maxWalkableSlope);
    }

    public CharacterStateContext withMaxWalkableSlope(float maxWalkableSlope) {
        return new CharacterStateContext(
                grounded, slopeRadians, inWater, crouchRequested, jumpPressed, maxWalkableSlope);
    }
}
