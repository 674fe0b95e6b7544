package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.CharacterStateContext;
import io.github.gaitwork.locomotion.Locomotion;
import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.locomotion.LocomotionMachine;
import io.github.gaitwork.locomotion.LocomotionRules;
import io.github.gaitwork.locomotion.Sensors;
import java.util.EnumMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The code and advice of docs/locomotion.md and its recipes, apart from what {@link Platformer} shows. */
class LocomotionManualTest {
    static final class Body {
        boolean onGround = true;
        float groundNormalY = 1;
        float velocityY;
        boolean canStandUp;
        float height;
    }

    final Body body = new Body();

    LocomotionMachine machine = new LocomotionMachine(LocomotionRules.humanoid(60)); // time in ticks, at 60 Hz
    Sensors sensors = new Sensors();

    record Movement(float topSpeed, float acceleration, float drag) {}

    Map<CharacterState, Movement> movement = new EnumMap<>(Map.of(
            CharacterState.GROUNDED, new Movement(6, 60, 10),
            CharacterState.CROUCHED, new Movement(2, 40, 10),
            CharacterState.SWIMMING, new Movement(3, 12, 3),
            CharacterState.AIRBORNE, new Movement(6, 10, 0), // a little air control
            CharacterState.SLIDING, new Movement(9, 0, 0.5f)));

    float run(float speed, float stick, float seconds) {
        Movement now = movement.get(machine.state());
        float next = speed + (stick * now.acceleration() - speed * now.drag()) * seconds;
        return Math.max(-now.topSpeed(), Math.min(now.topSpeed(), next));
    }

    void tick(boolean jumpButtonDown) {
        sensors.grounded(body.onGround).groundNormalUp(body.groundNormalY).jumpHeld(jumpButtonDown);
        machine.step(sensors, 1);
        if (machine.happened(LocomotionEvent.JUMPED) || machine.happened(LocomotionEvent.AIR_JUMPED)) {
            body.velocityY = 8;
        }
        if (machine.happened(LocomotionEvent.JUMP_CUT) && body.velocityY > 0) {
            body.velocityY *= 0.5f;
        }
    }

    void crouch(boolean crouchButtonDown, boolean rolling) {
        sensors.crouchRequested(crouchButtonDown || rolling).headroom(body.canStandUp);
        machine.step(sensors, 1);
        body.height = machine.crouching() ? 0.9f : 1.8f;
    }

    @Test
    void aRollThatEndsUnderARoofLeavesTheCharacterCrouching() {
        crouch(false, false);
        assertThat(body.height).as("a roof alone starts no crouch").isEqualTo(1.8f);
        crouch(false, true);
        crouch(false, false);
        assertThat(body.height).isEqualTo(0.9f);
        body.canStandUp = true;
        crouch(false, false);
        assertThat(body.height).isEqualTo(1.8f);
    }

    @Test
    void aPressFromAMenuJumpsUnlessItIsDropped() {
        machine.pressJump();
        machine.dropPress();
        tick(true);
        assertThat(body.velocityY).isZero();
        machine.pressJump();
        tick(true);
        assertThat(body.velocityY).isEqualTo(8);
    }

    @Test
    void aSteepSlopeBeatsACrouch() {
        CharacterStateContext context =
                CharacterStateContext.standing().withSlopeRadians(1.0f).withCrouchRequested(true);
        CharacterState next = Locomotion.transition(CharacterState.GROUNDED, context); // SLIDING
        assertThat(next).isEqualTo(CharacterState.SLIDING);
    }

    @Test
    void aJumpSetsTheSpeedAndAReleaseHalvesItOnce() {
        machine.pressJump();
        tick(true);
        assertThat(body.velocityY).isEqualTo(8);
        tick(false);
        tick(false);
        assertThat(body.velocityY).isEqualTo(4);
    }

    @Test
    void thePowerUpGivesADoubleJump() {
        LocomotionRules doubleJump = LocomotionRules.humanoid(60).toBuilder()
                .airJumps(1)
                .coyoteTime(8)
                .build();
        machine.setRules(doubleJump);
        body.onGround = false;
        machine.pressJump();
        tick(true);
        assertThat(body.velocityY).isEqualTo(8);
    }

    @Test
    void eachStateMovesByItsOwnRow() {
        assertThat(movement).containsOnlyKeys(CharacterState.values());
        machine.step(sensors.grounded(false), 1);
        assertThat(run(0, 1, 0.1f)).as("in the air").isCloseTo(1, within(1e-6f));
        machine.step(sensors.grounded(true), 1);
        assertThat(run(0, 1, 0.05f)).as("upright").isCloseTo(3, within(1e-6f));
        machine.step(sensors.crouchRequested(true), 1);
        assertThat(run(0, -1, 0.1f)).as("crouched").isEqualTo(-2);
    }
}
