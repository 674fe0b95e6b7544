package io.github.gaitwork.combat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** How long a swing lasts when it is retuned on every tick. */
class RetuneProperties {
    @Provide
    Arbitrary<Long> seeds() {
        return Arbitraries.randomValue(Random::nextLong);
    }

    @Example
    void aHasteThatFlickersDoesNotSlowTheSwing() {
        Weapon plain = Weapon.of(Move.of("m", 24, 4, 20));
        List<Weapon> tunings = List.of(plain, plain.scaled("hasted", 1.1f));
        assertThat(swingTime(tick -> tunings.get(tick % 2))).isBetween(44, 48);
    }

    @Property(seed = "31", tries = 300)
    void twoSpeedsThatAlternateGiveATimeBetweenTheirsWithinATickForEachEdge(@ForAll("seeds") long seed) {
        Random random = new Random(seed);
        Weapon weapon = weapon(random);
        List<Weapon> tunings = List.of(weapon.scaled("a", speed(random)), weapon.scaled("b", speed(random)));
        assertBetween(swingTime(tick -> tunings.get(tick % 2)), tunings, edges(weapon), 0);
    }

    @Property(seed = "32", tries = 100)
    void aSpeedThatFadesGivesATimeBetweenItsEndsWithinATickForEachEdge(@ForAll("seeds") long seed) {
        Random random = new Random(seed);
        Weapon weapon = weapon(random);
        float from = speed(random);
        float to = speed(random);
        int ticks = random.nextInt(5, 80);
        List<Weapon> tunings = IntStream.rangeClosed(0, ticks)
                .mapToObj(tick -> weapon.scaled("fading", from + (to - from) * tick / ticks))
                .toList();
        assertBetween(swingTime(tick -> tunings.get(Math.min(tick, ticks))), tunings, edges(weapon), 0);
    }

    @Property(seed = "33", tries = 200)
    void speedsInAnyOrderGiveATimeWithinAFurtherTenth(@ForAll("seeds") long seed) {
        Random random = new Random(seed);
        Weapon weapon = weapon(random);
        List<Weapon> tunings = Stream.generate(() -> weapon.scaled("any", speed(random)))
                .limit(random.nextInt(2, 6))
                .toList();
        assertBetween(swingTime(tick -> tunings.get(random.nextInt(tunings.size()))), tunings, edges(weapon), 0.1);
    }

    private static void assertBetween(int time, List<Weapon> tunings, long edges, double share) {
        LongSummaryStatistics times = tunings.stream()
                .mapToLong(tuning -> tuning.moves().get(0).totalDuration())
                .summaryStatistics();
        assertThat((double) time).isBetween(times.getMin() * (1 - share) - edges, times.getMax() * (1 + share) + edges);
    }

    private static int swingTime(IntFunction<Weapon> tuningAtTick) {
        MeleeMachine m = Fixtures.swinging(tuningAtTick.apply(0), 0);
        int tick = 0;
        for (; !m.ready() && tick < 1_000; tick++) {
            m.retune(tuningAtTick.apply(tick));
            m.advance(1);
        }
        return tick;
    }

    /** From a third of the speed to three times it, and for half of all draws within a fifth of 1. */
    private static float speed(Random random) {
        return (float) Math.pow(random.nextBoolean() ? 3 : 1.2, random.nextDouble(-1, 1));
    }

    private static Weapon weapon(Random random) {
        Move.Builder builder = Move.builder("m").windup(random.nextInt(40)).cooldown(random.nextInt(40));
        if (random.nextBoolean()) {
            builder.attack(random.nextInt(1, 12));
        } else {
            builder.attack(random.nextInt(1, 6), random.nextInt(6), random.nextInt(1, 6));
        }
        long total = builder.build().totalDuration();
        spans(random, total).forEach(span -> builder.window("named", span.opens(), span.closes()));
        spans(random, total).forEach(span -> builder.cancelWindow(span.opens(), span.closes()));
        Move move = builder.build();
        Weapon.Builder weapon = Fixtures.weapon(move).allowAlternatives();
        spans(random, total).forEach(span -> weapon.chain(move, 1, move, span.opens(), span.closes()));
        return weapon.build();
    }

    private static List<MoveWindow> spans(Random random, long total) {
        return random.longs(random.nextInt(3), 0, total).boxed().toList().stream()
                .map(opens -> new MoveWindow(opens, random.nextLong(opens, total) + 1))
                .toList();
    }

    /** The instants after the start at which a phase, window or chain begins or ends. */
    private static long edges(Weapon weapon) {
        Move move = weapon.moves().get(0);
        List<MoveWindow> spans = new ArrayList<>(List.of(new MoveWindow(0, move.totalDuration())));
        spans.addAll(move.hitWindows());
        spans.addAll(move.cancelWindows());
        spans.addAll(move.windows("named"));
        weapon.chains(move).forEach(chain -> spans.add(chain.window()));
        return spans.stream()
                .flatMap(span -> Stream.of(span.opens(), span.closes()))
                .filter(edge -> edge > 0)
                .distinct()
                .count();
    }
}
