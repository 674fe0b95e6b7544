package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;
import static io.github.gaitwork.locomotion.CharacterState.SWIMMING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code forceJump}, {@code setAirJumpsLeft} and {@code dropPress}, and the flight time that they bear on. */
class CommandTest {
    @Test
    void aForcedJumpThatGainsNoHeightSinksWhenItsGuardEnds() {
        Story story = Story.nimble();
        story.sensors.grounded(false).waterDepth(0.7f);
        story.step(1).force().step(1).step(1).step(1).step(1);
        assertThat(story.events).containsExactly("JUMPED@2");
        assertThat(story.states).containsExactly(SWIMMING, AIRBORNE, AIRBORNE, AIRBORNE, SWIMMING);
    }

    @Test
    void withNoGuardAForcedJumpLeavesTheWaterForOneStep() {
        Story story =
                Story.with(rules -> rules.takeoffGuard(0)).play("W").force().play("W");
        assertThat(story.step(1).states).containsExactly(SWIMMING, AIRBORNE, SWIMMING);
    }

    @Test
    void aDoubleTapDoesNotSinkAHop() {
        Story story = Story.nimble().force().play("W W+ W W W");
        assertThat(story.jumps()).containsExactly("JUMPED@1", "AIR_JUMPED@2");
        assertThat(story.states).containsExactly(AIRBORNE, AIRBORNE, AIRBORNE, AIRBORNE, SWIMMING);
    }

    @Test
    void anOrdinaryJumpOrALaunchIgnoresNoWater() {
        assertThat(Story.nimble().play("G+ W").states).endsWith(SWIMMING);
        assertThat(Story.nimble().force().play("W").launch().play("W").states).endsWith(SWIMMING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"G", "S", "A", "W", "7"})
    void aForcedJumpComesAnywhereEvenInAStunAndSpendsNoAirJump(String place) {
        Story story = Story.nimble().stunned(true).play(place).force().play(place);
        assertThat(story.events).containsExactly("JUMPED@2");
        assertThat(story.machine.state()).isEqualTo(AIRBORNE);
        assertThat(story.machine.airJumpsLeft()).isOne();
        assertThat(story.machine.wallJump()).isZero();
    }

    @Test
    void aForcedJumpUsesUpAPressFromBeforeOrAfterIt() {
        assertThat(Story.usual().play("A+").force().play("A A A G").jumps()).containsExactly("JUMPED@2");
        assertThat(Story.nimble().force().play("A+ A A G").jumps()).containsExactly("JUMPED@1");
    }

    @Test
    void aForcedJumpUsesUpBothCoyoteTimes() {
        assertThat(Story.nimble().play("G 7").force().play("A A+").jumps()).containsExactly("JUMPED@3", "AIR_JUMPED@4");
    }

    @Test
    void aForcedJumpCanBeCutEvenInWater() {
        assertThat(Story.nimble().force().play("W").holdingJump(false).play("W").events)
                .containsExactly("JUMPED@1", "JUMP_CUT@2");
    }

    @Test
    void aPogoIsNotCutUntilTheButtonHasBeenDown() {
        Story story = Story.nimble().holdingJump(false).force().play("A A A");
        assertThat(story.events).containsExactly("JUMPED@1");
        story.holdingJump(true).play("A").holdingJump(false).play("A");
        assertThat(story.events).containsExactly("JUMPED@1", "JUMP_CUT@5");
    }

    @Test
    void aTapAfterAPogoIsCutLikeAnyOther() {
        assertThat(Story.nimble().holdingJump(false).force().play("A A+").events)
                .containsExactly("JUMPED@1", "AIR_JUMPED@2", "JUMP_CUT@2");
    }

    @Test
    void aForcedJumpDoesNotHideALandingOrItsRefill() {
        Story story = Story.nimble().play("A+ A A").force().play("G");
        assertThat(story.events).containsExactly("AIR_JUMPED@1", "JUMPED@4", "LANDED@4");
        assertThat(story.machine.airJumpsLeft()).isOne();
    }

    @Test
    void ofALaunchAndAForcedJumpTheLaterWins() {
        assertThat(Story.nimble().force().launch().play("A").jumps()).isEmpty();
        assertThat(Story.nimble().launch().force().play("A").jumps()).containsExactly("JUMPED@1");
    }

    @Test
    void aSpringRefillsTheAirJump() {
        Story story = Story.nimble().play("A+").launch();
        story.machine.setAirJumpsLeft(1);
        assertThat(story.play("A A A A+").jumps()).containsExactly("AIR_JUMPED@1", "AIR_JUMPED@5");
    }

    @Test
    void emptiedAirJumpsComeBackOnTheGround() {
        Story story = Story.with(rules -> rules.airJumps(3));
        story.machine.setAirJumpsLeft(0);
        assertThat(story.play("A+ A*9").jumps()).isEmpty();
        assertThat(story.play("G").machine.airJumpsLeft()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 3})
    void aCountOutsideTheRulesIsRefused(int count) {
        LocomotionMachine machine = Story.with(rules -> rules.airJumps(2)).play("A+").machine;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> machine.setAirJumpsLeft(count))
                .withMessage("count must be in [0, 2], but is " + count);
        assertThat(machine.airJumpsLeft()).isOne();
    }

    @Test
    void aDroppedPressMakesNoJump() {
        Story story = Story.nimble();
        story.machine.pressJump();
        story.machine.dropPress();
        assertThat(story.play("G").jumps()).isEmpty();
    }

    @Test
    void droppingEmptiesTheBufferButKeepsAForcedJump() {
        Story story = Story.usual().play("A+");
        story.machine.dropPress();
        story.play("G").force().machine.dropPress();
        assertThat(story.play("G").jumps()).containsExactly("JUMPED@3");
    }

    @ParameterizedTest
    @CsvSource({
        "G A A, -1",
        "G+, 0",
        "G+ G G, 2",
        "G+ A*99, 99",
        "G+ A A A+ A, 1",
        "G+ 7*9, 9",
        "G+ A A G, -1",
        "G+ A A S A, -1",
        "G+ W A, -1"
    })
    void flightTimeRunsFromTheLatestJumpUntilContactOrWater(String script, long time) {
        assertThat(Story.nimble().play(script).machine.timeSinceJump()).isEqualTo(time);
    }

    @Test
    void aLaunchStartsTheFlightTimeAgainAndNoStepWrapsItRound() {
        Story story = Story.nimble().play("G+ A A").launch();
        assertThat(story.machine.timeSinceJump()).isZero();
        assertThat(story.step(5).machine.timeSinceJump()).isEqualTo(5);
        assertThat(story.step(Long.MAX_VALUE).machine.timeSinceJump()).isEqualTo(Long.MAX_VALUE);
    }
}
