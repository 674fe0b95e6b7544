package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;
import static io.github.gaitwork.locomotion.CharacterState.CROUCHED;
import static io.github.gaitwork.locomotion.CharacterState.GROUNDED;
import static io.github.gaitwork.locomotion.CharacterState.SLIDING;
import static io.github.gaitwork.locomotion.CharacterState.SWIMMING;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Slopes, stairs, roofs and water. */
class TerrainTest {
    @Test
    void cliffsCannotBeClimbedByJumping() {
        assertThat(Story.usual().play("G+ A*10 S S+ A+").events).containsExactly("JUMPED@1", "LANDED@12", "FELL@14");
    }

    @Test
    void aSteepPitDoesNotTrapWhenSlideJumpsAreOn() {
        assertThat(Story.with(rules -> rules.slideJumps(true)).play("S*60 S+").events)
                .containsExactly("JUMPED@61");
    }

    @Test
    void aSlideGivesCoyoteTimeOnlyWhenSlideJumpsAreOn() {
        assertThat(Story.with(rules -> rules.slideJumps(true)).play("S A+").jumps())
                .containsExactly("JUMPED@2");
        assertThat(Story.usual().play("S A+").jumps()).isEmpty();
    }

    @Test
    void aJumpJustPastTheBrowOfASlideIsNotLost() {
        assertThat(Story.usual().play("G S S+").events).containsExactly("JUMPED@3");
    }

    @Test
    void cliffsDoNotRefillAirJumps() {
        Story story = Story.with(rules -> rules.airJumps(1).slideJumps(true)).play("A+ A A S S");
        assertThat(story.machine.airJumpsLeft()).isZero();
    }

    @Test
    void aRampAtTheLimitDoesNotFlicker() {
        assertThat(overSlopes(Story.with(rules -> rules.slopeTolerance(0.01f)), 45, 45.001, 44.999, 46, 45.3, 45))
                .containsExactly(GROUNDED, GROUNDED, GROUNDED, SLIDING, SLIDING, GROUNDED);
    }

    @Test
    void aSlideBeginsOnlyStrictlyAboveLimitPlusTolerance() {
        Story story = Story.with(rules -> rules.maxWalkableSlope(0.5f).slopeTolerance(0.25f));
        for (float slope : new float[] {0.75f, Math.nextUp(0.75f), Math.nextUp(0.5f), Float.NaN}) {
            story.sensors.slopeRadians(slope);
            story.step(1);
        }
        assertThat(story.states).containsExactly(GROUNDED, SLIDING, SLIDING, GROUNDED);
    }

    @Test
    void aNormalThatRoundedPastOneIsClamped() {
        Story story = Story.usual();
        for (float up : new float[] {1.0000001f, 0.71f, 0.70f, Float.NaN, -1.0000001f}) {
            story.sensors.groundNormalUp(up);
            story.step(1);
        }
        assertThat(story.states).containsExactly(GROUNDED, GROUNDED, SLIDING, GROUNDED, SLIDING);
    }

    @Test
    void aNormalHasTheSameLimitAndToleranceAsAnAngle() {
        Story story = Story.with(rules -> rules.slopeTolerance(0.01f));
        for (double degrees : new double[] {45, 45.5, 46, 45.3, 45}) {
            story.sensors.groundNormalUp((float) Math.cos(Math.toRadians(degrees)));
            story.step(1);
        }
        assertThat(story.states).containsExactly(GROUNDED, GROUNDED, SLIDING, SLIDING, GROUNDED);
    }

    @Test
    void theLastFormOfSlopeSetIsTheOneThatCounts() {
        LocomotionMachine machine = Story.usual().machine;
        assertThat(machine.step(new Sensors().groundNormalUp(0).slopeRadians(0), 1))
                .isEqualTo(GROUNDED);
        assertThat(machine.step(new Sensors().slopeRadians(1).groundNormalUp(1), 1))
                .isEqualTo(GROUNDED);
    }

    @Test
    void aSpiderWhoseLimitIsPiWalksOnTheCeiling() {
        LocomotionMachine spider =
                Story.with(rules -> rules.maxWalkableSlope((float) Math.PI).slopeTolerance(0.5f)).machine;
        assertThat(spider.step(new Sensors().groundNormalUp(-1.0000001f), 1)).isEqualTo(GROUNDED);
    }

    @Test
    void stairsDoNotPlayTheFallAnimation() {
        Story story = Story.with(rules -> rules.fallDelay(3)).play("G A G A A G");
        assertThat(story.states).containsOnly(GROUNDED);
        assertThat(story.events).isEmpty();
    }

