package io.github.gaitwork.manual;

import static io.github.gaitwork.manual.Moveset.LIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
        play(3, Knight.JUMP, 0);
        play(10, L, 0);
        assertThat(hits).containsExactly("7 plunge 18 NONE");
    }

    @Test
    void aHitChainsIntoAFlurryWhoseHitsGrow() {
        play(10, L, 0);
        play(1, 0, 0);
        play(40, L, 0);
        assertThat(hits)
                .containsExactly("8 slash 10 NONE", "20 flurry 4 NONE", "29 flurry 8 NONE", "38 flurry 16 NONE");
    }

    @Test
    void theComboWaitsTwentyTicksAtRest() {
        play(25 + 19, L, ROLL);
        byte[] saved = game.save();
        hero.melee.press(LIGHT);
        assertThat(hero.melee.move().name()).isEqualTo("flurry");
        game.restore(saved);
        play(1, 0, 0);
        hero.melee.press(LIGHT);
        assertThat(hero.melee.move().name()).isEqualTo("slash");
    }

    @Test
    void hasteSpeedsUpTheRunningSwingAndWearsOff() {
        play(12, H, 0);
        play(120, Knight.POTION, 0);
        // Tick 12 is 6 of the 14 between the armour and the whoosh, which haste puts at 4 and 13.
        assertThat(hits).containsExactly(12 + 16 - (4 + Math.round(9 * 6 / 14f)) + " smash 25 NONE");
        assertThat(hero.melee.weapon()).isSameAs(Moveset.HASTED);
        play(1, 0, 0);
        assertThat(hero.melee.weapon()).isSameAs(Moveset.SWORD);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 5, 13})
    void hasteLeavesARollItsTwelveInvulnerableTicks(int potionTick) {
        int invulnerable = 0;
        for (int tick = 0; tick < 30; tick++) {
            play(1, tick == potionTick ? ROLL | Knight.POTION : ROLL, 0);
            invulnerable += hero.melee.inWindow("invulnerable") ? 1 : 0;
        }
        assertThat(hero.melee.weapon()).isSameAs(Moveset.HASTED);
        assertThat(invulnerable).isEqualTo(12);
    }

    @Test
    void rollingBackWrongGuessesOnEveryTickChangesNothing() {
        int ticks = 10_000;
        int[] heroPads = pads(1, ticks);
        int[] foePads = pads(2, ticks);
        Random random = new Random(3);
        SoulsLike rolled = new SoulsLike();
        Set<Object> seen = new HashSet<>();
        for (int tick = 0; tick < ticks; tick++) {
            byte[] saved = rolled.save();
            for (int guess = random.nextInt(8); guess > 0; guess--) {
                rolled.tick(heroPads[tick], random.nextInt(Knight.PADS));
            }
            // A new game knows nothing but the bytes.
            rolled = random.nextBoolean() ? rolled : new SoulsLike();
            rolled.restore(saved);
            rolled.tick(heroPads[tick], foePads[tick]);
            game.tick(heroPads[tick], foePads[tick]);
            assertThat(rolled.save()).isEqualTo(game.save());
            game.hits.forEach(hit -> seen.add(hit.defence()));
            seen.addAll(List.of(hero.melee.move(), hero.melee.weapon()));
        }
        assertThat(seen)
                .containsAll(List.of(SoulsLike.Defence.values()))
                .containsAll(Moveset.SWORD.moves())
                .containsAll(Moveset.HASTED.moves());
    }

    /** Mostly one button at a time, each held for a while. */
    static int[] pads(long seed, int ticks) {
        int[] choices = {0, 0, 0, L, L, L, L, H, ROLL, CAST, G, G, JUMP, JUMP, L | Knight.POTION};
        Random random = new Random(seed);
        int[] pads = new int[ticks];
        for (int tick = 1; tick < ticks; tick++) {
            pads[tick] = random.nextInt(8) == 0 ? choices[random.nextInt(choices.length)] : pads[tick - 1];
        }
        return pads;
    }
}
