package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;
import static io.github.gaitwork.locomotion.CharacterState.CROUCHED;
import static io.github.gaitwork.locomotion.CharacterState.GROUNDED;
import static io.github.gaitwork.locomotion.CharacterState.SLIDING;
import static io.github.gaitwork.locomotion.CharacterState.SWIMMING;
import static io.github.gaitwork.locomotion.CharacterStateContext.standing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocomotionTest {
    private static final float QUARTER_PI = (float) (Math.PI / 4);

    @Test
    void idsAreStable() {
        assertThat(CharacterState.values())
                .extracting(CharacterState::id)
                .containsExactly("grounded", "airborne", "crouched", "swimming", "sliding");
    }

    @Test
    void onlyFallingAndSlidingTakeControlAway() {
        assertThat(CharacterState.values())
                .filteredOn(CharacterState::acceptsLocomotion)
                .containsExactly(GROUNDED, CROUCHED, SWIMMING);
    }

    @Test
    void eachWithChangesItsOwnComponentOnly() {
        assertThat(standing()).isEqualTo(new CharacterStateContext(true, 0, false, false, false, QUARTER_PI));
        assertThat(standing().withGrounded(false))
                .isEqualTo(new CharacterStateContext(false, 0, false, false, false, QUARTER_PI));
        assertThat(standing().withSlopeRadians(1))
                .isEqualTo(new CharacterStateContext(true, 1, false, false, false, QUARTER_PI));
        assertThat(standing().withInWater(true))
                .isEqualTo(new CharacterStateContext(true, 0, true, false, false, QUARTER_PI));
        assertThat(standing().withCrouchRequested(true))
                .isEqualTo(new CharacterStateContext(true, 0, false, true, false, QUARTER_PI));
        assertThat(standing().withJumpPressed(true))
                .isEqualTo(new CharacterStateContext(true, 0, false, false, true, QUARTER_PI));
        assertThat(standing().withMaxWalkableSlope(1))
                .isEqualTo(new CharacterStateContext(true, 0, false, false, false, 1));
    }

    @Test
    void aSlopeExactlyAtTheLimitIsWalkable() {
        assertThat(Locomotion.transition(SLIDING, standing().withSlopeRadians(QUARTER_PI)))
                .isEqualTo(GROUNDED);
        assertThat(Locomotion.transition(GROUNDED, standing().withSlopeRadians(Math.nextUp(QUARTER_PI))))
                .isEqualTo(SLIDING);
    }

    @Test
    void flatGroundWhoseNormalRoundedPastOneIsWalkable() {
        assertThat(Locomotion.transition(AIRBORNE, standing().withSlopeRadians((float) Math.acos(1.0000001))))
                .isEqualTo(GROUNDED);
    }

    @ParameterizedTest
    @ValueSource(floats = {-Float.MIN_VALUE, 361, Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY})
    void aLimitOutOfRangeIsRefused(float limit) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> standing().withMaxWalkableSlope(limit))
                .withMessage("maxWalkableSlope must be in [0, pi] radians, but is " + limit);
    }

    @ParameterizedTest
    @ValueSource(floats = {3.141593f, 45, 360})
    void aLimitInDegreesIsCalledThat(float limit) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> standing().withMaxWalkableSlope(limit))
                .withMessageEndingWith(limit + ", which looks like degrees");
    }

    @Test
    void nullIsRefusedByName() {
        assertThatNullPointerException()
                .isThrownBy(() -> Locomotion.transition(null, standing()))
                .withMessage("current");
        assertThatNullPointerException()
                .isThrownBy(() -> Locomotion.transition(GROUNDED, null))
                .withMessage("context");
    }
}
