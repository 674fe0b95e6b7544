package io.github.gaitwork.manual;

import static io.github.gaitwork.locomotion.CharacterState.GROUNDED;
import static io.github.gaitwork.locomotion.CharacterState.SWIMMING;
import static io.github.gaitwork.locomotion.LocomotionEvent.AIR_JUMPED;
import static io.github.gaitwork.locomotion.LocomotionEvent.JUMPED;
import static io.github.gaitwork.locomotion.LocomotionEvent.LANDED;
import static io.github.gaitwork.manual.Body.FLOOR;
import static io.github.gaitwork.manual.Body.TILE;
import static io.github.gaitwork.manual.Keys.DASH;
import static io.github.gaitwork.manual.Keys.DOWN;
import static io.github.gaitwork.manual.Keys.JUMP;
import static io.github.gaitwork.manual.Keys.LEFT;
import static io.github.gaitwork.manual.Keys.PADS;
import static io.github.gaitwork.manual.Keys.RIGHT;
import static io.github.gaitwork.manual.Keys.ROLL;
import static io.github.gaitwork.manual.Keys.UP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.locomotion.LocomotionEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays each move of the {@link Platformer}. Every tick of every test comes after a wrong guess and a rollback. */
class PlatformerTest {
    private static final int ROLLBACK = 6;
    private static final int JUMP_HEIGHT = 18 * 19 / 2;

    private final Random guesses = new Random(1);
    private final SoulsLike rolledGame = new SoulsLike(1);
    private final Knight hero = rolledGame.knights.get(0);

    /** The same game with no rollback. */
    private final SoulsLike straightGame = new SoulsLike(1);

    private final Knight straight = straightGame.knights.get(0);

    /** All that the machine has reported since the spawn. */
    private final List<LocomotionEvent> events = new ArrayList<>();

    private void spawn(int x, int y) {
        events.clear();
        SoulsLike fresh = new SoulsLike(1);
        fresh.knights.get(0).body.x = x;
        fresh.knights.get(0).body.y = y;
        rolledGame.restore(fresh.save());
        straightGame.restore(fresh.save());
    }

