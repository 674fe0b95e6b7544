package io.github.gaitwork.combat;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

class PressFailureProperties {
    @Provide
    Arbitrary<Scenario> small() {
        return Scenario.any(false);
    }

    @Provide
    Arbitrary<Scenario> huge() {
        return Scenario.any(true);
    }

    @Property(seed = "21", tries = 200)
    @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
    void theReasonsAreThoseOfAModelThatRunsTickByTick(@ForAll("small") Scenario scenario) {
        Run run = new Run(scenario, scenario.weapons(), false);
        TickModel model = new TickModel(scenario.blueprints(), scenario.start());
        Random random = new Random(scenario.seed());
        for (Scenario.Action action : scenario.actions()) {
            if (random.nextInt(10) == 0) {
                run.hop();
            }
            run.apply(action);
            model.apply(action);
            assertThat(run.log.dropped).hasSameSizeAs(model.dropped);
        }
        assertThat(run.log.dropped).isEqualTo(model.dropped);

        for (PressFailure why : PressFailure.values()) {
            Statistics.label(why.name())
                    .collect(model.dropped.stream().anyMatch(drop -> drop.endsWith(why.name())))
                    .coverage(coverage -> coverage.check(true).count(count -> count >= 10));
        }
    }

    @Property(seed = "22", tries = 200)
    void everyPressStartsAMoveOrIsReportedOnceOrStillWaits(
            @ForAll("huge") Scenario scenario, @ForAll boolean throwing) {
        Run run = new Run(scenario, scenario.weapons(), true);
        Ledger ledger = new Ledger();
        run.machine.addListener(ledger);
        run.meddler.presser = ledger::press;
        run.meddler.inDrops = true;
        run.meddler.throwing = throwing;
        Random random = new Random(scenario.seed());
        byte[] saved = Fixtures.bytes(run.machine);
        for (Scenario.Action action : scenario.actions()) {
            if (action.verb() == Scenario.Verb.PRESS) {
                ledger.owed[(int) action.amount()]++;
            }
            run.apply(action);
            int dice = random.nextInt(20);
            if (dice == 0) {
                saved = Fixtures.bytes(run.machine);
            } else if (dice <= 2) {
                ledger.restore(run.machine, saved, run.weapons, dice == 2);
            }
            ledger.assertOnlyTheWaitingPressIsOwed(run.machine);
        }
    }

    /** Counts, for each button, the presses that have neither started a move nor been reported. */
    private static final class Ledger implements MeleeListener {
        final int[] owed = new int[Blueprint.BUTTONS + 1];

        void press(MeleeMachine m, int button) {
            owed[button]++;
            m.press(button);
        }

        /** A restore forgets the waiting press, and may bring back one that was settled. */
        void restore(MeleeMachine m, byte[] saved, List<Weapon> weapons, boolean lenient) {
            countWaitingPress(m, -1);
            if (lenient) {
                m.restoreLenient(ByteBuffer.wrap(saved), weapons);
            } else {
                m.restore(ByteBuffer.wrap(saved), weapons);
            }
            countWaitingPress(m, 1);
        }

        void assertOnlyTheWaitingPressIsOwed(MeleeMachine m) {
            for (int button = 0; button < owed.length; button++) {
                assertThat(owed[button]).isEqualTo(button == m.waitingButton() ? 1 : 0);
            }
        }

        @Override
        public void onExit(MeleeMachine m, MeleeState next, MeleeCause cause) {
            if (cause == MeleeCause.STARTED || cause == MeleeCause.CHAINED) {
                owed[m.waitingButton()]--;
            }
        }

        @Override
        public void onPressDropped(MeleeMachine m, int button, PressFailure why) {
            owed[button]--;
        }

        private void countWaitingPress(MeleeMachine m, int change) {
            if (m.waitingButton() >= 0) {
                owed[m.waitingButton()] += change;
            }
        }
    }
}
