package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** A player who mashes chains, feints and swaps, judged from the weapons' numbers alone. */
class MashingProperties {
    @Provide
    Arbitrary<Long> seeds() {
        return Arbitraries.randomValue(Random::nextLong);
    }

    @Property(seed = "41", tries = 300)
    @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
    void noMoveStartsSoonerThanItsWeaponsNumbersAllow(@ForAll("seeds") long seed) {
        Random random = new Random(seed);
        List<Blueprint> armoury = List.of(new Blueprint("first", random), new Blueprint("second", random));
        MeleeMachine m = new MeleeMachine(armoury.get(0).weapon);
        Referee referee = new Referee(armoury);
        m.addListener(referee);
        for (int turn = 0; turn < 1_500; turn++) {
            switch (random.nextInt(16)) {
                case 0, 1, 2, 3, 4, 5 -> tap(m, random.nextInt(Blueprint.BUTTONS));
                case 6, 7 -> m.cancel();
                case 8 -> m.equip(armoury.get(random.nextInt(2)).weapon);
                case 9 -> m.confirmHit();
                default -> m.advance(random.nextInt(4));
            }
        }
        assertThat(referee.faults).isEmpty();
        for (String event : List.of("chain", "feint after a chain", "swap")) {
            Statistics.label(event)
                    .collect(referee.seen.contains(event))
                    .coverage(coverage -> coverage.check(true).count(count -> count >= 20));
        }
    }

    private static void tap(MeleeMachine m, int button) {
        m.press(button);
        m.release(button);
    }

    /** Nobody holds a charge or is frozen, so the clock alone tells how far a move has got. */
    private static final class Referee implements MeleeListener {
        final List<String> faults = new ArrayList<>();
        final Set<String> seen = new HashSet<>();

        private final List<Blueprint> armoury;
        private Blueprint weapon;
        private Blueprint.Swing swing;
        private long began;

        /** The earliest times at which a move may start from rest, and at which the running windup may be given up. */
        private long freeAt;

        private long feintAt;

        Referee(List<Blueprint> armoury) {
            this.armoury = armoury;
            weapon = armoury.get(0);
        }

        @Override
        public void onEnter(MeleeMachine m, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
            long now = m.clock();
            if (cause == MeleeCause.CANCELLED) {
                expect(mayCancel(now, previous), "a feint that gains time", m);
                seen.add(feintAt > began ? "feint after a chain" : "feint");
                freeAt = now;
            } else if (m.state() == MeleeState.WINDUP) {
                begin(m, previous, cause, now);
            }
        }

        private void begin(MeleeMachine m, MeleeState previous, MeleeCause cause, long now) {
            Blueprint inHand = armoury.get(m.weapon() == armoury.get(0).weapon ? 0 : 1);
            int index = Integer.parseInt(m.move().name().replace("move", ""));
            if (cause == MeleeCause.CHAINED) {
                boolean open = swing.links().stream()
                        .anyMatch(link -> link.to() == index && link.span().holds(now - began));
                expect(open && inHand == weapon, "a chain outside its window", m);
                seen.add("chain");
                feintAt = mayCancel(now, previous) || freeAt == FOREVER ? now : freeAt;
            } else {
                expect(now >= freeAt, "a move from rest before the last had ended", m);
                seen.add(inHand == weapon ? "opener" : "swap");
                feintAt = now;
            }
            weapon = inHand;
            swing = inHand.swings.get(index);
            began = now;
            long length = swing.move().totalDuration();
            freeAt = length == FOREVER ? FOREVER : now + length;
        }

        private boolean mayCancel(long now, MeleeState state) {
            return (state == MeleeState.WINDUP && swing.feint() && now >= feintAt)
                    || swing.cancels().stream().anyMatch(span -> span.holds(now - began));
        }

        private void expect(boolean holds, String fault, MeleeMachine m) {
            if (!holds) {
                faults.add(fault + "\n" + m);
            }
        }
    }
}