    private void play(int pad, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            byte[] saved = rolledGame.save();
            for (int ahead = 0; ahead < ROLLBACK; ahead++) {
                rolledGame.tick(guesses.nextInt(PADS));
            }
            rolledGame.restore(saved);
            rolledGame.tick(pad);
            straightGame.tick(pad);
            assertThat(hero.legs).hasToString(straight.legs.toString());
            assertThat(rolledGame.save()).isEqualTo(straightGame.save());
            Stream.of(LocomotionEvent.values()).filter(hero.legs::happened).forEach(events::add);
        }
    }

    private void knockBack() {
        for (Knight knight : List.of(hero, straight)) {
            knight.melee.interrupt(12);
            knight.platformer.knockBack();
        }
    }

    @Test
    void pushingAgainstAWallSlowsTheFall() {
        spawn(TILE, 800);
        play(LEFT, 20);
        assertThat(hero.body.velocityY).isEqualTo(-3);
        play(0, 5);
        assertThat(hero.body.velocityY).isEqualTo(-8);
    }

    @Test
    void aWallJumpCarriesTheHeroAwayForTenTicksWhateverTheStickSays() {
        spawn(TILE, 600);
        play(LEFT, 5);
        play(LEFT | JUMP, 10);
        assertThat(hero.body.x).isEqualTo(TILE + 10 * 8);
        play(LEFT | JUMP, 1);
        assertThat(hero.body.velocityX).isEqualTo(-8);
    }

    @Test
    void steeringAwayJustBeforeThePressStillJumpsFromTheWall() {
        spawn(TILE, 600);
        play(LEFT, 5);
        play(RIGHT, 4);
        play(RIGHT | JUMP, 1);
        assertThat(hero.legs.wallJump()).isEqualTo(-1);
        assertThat(hero.legs.airJumpsLeft()).isOne();
    }

    @Test
    void wallJumpsClimbTheShaft() {
        spawn(TILE, 450);
        for (int direction : new int[] {RIGHT, LEFT, RIGHT}) {
            play(0, 1);
            play(direction | JUMP, 25);
        }
        assertThat(hero.body.y).isGreaterThan(450 + 3 * TILE);
        assertThat(hero.legs.airJumpsLeft()).isOne();
    }

    @Test
    void aLadderIsClimbedFromTheFloorAndJumpedFrom() {
        spawn(650, FLOOR);
        play(UP, 40);
        assertThat(hero.body.y).isEqualTo(FLOOR + 40 * 5);
        play(UP | JUMP, 3);
        assertThat(hero.body.velocityY).isEqualTo(16);
        assertThat(hero.body.velocityX).isZero();
    }

    @Test
    void catchingALadderRefillsTheAirJump() {
        spawn(650, 500);
        play(JUMP, 14);
        assertThat(hero.legs.airJumpsLeft()).isZero();
        play(UP, 1);
        assertThat(hero.legs.airJumpsLeft()).isOne();
    }

    @Test
    void aDashFliesLevelForEightTicksAndOnlyOnce() {
        spawn(800, 900);
        play(RIGHT | DASH, 1);
        play(0, 7);
        assertThat(hero.body.y).isEqualTo(900);
        play(0, 1);
        play(DASH | RIGHT, 1);
        assertThat(hero.body.x).isEqualTo(800 + 8 * 25 + 8);
        assertThat(hero.body.y).isLessThan(900);
    }

    @Test
    void aWallJumpEndsADash() {
        spawn(150, 700);
        play(LEFT | DASH, 4);
        play(JUMP, 2);
        assertThat(hero.platformer.dashTicksLeft).isZero();
        assertThat(hero.body.velocityX).isEqualTo(8);
    }

    @Test
    void aPogoBouncesAndGivesTheDashBack() {
        spawn(750, 405);
        hero.legs.setAirJumpsLeft(0);
        straight.legs.setAirJumpsLeft(0);
        play(RIGHT | DASH, 8);
        play(DOWN, 4);
        assertThat(hero.legs.happened(JUMPED)).isTrue();
        assertThat(hero.body.velocityY).as("not cut, though jump is not held").isEqualTo(18);
        assertThat(hero.legs.airJumpsLeft()).isOne();
        play(RIGHT | DASH, 1);
        assertThat(hero.body.velocityX).isEqualTo(25);
    }

    @Test
    void aSwimmerHopsOntoTheBankButOnlyFromTheSurface() {
        spawn(1450, 120);
        play(0, 1);
        play(JUMP, 1);
        assertThat(hero.legs.state()).isEqualTo(SWIMMING);
        assertThat(events).isEmpty();
        play(RIGHT, 80);
        assertThat(hero.legs.state()).isEqualTo(SWIMMING);
        play(RIGHT | JUMP, 15);
        play(JUMP, 30);
        assertThat(hero.legs.state()).isEqualTo(GROUNDED);
        assertThat(hero.body.y).isEqualTo(FLOOR);
    }

    @ParameterizedTest
    @CsvSource({"800, 300, " + JUMP, "1350, 250, " + JUMP, "800, 900, " + (RIGHT | DASH)})
    void aPressWhilePausedDoesNothing(int x, int y, int pad) {
        spawn(x, y);
        play(0, 2);
        for (Knight knight : List.of(hero, straight)) {
            knight.pad.set(pad);
            knight.onMenuClosed();
        }
        play(pad & RIGHT, 3);
        assertThat(events).isEmpty();
        assertThat(hero.body.velocityX).isLessThanOrEqualTo(8);
    }

    @Test
    void aDashOnTheGroundRunsItsFullLengthAndLandsNowhere() {
        spawn(750, FLOOR);
        play(0, 1);
        play(RIGHT | DASH, 1);
        play(0, 12);
        assertThat(hero.body.x).isEqualTo(750 + 8 * 25);
        assertThat(events).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1", "3", "7"})
    void aJumpOutOfADashOnTheGroundIsAGroundJump(int ticks) {
        spawn(750, FLOOR);
        play(0, 1);
        play(RIGHT | DASH, ticks);
        assertThat(hero.body.velocityX).isEqualTo(25);
        play(JUMP, 2);
        assertThat(events).containsExactly(JUMPED);
        assertThat(hero.body.velocityY).isEqualTo(17);
    }

    @Test
    void aBufferedJumpOnLandingGivesTheDashBack() {
        spawn(750, FLOOR + 10);
        hero.legs.setAirJumpsLeft(0);
        straight.legs.setAirJumpsLeft(0);
        play(RIGHT | DASH, 8);
        play(JUMP, 8);
        assertThat(events).containsExactlyInAnyOrder(LANDED, JUMPED);
        play(JUMP | RIGHT | DASH, 1);
        assertThat(hero.body.velocityX).isEqualTo(25);
    }

    @ParameterizedTest
    @CsvSource({"" + (RIGHT | DASH), "" + (RIGHT | JUMP)})
    void oneWallGivesOneJumpAndThenNoSlideUntilALanding(int wayBack) {
        spawn(17 * TILE - 1, 450);
        play(RIGHT, 1);
        play(JUMP, 11);
        play(0, 1);
        play(wayBack, 12);
        assertThat(hero.body.x).as("back at the wall").isEqualTo(17 * TILE - 1);
        play(RIGHT, 1);
        play(RIGHT | JUMP, 1);
        assertThat(events).containsOnlyOnce(JUMPED);
        while (hero.body.y > FLOOR) {
            play(RIGHT, 1);
            assertThat(hero.legs.wall()).isZero();
        }
        play(RIGHT, 1);
        play(RIGHT | JUMP, 6);
        assertThat(hero.legs.wall()).isPositive();
    }

    @Test
    void aKnockBackStraightAfterAWallJumpDoesNotGiveTheWallBack() {
        spawn(17 * TILE - 1, 700);
        play(JUMP, 1);
        knockBack();
        play(RIGHT, 16);
        play(RIGHT | JUMP, 1);
        assertThat(events).containsExactly(JUMPED, AIR_JUMPED);
    }

    @Test
    void anotherWallThatFacesTheSameWayGivesAJump() {
        spawn(4 * TILE, 870);
        play(LEFT, 1);
        play(JUMP, 11);
        play(JUMP | LEFT | DASH, 8);
        play(LEFT, 25);
        assertThat(hero.body.x).isEqualTo(TILE);
        play(JUMP, 1);
        assertThat(events).containsExactly(JUMPED, JUMPED);
    }

    @Test
    void risingThroughAPlatformIsNoLandingAndRefillsNothing() {
        for (int y = FLOOR + 1; y < FLOOR + 30; y++) {
            spawn(450, y);
            play(JUMP, 17);
            assertThat(hero.body.y).isGreaterThan(FLOOR + TILE);
            assertThat(events).containsExactly(AIR_JUMPED);
            assertThat(hero.legs.airJumpsLeft()).isZero();
            play(JUMP, 30);
            assertThat(events).containsExactly(AIR_JUMPED, LANDED);
            assertThat(hero.body.y).isEqualTo(FLOOR + TILE);
        }
    }

    @Test
    void droppingThroughAPlatformLeavesNoCoyoteJump() {
        spawn(450, FLOOR + TILE);
        play(0, 1);
        play(DOWN | JUMP, 1);
        play(0, 1);
        assertThat(hero.body.y).isLessThan(FLOOR + TILE);
        play(JUMP, 1);
        assertThat(events).containsExactly(AIR_JUMPED);
    }

    @Test
    void aSwimmerGrabsALadderAndClimbsOut() {
        spawn(1250, 120);
        play(0, 5);
        assertThat(hero.legs.state()).isEqualTo(SWIMMING);
        play(UP, 60);
        assertThat(hero.legs.state()).isEqualTo(GROUNDED);
        assertThat(hero.body.y).isGreaterThan(FLOOR + TILE);
    }

    @Test
    void aHopFromNeckDeepRisesAsFarAsAJump() {
        spawn(1350, FLOOR - 72);
        play(0, 2);
        play(JUMP, 18);
        assertThat(hero.body.y).isEqualTo(FLOOR - 72 + JUMP_HEIGHT);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSteepSlopeCannotBeClimbedUnlessEveryLandingRefills(boolean everyLandingRefills) {
        spawn(Body.SLOPE_BEGINS - 50, FLOOR);
        int highest = 0;
        for (int tick = 0; tick < 900; tick++) {
            // The button goes up for a tick at each apex and on each landing, so that every jump is a full one.
            play(hero.body.velocityY == 0 && hero.pad.holds(Pad.JUMP) ? RIGHT : RIGHT | JUMP, 1);
            if (everyLandingRefills && hero.legs.happened(LANDED)) {
                List.of(hero, straight).forEach(knight -> knight.platformer.refill());
            }
            highest = Math.max(highest, hero.body.y);
        }
        assertThat(highest > FLOOR + 2 * JUMP_HEIGHT).isEqualTo(everyLandingRefills);
    }

    @Test
    void aRollbackTakesBackThePowerUpAtTheTopOfTheLadder() {
        spawn(650, 850);
        play(UP, 5);
        assertThat(hero.legs.rules().airJumps()).isOne();
        play(UP, 10);
        assertThat(hero.legs.rules().airJumps()).isEqualTo(2);
    }

    @Test
    void aRollThatEndsUnderARoofLeavesTheHeroCrouching() {
        spawn(1850, FLOOR);
        play(0, 5);
        assertThat(hero.legs.crouching()).as("a roof alone starts no crouch").isFalse();
        play(ROLL, 40);
        assertThat(hero.legs.crouching()).isTrue();
        play(RIGHT, 10);
        assertThat(hero.legs.crouching()).isFalse();
    }

    @Test
    void aJumpFromALadderWithUpHeldRisesFreelyAndThenClimbsSteadily() {
        spawn(650, FLOOR);
        play(UP, 10);
        for (int speed = 18; speed > -10; speed--) {
            play(UP | JUMP, 1);
            assertThat(hero.body.velocityY).isEqualTo(Math.max(speed, 5));
        }
    }

    @Test
    void aKnockBackEndsADash() {
        spawn(800, 600);
        play(RIGHT | DASH, 3);
        knockBack();
        play(0, 1);
        assertThat(List.of(hero.body.velocityX, hero.body.velocityY)).containsExactly(0, 9);
    }
}
