package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.CharacterStateContext;
import io.github.gaitwork.locomotion.Locomotion;
import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.locomotion.LocomotionMachine;
import io.github.gaitwork.locomotion.LocomotionRules;
import io.github.gaitwork.locomotion.Sensors;
import org.junit.jupiter.api.Test;

/** The code and advice of docs/locomotion.md. */
class LocomotionManualTest {
    static final class Body {
        boolean onGround = true;
        float groundNormalY = 1;
        float velocityY;
    }

    final Body body = new Body();

    LocomotionMachine machine = new LocomotionMachine(LocomotionRules.humanoid(60)); // time in ticks, at 60 Hz
    Sensors sensors = new Sensors();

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

    @Test
    void aHitchAtALedgeLosesNoJump() {
        tick(true);
        machine.pressJump();
        machine.step(sensors.grounded(false), 10);
        assertThat(machine.happened(LocomotionEvent.JUMPED)).isTrue();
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
}
