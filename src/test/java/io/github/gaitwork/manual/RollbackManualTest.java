package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionMachine;
import io.github.gaitwork.locomotion.LocomotionRules;
import io.github.gaitwork.locomotion.Sensors;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The code of docs/rollback.md. */
class RollbackManualTest {
    final Weapon sword = Weapon.of(Move.of("slash", 4, 3, 9));
    final List<Weapon> weapons = List.of(sword);
    final LocomotionMachine legs = new LocomotionMachine(LocomotionRules.humanoid(60));
    final MeleeMachine arms = new MeleeMachine(sword);
    final List<String> speaker = new ArrayList<>();

    ByteBuffer frame = ByteBuffer.allocate(legs.snapshotSize() + sword.maxSnapshotSize());

    void save() {
        frame.clear();
        legs.save(frame);
        arms.save(frame);
        frame.flip();
    }

    void restore() {
        frame.rewind();
        legs.restore(frame);
        arms.restore(frame, weapons); // every weapon that this fighter can hold
    }

    static final double UNITS_PER_SECOND = 60; // or 1_000_000, for microseconds

    double carry;

    long wholeUnits(float frameSeconds) {
        carry += frameSeconds * UNITS_PER_SECOND;
        long units = (long) carry;
        carry -= units;
        return units;
    }

    record Cue(long tick, int fighter, String sound) {}

    Set<Cue> played = new HashSet<>();

    void playOnce(Cue cue) {
        if (played.add(cue)) {
            speaker.add(cue.sound());
        }
    }

    void forgetBefore(long confirmedTick) {
        played.removeIf(cue -> cue.tick() < confirmedTick);
    }

    @Test
    void restoringUndoesAJumpAndAHit() {
        legs.step(new Sensors(), 1);
        arms.press();
        arms.advance(4);
        long before = saveAndSum();
        legs.pressJump();
        legs.step(new Sensors(), 1);
        assertThat(arms.tryHit(7)).isTrue();

        restore();
        assertThat(legs.state()).isEqualTo(CharacterState.GROUNDED);
        assertThat(saveAndSum()).isEqualTo(before);
        assertThat(arms.tryHit(7)).isTrue();
        assertThat(saveAndSum()).isNotEqualTo(before);
    }

    @Test
    void aSaveGameOutlivesAPatchThatShortensTheMove() {
        arms.press();
        arms.advance(15);
        save();
        ByteBuffer file = frame;
        LocomotionRules rules = LocomotionRules.humanoid(60);
        Weapon sword = Weapon.of(Move.of("slash", 4, 3, 5));
        List<Weapon> weapons = List.of(sword);

        LocomotionMachine loadedLegs = new LocomotionMachine(rules);
        MeleeMachine loadedArms = new MeleeMachine(sword);
        loadedLegs.restore(file); // valid under any rules
        loadedArms.restoreLenient(file, weapons); // today's weapons, under their old names

        assertThat(loadedArms.ready()).isTrue();
        assertThat(loadedArms.clock()).isEqualTo(15);
    }

    List<String> differences(String ours, String theirs) {
        List<String> agreed = ours.lines().toList();
        return theirs.lines().filter(line -> !agreed.contains(line)).toList();
    }

    @Test
    void aDesyncShowsAsTheLinesThatDiffer() {
        MeleeMachine peer = new MeleeMachine(sword);
        for (MeleeMachine machine : List.of(arms, peer)) {
            machine.press();
            machine.advance(4);
        }
        peer.tryHit(7);
        assertThat(differences(arms.toString(), peer.toString())).containsExactly("hitConfirmed: true", "targets: 7");
    }

    private long saveAndSum() {
        save();
        CRC32 checksum = new CRC32();
        checksum.update(frame.array(), 0, frame.limit());
        return checksum.getValue();
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 60, 144, 1000})
    void anHourIsAnHourAtAnyFrameRate(int framesPerSecond) {
        long ticks = 0;
        for (int i = 0; i < 3600 * framesPerSecond; i++) {
            ticks += wholeUnits(1f / framesPerSecond);
        }
        assertThat(ticks).isBetween(3600 * 60L - 1, 3600 * 60L);
    }

    @Test
    void aSwingFoundByResimulationIsHeardOnce() {
        int fighterId = 1;
        arms.addListener(MeleeState.ATTACK, new MeleeListener() {
            @Override
            public void onEnter(MeleeMachine m, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
                playOnce(new Cue(m.clock(), fighterId, "whoosh"));
            }
        });
        save();
        arms.advance(6);
        assertThat(speaker).isEmpty();
        for (int pass = 0; pass < 3; pass++) {
            restore();
            arms.press();
            arms.advance(20);
            forgetBefore(4);
            assertThat(speaker).containsExactly("whoosh");
        }
        arms.press();
        arms.advance(20);
        assertThat(speaker).hasSize(2);
        forgetBefore(arms.clock());
        assertThat(played).isEmpty();
    }
}
