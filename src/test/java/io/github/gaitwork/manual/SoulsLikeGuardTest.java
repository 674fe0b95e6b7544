package io.github.gaitwork.manual;

import static io.github.gaitwork.manual.Keys.G;
import static io.github.gaitwork.manual.Keys.H;
import static io.github.gaitwork.manual.Keys.L;
import static io.github.gaitwork.manual.Keys.POTION;
import static io.github.gaitwork.manual.Keys.ROLL;
import static io.github.gaitwork.manual.SoulsLike.Defence.BLOCK;
import static io.github.gaitwork.manual.SoulsLike.Defence.NONE;
import static io.github.gaitwork.manual.SoulsLike.Defence.PARRY;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.manual.SoulsLike.Defence;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A {@link Knight}'s guard in the hands of players who tap it, hold it and let go at the worst moment. */
class SoulsLikeGuardTest extends Duelling {
    /** Plays with the foe at rest, and returns the defence that a blow would have met on each tick. */
    private List<Defence> defences(int ticks, int pad) {
        List<Defence> defences = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            hero.control(pad);
            defences.add(game.defence(hero.melee));
            hero.melee.advance(1);
        }
        return defences;
    }

    @Test
    void aBlockCostsStaminaAndGivesNoCombo() {
        play(10, L, G);
        play(1, 0, G);
        play(30, L, G);
        assertThat(hits).containsExactly("8 slash 10 BLOCK");
        assertThat(List.of(foe.health, foe.stamina)).containsExactly(100, 90);
        play(1, 0, 0);
        assertThat(foe.melee.ready()).isTrue();
    }

    @Test
    void aLateGuardParries() {
        play(5, L, 0);
        play(4, 0, G);
        assertThat(hits).containsExactly("8 slash 10 PARRY");
        assertThat(List.of(hero.melee.stunLeft(), foe.health)).containsExactly(40L, 100);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, G})
    void aRipostePressedInTheHitStopComesOut(int stillHeld) {
        play(5, 0, L);
        play(4, G, 0);
        play(20, L | stillHeld, 0);
        // The hit-stop of 3 ends on tick 11, and the slash winds up for 8.
        assertThat(hits).containsExactly("8 slash 10 PARRY", "19 slash 10 NONE");
    }

    @ParameterizedTest
    @CsvSource({L + ", 25", ROLL + ", 22"})
    void aGuardHeldThroughAMoveBlocksAsItEndsAndNeverParries(int pad, int length) {
        defences(1, pad);
        assertThat(defences(length - 1, G)).containsOnly(NONE);
        assertThat(defences(30, G)).containsOnly(BLOCK);
    }

    @Test
    void aGuardHeldThroughAStunBlocksAsItEndsAndNeverParries() {
        strikeHero();
        assertThat(defences(3 + 16, G)).containsOnly(NONE);
        assertThat(defences(30, G)).containsOnly(BLOCK);
    }

    @Test
    void aHeldGuardLetsABufferedAttackGoFirst() {
        play(1, ROLL, 0);
        play(19, G, 0);
        play(1, G | L, 0);
        play(6, G, 0);
        assertThat(doing(hero)).isEqualTo("slash");
    }

    @Test
    void aHeldGuardIsUpWhileASmashThatCannotBePaidForIsMashed() {
        defences(1, ROLL);
        hero.stamina = 15;
        for (int tick = 1; tick < 22 + 120; tick++) {
            assertThat(defences(1, G | tick % 2 * H)).containsOnly(tick < 22 ? NONE : BLOCK);
        }
    }

    @ParameterizedTest
    @CsvSource({"6, 1", "1, 1", "6, 14", "6, 19", "6, 20"})
    void tappingParriesOnUnderThreeTicksInTenAndStillBlocks(int down, int up) {
        List<Defence> all = new ArrayList<>();
        for (int tap = 0; tap < 100; tap++) {
            List<Defence> whileDown = defences(down, G);
            assertThat(whileDown).doesNotContain(NONE);
            all.addAll(whileDown);
            all.addAll(defences(up, 0));
        }
        assertThat(Collections.frequency(all, PARRY) / (double) all.size()).isLessThan(0.3);
    }

    @ParameterizedTest
    @CsvSource({"19, BLOCK", "20, PARRY"})
    void theNextParryTakesTwentyTicksWithTheGuardDown(int up, Defence next) {
        defences(10, G);
        defences(up, 0);
        assertThat(defences(1, G)).containsExactly(next);
    }

    @Test
    void aGuardThatWasUpForOneTickStillDelaysTheNextParry() {
        defences(1, ROLL | POTION);
        while (!defences(1, G).contains(BLOCK)) {
            assertThat(hero.melee.clock()).isLessThan(30);
        }
        defences(18, L); // A hasted slash takes 17.
        assertThat(defences(1, G)).containsExactly(BLOCK);
    }

    @Test
    void aTapThatEndedDuringASwingDoesNotSpendTheParry() {
        defences(20, L);
        defences(2, G);
        assertThat(defences(5, 0)).containsOnly(NONE);
        assertThat(defences(1, G)).containsExactly(PARRY);
    }

    @ParameterizedTest
    @CsvSource({"0, nothing", L + ", slash", (L | G) + ", slash", (ROLL | G) + ", roll"})
    void blockstunHoldsTheGuardUpUntilItEnds(int pad, String next) {
        play(10, G, 0);
        assertThat(strikeHero()).isEqualTo(BLOCK);
        assertThat(defences(3 + 4, pad & G)).containsOnly(BLOCK);
        assertThat(defences(6, pad)).containsOnly(BLOCK);
        play(1, pad, 0);
        assertThat(doing(hero)).isEqualTo(next);
    }

    @Test
    void thirtyStaminaBlocksThreeBlowsAndNotAFourth() {
        play(10, G, 0);
        hero.stamina = 30;
        List<Defence> met = new ArrayList<>();
        for (int blow = 0; blow < 4; blow++) {
            met.add(strikeHero());
            play(15, G, 0);
        }
        assertThat(met).containsExactly(BLOCK, BLOCK, BLOCK, NONE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBrokenGuardStaysDownUntilSomeStaminaIsBack(boolean mashes) {
        play(10, G, 0);
        hero.stamina = 10;
        strikeHero();
        // The hit-stop, the stun of a broken guard, and a tick for each point of stamina.
        for (int tick = 0; tick < 3 + 40 + 9; tick++) {
            assertThat(defences(1, mashes && tick % 2 == 0 ? 0 : G)).containsOnly(NONE);
        }
        assertThat(defences(2, G)).last().isNotEqualTo(NONE);
    }
}