    @Test
    void theFallDelayDoesNotStretchCoyoteTime() {
        assertThat(Story.with(rules -> rules.fallDelay(3)).play("G A*6 A+").events)
                .containsExactly("FELL@5");
    }

    @Test
    void theFallDelayDoesNotGlueAJumpToTheGround() {
        assertThat(Story.with(rules -> rules.fallDelay(3)).play("G A+ A").states)
                .containsExactly(GROUNDED, AIRBORNE, AIRBORNE);
    }

    @Test
    void aBumpInASlideIsNoChanceToStandOrJump() {
        Story story = Story.with(rules -> rules.fallDelay(3)).play("S A A+ S");
        assertThat(story.states).containsOnly(SLIDING);
        assertThat(story.events).isEmpty();
    }

    @Test
    void aSlopeLeftInTheSensorsWithoutContactStartsNoSlide() {
        Story story = Story.with(rules -> rules.fallDelay(3)).play("G");
        story.sensors.grounded(false).slopeRadians(1.5f).crouchRequested(true);
        assertThat(story.step(1).states).containsExactly(GROUNDED, CROUCHED);
    }

    @Test
    void aCharacterNeverStandsUpIntoALowRoof() {
        Story story = Story.usual();
        story.sensors.crouchRequested(true);
        assertThat(story.play("G").machine.crouching()).isTrue();
        story.sensors.headroom(false);
        assertThat(story.play("G").machine.crouching()).isTrue();
        story.sensors.crouchRequested(false);
        for (String step : List.of("G", "G+", "A", "A", "G")) {
            assertThat(story.play(step).machine.crouching()).isTrue();
        }
        story.sensors.headroom(true);
        assertThat(story.play("G").machine.crouching()).isFalse();
        assertThat(story.states)
                .containsExactly(CROUCHED, CROUCHED, CROUCHED, AIRBORNE, AIRBORNE, AIRBORNE, CROUCHED, GROUNDED);
    }

    @Test
    void aLowRoofAloneForcesNoCrouch() {
        Story story = Story.usual();
        story.sensors.headroom(false);
        assertThat(story.play("G").states).containsExactly(GROUNDED);
    }

    @Test
    void wavesDoNotFlickerBetweenWadingAndSwimming() {
        assertThat(throughDepths(Story.with(rules -> rules.swimDepths(0.6f, 0.4f)), 0.59f, 0.61f, 0.59f, 0.41f, 0.39f))
                .containsExactly(GROUNDED, SWIMMING, SWIMMING, SWIMMING, GROUNDED);
    }

    @Test
    void bothExactDepthsSwimAndAnUnknownDepthIsDry() {
        assertThat(throughDepths(
                        Story.with(rules -> rules.swimDepths(0.6f, 0.4f)), 0.6f, 0.4f, Float.NaN, Float.NaN, 7))
                .containsExactly(SWIMMING, SWIMMING, GROUNDED, GROUNDED, SWIMMING);
    }

    @Test
    void noWindowFromBeforeASwimOutlastsIt() {
        assertThat(Story.usual().play("G W A+").events).as("coyote time").isEmpty();
        assertThat(Story.with(rules -> rules.jumpHoldTime(12))
                        .play("G+")
                        .holdingJump(false)
                        .play("W A")
                        .events)
                .as("cut")
                .containsExactly("JUMPED@1");
        assertThat(Story.with(rules -> rules.fallDelay(3)).play("G W A").states)
                .as("fall delay")
                .endsWith(AIRBORNE);
    }

    @Test
    void swimmingRefillsAirJumpsAndSpendsNone() {
        assertThat(Story.with(rules -> rules.airJumps(1)).play("A+ W+ A+").events)
                .containsExactly("AIR_JUMPED@1", "AIR_JUMPED@3");
    }

    @Test
    void aDiveThatTouchesTheBottomIsNoLanding() {
        Story story = Story.usual().play("A A");
        story.sensors.grounded(true).inWater(true);
        assertThat(story.step(1).events).isEmpty();
    }

    static List<CharacterState> overSlopes(Story story, double... degrees) {
        for (double slope : degrees) {
            story.sensors.slopeRadians((float) Math.toRadians(slope));
            story.step(1);
        }
        return story.states;
    }

    static List<CharacterState> throughDepths(Story story, float... depths) {
        for (float depth : depths) {
            story.sensors.waterDepth(depth);
            story.step(1);
        }
        return story.states;
    }
}
