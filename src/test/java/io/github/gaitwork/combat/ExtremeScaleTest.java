package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;
import static io.github.gaitwork.combat.Fixtures.assertRefused;
import static io.github.gaitwork.combat.Fixtures.m;
import static io.github.gaitwork.combat.Fixtures.weapon;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Moves whose finite phases add up to the largest long, or nearly. */
class ExtremeScaleTest {
    @Test
    void windowsThatLastedToTheEndStillDoWhenThatBecomesFinite() {
        Move move = Move.builder("m")
                .windup(2)
                .attack(FOREVER - 1)
                .cancelWindow(2, FOREVER)
                .window("last", FOREVER, FOREVER)
                .build();
        Weapon fast = weapon(move).chain(move, 0, move, 2, FOREVER).build().scaled("fast", 2);
        Move scaled = fast.moves().get(0);
        long end = 1 + (1L << 62);
        assertThat(scaled.totalDuration()).isEqualTo(end);
        assertThat(List.of(
                        scaled.cancelWindows().get(0),
                        fast.chains(scaled).get(0).window()))
                .containsOnly(new MoveWindow(1, end));
        assertThat(scaled.windows("last")).containsExactly(new MoveWindow(end - 1, end));
    }

    @Test
    void aHitWindowAfterAnEndlessWindupIsNotSlowedIntoAnEndlessOne() {
        Weapon weapon = m(move -> move.windup(FOREVER).attack(1L << 61, 0, 1L << 61));
        assertRefused(
                () -> weapon.scaled("slow", 0.5f),
                "speed must keep every time below Long.MAX_VALUE, but 0.5 takes 4611686018427387904 there");
    }

    @Test
    void anyMoveThatBuildsCanBeSpedUpWithAllItsWindows() {
        Random random = new Random(1);
        for (int i = 0; i < 3_000; i++) {
            Move.Builder builder = Move.builder("m")
                    .windup(time(random))
                    .attack(Math.max(1, time(random)))
                    .cooldown(time(random));
            long total = builder.build().totalDuration();
            long split = Math.max(1, Math.min(time(random), total - 1));
            if (split < total) {
                long opens = total == FOREVER && random.nextBoolean() ? FOREVER : split;
                Move move = builder.window("a", 0, split)
                        .window("a", opens, total)
                        .cancelWindow(opens, total)
                        .build();
                Weapon weapon = weapon(move)
                        .chain(move, 0, move, 0, split)
                        .chain(move, 0, move, opens, total)
                        .build();
                Move fast = weapon.scaled("fast", new float[] {1, 1.0000001f, 2, 1e9f, Float.MAX_VALUE}[i % 5])
                        .moves()
                        .get(0);
                assertThat(fast.windows("a")).hasSize(2);
                assertThat(fast.windows("a").get(1).closes()).isEqualTo(fast.totalDuration());
            }
        }
    }

    private static long time(Random random) {
        return List.of(0L, FOREVER / 2, FOREVER - 3).get(random.nextInt(3)) + random.nextInt(4);
    }
}
