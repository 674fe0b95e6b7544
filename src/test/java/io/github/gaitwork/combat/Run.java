package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.SWORD;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** A machine with its listeners. */
final class Run {
    final Log log = new Log();
    final Meddler meddler;
    final List<Weapon> weapons;
    final boolean meddling;
    MeleeMachine machine;
    private Scenario.Action gate = new Scenario.Action(Scenario.Verb.GATE, 0);

    Run(Scenario scenario, List<Weapon> weapons, boolean meddling) {
        this.weapons = weapons;
        this.meddling = meddling;
        meddler = new Meddler(scenario.seed(), weapons);
        adopt(new MeleeMachine(weapons.get(0), scenario.start()));
    }

    void apply(Scenario.Action action) {
        meddler.refill();
        gate = action.verb() == Scenario.Verb.GATE ? action : gate;
        try {
            action.applyTo(machine, weapons);
        } catch (Meddler.Tantrum tantrum) {
            assertThat(meddler.throwing).isTrue();
        }
    }

    /** Carries on in a new machine. */
    void hop() {
        adopt(copy());
    }

    /** A machine with the same state and gate, and no listeners. */
    MeleeMachine copy() {
        ByteBuffer buffer =
                ByteBuffer.allocate(machine.weapon().maxSnapshotSize()).order(ByteOrder.LITTLE_ENDIAN);
        machine.save(buffer);
        MeleeMachine copy = new MeleeMachine(SWORD);
        copy.restore(buffer.flip(), weapons);
        gate.applyTo(copy, weapons);
        return copy;
    }

    void assertHeardTheSameAs(Run other) {
        assertThat(List.of(log.entries, log.events, log.slices, log.dropped))
                .isEqualTo(List.of(other.log.entries, other.log.events, other.log.slices, other.log.dropped));
    }

    private void adopt(MeleeMachine next) {
        machine = next;
        if (meddling) {
            machine.addListener(meddler);
        }
        machine.addListener(log);
    }
}
