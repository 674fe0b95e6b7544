package io.github.gaitwork.manual;

import static io.github.gaitwork.locomotion.CharacterState.GROUNDED;
import static io.github.gaitwork.locomotion.CharacterState.SWIMMING;
import static io.github.gaitwork.locomotion.LocomotionEvent.AIR_JUMPED;
import static io.github.gaitwork.locomotion.LocomotionEvent.JUMPED;
import static io.github.gaitwork.locomotion.LocomotionEvent.LANDED;
import static io.github.gaitwork.manual.Platformer.DASH;
import static io.github.gaitwork.manual.Platformer.DOWN;
import static io.github.gaitwork.manual.Platformer.JUMP;
import static io.github.gaitwork.manual.Platformer.LEFT;
import static io.github.gaitwork.manual.Platformer.RIGHT;
import static io.github.gaitwork.manual.Platformer.TILE;
import static io.github.gaitwork.manual.Platformer.UP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.locomotion.LocomotionEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays each move of the {@link Platformer}. Every tick of every test comes after a wrong guess and a rollback. */
class PlatformerTest {
    private static final int FLOOR = 3 * TILE;
    private static final int ROLLBACK = 6;

    private final Random guesses = new Random(1);
    private Platformer hero;

    /** The same game with no rollback. */
    private Platformer straight;

    /** All that the machine has reported since the spawn. */
    private final List<LocomotionEvent> events = new ArrayList<>();

    private void spawn(int x, int y) {
        events.clear();
        hero = new Platformer(x, y);
        straight = new Platformer(x, y);
    }

