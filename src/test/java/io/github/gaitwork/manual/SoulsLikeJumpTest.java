package io.github.gaitwork.manual;

import static io.github.gaitwork.locomotion.LocomotionEvent.AIR_JUMPED;
import static io.github.gaitwork.locomotion.LocomotionEvent.JUMPED;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.combat.MeleeState;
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
    /** The ticks from a jump until the feet are back on the floor. */
    private static final int FLIGHT = 41;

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
        hero.melee.press(Moveset.LIGHT);
        assertThat(doing(hero)).isEqualTo("slash");
    }

    static IntStream ticksInTheAir() {
        return IntStream.of(1, 20, FLIGHT - 5, FLIGHT - 4, FLIGHT - 3, FLIGHT - 1);
    }

    @ParameterizedTest
    @MethodSource("ticksInTheAir")
    void aPlungeHitsAndEndsOnTheGroundEvenIfItLandsInItsWindup(int ticks) {
        play(ticks, JUMP, 0);
        play(FLIGHT - ticks, L, 0);
        assertThat(hero.melee.state()).as("at the end of the fall").isIn(MeleeState.WINDUP, MeleeState.ATTACK);
        play(4 + 3 + 1, 0, 0); // the windup, the hit-stop and a tick of the attack
        assertThat(hits).singleElement().asString().endsWith("plunge 18 NONE");
        assertThat(hero.melee.state()).isEqualTo(MeleeState.COOLDOWN);
        play(1, ROLL, 0);
        assertThat(doing(hero)).as("out of the recovery").isEqualTo("roll");
    }

    @Test
    void aBufferedJumpOutlastsHitStop() {
        play(1, JUMP, 0);
        hero.legs.setAirJumpsLeft(0);
        play(FLIGHT - 4, 0, 0);
        assertThat(jumpsIn(1, JUMP)).isEmpty();
        hero.melee.freeze(10);
        assertThat(jumpsIn(10, 0)).isEmpty();
        assertThat(jumpsIn(3, 0)).containsExactly(JUMPED);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 1", "6, 0, 1", "6, 10, 1", "7, 0, 0"})
    void aPressJustBeforeAMoveEndsInTheAirGivesOneAirJump(int ticksEarly, int hitStop, int airJumps) {
        play(1, JUMP, 0);
        play(22 - ticksEarly, ROLL, 0);
        play(1, JUMP, 0);
        hero.melee.freeze(hitStop);
        assertThat(jumpsIn(100, 0)).hasSize(airJumps).allMatch(AIR_JUMPED::equals);
    }

    @Test
    void passingAPressAgainDoesNotLengthenTheBuffer() {
        play(FLIGHT - 3 - 22, JUMP, 0);
        hero.legs.setAirJumpsLeft(0);
        play(22 - 5, ROLL, 0);
        assertThat(jumpsIn(20, JUMP)).as("8 ticks before the landing").isEmpty();
    }

    @Test
    void aMenuForgetsAJumpThatWaitedForAMoveToEnd() {
        play(20, ROLL, 0);
        play(1, JUMP, 0);
        pause(0);
        assertThat(jumpsIn(10, 0)).isEmpty();
    }
}
