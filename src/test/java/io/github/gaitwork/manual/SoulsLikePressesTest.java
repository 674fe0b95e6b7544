package io.github.gaitwork.manual;

import static io.github.gaitwork.manual.Keys.CAST;
import static io.github.gaitwork.manual.Keys.G;
import static io.github.gaitwork.manual.Keys.H;
import static io.github.gaitwork.manual.Keys.L;
import static io.github.gaitwork.manual.Keys.ROLL;
import static io.github.gaitwork.manual.Keys.SWAP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.combat.MeleeState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which move comes out for a player who presses too much, or at the wrong moment. */
class SoulsLikePressesTest extends Duelling {
    /** The hit-stop and the stun of a clean hit. */
    private static final int REELING = 3 + 16;

    @ParameterizedTest
    @ValueSource(ints = {12, 28})
    void aBlowInOrAfterASlashEndsTheCombo(int ticksSinceThePress) {
        play(ticksSinceThePress, L, 0);
        strikeHero();
        play(REELING, 0, 0);
        play(1, L, 0);
        assertThat(doing(hero)).isEqualTo("slash");
    }

    @ParameterizedTest
    @CsvSource({
        (L | H) + ", 100, smash",
        (L | H) + ", 30, slash",
        (L | H | ROLL) + ", 100, roll",
        (G | L) + ", 100, slash",
        (G | H) + ", 30, guard"
    })
    void twoButtonsOnOneTickGiveTheBetterAffordableMoveAtRestAndInAStun(int pad, int stamina, String move) {
        hero.stamina = stamina;
        byte[] atRest = game.save();
        play(1, pad, 0);
        assertThat(doing(hero)).as("at rest").isEqualTo(move);

        game.restore(atRest);
        strikeHero();
        play(REELING - 4, 0, 0);
        play(5, pad, 0);
        assertThat(doing(hero)).as("after a stun").isEqualTo(move);
    }

    @ParameterizedTest
    @CsvSource({H + "," + L + ", 100, smash", L + "," + H + ", 100, smash", H + "," + L + ", 30, slash"})
    void noJabReplacesAWaitingSmashThatCanBePaidFor(int first, int second, int stamina, String move) {
        hero.stamina = stamina;
        strikeHero();
        play(REELING - 4, 0, 0);
        play(1, first, 0);
        play(4, second, 0);
        assertThat(doing(hero)).isEqualTo(move);
    }

    @Test
    void aSecondTapOfTheGuardDoesNotShutOutTheRiposte() {
        play(10, G, 0);
        strikeHero();
        play(8, 0, 0);
        play(1, G, 0);
        play(6, L, 0);
        assertThat(doing(hero)).isEqualTo("slash");
    }

    @ParameterizedTest
    @CsvSource({"0," + L + ", slash", SWAP + "," + L + ", chop", "0," + ROLL + ", roll"})
    void aRiposteOrARollComesOutOfARaisedGuard(int before, int pad, String move) {
        play(1, before, 0);
        play(5, G, 0);
        play(1, G | pad, 0);
        assertThat(doing(hero)).isEqualTo(move);
    }

    @Test
    void aChargeWhoseReleaseAMenuSwallowedIsLetGo() {
        play(1, SWAP, 0);
        play(20, L, 0);
        pause(0);
        play(1, 0, 0);
        assertThat(hero.melee.state()).isEqualTo(MeleeState.ATTACK);
        assertThat(hero.melee.charge()).isEqualTo(0.25f);
    }

    @Test
    void aGuardThatWaitedForStaminaParriesForAllSixTicks() {
        hero.stamina = 7;
        int parries = 0;
        for (int tick = 0; tick < 20; tick++) {
            hero.control(G);
            parries += hero.melee.inWindow("parry") ? 1 : 0;
            hero.melee.advance(1);
        }
        assertThat(parries).isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource({"0, nothing", L + ", nothing", G + ", block"})
    void aPressInAMenuStartsNothingButAHeldGuardBlocks(int pad, String move) {
        play(20, ROLL, 0);
        play(1, H, 0);
        pause(0, L, 0, pad);
        play(3, pad, 0);
        assertThat(doing(hero)).isEqualTo(move);
    }

    @Test
    void aFireballThatLandsDuringItsOwnCastOpensTheChain() {
        play(15, CAST, 0);
        play(8, L, 0);
        assertThat(hits).containsExactly("18 cast 6 NONE");
        assertThat(doing(hero)).isEqualTo("slash");
    }

    @ParameterizedTest
    @CsvSource({L + ", slash", CAST + ", cast"})
    void aFireballThatLandsDuringALaterMoveOpensNothing(int pad, String move) {
        hero.fireballs.flightTicks = 36;
        play(27, CAST, 0);
        play(1, 0, ROLL); // so that a slash misses
        play(12, pad, 0);
        play(1, 0, 0);
        play(8, L, 0);
        assertThat(foe.health).isEqualTo(Knight.FULL - Fireballs.DAMAGE);
        assertThat(doing(hero)).isEqualTo(move);
        assertThat(hero.melee.state()).isEqualTo(MeleeState.COOLDOWN);
    }
}
