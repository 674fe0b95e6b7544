package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JumpTest {
    @Test
    void aJumpJustPastTheLedgeIsNotLost() {
        assertThat(Story.usual().play("G A*5 A+").events).containsExactly("FELL@2", "JUMPED@7");
    }

    @Test
    void coyoteTimeDoesNotLastAStepTooLong() {
        assertThat(Story.usual().play("G A*6 A+").jumps()).isEmpty();
    }

    @Test
    void coyoteTimeIsNotAFreeDoubleJump() {
        assertThat(Story.usual().play("G+ A A+").events).containsExactly("JUMPED@1");
    }

    @Test
    void aLaggingGroundSensorGivesNoLandingAndNoSecondJump() {
        Story story = Story.usual().play("G+ G G A+");
        assertThat(story.events).containsExactly("JUMPED@1");
        assertThat(story.states).containsOnly(AIRBORNE);
    }

    @Test
    void theTakeoffGuardDoesNotHideALandingAfterIt() {
        assertThat(Story.usual().play("G+ G G G").events).containsExactly("JUMPED@1", "LANDED@4");
    }

    @Test
    void aCoyoteJumpDoesNotSpendTheDoubleJump() {
        assertThat(Story.with(rules -> rules.airJumps(1)).play("G A+ A*10 A+ A+").events)
                .containsExactly("JUMPED@2", "AIR_JUMPED@13");
    }

    @Test
    void coyoteTimeOfZeroIsReallyOff() {
        assertThat(Story.with(rules -> rules.coyoteTime(0)).play("G A+").jumps())
                .isEmpty();
    }

    @Test
    void aWindowOfZeroIsOffEvenWhenNoTimePasses() {
        Story story = Story.with(rules -> rules.coyoteTime(0)).play("G");
        story.sensors.grounded(false);
        story.machine.pressJump();
        assertThat(story.step(0).jumps()).isEmpty();
    }

    @Test
    void aNewCharacterDoesNotJumpByItselfOnLanding() {
        assertThat(Story.usual().play("A A G").events).containsExactly("LANDED@3");
    }

    @Test
    void aCharacterSpawnedInTheAirHasNoCoyoteJump() {
        assertThat(Story.usual().play("A+").events).isEmpty();
    }

    @Test
    void aPressJustBeforeLandingIsNotLostAndNeitherIsTheLanding() {
        Story story = Story.usual().play("A+ A*5 G");
        assertThat(story.events).containsExactly("JUMPED@7", "LANDED@7");
        assertThat(story.states).containsOnly(AIRBORNE);
    }

    @Test
    void aStalePressDoesNotJump() {
        assertThat(Story.usual().play("A+ A*6 G").events).containsExactly("LANDED@8");
    }

    @Test
    void aSecondPressRestartsTheBuffer() {
        assertThat(Story.usual().play("A+ A*3 A+ A*5 G").jumps()).containsExactly("JUMPED@11");
    }

    @Test
    void aBufferedPressDoesNotJumpTwice() {
        assertThat(Story.usual().play("A+ G*7").jumps()).containsExactly("JUMPED@2");
    }

    @Test
    void aBufferedTapIsNotAFullHeightJump() {
        assertThat(Story.with(rules -> rules.jumpHoldTime(12))
                        .holdingJump(false)
                        .play("A+ A G")
                        .events)
                .containsExactly("JUMPED@3", "JUMP_CUT@3", "LANDED@3");
    }

    @Test
    void aJumpIsNotCutTwice() {
        Story story = Story.with(rules -> rules.jumpHoldTime(12)).play("G+ A");
        story.holdingJump(false)
                .play("A A")
                .holdingJump(true)
                .play("A")
                .holdingJump(false)
                .play("A");
        assertThat(story.events).containsExactly("JUMPED@1", "JUMP_CUT@3");
    }

    @Test
    void aReleaseCutsUntilTheHoldTimeEndsAndNoLater() {
        assertThat(Story.with(rules -> rules.jumpHoldTime(12))
                        .play("G+ A*11")
                        .holdingJump(false)
                        .play("A")
                        .events)
                .containsExactly("JUMPED@1", "JUMP_CUT@13");
        assertThat(Story.with(rules -> rules.jumpHoldTime(12))
                        .play("G+ A*12")
                        .holdingJump(false)
                        .play("A")
                        .events)
                .containsExactly("JUMPED@1");
    }

    @Test
    void aReleaseOnTheGroundIsNoCut() {
        assertThat(Story.with(rules -> rules.jumpHoldTime(12))
                        .play("G+ A A")
                        .holdingJump(false)
                        .play("G G")
                        .events)
                .containsExactly("JUMPED@1", "LANDED@4");
    }

    @Test
    void withNoHoldTimeNothingIsCut() {
        assertThat(Story.usual().holdingJump(false).play("G+ A").events).containsExactly("JUMPED@1");
    }

    @Test
    void anAirJumpIsCutAndGuardedLikeAnyOther() {
        Story story = Story.with(rules -> rules.airJumps(1).jumpHoldTime(12)).play("A+");
        assertThat(story.holdingJump(false).play("G G G").events)
                .containsExactly("AIR_JUMPED@1", "JUMP_CUT@2", "LANDED@4");
    }

    @Test
    void onePressIsNotTwoJumpsWhenAFrameRunsTwoSteps() {
        assertThat(Story.with(rules -> rules.airJumps(1)).play("G+ A").jumps()).containsExactly("JUMPED@1");
        assertThat(Story.with(rules -> rules.airJumps(2)).play("A+ A").jumps()).containsExactly("AIR_JUMPED@1");
    }

    @Test
    void aPressIsNotLostToALongStep() {
        Story story = Story.usual().play("G");
        story.machine.pressJump();
        assertThat(story.step(1000).events).containsExactly("JUMPED@2");
    }

    @Test
    void landingRefillsEveryAirJump() {
        Story story = Story.with(rules -> rules.airJumps(2));
        assertThat(story.play("A+").machine.airJumpsLeft()).isEqualTo(1);
        assertThat(story.play("A+ A A").machine.airJumpsLeft()).isZero();
        assertThat(story.play("G").machine.airJumpsLeft()).isEqualTo(2);
    }

    @Test
    void aPressDuringAStunWaitsForItsEnd() {
        assertThat(Story.usual().stunned(true).play("G+ G*5").stunned(false).play("G").events)
                .containsExactly("JUMPED@7");
    }

    @Test
    void aPressEarlyInALongStunIsForgotten() {
        assertThat(Story.usual().stunned(true).play("G+ G*6").stunned(false).play("G").events)
                .isEmpty();
    }

    @Test
    void aBufferedPressDoesNotWasteAnAirJump() {
        Story story = Story.nimble().play("A+ A A+");
        story.machine.setAirJumpsLeft(1);
        assertThat(story.stunned(true).play("A").stunned(false).play("A G").jumps())
                .containsExactly("AIR_JUMPED@1", "JUMPED@6");
    }

    @Test
    void aPressThatOnlyAnAttackHeldBackMayBeAnAirJumpWithinTheBuffer() {
        assertThat(Story.nimble()
                        .stunned(true)
                        .play("A+ A*5")
                        .stunned(false)
                        .play("A A G")
                        .jumps())
                .containsExactly("AIR_JUMPED@7");
        assertThat(Story.nimble()
                        .stunned(true)
                        .play("A+ A*6")
                        .stunned(false)
                        .play("A")
                        .jumps())
                .isEmpty();
    }

    @Test
    void aPressThatWasHeldBackIsNewOnlyOnceAndKeepsItsAge() {
        Story story = Story.nimble()
                .play("A+")
                .stunned(true)
                .play("A+ A*4")
                .stunned(false)
                .play("A");
        story.machine.setAirJumpsLeft(1);
        assertThat(story.play("A G").jumps()).containsExactly("AIR_JUMPED@1");
    }

    @Test
    void aBufferedPressCanUseCoyoteTime() {
        assertThat(Story.usual()
                        .stunned(true)
                        .play("G+ A")
                        .stunned(false)
                        .play("A")
                        .jumps())
                .containsExactly("JUMPED@3");
    }
}