    private void play(int pad, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            byte[] saved = hero.save();
            for (int ahead = 0; ahead < ROLLBACK; ahead++) {
                hero.tick(guesses.nextInt(64));
            }
            hero.restore(saved);
            hero.tick(pad);
            straight.tick(pad);
            assertThat(hero.machine).hasToString(straight.machine.toString());
            assertThat(hero.save()).isEqualTo(straight.save());
            Stream.of(LocomotionEvent.values()).filter(hero.machine::happened).forEach(events::add);
        }
    }

    @Test
    void pushingAgainstAWallSlowsTheFall() {
        spawn(TILE, 800);
        play(LEFT, 20);
        assertThat(hero.velocityY).isEqualTo(-3);
        play(0, 5);
        assertThat(hero.velocityY).isEqualTo(-8);
    }

    @Test
    void aWallJumpCarriesTheHeroAwayForTenTicksWhateverTheStickSays() {
        spawn(TILE, 600);
        play(LEFT, 5);
        play(LEFT | JUMP, 10);
        assertThat(hero.x).isEqualTo(TILE + 10 * 8);
        play(LEFT | JUMP, 1);
        assertThat(hero.velocityX).isEqualTo(-8);
    }

    @Test
    void steeringAwayJustBeforeThePressStillJumpsFromTheWall() {
        spawn(TILE, 600);
        play(LEFT, 5);
        play(RIGHT, 4);
        play(RIGHT | JUMP, 1);
        assertThat(hero.machine.wallJump()).isEqualTo(-1);
        assertThat(hero.machine.airJumpsLeft()).isOne();
    }

    @Test
    void wallJumpsClimbTheShaft() {
        spawn(TILE, 450);
        for (int direction : new int[] {RIGHT, LEFT, RIGHT}) {
            play(0, 1);
            play(direction | JUMP, 25);
        }
        assertThat(hero.y).isGreaterThan(450 + 3 * TILE);
        assertThat(hero.machine.airJumpsLeft()).isOne();
    }

    @Test
    void aLadderIsClimbedFromTheFloorAndJumpedFrom() {
        spawn(650, FLOOR);
        play(UP, 40);
        assertThat(hero.y).isEqualTo(FLOOR + 40 * 5);
        play(UP | JUMP, 3);
        assertThat(hero.velocityY).isEqualTo(16);
        assertThat(hero.velocityX).isZero();
    }

    @Test
    void catchingALadderRefillsTheAirJump() {
        spawn(650, 500);
        play(JUMP, 6);
        assertThat(hero.machine.airJumpsLeft()).isZero();
        play(UP, 1);
        assertThat(hero.machine.airJumpsLeft()).isOne();
    }

    @Test
    void aDashFliesLevelForEightTicksAndOnlyOnce() {
        spawn(800, 900);
        play(RIGHT | DASH, 1);
        play(0, 7);
        assertThat(hero.y).isEqualTo(900);
        play(0, 1);
        play(DASH | RIGHT, 1);
        assertThat(hero.x).isEqualTo(800 + 8 * 25 + 8);
        assertThat(hero.y).isLessThan(900);
    }

    @Test
    void aWallJumpEndsADash() {
        spawn(150, 700);
        play(LEFT | DASH, 4);
        play(JUMP, 2);
        assertThat(hero.dashTicksLeft).isZero();
        assertThat(hero.velocityX).isEqualTo(8);
    }

    @Test
    void aPogoBouncesAndGivesTheDashBack() {
        spawn(750, 405);
        hero.machine.setAirJumpsLeft(0);
        straight.machine.setAirJumpsLeft(0);
        play(RIGHT | DASH, 8);
        play(DOWN, 4);
        assertThat(hero.machine.happened(JUMPED)).isTrue();
        assertThat(hero.velocityY).as("not cut, though jump is not held").isEqualTo(18);
        assertThat(hero.machine.airJumpsLeft()).isOne();
        play(RIGHT | DASH, 1);
        assertThat(hero.velocityX).isEqualTo(25);
    }

    @Test
    void aSwimmerHopsOntoTheBankButOnlyFromTheSurface() {
        spawn(1450, 120);
        play(0, 1);
        play(JUMP, 1);
        assertThat(hero.machine.state()).isEqualTo(SWIMMING);
        play(RIGHT, 80);
        assertThat(hero.machine.state()).isEqualTo(SWIMMING);
        play(RIGHT | JUMP, 15);
        play(JUMP, 30);
        assertThat(hero.machine.state()).isEqualTo(GROUNDED);
        assertThat(hero.y).isEqualTo(FLOOR);
    }

    @ParameterizedTest
    @CsvSource({"800, 300, " + JUMP, "1350, 250, " + JUMP, "800, 900, " + (RIGHT | DASH)})
    void aPressWhilePausedDoesNothing(int x, int y, int pad) {
        spawn(x, y);
        play(0, 2);
        for (Platformer game : List.of(hero, straight)) {
            game.input(pad);
            game.onMenuClosed();
        }
        play(pad & RIGHT, 3);
        assertThat(events).isEmpty();
        assertThat(hero.velocityX).isLessThanOrEqualTo(8);
    }

    @Test
    void aDashOnTheGroundRunsItsFullLengthAndLandsNowhere() {
        spawn(750, FLOOR);
        play(0, 1);
        play(RIGHT | DASH, 1);
        play(0, 12);
        assertThat(hero.x).isEqualTo(750 + 8 * 25);
        assertThat(events).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1", "3", "7"})
    void aJumpOutOfADashOnTheGroundIsAGroundJump(int ticks) {
        spawn(750, FLOOR);
        play(0, 1);
        play(RIGHT | DASH, ticks);
        assertThat(hero.velocityX).isEqualTo(25);
        play(JUMP, 2);
        assertThat(events).containsExactly(JUMPED);
        assertThat(hero.velocityY).isEqualTo(17);
    }

    @Test
    void aBufferedJumpOnLandingGivesTheDashBack() {
        spawn(750, FLOOR + 10);
        hero.machine.setAirJumpsLeft(0);
        straight.machine.setAirJumpsLeft(0);
        play(RIGHT | DASH, 8);
        play(JUMP, 8);
        assertThat(events).containsExactlyInAnyOrder(LANDED, JUMPED);
        play(JUMP | RIGHT | DASH, 1);
        assertThat(hero.velocityX).isEqualTo(25);
    }

    @ParameterizedTest
    @CsvSource({"" + (RIGHT | DASH), "" + (RIGHT | JUMP)})
    void oneWallGivesOneJumpAndThenNoSlideUntilALanding(int wayBack) {
        spawn(17 * TILE - 1, 450);
        play(RIGHT, 1);
        play(JUMP, 11);
        play(0, 1);
        play(wayBack, 12);
        assertThat(hero.x).as("back at the wall").isEqualTo(17 * TILE - 1);
        play(RIGHT, 1);
        play(RIGHT | JUMP, 1);
        assertThat(events).containsOnlyOnce(JUMPED);
        while (hero.y > FLOOR) {
            play(RIGHT, 1);
            assertThat(hero.machine.wall()).isZero();
        }
        play(RIGHT, 1);
        play(RIGHT | JUMP, 6);
        assertThat(hero.machine.wall()).isPositive();
    }

    @Test
    void aKnockBackStraightAfterAWallJumpDoesNotGiveTheWallBack() {
        spawn(17 * TILE - 1, 700);
        play(JUMP, 1);
        hero.knockBack();
        straight.knockBack();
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
        assertThat(hero.x).isEqualTo(TILE);
        play(JUMP, 1);
        assertThat(events).containsExactly(JUMPED, JUMPED);
    }

    @Test
    void risingThroughAPlatformIsNoLandingAndRefillsNothing() {
        for (int y = FLOOR + 1; y < FLOOR + 30; y++) {
            spawn(450, y);
            play(JUMP, 17);
            assertThat(hero.y).isGreaterThan(FLOOR + TILE);
            assertThat(events).containsExactly(AIR_JUMPED);
            assertThat(hero.machine.airJumpsLeft()).isZero();
            play(JUMP, 30);
            assertThat(events).containsExactly(AIR_JUMPED, LANDED);
            assertThat(hero.y).isEqualTo(FLOOR + TILE);
        }
    }

    @Test
    void droppingThroughAPlatformLeavesNoCoyoteJump() {
        spawn(450, FLOOR + TILE);
        play(0, 1);
        play(DOWN | JUMP, 1);
        play(0, 1);
        assertThat(hero.y).isLessThan(FLOOR + TILE);
        play(JUMP, 1);
        assertThat(events).containsExactly(AIR_JUMPED);
    }

    @Test
    void lettingGoOfJumpOnALadderCutsNothing() {
        spawn(650, FLOOR);
        play(JUMP, 5);
        play(UP, 10);
        assertThat(events).containsExactly(JUMPED);
    }

    @Test
    void aJumpFromALadderWithUpHeldRisesFreelyAndThenClimbsSteadily() {
        spawn(650, FLOOR);
        play(UP, 10);
        for (int speed = 18; speed > -10; speed--) {
            play(UP | JUMP, 1);
            assertThat(hero.velocityY).isEqualTo(Math.max(speed, 5));
        }
    }

    @Test
    void aKnockBackEndsADash() {
        spawn(800, 600);
        play(RIGHT | DASH, 3);
        hero.knockBack();
        straight.knockBack();
        play(0, 1);
        assertThat(List.of(hero.velocityX, hero.velocityY)).containsExactly(0, 9);
    }
}
