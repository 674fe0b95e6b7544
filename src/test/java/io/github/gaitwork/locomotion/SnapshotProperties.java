package io.github.gaitwork.locomotion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gaitwork.locomotion.RandomPlay.Tick;
import java.nio.ByteBuffer;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;

@Domain(RandomPlay.class)
class SnapshotProperties {
    @Property(seed = "21")
    void movingIntoANewMachineAtEveryStepChangesNothing(@ForAll LocomotionRules rules, @ForAll List<Tick> ticks) {
        LocomotionMachine kept = new LocomotionMachine(rules);
        LocomotionMachine moved = new LocomotionMachine(rules);
        for (Tick tick : ticks) {
            tick.command(kept);
            tick.command(moved);
            moved = Story.copy(moved);
            tick.step(kept);
            tick.step(moved);
            moved = Story.copy(moved);
            assertThat(Shown.by(moved)).isEqualTo(Shown.by(kept));
            assertThat(Story.bytes(moved)).isEqualTo(Story.bytes(kept));
        }
    }

    @Property(seed = "22", tries = 100)
    void restoringLeavesNoFieldOfTheOldMemory(
            @ForAll LocomotionRules rules,
            @ForAll LocomotionRules others,
            @ForAll List<Tick> first,
            @ForAll List<Tick> second) {
        LocomotionMachine saved = after(rules, first);
        LocomotionMachine used = after(others, second);
        used.restore(ByteBuffer.wrap(Story.bytes(saved)));
        assertThat(used).usingRecursiveComparison().isEqualTo(saved);
    }

    @Property(seed = "26", tries = 100)
    void resettingLeavesNoFieldOfTheOldMemory(@ForAll LocomotionRules rules, @ForAll List<Tick> ticks) {
        LocomotionMachine used = after(rules, ticks);
        used.reset();
        assertThat(used).usingRecursiveComparison().isEqualTo(new LocomotionMachine(rules));
    }

    @Property(seed = "23")
    void restoreLenientIsTheSameAsAChangeOfRules(
            @ForAll LocomotionRules rules, @ForAll LocomotionRules others, @ForAll List<Tick> ticks) {
        LocomotionMachine original = after(rules, ticks);
        LocomotionMachine restored = new LocomotionMachine(others);
        restored.restoreLenient(ByteBuffer.wrap(Story.bytes(original)));
        assertThat(restored.rules()).isSameAs(others);
        original.setRules(others);
        for (Tick tick : ticks) {
            tick.play(original);
            tick.play(restored);
            assertThat(Shown.by(restored)).isEqualTo(Shown.by(original));
        }
    }

    @Property(seed = "24", tries = 20)
    void aMutatedSnapshotIsRefusedCleanlyOrRuns(@ForAll LocomotionRules rules, @ForAll List<Tick> ticks) {
        byte[] good = Story.bytes(after(rules, ticks));
        String goodText = after(rules, ticks).toString();
        for (int bit = 0; bit < good.length * 8; bit++) {
            byte[] mutated = good.clone();
            mutated[bit / 8] ^= (byte) (1 << (bit % 8));
            LocomotionMachine machine = Story.usual().play("G A+").machine;
            byte[] before = Story.bytes(machine);
            ByteBuffer buffer = ByteBuffer.wrap(mutated);
            try {
                machine.restore(buffer);
            } catch (IllegalArgumentException refused) {
                assertThat(buffer.position()).isZero();
                assertThat(Story.bytes(machine)).isEqualTo(before);
                continue;
            }
            if (mutated[1] != good[1]) {
                continue; // It has become a snapshot of an older version.
            }
            assertThat(Story.bytes(machine)).isEqualTo(mutated);
            assertThat(machine.toString()).isNotEqualTo(goodText);
            for (Tick tick : ticks) {
                tick.command(machine);
                machine = Story.copy(machine);
                tick.step(machine);
            }
            assertThat(machine.timeInState()).isNotNegative();
            assertThat(machine.airJumpsLeft()).isBetween(0, machine.rules().airJumps());
        }
    }

    @Property(seed = "25", tries = 20)
    void aTruncatedSnapshotIsRefusedCleanly(@ForAll LocomotionRules rules, @ForAll List<Tick> ticks) {
        byte[] good = Story.bytes(after(rules, ticks));
        LocomotionMachine machine = Story.usual().play("G A+").machine;
        byte[] before = Story.bytes(machine);
        for (int length = 0; length < good.length; length++) {
            ByteBuffer buffer = ByteBuffer.wrap(good, 0, length);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> machine.restore(buffer))
                    .withMessage("locomotion snapshot is truncated: %d of 136 bytes", length);
            assertThat(buffer.position()).isZero();
            assertThat(Story.bytes(machine)).isEqualTo(before);
        }
    }

    /** Ends between a tick's commands and its step, where a press can be latched. */
    private static LocomotionMachine after(LocomotionRules rules, List<Tick> ticks) {
        LocomotionMachine machine = new LocomotionMachine(rules);
        ticks.subList(1, ticks.size()).forEach(tick -> tick.play(machine));
        ticks.get(0).command(machine);
        return machine;
    }
}
