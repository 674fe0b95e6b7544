package io.github.gaitwork.manual;

import static io.github.gaitwork.manual.Keys.CAST;
import static io.github.gaitwork.manual.Keys.G;
import static io.github.gaitwork.manual.Keys.H;
import static io.github.gaitwork.manual.Keys.JUMP;
import static io.github.gaitwork.manual.Keys.L;
import static io.github.gaitwork.manual.Keys.POTION;
import static io.github.gaitwork.manual.Keys.ROLL;
import static io.github.gaitwork.manual.Keys.SWAP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SoulsLikeTest extends Duelling {
    @Test
    void aTiredKnightSwingsAsSoonAsTheStaminaIsBackAndPaysOnce() {
        hero.stamina = 15;
        play(30, L, 0);
        assertThat(hits).containsExactly("12 slash 10 NONE");
        assertThat(hero.stamina).isZero();
    }

    @Test
    void aPressIsLostIfTheStaminaTakesLongerThanTheBuffer() {
        hero.stamina = 5;
        play(60, L, 0);
        assertThat(hits).isEmpty();
    }

    @Test
    void aRollPassesThroughASlash() {
        play(30, L, ROLL);
        assertThat(hits).isEmpty();
    }

    @Test
    void aRollHasNoHitboxButStillReportsItsHitWindow() {
        play(1, ROLL, 0);
        assertThat(hero.melee.hitboxActive()).isFalse();
        assertThat(hero.melee.hitIndex()).isZero();
        assertThat(hero.melee.move().hitWindows()).hasSize(1);
    }

    @Test
    void aRollThatEndsTooSoonIsCaught() {
        play(5, 0, ROLL);
        play(30, L, 0);
        assertThat(hits).containsExactly("14 slash 10 NONE");
    }

    @Test
    void aSmashHasArmourAndAWhoosh() {
        List<String> sounds = new ArrayList<>();
        MeleeMachine melee = foe.melee;
        melee.addListener(new MeleeListener() {
            @Override
            public void onWindow(MeleeMachine m, String name, boolean open) {
                if (open && name.equals("whoosh")) {
                    sounds.add(name);
                }
            }
        });
        play(40, L, H);
        assertThat(hits).containsExactly("8 slash 10 ARMOUR", "27 smash 25 NONE");
        assertThat(sounds).containsExactly("whoosh");
    }

    @Test
    void theLightButtonPlungesInTheAir() {
        play(3, JUMP, 0);
        play(10, L, 0);
        assertThat(hits).containsExactly("7 plunge 18 NONE");
    }

    @Test
    void aHitChainsIntoAFlurryWhoseHitsGrow() {
        play(10, L, 0);
        play(1, 0, 0);
        play(40, L, 0);
        assertThat(hits)
                .containsExactly("8 slash 10 NONE", "20 flurry 4 NONE", "29 flurry 8 NONE", "38 flurry 12 NONE");
    }

    @Test
    void theComboWaitsTwentyTicksAtRest() {
        play(25 + 3 + 19, L, 0);
        byte[] saved = game.save();
        hero.melee.press(Pad.LIGHT);
        assertThat(hero.melee.move().name()).isEqualTo("flurry");
        game.restore(saved);
        play(1, 0, 0);
        hero.melee.press(Pad.LIGHT);
        assertThat(hero.melee.move().name()).isEqualTo("slash");
    }

    @Test
    void hasteSpeedsUpTheRunningSwingAndWearsOff() {
        play(12, H, 0);
        play(120, POTION, 0);
        // Tick 12 is 6 of the 14 between the armour and the whoosh, which haste puts at 4 and 13.
        assertThat(hits).containsExactly(12 + 16 - (4 + Math.round(9 * 6 / 14f)) + " smash 25 NONE");
        assertThat(hero.melee.weapon()).isSameAs(Moveset.HASTED.get("longsword"));
        play(1, 0, 0);
        assertThat(hero.melee.weapon()).isSameAs(Moveset.PLAIN.get("longsword"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 5, 13})
    void hasteLeavesARollItsTwelveInvulnerableTicks(int potionTick) {
        int invulnerable = 0;
        for (int tick = 0; tick < 30; tick++) {
            play(1, tick == potionTick ? ROLL | POTION : ROLL, 0);
            invulnerable += hero.melee.inWindow("invulnerable") ? 1 : 0;
        }
        assertThat(hero.melee.weapon()).isSameAs(Moveset.HASTED.get("longsword"));
        assertThat(invulnerable).isEqualTo(12);
    }

    @Test
    void hasteThatComesAndGoesNeitherSwapsBackNorCallsASwapOff() {
        play(5, H, 0);
        play(1, SWAP, 0);
        play(60, POTION, 0);
        assertThat(hero.melee.weapon()).isSameAs(Moveset.HASTED.get("axe"));
        play(100, 0, 0);
        assertThat(hero.melee.weapon()).isSameAs(Moveset.PLAIN.get("axe"));
    }

    @ParameterizedTest
    @CsvSource({"190, 60, 3", "60, 190, 2", "60, -60, 2"})
    void aSwingForOneTargetHitsTheNearestAndThenTheLowestId(int second, int third, long victim) {
        SoulsLike brawl = new SoulsLike(3);
        brawl.knights.get(1).body.x += second;
        brawl.knights.get(2).body.x += third;
        brawl.tick(SWAP | L, 0, 0);
        for (int tick = 0; tick < 30; tick++) {
            brawl.tick(0, 0, 0);
        }
        assertThat(brawl.knights)
                .filteredOn(knight -> knight.health < Knight.FULL)
                .extracting(knight -> knight.id)
                .containsExactly(victim);
    }

    @Test
    void blowsElevenTicksApartLeaveTheVictimFreeInEverySecond() {
        for (int second = 0; second < 10; second++) {
            int free = 0;
            for (int tick = 0; tick < 60; tick++) {
                if (hero.melee.clock() % 11 == 0) {
                    strikeHero();
                }
                free += hero.melee.ready() ? 1 : 0;
                play(1, 0, 0);
            }
            assertThat(free).isGreaterThan(10);
        }
    }

    /** Mostly one button at a time, each held for a while. */
    static int[] pads(long seed, int ticks) {
        int[] choices = {0, 0, 0, L, L, L, L, H, ROLL, CAST, G, G, JUMP, JUMP, L | POTION};
        Random random = new Random(seed);
        int[] pads = new int[ticks];
        for (int tick = 1; tick < ticks; tick++) {
            pads[tick] = random.nextInt(8) == 0 ? choices[random.nextInt(choices.length)] : pads[tick - 1];
        }
        return pads;
    }
}
