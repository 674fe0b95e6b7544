package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;
import static io.github.gaitwork.locomotion.CharacterState.GROUNDED;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WallTest {
    private static Story noAirJumps() {
        return Story.nimble().changeRules(rules -> rules.airJumps(0));
    }

    @Test
    void aPressAtAWallJumpsFromItAndSpendsNoAirJump() {
        Story story = Story.nimble().play("A 7+");
        assertThat(story.events).containsExactly("JUMPED@2");
        assertThat(story.machine.wallJump()).isEqualTo(7);
        assertThat(story.machine.airJumpsLeft()).isOne();
    }

    @Test
    void theLastStepOfWallCoyoteTimeStillJumpsFromTheWall() {
        Story story = Story.nimble().play("7 A*3 A+");
        assertThat(story.events).containsExactly("JUMPED@5");
        assertThat(story.machine.wallJump()).isEqualTo(7);
        assertThat(story.machine.wall()).isZero();
    }

    @Test
    void oneStepLaterItIsAnAirJump() {
        Story story = Story.nimble().play("7 A*4 A+");
        assertThat(story.events).containsExactly("AIR_JUMPED@6");
        assertThat(story.machine.wallJump()).isZero();
    }

    @Test
    void aBufferedPressBecomesAWallJump() {
        Story story = noAirJumps().play("A+ A 7");
        assertThat(story.events).containsExactly("JUMPED@3");
        assertThat(story.machine.wallJump()).isEqualTo(7);
    }

    @Test
    void aWallJumpUsesUpTheWallCoyoteTime() {
        assertThat(noAirJumps().play("7+ A A A+").jumps()).containsExactly("JUMPED@1");
    }

    @Test
    void aWallJumpIsRememberedAndTimedThroughItsFlight() {
        LocomotionMachine machine = Story.nimble().play("A 7+ A A A").machine;
        assertThat(machine.wallJump()).isEqualTo(7);
        assertThat(machine.timeSinceJump()).isEqualTo(3);
    }

    @Test
    void groundCoyoteTimeComesBeforeAWall() {
        Story story = Story.nimble().play("G 7+");
        assertThat(story.events).containsExactly("JUMPED@2");
        assertThat(story.machine.wallJump()).isZero();
    }

    @Test
    void aWallSlideIsAirborneThroughoutWithNoLanding() {
        Story story = Story.nimble().play("A 7*60");
        assertThat(story.states).hasSize(61).containsOnly(AIRBORNE);
        assertThat(story.events).isEmpty();
        assertThat(story.machine.wall()).isEqualTo(7);
    }

    @Test
    void aWallJumpCanBeCut() {
        assertThat(Story.nimble().play("A 7+").holdingJump(false).play("A").events)
                .containsExactly("JUMPED@2", "JUMP_CUT@3");
    }

    @Test
    void aGroundJumpBesideAWallUsesUpBothCoyoteTimes() {
        assertThat(noAirJumps().play("G 7+ A A A+").jumps()).containsExactly("JUMPED@2");
    }

    @Test
    void aWallRefillsNothing() {
        assertThat(Story.nimble().play("A+ 7*9").machine.airJumpsLeft()).isZero();
    }

    @Test
    void noWallCountsDuringTheTakeoffGuard() {
        Story story = noAirJumps().play("7+ 7+ 7");
        assertThat(story.machine.wall()).isZero();
        assertThat(story.play("7").jumps()).containsExactly("JUMPED@1", "JUMPED@4");
    }

    @Test
    void noWallCountsDuringTheFallDelay() {
        Story story = Story.nimble().changeRules(rules -> rules.fallDelay(2)).play("G 7 7");
        assertThat(story.machine.state()).isEqualTo(GROUNDED);
        assertThat(story.machine.wall()).isZero();
        assertThat(story.play("7").machine.wall()).isEqualTo(7);
        assertThat(story.events).containsExactly("FELL@4");
    }

    @Test
    void noWallCountsOnTheGroundOrInWater() {
        LocomotionMachine machine = Story.nimble().play("7").machine;
        machine.step(new Sensors().wall(7), 1);
        assertThat(machine.wall()).isZero();
        machine.step(new Sensors().grounded(false).inWater(true).wall(7), 1);
        assertThat(machine.wall()).isZero();
    }

    @Test
    void groundWaterAndALaunchCloseTheWallCoyoteTime() {
        assertThat(noAirJumps().play("7 S A+").jumps()).isEmpty();
        assertThat(noAirJumps().play("7 W A+").jumps()).isEmpty();
        assertThat(noAirJumps().play("7").launch().play("A A A+").jumps()).isEmpty();
    }

    @Test
    void theStepThatJumpsFromAWallHasTouchedIt() {
        Story story = Story.nimble().play("7+");
        assertThat(story.machine.wall()).isEqualTo(7);
        assertThat(story.play("7").machine.wall()).isZero();
    }

    @Test
    void theWallTouchedLastIsTheOneJumpedFrom() {
        assertThat(Story.nimble().play("7 3 A+").machine.wallJump()).isEqualTo(3);
    }

    @Test
    void withoutWallCoyoteTimeOnlyATouchWillDo() {
        Story story = noAirJumps().changeRules(rules -> rules.wallCoyoteTime(0)).play("7");
        story.sensors.wall(0);
        story.machine.pressJump();
        assertThat(story.step(0).play("7").jumps()).containsExactly("JUMPED@3");
    }

    @Test
    void aStunHoldsBackAWallJumpUntilItEnds() {
        Story story = Story.nimble().stunned(true).play("7+ A").stunned(false).play("A");
        assertThat(story.jumps()).containsExactly("JUMPED@3");
    }

    @ParameterizedTest
    @CsvSource({"G, 0", "S, 0", "W, 0", "A+, 0", "3, 7", "3+, 3", "A*500, 7"})
    void onlyContactWaterOrAnotherJumpEndsAWallJump(String next, int wallJump) {
        assertThat(Story.nimble().play("7+ A A " + next).machine.wallJump()).isEqualTo(wallJump);
    }

    @Test
    void aLaunchEndsAWallJump() {
        assertThat(Story.nimble().play("7+").launch().machine.wallJump()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, Integer.MIN_VALUE, Integer.MAX_VALUE})
    void anyNumberButZeroIsAWall(int wall) {
        LocomotionMachine machine = Story.nimble().machine;
        machine.pressJump();
        machine.step(new Sensors().grounded(false).wall(wall), 1);
        LocomotionMachine restored = Story.copy(machine);
        assertThat(restored.wall()).isEqualTo(wall);
        assertThat(restored.wallJump()).isEqualTo(wall);
    }
}
