package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.manual.SoulsLike.Hit;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SoulsLikeProperties {
    private static final int TICKS = 600;

    @Property(seed = "1", tries = 100)
    void nobodyAttacksInAStunOrGetsStuck(@ForAll long seed) {
        Random random = new Random(seed);
        SoulsLike game = new SoulsLike();
        Knight hero = game.first;
        byte[] saved = game.save();
        for (int turn = 0; turn < 200; turn++) {
            switch (random.nextInt(12)) {
                case 0 -> saved = game.save();
                case 1 -> game.restore(saved);
                case 2 -> game.apply(new Hit(game.second, hero, 10, game.defence(hero.melee)));
                default -> {}
            }
            int pad = random.nextBoolean() ? random.nextInt(128) : 1 << random.nextInt(8); // a bit for each button
            for (int ticks = random.nextInt(12); ticks > 0; ticks--) {
                game.tick(pad, 0);
                assertFalse(hero.melee.stunLeft() > 0 && hero.melee.state() == MeleeState.WINDUP);
            }
        }
        for (int tick = 0; tick < 200; tick++) {
            game.tick(0, 0);
        }
        assertTrue(hero.melee.ready());
    }

    @Property(seed = "1", tries = 100)
    void swappingThePlayersMirrorsTheDuel(@ForAll long seed, @ForAll boolean samePads) {
        int[] one = SoulsLikeTest.pads(seed, TICKS);
        // With the same pads, every hit is a trade.
        int[] other = samePads ? one : SoulsLikeTest.pads(~seed, TICKS);
        SoulsLike game = new SoulsLike();
        SoulsLike swapped = new SoulsLike();
        for (int tick = 0; tick < TICKS; tick++) {
            game.tick(one[tick], other[tick]);
            swapped.tick(other[tick], one[tick]);
            assertThat(List.of(view(swapped.second), view(swapped.first)))
                    .isEqualTo(List.of(view(game.first), view(game.second)));
        }
        assertThat(game.first.health + game.second.health).isLessThan(2 * Knight.FULL);
    }

    /** All but the opponent's id, which the swap changes. */
    private static List<Object> view(Knight knight) {
        return List.of(
                knight.health,
                knight.stamina,
                knight.melee.toString().replace("targets: " + (3 - knight.id), "targets: rival"));
    }
}
