package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;
import static io.github.gaitwork.combat.Fixtures.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MeleeProperties {
    @Provide
    Arbitrary<Scenario> small() {
        return Scenario.any(false);
    }

    @Provide
    Arbitrary<Scenario> huge() {
        return Scenario.any(true);
    }

    @Property(seed = "1", tries = 200)
    void theMachineAgreesWithAModelThatRunsTickByTick(@ForAll("small") Scenario scenario) {
        List<Weapon> weapons = scenario.weapons();
        MeleeMachine m = new MeleeMachine(weapons.get(0), scenario.start());
        Log log = Log.of(m);
        TickModel model = new TickModel(scenario.blueprints(), scenario.start());
        for (Scenario.Action action : scenario.actions()) {
            if (action.verb() == Scenario.Verb.HIT) {
                assertThat(m.tryHit(action.amount())).isEqualTo(model.tryHit(action.amount(), true));
            } else {
                action.applyTo(m, weapons);
                model.apply(action);
            }
            assertThat(Scenario.queries(m)).isEqualTo(model.queries());
        }
        assertThat(log.entries).isEqualTo(model.entries);
        assertThat(log.windows).isEqualTo(model.windowEvents);
    }

    @Property(seed = "2", tries = 120)
    void howTimeIsSlicedChangesNothing(@ForAll("huge") Scenario scenario, @ForAll boolean meddling) {
        List<Weapon> weapons = scenario.weapons();
        Run whole = new Run(scenario, weapons, meddling);
        Run sliced = new Run(scenario, weapons, meddling);
        whole.meddler.inUpdates = false;
        sliced.meddler.inUpdates = false;
        Random knife = new Random(scenario.seed());
        for (Scenario.Action action : scenario.actions()) {
            whole.apply(action);
            if (action.verb() == Scenario.Verb.ADVANCE) {
                sliced.meddler.refill();
                long left = action.amount();
                for (int cuts = knife.nextInt(12); cuts > 0 && left > 0; cuts--) {
                    long slice = knife.nextLong(knife.nextBoolean() ? left : Math.min(left, 3));
                    sliced.machine.advance(slice);
                    left -= slice;
                }
                sliced.machine.advance(left);
            } else {
                sliced.apply(action);
            }
            assertThat(bytes(sliced.machine)).isEqualTo(bytes(whole.machine));
        }
        assertThat(sliced.log.entries).isEqualTo(whole.log.entries);
        assertThat(sliced.log.windows).isEqualTo(whole.log.windows);
        assertThat(sliced.log.dropped).isEqualTo(whole.log.dropped);
    }

    @Property(seed = "3", tries = 120)
    void transitionsFollowTheTableAndPairUpAndNoTargetIsHitTwice(
            @ForAll("huge") Scenario scenario,
            @ForAll boolean meddling,
            @ForAll boolean throwing,
            @ForAll boolean retunes) {
        List<Blueprint> blueprints = scenario.blueprints();
        Run run = new Run(
                scenario, blueprints.stream().map(blueprint -> blueprint.weapon).toList(), meddling);
        Auditor auditor = new Auditor(blueprints, run.machine);
        // The auditor must hear of an enter before the meddler hits in it.
        run.machine.removeListener(run.meddler);
        run.machine.addListener(auditor);
        if (meddling) {
            run.machine.addListener(run.meddler);
        }
        run.meddler.hitter = auditor::tryHit;
        run.meddler.throwing = throwing;
        run.meddler.retunes = retunes;
        run.meddler.inDrops = true;
        auditor.retunes = retunes;
        for (Scenario.Action action : retunes ? scenario.actions() : scenario.withoutRetunes()) {
            if (action.verb() == Scenario.Verb.HIT) {
                auditor.tryHit(run.machine, action.amount());
            } else {
                run.apply(action);
            }
            auditor.assertSound(run.machine);
        }
    }

    @Property(seed = "4", tries = 60)
    void aListenerThatThrowsChangesNothingForTheMachineOrLaterListeners(@ForAll("huge") Scenario scenario) {
        List<Weapon> weapons = scenario.weapons();
        Run calm = new Run(scenario, weapons, true);
        Run stormy = new Run(scenario, weapons, true);
        stormy.meddler.throwing = true;
        for (Scenario.Action action : scenario.actions()) {
            calm.apply(action);
            stormy.apply(action);
            assertThat(bytes(stormy.machine)).isEqualTo(bytes(calm.machine));
        }
        stormy.assertHeardTheSameAs(calm);
    }

    @Property(seed = "10", tries = 120)
    void theMachineIsFirstReadyAfterTimeUntilReady(@ForAll("small") Scenario scenario) {
        Run run = new Run(scenario, scenario.weapons(), false);
        for (Scenario.Action action : scenario.actions()) {
            run.apply(action);
            MeleeMachine copy = run.copy();
            long waited = 0;
            // Longer than a stun, a freeze and two moves that end.
            for (; !copy.ready() && waited < 250; waited++) {
                copy.advance(1);
            }
            assertThat(run.machine.timeUntilReady()).isEqualTo(copy.ready() ? waited : FOREVER);
        }
    }

    @Property(seed = "7", tries = 40)
    void halfSpeedIsTheSameFightWithEveryTimeDoubled(@ForAll("small") Scenario scenario) {
        List<Weapon> weapons = scenario.weapons();
        List<Weapon> slowed = scenario.blueprints(2).stream()
                .map(blueprint -> blueprint.weapon.scaled(blueprint.weapon.name(), 0.5f))
                .toList();
        Run normal = new Run(scenario, weapons, false);
        Run slow = new Run(scenario, slowed, false);
        Set<Scenario.Verb> timed =
                Set.of(Scenario.Verb.ADVANCE, Scenario.Verb.FREEZE, Scenario.Verb.INTERRUPT, Scenario.Verb.SET_STUN);
        // A retune rounds, and more finely at half speed.
        for (Scenario.Action action : scenario.withoutRetunes()) {
            normal.apply(action);
            slow.apply(new Scenario.Action(action.verb(), action.amount() * (timed.contains(action.verb()) ? 2 : 1)));
            assertThat(unitless(slow.machine)).isEqualTo(unitless(normal.machine));
            assertThat(slow.machine.elapsed()).isEqualTo(2 * normal.machine.elapsed());
        }
    }

    @Property(seed = "8", tries = 120)
    void scalingKeepsTheOrderOfEveryEdge(@ForAll("small") Scenario scenario) {
        Weapon weapon = scenario.weapons().get(0);
        float speed = (float) Math.exp(new Random(scenario.seed()).nextDouble(-2, 4));
        Weapon scaled = weapon.scaled("scaled", speed);
        assertThat(scaled.moves()).hasSameSizeAs(weapon.moves());
        for (Move move : scaled.moves()) {
            Move original = weapon.moves().stream()
                    .filter(each -> each.name().equals(move.name()))
                    .findFirst()
                    .orElseThrow();
            assertThat(ranks(scaled, move)).isEqualTo(ranks(weapon, original));
        }
    }

    @Property(seed = "9", tries = 120)
    void beingHeardChangesNothing(@ForAll("huge") Scenario scenario, @ForAll MeleeState only) {
        List<Weapon> weapons = scenario.weapons();
        Run heard = new Run(scenario, weapons, false);
        MeleeMachine unheard = new MeleeMachine(weapons.get(0), scenario.start());
        MeleeMachine partly = new MeleeMachine(weapons.get(0), scenario.start());
        Log log = new Log();
        partly.addListener(only, log);
        for (Scenario.Action action : scenario.actions()) {
            heard.apply(action);
            action.applyTo(unheard, weapons);
            action.applyTo(partly, weapons);
            assertThat(bytes(heard.machine)).isEqualTo(bytes(unheard)).isEqualTo(bytes(partly));
        }
        assertThat(log.slices)
                .isEqualTo(heard.log.slices.stream()
                        .filter(slice -> slice.startsWith(only.name()))
                        .toList());
    }

    /** For each edge of a phase or window, how many distinct instants come before it. */
    private static List<Integer> ranks(Weapon weapon, Move move) {
        List<Long> edges = move.timeline.edges();
        edges.addAll(List.of(0L, FOREVER));
        for (MoveChain chain : weapon.chainsFrom(move)) {
            edges.addAll(List.of(chain.window().opens(), chain.window().closes()));
        }
        TreeSet<Long> instants = new TreeSet<>(edges);
        return edges.stream().map(edge -> instants.headSet(edge).size()).toList();
    }

    private static List<Object> unitless(MeleeMachine m) {
        return List.of(
                m.state(),
                m.move().name(),
                m.progress(),
                m.hitboxActive(),
                m.canCancel(),
                m.ready(),
                m.hitIndex(),
                m.inWindow("a"));
    }
}
