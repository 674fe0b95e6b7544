package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;
import static io.github.gaitwork.locomotion.CharacterState.GROUNDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Time, changes of rules, and arguments. */
class LocomotionMachineTest {
    @Test
    void aNewMachineIsGroundedWithNothingToReport() {
        LocomotionMachine machine = Story.with(rules -> rules.airJumps(2)).machine;
        assertThat(machine.state()).isEqualTo(GROUNDED);
        assertThat(machine.previousState()).isEqualTo(GROUNDED);
        assertThat(machine.timeInState()).isZero();
        assertThat(machine.crouching()).isFalse();
        assertThat(machine.airJumpsLeft()).isEqualTo(2);
        assertThat(LocomotionEvent.values()).noneMatch(machine::happened);
    }

    @Test
    void spawningOnTheGroundPlaysNoLanding() {
        Story story = Story.usual().step(1);
        assertThat(story.states).containsExactly(GROUNDED);
        assertThat(story.events).isEmpty();
    }

    @Test
    void spawningInTheAirPlaysNoFallAndHasNoFallDelay() {
        Story story = new Story(LocomotionRules.humanoid(60)).play("A+");
        assertThat(story.states).containsExactly(AIRBORNE);
        assertThat(story.events).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"G", "G+ A A A+", "7", "W"})
    void aRespawnInMidAirHasItsOneAirJumpWhateverCameBefore(String lastLife) {
        Story story = Story.nimble().play(lastLife);
        LocomotionRules rules = story.machine.rules();
        story.machine.reset();
        story.events.clear();
        story.states.clear();
        assertThat(story.play("A+ A A A+").events).containsExactly("AIR_JUMPED@1");
        assertThat(story.machine.rules()).isSameAs(rules);
    }

    @Test
    void timeInStateCountsFromTheStepThatChangedIt() {
        Story story = Story.usual().play("A");
        story.sensors.grounded(true);
        story.step(5);
        assertThat(story.machine.timeInState()).isZero();
        assertThat(story.machine.previousState()).isEqualTo(AIRBORNE);
        assertThat(story.step(7).step(0).step(4).machine.timeInState()).isEqualTo(11);
        assertThat(story.machine.previousState()).isEqualTo(GROUNDED);
    }

    @Test
    void aHugeStepDoesNotWrapATimerRound() {
        Story story = Story.usual().play("G A A").step(Long.MAX_VALUE).step(Long.MAX_VALUE);
        assertThat(story.machine.timeInState()).isEqualTo(Long.MAX_VALUE);
        assertThat(story.play("A+").jumps()).isEmpty();
    }

    @Test
    void theLongestWindowNeverCloses() {
        Story story = Story.with(rules -> rules.coyoteTime(Long.MAX_VALUE)).play("G A");
        assertThat(story.step(Long.MAX_VALUE).play("A+").jumps()).containsExactly("JUMPED@4");
    }

    @Test
    void aPausedStepClosesNoWindow() {
        Story story = Story.usual().play("G").step(0).play("A*6");
        story.machine.pressJump();
        assertThat(story.step(0).jumps()).containsExactly("JUMPED@9");
    }

    @Test
    void aPowerUpInMidAirGivesOnlyTheExtraJump() {
        Story story = Story.with(rules -> rules.airJumps(1)).play("A+").changeRules(rules -> rules.airJumps(2));
        assertThat(story.play("A+ A+").jumps()).containsExactly("AIR_JUMPED@1", "AIR_JUMPED@2");
    }

    @Test
    void losingAPowerUpLeavesNoNegativeCount() {
        Story story = Story.with(rules -> rules.airJumps(2)).play("A+ A+").changeRules(rules -> rules.airJumps(0));
        assertThat(story.machine.airJumpsLeft()).isZero();
    }

    @Test
    void newRulesStretchAnOpenWindowButReopenNone() {
        assertThat(Story.usual()
                        .play("G A*6")
                        .changeRules(rules -> rules.coyoteTime(20))
                        .play("A A+")
                        .jumps())
                .containsExactly("JUMPED@9");
        assertThat(Story.usual()
                        .play("G A*7")
                        .changeRules(rules -> rules.coyoteTime(20))
                        .play("A+")
                        .jumps())
                .isEmpty();
    }

    @Test
    void turningAWindowOffClosesIt() {
        Story story = Story.usual().play("A+").changeRules(rules -> rules.jumpBuffer(0));
        story.sensors.grounded(true);
        assertThat(story.step(0).jumps()).isEmpty();
    }

    @Test
    void aRefusedCallChangesNothing() {
        LocomotionMachine machine = Story.usual().play("A G").machine;
        LocomotionRules rules = machine.rules();
        machine.pressJump();
        byte[] before = Story.bytes(machine);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> machine.step(new Sensors(), -1))
                .withMessage("dt must be at least 0, but is -1");
        assertThatNullPointerException().isThrownBy(() -> machine.step(null, 1)).withMessage("sensors");
        assertThatNullPointerException()
                .isThrownBy(() -> machine.setRules(null))
                .withMessage("rules");
        assertThatNullPointerException()
                .isThrownBy(() -> machine.happened(null))
                .withMessage("event");
        assertThatNullPointerException().isThrownBy(() -> machine.save(null)).withMessage("to");
        assertThatNullPointerException().isThrownBy(() -> machine.restore(null)).withMessage("from");
        assertThatNullPointerException()
                .isThrownBy(() -> machine.restoreLenient(null))
                .withMessage("from");
        assertThatNullPointerException()
                .isThrownBy(() -> new LocomotionMachine(null))
                .withMessage("rules");

        assertThat(Story.bytes(machine)).isEqualTo(before);
        assertThat(machine.rules()).isSameAs(rules);
    }
}
