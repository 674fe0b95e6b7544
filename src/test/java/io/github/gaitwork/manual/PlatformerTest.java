package io.github.gaitwork.manual;

import static io.github.gaitwork.locomotion.CharacterState.GROUNDED;
import static io.github.gaitwork.locomotion.CharacterState.SWIMMING;
import static io.github.gaitwork.locomotion.LocomotionEvent.JUMPED;
import static io.github.gaitwork.manual.Platformer.DASH;
import static io.github.gaitwork.manual.Platformer.DOWN;
import static io.github.gaitwork.manual.Platformer.JUMP;
import static io.github.gaitwork.manual.Platformer.LEFT;
import static io.github.gaitwork.manual.Platformer.RIGHT;
import static io.github.gaitwork.manual.Platformer.TILE;
import static io.github.gaitwork.manual.Platformer.UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

/** Plays each move of the {@link Platformer}. Every tick of every test comes after a wrong guess and a rollback. */
class PlatformerTest {
    private static final int FLOOR = 3 * TILE;
    private static final int ROLLBACK = 6;

    private final Random guesses = new Random(1);
    private Platformer hero;

    /** The same game with no rollback. */
    private Platformer straight;

    private void spawn(int x, int y) {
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
        assertThat(hero.dashDirection).isZero();
        assertThat(hero.velocityX).isEqualTo(8);
    }

    @Test
    void aPogoBouncesAndGivesTheDashBack() {
        spawn(750, 405);
        play(RIGHT | DASH, 8);
        assertThat(hero.machine.airJumpsLeft()).isZero();
        play(DOWN, 4);
        assertThat(hero.machine.happened(JUMPED)).isTrue();
        assertThat(hero.velocityY).as("cut, since jump is not held").isEqualTo(9);
        assertThat(hero.machine.airJumpsLeft()).isOne();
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

    @Test
    void aRestlessPlayerNeverDesyncs() {
        Random player = new Random(2);
        for (int x = 150; x < 1700; x += 200) {
            spawn(x, 950);
            for (int change = 0; change < 100; change++) {
                play(player.nextInt(64), 1 + player.nextInt(12));
            }
        }
    }
}
