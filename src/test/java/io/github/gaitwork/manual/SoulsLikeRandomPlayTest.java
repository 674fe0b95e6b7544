package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random players duel under a {@link DuelReferee}. The hero also pauses and takes stray blows, on any tick. */
class SoulsLikeRandomPlayTest extends Duelling {
    private static final int ROUNDS = 30;
    private static final int BUTTONS = Integer.numberOfTrailingZeros(Knight.PADS);

    private final Set<String> seen = new HashSet<>();
    private final DuelReferee heroReferee = new DuelReferee(hero, seen);
    private final DuelReferee foeReferee = new DuelReferee(foe, seen);

    /** The same duel, but for wrong guesses that are rolled back. */
    private SoulsLike rolled = new SoulsLike();

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theDesignersRulesHold(long seed) {
        hero.melee.addListener(heroReferee);
        foe.melee.addListener(foeReferee);
        Random random = new Random(seed);
        RandomPlayer player = new RandomPlayer(random, BUTTONS);
        RandomPlayer rival = new RandomPlayer(random, BUTTONS);
        for (int round = 0; round < ROUNDS; round++) {
            hero.fireballs.flightTicks = 1 + random.nextInt(50);
            rolled.restore(game.save());
            for (int tick = 0; tick < 400; tick++) {
                disturb(random, player);
                int[] foePads = {rival.next(), tick % 2 * L, 0};
                tick(player.next(), foePads[round % foePads.length]);
            }
            assertThatNobodyIsStuck();
        }
        assertThat(seen)
                .contains("slash", "flurry", "plunge", "smash", "roll", "cast", "guard", "block", "jump", "air jump")
                .contains("PARRY", "ARMOUR", "NONE", "blockstun", "guard break");
    }

    private void disturb(Random random, RandomPlayer player) {
        if (random.nextInt(60) == 0) {
            int[] pads = {player.next(), random.nextInt(Knight.PADS), player.next()};
            pause(pads);
            heroReferee.onMenuClosed(pads[2]);
            rolled.restore(game.save());
        }
        if (random.nextInt(80) == 0 && !hero.melee.inWindow("invulnerable") && !hero.melee.inWindow("parry")) {
            heroReferee.onStruck(strikeHero());
            rolled.restore(game.save());
        }
        if (random.nextInt(10) == 0) {
            byte[] saved = rolled.save();
            for (int guess = random.nextInt(8); guess > 0; guess--) {
                rolled.tick(random.nextInt(Knight.PADS), random.nextInt(Knight.PADS));
            }
            rolled = random.nextBoolean() ? rolled : new SoulsLike();
            rolled.restore(saved);
        }
    }

    private void tick(int heroPad, int foePad) {
        heroReferee.beforeTick(heroPad);
        foeReferee.beforeTick(foePad);
        hero.control(heroPad);
        foe.control(foePad);
        heroReferee.afterControl();
        foeReferee.afterControl();
        game.fight();
        game.hits.forEach(hit -> (hit.victim() == hero ? heroReferee : foeReferee).onStruck(hit.defence()));

        rolled.tick(heroPad, foePad);
        assertArrayEquals(game.save(), rolled.save(), "a rollback changes nothing");
    }

    private void assertThatNobodyIsStuck() {
        for (int tick = 0; tick < 200; tick++) {
            tick(0, 0);
        }
        tick(L, L);
        assertThat(doing(hero)).isEqualTo("slash");
        assertThat(doing(foe)).isEqualTo("slash");
    }
}
