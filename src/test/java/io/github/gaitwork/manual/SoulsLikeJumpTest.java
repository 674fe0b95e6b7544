package io.github.gaitwork.manual;

import static io.github.gaitwork.locomotion.LocomotionEvent.AIR_JUMPED;
import static io.github.gaitwork.locomotion.LocomotionEvent.JUMPED;
import static io.github.gaitwork.manual.Keys.JUMP;
import static io.github.gaitwork.manual.Keys.L;
import static io.github.gaitwork.manual.Keys.ROLL;
import static io.github.gaitwork.manual.Keys.UP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The recipes in which a {@link Knight}'s two machines meet. */
class SoulsLikeJumpTest extends Duelling {
    /** The ticks from a jump whose button is held until the feet are back on the floor. */
    private static final int FLIGHT = 37;

    private List<LocomotionEvent> jumpsIn(int ticks, int pad) {
        List<LocomotionEvent> jumps = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            play(1, pad, 0);
            Stream.of(JUMPED, AIR_JUMPED).filter(hero.legs::happened).forEach(jumps::add);
        }
        return jumps;
    }

    @Test
    void anAttackBeforeTheFirstTickIsASlash() {
        hero.melee.press(Pad.LIGHT);
        assertThat(doing(hero)).isEqualTo("slash");
    }

    static IntStream ticksInTheAir() {
        return IntStream.of(1, 20, FLIGHT - 5, FLIGHT - 4, FLIGHT - 3, FLIGHT - 1);
    }

    @ParameterizedTest
    @MethodSource("ticksInTheAir")
    void aPlungeHitsAndEndsOnTheGroundEvenIfItLandsInItsWindup(int ticks) {
        play(ticks, JUMP, 0);
        play(FLIGHT - ticks, JUMP | L, 0);
        assertThat(hero.melee.state()).as("at the end of the fall").isIn(MeleeState.WINDUP, MeleeState.ATTACK);
        play(4 + 3 + 1, 0, 0); // the windup, the hit-stop and a tick of the attack
        assertThat(hits).singleElement().asString().endsWith("plunge 18 NONE");
        assertThat(hero.melee.state()).isEqualTo(MeleeState.COOLDOWN);
        play(1, ROLL, 0);
        assertThat(doing(hero)).as("out of the recovery").isEqualTo("roll");
    }

    @Test
    void aBufferedJumpOutlastsHitStop() {
        play(20, JUMP, 0);
        hero.legs.setAirJumpsLeft(0);
        play(FLIGHT - 3 - 20, 0, 0);
        assertThat(jumpsIn(1, JUMP)).isEmpty();
        hero.melee.freeze(10);
        assertThat(jumpsIn(10, 0)).isEmpty();
        assertThat(jumpsIn(3, 0)).containsExactly(JUMPED);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 1", "6, 0, 1", "6, 10, 1", "7, 0, 0"})
    void aPressJustBeforeAMoveEndsInTheAirGivesOneAirJump(int ticksEarly, int hitStop, int airJumps) {
        play(13, JUMP, 0);
        play(22 - ticksEarly, ROLL, 0);
        play(1, JUMP, 0);
        hero.melee.freeze(hitStop);
        assertThat(jumpsIn(100, 0)).hasSize(airJumps).allMatch(AIR_JUMPED::equals);
    }

    @Test
    void aPressThatAMoveHeldBackWaitsNoLongerThanTheBuffer() {
        play(FLIGHT - 2 - 22, JUMP, 0);
        hero.legs.setAirJumpsLeft(0);
        play(22 - 5, ROLL, 0);
        assertThat(jumpsIn(20, JUMP)).as("7 ticks before the landing").isEmpty();
    }

    @Test
    void aPressAtTheSurfaceAsAMoveEndsGivesOneJump() {
        hero.body.x = 1350;
        play(90, 0, 0);
        assertThat(hero.legs.state()).isEqualTo(CharacterState.SWIMMING);
        play(19, ROLL, 0);
        assertThat(jumpsIn(100, JUMP)).containsExactly(JUMPED);
    }

    @Test
    void aClimberSlashesAndAStunShakesThemOff() {
        hero.body.x = 650;
        play(30, UP, 0);
        play(1, UP | L, 0);
        assertThat(doing(hero)).isEqualTo("slash");
        strikeHero();
        play(3 + 10, UP, 0);
        assertThat(hero.body.velocityY).isNegative();
    }

    @Test
    void aMenuForgetsAJumpThatWaitedForAMoveToEnd() {
        play(20, ROLL, 0);
        play(1, JUMP, 0);
        pause(0);
        assertThat(jumpsIn(10, 0)).isEmpty();
    }
}
