package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SoulsLikeProperties {
    private static final int TICKS = 600;

    @Property(seed = "1", tries = 100)
    void swappingThePlayersMirrorsTheDuel(@ForAll long seed, @ForAll boolean samePads) {
        int[] one = SoulsLikeTest.pads(seed, TICKS);
        // With the same pads, every hit is a trade.
        int[] other = samePads ? one : SoulsLikeTest.pads(~seed, TICKS);
        SoulsLike game = new SoulsLike(2);
        SoulsLike swapped = new SoulsLike(2);
        for (int tick = 0; tick < TICKS; tick++) {
            game.tick(one[tick], other[tick]);
            swapped.tick(other[tick], one[tick]);
            assertThat(List.of(view(swapped.knights.get(1)), view(swapped.knights.get(0))))
                    .isEqualTo(List.of(view(game.knights.get(0)), view(game.knights.get(1))));
        }
        assertThat(game.knights.get(0).health + game.knights.get(1).health).isLessThan(2 * Knight.FULL);
    }

    /** All but the opponent's id, which the swap changes. */
    private static List<Object> view(Knight knight) {
        return List.of(
                knight.health,
                knight.stamina,
                knight.melee.toString().replace("targets: " + (3 - knight.id), "targets: rival"));
    }
}
