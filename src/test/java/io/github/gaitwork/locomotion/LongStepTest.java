package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A hitch cannot skip a window that forgives the player. */
class LongStepTest {
    private static Story pressAndHitch(Story story, long dt) {
        story.sensors.grounded(false).wall(0);
        story.machine.pressJump();
        return story.step(dt);
    }

    @ParameterizedTest
    @CsvSource({
        "G, 7, true",
        "G A*5, 1000, true",
        "G A*6, 2, false",
        "7, 5, true",
        "7 A*3, 1000, true",
        "7 A*4, 2, false"
    })
    void eitherCoyoteTimeCountsOnAStepThatBeginsInsideIt(String before, long dt, boolean jumps) {
        Story story = pressAndHitch(Story.with(rules -> rules.wallCoyoteTime(4)).play(before), dt);
        assertThat(story.machine.happened(LocomotionEvent.JUMPED)).isEqualTo(jumps);
    }

    @ParameterizedTest
    @CsvSource({"A+, true", "A+ A*5, true", "A+ A*6, false"})
    void theBufferCountsOnAStepThatBeginsInsideIt(String before, boolean jumps) {
        Story story = Story.usual().play(before);
        story.sensors.grounded(true);
        assertThat(story.step(1000).machine.happened(LocomotionEvent.JUMPED)).isEqualTo(jumps);
    }

    @ParameterizedTest
    @CsvSource({"G+ A, true", "G+ A*11, true", "G+ A*12, false"})
    void theHoldTimeCountsOnAStepThatBeginsInsideIt(String before, boolean cut) {
        Story story = Story.nimble().play(before).holdingJump(false).step(15);
        assertThat(story.machine.happened(LocomotionEvent.JUMP_CUT)).isEqualTo(cut);
    }

    @Test
    void aWindowThatALongStepOutranIsOverEvenForAStepOfZeroUnderLongerRules() {
        Story story = Story.usual().play("G A").step(7).changeRules(rules -> rules.coyoteTime(20));
        assertThat(pressAndHitch(story, 0).jumps()).isEmpty();
    }

    @Test
    void theGuardAndTheFallDelayCountOnlyOnAStepThatEndsInsideThem() {
        assertThat(Story.usual().play("G+").step(3).events).containsExactly("JUMPED@1", "LANDED@2");
        Story story = Story.with(rules -> rules.fallDelay(3)).play("G");
        story.sensors.grounded(false);
        assertThat(story.step(4).machine.state()).isEqualTo(AIRBORNE);
    }
}
