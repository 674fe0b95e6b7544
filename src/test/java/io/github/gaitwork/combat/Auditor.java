package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A listener that fails unless transitions follow the table and pair up, windows pair up, slices join up, and no hit is repeated. */
final class Auditor implements MeleeListener {
    private final List<Blueprint> blueprints;
    private final Set<List<Long>> hits = new HashSet<>();

    /** Kept apart, since the machine would hide an assertion's error behind another listener's exception. */
    private final List<String> faults = new ArrayList<>();

    private final Set<String> open = new HashSet<>();
    /** Whether the run retunes. If so, slices need not join up and hits may repeat. */
    boolean retunes;

    private MeleeState state;
    private List<Object> leaving;
    private long elapsed;

    Auditor(List<Blueprint> blueprints, MeleeMachine machine) {
        this.blueprints = blueprints;
        state = machine.state();

        Blueprint.WINDOW_NAMES.stream().filter(machine::inWindow).forEach(open::add);
    }

    @Override
    public void onExit(MeleeMachine m, MeleeState next, MeleeCause cause) {
        expect(leaving == null && m.state() == state, "exit from a state not entered");
        expect(TransitionTableTest.cell(state, cause).contains(next), "transition outside the table");
        followRetune(m);
        followReset(m);
        expect(m.elapsed() == elapsed, "time passed without a slice");
        expect(open.isEmpty() || next == ATTACK || next == MeleeState.COOLDOWN, "window outlives its move");
        leaving = List.of(state, next, cause);
    }

    @Override
    public void onEnter(MeleeMachine m, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
        expect(List.of(previous, m.state(), cause).equals(leaving), "enter without its exit");
        leaving = null;
        state = m.state();
        elapsed = 0;

        hits.clear();
    }

    @Override
    public void onUpdate(MeleeMachine m, long from, long to) {
        expect(leaving == null && m.state() == state, "slice of a state not entered");
        followRetune(m);
        followReset(m);
        expect(from == elapsed && from == m.elapsed() && from < to, "slices do not join up");
        expect(state != ATTACK || part(m, from) == part(m, to - 1), "slice spans a hit window's edge");
        for (Blueprint.Mark mark : swing(m).marks()) {
            for (long edge : List.of(mark.span().opens(), mark.span().closes())) {
                long ahead = edge - m.moveTime();
                expect(
                        state == MeleeState.IDLE || m.charging() || edge == FOREVER || ahead <= 0 || ahead >= to - from,
                        "slice spans a named window's edge");
            }
        }
        expectWindows(m);
        elapsed = to;
    }

    @Override
    public void onWindow(MeleeMachine m, String name, boolean opens) {
        expect(opens ? open.add(name) : open.remove(name), "window event without its partner");
    }

    private void expectWindows(MeleeMachine m) {
        expect(
                Blueprint.WINDOW_NAMES.stream().allMatch(name -> m.inWindow(name) == open.contains(name)),
                "inWindow disagrees with the events");
    }

    /** A retune moves the time, and may forget targets. */
    private void followRetune(MeleeMachine m) {
        if (retunes) {
            elapsed = m.elapsed();
            hits.clear();
        }
    }

    /** A reset at rest starts the time again, with no transition. */
    private void followReset(MeleeMachine m) {
        if (m.state() == MeleeState.IDLE && m.elapsed() == 0) {
            elapsed = 0;
        }
    }

    void tryHit(MeleeMachine m, long target) {
        followRetune(m);
        if (m.tryHit(target)) {
            long part = part(m, m.elapsed());
            expect(m.state() == ATTACK && part % 2 == 0, "hit outside a hit window");
            expect(hits.add(List.of(part, target)), "target hit twice");
            expect(
                    hits.stream().filter(hit -> hit.get(0) == part).count() <= swing(m).maxTargets(),
                    "too many targets");
        }
    }

    void assertSound(MeleeMachine m) {
        expect(leaving == null && m.state() == state, "exit without its enter");
        expect(m.progress() >= 0 && m.progress() <= 1 && m.charge() >= 0 && m.charge() <= 1, "fraction out of range");
        expect(m.timeLeft() >= 0 && m.moveTime() >= 0 && (retunes || m.clock() >= m.elapsed()), "time overflowed");
        expectWindows(m);
        assertThat(faults).isEmpty();
    }

    private long part(MeleeMachine m, long attackTime) {
        List<Long> parts = swing(m).parts();
        int part = 0;
        for (long time = attackTime;
                part < parts.size() && parts.get(part) != FOREVER && time >= parts.get(part);
                part++) {
            time -= parts.get(part);
        }
        return part;
    }

    private Blueprint.Swing swing(MeleeMachine m) {
        return blueprints.stream()
                .filter(blueprint -> blueprint.weapon == m.weapon())
                .flatMap(blueprint -> blueprint.swings.stream())
                .filter(swing -> swing.move().equals(m.move()))
                .findFirst()
                .orElseThrow();
    }

    private void expect(boolean holds, String fault) {
        if (!holds) {
            faults.add(fault);
        }
    }
}
