package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;
import static io.github.gaitwork.locomotion.CharacterState.SWIMMING;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The humanoid rules: a swim from 0.6 down to 0.4, a jump at less than 1, a guard of 3, and a buffer of 6. */
class SwimJumpTest {
    private final Story story = new Story(LocomotionRules.humanoid(60));

    SwimJumpTest() {
        story.sensors.grounded(false);
    }

    private SwimJumpTest at(float... depths) {
        TerrainTest.throughDepths(story, depths);
        return this;
    }

    private SwimJumpTest press() {
        story.machine.pressJump();
        return this;
    }

    @ParameterizedTest
    @CsvSource({"1, 0.99, true", "1, 1, false", "0.7, 0.69, true", "0.7, 0.7, false", "0, 0.5, false", "0, -1, false"})
    void aSwimmerJumpsAtLessThanTheDepthThatIsSet(float setting, float depth, boolean jumps) {
        story.changeRules(rules -> rules.swimJumpDepth(setting));
        at(1).press().at(depth);
        assertThat(story.machine.happened(LocomotionEvent.JUMPED)).isEqualTo(jumps);
    }

    @Test
    void theStepThatEntersTheWaterOnlyBuffersThePress() {
        at(0).press().at(0.7f, 0.8f);
        assertThat(story.events).containsExactly("JUMPED@3");
    }

    @Test
    void aPressUnderWaterWaitsForTheSurfaceAsLongAsTheBuffer() {
        at(2).press().at(2, 2, 2, 2, 2, 2, 0.9f);
        assertThat(story.jumps()).containsExactly("JUMPED@8");
        at(2, 2, 2, 2).press().at(2, 2, 2, 2, 2, 2, 2, 0.9f);
        assertThat(story.jumps()).hasSize(1);
    }

    @Test
    void waterBuffersAPressForTheShoreEvenIfSwimmersCannotJump() {
        assertThat(Story.usual().play("W W+ G").events).containsExactly("JUMPED@3");
    }

    @Test
    void aDiverCannotJumpOnTheCoyoteTimeOfTheSurface() {
        at(0.8f, 0.8f).press().at(1.2f);
        assertThat(story.jumps()).isEmpty();
    }

    @Test
    void aStunHoldsTheJumpBack() {
        story.stunned(true);
        at(0.8f).press().at(0.8f, 0.8f);
        story.stunned(false);
        at(0.8f);
        assertThat(story.jumps()).containsExactly("JUMPED@4");
    }

    @Test
    void aSwimmerWhoBobsClearOfTheWaterHasCoyoteTimeAndKeepsTheAirJump() {
        story.changeRules(rules -> rules.airJumps(1));
        at(0.7f, 0.5f, 0.3f, 0.2f, 0.2f, 0.2f, 0.2f).press().at(0.3f);
        assertThat(story.events).containsExactly("JUMPED@8");
        assertThat(story.machine.airJumpsLeft()).isOne();
    }

    @Test
    void aHopFromNeckDeepIgnoresTheWaterForAsLongAsItRises() {
        at(0.9f).press().at(0.9f, 0.87f, 0.84f, 0.81f, 0.78f, 0.75f, 0.7f);
        assertThat(story.states.subList(1, 8)).containsOnly(AIRBORNE);
        at(0.7f);
        assertThat(story.machine.state()).isEqualTo(SWIMMING);
    }

    @Test
    void aForcedJumpDoesTooUntilItFindsGround() {
        story.force();
        at(2, 1.9f, 1.8f, 1.7f, 1.6f);
        assertThat(story.states).containsOnly(AIRBORNE);
        story.sensors.grounded(true);
        at(1.5f);
        assertThat(story.machine.state()).isEqualTo(SWIMMING);
    }

    @Test
    void hitStopDoesNotSinkAHop() {
        at(0.9f).press().at(0.9f, 0.87f, 0.84f, 0.81f, 0.78f);
        story.sensors.waterDepth(0.75f);
        story.step(0).step(0).step(1);
        assertThat(story.machine.state()).isEqualTo(AIRBORNE);
    }

    @Test
    void aJumpOnAStepOfZeroRecordsNoDepth() {
        story.changeRules(rules -> rules.takeoffGuard(0));
        at(0.9f).press();
        assertThat(story.step(0).step(1).step(1).states).containsExactly(SWIMMING, AIRBORNE, AIRBORNE, SWIMMING);
    }
}
