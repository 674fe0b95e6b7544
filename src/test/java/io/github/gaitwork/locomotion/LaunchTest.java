package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;
import static io.github.gaitwork.locomotion.CharacterState.GROUNDED;
import static io.github.gaitwork.locomotion.CharacterState.SWIMMING;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LaunchTest {
    @Test
    void aCoyoteJumpDoesNotOverrideASpring() {
        assertThat(Story.usual().play("G").launch().play("G A+").events).isEmpty();
    }

    @Test
    void aPressFromBeforeALaunchDoesNotFireOnLanding() {
        assertThat(Story.usual().play("A+").launch().play("A A G").events).containsExactly("LANDED@4");
    }

    @Test
    void thePressThatMadeTheGameLaunchDoesNotAlsoSpendAnAirJump() {
        Story story = Story.with(rules -> rules.airJumps(1)).play("A");
        story.machine.pressJump();
        assertThat(story.launch().play("A").events).isEmpty();
    }

    @Test
    void lettingGoOfJumpDoesNotCutASpring() {
        Story story = Story.with(rules -> rules.jumpHoldTime(12)).play("G+ A").launch();
        assertThat(story.holdingJump(false).play("A").events).containsExactly("JUMPED@1");
    }

    @Test
    void groundFrictionDoesNotEatAKnockBack() {
        Story story = Story.with(rules -> rules.fallDelay(3)).play("G*5").launch();
        assertThat(story.machine.state()).isEqualTo(AIRBORNE);
        assertThat(story.machine.timeInState()).isZero();
        assertThat(story.play("G A").states).endsWith(GROUNDED, AIRBORNE, AIRBORNE);
    }

    @Test
    void aLaunchInTheAirKeepsTheAirTimeAndTheAirJumps() {
        LocomotionMachine machine =
                Story.with(rules -> rules.airJumps(2)).play("G+ A+ A").launch().machine;
        assertThat(machine.timeInState()).isEqualTo(2);
        assertThat(machine.airJumpsLeft()).isEqualTo(1);
    }

    @Test
    void aSpringTriggeredByALandingDoesNotHideThatLanding() {
        assertThat(Story.usual().play("A G").launch().machine.happened(LocomotionEvent.LANDED))
                .isTrue();
    }

    @Test
    void aJumpOrCutOfTheSameStepDoesNotOverrideASpring() {
        LocomotionMachine landing = Story.nimble().holdingJump(false).play("A G+").machine;
        assertThat(Shown.by(landing).events())
                .containsExactly(LocomotionEvent.JUMPED, LocomotionEvent.JUMP_CUT, LocomotionEvent.LANDED);
        landing.launch();
        assertThat(Shown.by(landing).events()).containsExactly(LocomotionEvent.LANDED);
    }

    @Test
    void anAirJumpThatASpringOverridesStaysSpent() {
        LocomotionMachine machine = Story.nimble().play("A+").launch().machine;
        assertThat(Shown.by(machine).events()).isEmpty();
        assertThat(machine.airJumpsLeft()).isZero();
    }

    @Test
    void aLaunchedSwimmerSwimsUntilClearOfTheWaterAndIsThenGuarded() {
        Story story = Story.usual().play("W").launch();
        assertThat(story.machine.state()).isEqualTo(SWIMMING);
        assertThat(story.play("W G G").states).containsExactly(SWIMMING, SWIMMING, AIRBORNE, GROUNDED);
    }
}
