package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.SWORD;
import static io.github.gaitwork.combat.Fixtures.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MeleeSnapshotProperties {
    @Provide
    Arbitrary<Scenario> huge() {
        return Scenario.any(true);
    }

    @Property(seed = "5", tries = 120)
    void restoringIntoANewMachineAtEveryStepChangesNothing(
            @ForAll("huge") Scenario scenario, @ForAll boolean meddling) {
        List<Weapon> weapons = scenario.weapons();
        Run steady = new Run(scenario, weapons, meddling);
        Run hopping = new Run(scenario, weapons, meddling);
        for (Scenario.Action action : scenario.actions()) {
            steady.apply(action);
            hopping.apply(action);
            hopping.hop();
            assertThat(bytes(hopping.machine)).isEqualTo(bytes(steady.machine));
            assertThat(Scenario.queries(hopping.machine)).isEqualTo(Scenario.queries(steady.machine));
        }
        hopping.assertHeardTheSameAs(steady);
    }

    @Property(seed = "6", tries = 50)
    void aDamagedSnapshotIsRefusedWithNothingChangedOrElseRuns(@ForAll("huge") Scenario scenario) {
        List<Weapon> weapons = scenario.weapons();
        Run run = new Run(scenario, weapons, true);
        Random random = new Random(scenario.seed());
        for (Scenario.Action action : scenario.actions()) {
            run.apply(action);
            byte[] sound = bytes(run.machine);
            byte[] damaged = damage(sound, random);
            ByteBuffer from = ByteBuffer.wrap(damaged);
            try {
                run.machine.restore(from, weapons);
                if (damaged[1] == sound[1]) {
                    assertThat(bytes(run.machine)).isEqualTo(Arrays.copyOf(damaged, from.position()));
                }
                assertThat(damaged).hasSameSizeAs(sound);
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal).hasMessageContaining("melee snapshot");
                assertThat(from.position()).isZero();
                assertThat(bytes(run.machine)).isEqualTo(sound);
            }
        }
    }

    @Property(seed = "11", tries = 120)
    void restoreTakesWhateverSaveWritesEvenWithRebuiltWeaponsInPlay(@ForAll("huge") Scenario scenario) {
        List<Weapon> listed = scenario.weapons();
        // Equal weapons of the same names, but other objects.
        List<Weapon> rebuilt = scenario.weapons();
        Run run = new Run(scenario, listed, true);
        Random random = new Random(scenario.seed());
        for (Scenario.Action action : scenario.actions()) {
            if (action.verb() == Scenario.Verb.EQUIP && random.nextBoolean()) {
                run.meddler.refill();
                action.applyTo(run.machine, rebuilt);
            } else {
                run.apply(action);
            }
            assertThat(bytes(run.copy())).isEqualTo(bytes(run.machine));
        }
    }

    @Property(seed = "12", tries = 120)
    void restoreLenientTakesItUnderAnyPatchThatKeepsTheName(@ForAll("huge") Scenario scenario) {
        Run run = new Run(scenario, scenario.weapons(), true);
        Random random = new Random(scenario.seed() + 1);
        for (Scenario.Action action : scenario.actions()) {
            run.apply(action);
            MeleeMachine saved = run.machine;
            Weapon patched = new Blueprint(saved.weapon().name(), random).weapon;
            MeleeMachine loaded = new MeleeMachine(SWORD);
            Log log = Log.of(loaded);
            ByteBuffer from = ByteBuffer.wrap(bytes(saved));
            loaded.restoreLenient(from, List.of(patched));

            assertThat(from.remaining()).isZero();
            assertThat(List.of(loaded.clock(), loaded.stunLeft(), loaded.freezeLeft(), loaded.waitingButton()))
                    .isEqualTo(List.of(saved.clock(), saved.stunLeft(), saved.freezeLeft(), -1));
            assertThat(patched.moves()).contains(loaded.move());
            assertThat(bytes(Fixtures.restored(bytes(loaded), patched))).isEqualTo(bytes(loaded));
            loaded.advance(0);
            assertThat(log.events).as("nothing is left half done").isEmpty();
        }
    }

    @Property(seed = "13", tries = 60)
    void withNoPatchRestoreLenientOnlyLetsGoOfTheButtons(@ForAll("huge") Scenario scenario) {
        List<Weapon> weapons = scenario.weapons();
        Run run = new Run(scenario, weapons, false);
        for (Scenario.Action action : scenario.actions()) {
            run.apply(action);
            MeleeMachine expected = run.copy();
            expected.dropPress();
            for (int button = 0; button < Blueprint.BUTTONS; button++) {
                expected.release(button);
            }
            MeleeMachine loaded = new MeleeMachine(SWORD);
            loaded.restoreLenient(ByteBuffer.wrap(bytes(run.machine)), weapons);
            assertThat(loaded).hasToString(expected.toString());
        }
    }

    @Property(seed = "14", tries = 50)
    void aDamagedSnapshotIsRefusedLenientlyTooOrElseGivesASoundMachine(@ForAll("huge") Scenario scenario) {
        List<Weapon> weapons = scenario.weapons();
        Run run = new Run(scenario, weapons, true);
        Random random = new Random(scenario.seed());
        for (Scenario.Action action : scenario.actions()) {
            run.apply(action);
            byte[] sound = bytes(run.machine);
            ByteBuffer from = ByteBuffer.wrap(damage(sound, random));
            try {
                run.machine.restoreLenient(from, weapons);
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal).hasMessageContaining("melee snapshot");
                assertThat(from.position()).isZero();
                assertThat(bytes(run.machine)).isEqualTo(sound);
            }
            assertThat(bytes(run.copy())).isEqualTo(bytes(run.machine));
        }
    }

    @Property(seed = "15", tries = 60)
    void twoMachinesPrintAlikeExactlyWhenTheySaveAlike(@ForAll("huge") Scenario scenario) {
        Run run = new Run(scenario, scenario.weapons(), true);
        for (Scenario.Action action : scenario.actions()) {
            byte[] bytes = bytes(run.machine);
            String text = run.machine.toString();
            run.apply(action);
            assertThat(run.machine.toString().equals(text)).isEqualTo(Arrays.equals(bytes(run.machine), bytes));
        }
    }

    private static byte[] damage(byte[] sound, Random random) {
        if (random.nextInt(10) == 0) {
            return Arrays.copyOf(sound, random.nextInt(sound.length));
        }
        byte[] damaged = sound.clone();
        for (int i = random.nextInt(2); i >= 0; i--) {
            // Mostly the state, the flags and the low bytes of fields, where a change is likeliest to get through.
            int at =
                    switch (random.nextInt(3)) {
                        case 0 -> random.nextInt(2, 4);
                        case 1 -> 3 + 4 * random.nextInt(18);
                        default -> random.nextInt(sound.length);
                    };
            damaged[at] ^= (byte) (1 << random.nextInt(random.nextBoolean() ? 2 : 8));
        }
        return damaged;
    }
}
