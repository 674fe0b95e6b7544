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
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The code of docs/rollback.md. */
class RollbackManualTest {
    final Weapon sword = Weapon.of(Move.of("slash", 4, 3, 9));
    final Weapon bomb =
            Weapon.of(Move.builder("blast").attack(3).maxTargets(1_000).build());
    final List<Weapon> weapons = List.of(sword, sword.scaled("slash", 1.5f), bomb);
    final LocomotionMachine legs = new LocomotionMachine(LocomotionRules.humanoid(60));
    final MeleeMachine arms = new MeleeMachine(sword);
    final List<String> speaker = new ArrayList<>();

    int armsSize = weapons.stream().mapToInt(Weapon::maxSnapshotSize).max().orElseThrow();
    ByteBuffer frame = ByteBuffer.allocate(legs.snapshotSize() + armsSize);

    void save() {
        frame.clear();
        legs.save(frame);
        arms.save(frame);
        frame.flip();
    }

    void restore() {
        frame.rewind();
        legs.restore(frame);
        arms.restore(frame, weapons); // every weapon and tuning that this fighter can hold
    }

    long tick;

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
        LocomotionRules rules =
                LocomotionRules.humanoid(60).toBuilder().coyoteTime(9).build();
        Weapon sword = Weapon.of(Move.of("slash", 4, 3, 5));
        List<Weapon> weapons = List.of(sword);

        LocomotionMachine loadedLegs = new LocomotionMachine(rules);
        MeleeMachine loadedArms = new MeleeMachine(sword);
        loadedLegs.restoreLenient(file); // keeps today's rules
        loadedArms.restoreLenient(file, weapons); // today's weapons, under their old names

        assertThat(loadedLegs.rules()).isSameAs(rules);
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

    @Test
    void theBufferHoldsTheLargestWeaponWithAllItsTargets() {
        arms.equip(bomb);
        arms.press();
        assertThat(LongStream.range(0, 1_000)).allMatch(arms::tryHit);
        save();
        arms.advance(3);
        restore();
        assertThat(arms.hitboxActive()).isTrue();
        assertThat(arms.tryHit(999)).isFalse();
    }

    private void listen(int fighterId) {
        arms.addListener(MeleeState.ATTACK, new MeleeListener() {
            @Override
            public void onEnter(MeleeMachine m, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
                playOnce(new Cue(tick, fighterId, "whoosh"));
            }
        });
    }

    @Test
    void aSwingFoundByResimulationIsHeardOnce() {
        listen(1);
        save();
        arms.advance(6);
        assertThat(speaker).isEmpty();
        for (int pass = 0; pass < 3; pass++) {
            restore();
            arms.press();
            for (tick = 0; tick < 20; tick++) {
                arms.advance(1);
            }
            forgetBefore(3);
            assertThat(speaker).containsExactly("whoosh");
        }
        forgetBefore(4);
        assertThat(played).isEmpty();
    }

    /** The fighter joins at tick 500, so its machine's clock is not the game's. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aMasherWhoIsRolledBackOnEveryTickPlaysAndSoundsAsIfNever(long seed) {
        RollbackManualTest straight = new RollbackManualTest();
        straight.listen(1);
        listen(1);
        for (long confirmed = 500; confirmed < 1_500; confirmed++) {
            forgetBefore(confirmed);
            save();
            for (long guessed = confirmed; guessed < confirmed + 8; guessed++) {
                mash(seed, guessed);
            }
            restore();
            mash(seed, confirmed);
            straight.mash(seed, confirmed);
            assertThat(saveAndSum()).isEqualTo(straight.saveAndSum());
        }
        for (long last = 1_500; last < 1_507; last++) {
            straight.mash(seed, last);
        }
        assertThat(speaker).hasSizeGreaterThan(20).isEqualTo(straight.speaker);
    }

    @Test
    void checksumsDifferExactlyWhenSomeLineDoes() {
        Set<Boolean> outcomes = new HashSet<>();
        for (long seed = 0; seed < 300; seed++) {
            RollbackManualTest ours = new RollbackManualTest();
            RollbackManualTest theirs = new RollbackManualTest();
            for (long now = 0; now < 20; now++) {
                ours.mash(seed, now);
                theirs.mash(now == 10 ? seed + 1 : seed, now);
                boolean agree = differences(ours.arms.toString(), theirs.arms.toString())
                                .isEmpty()
                        && differences(ours.legs.toString(), theirs.legs.toString())
                                .isEmpty();
                assertThat(ours.saveAndSum() == theirs.saveAndSum()).isEqualTo(agree);
                outcomes.add(agree);
            }
        }
        assertThat(outcomes).hasSize(2);
    }

    @Test
    void aSaveGameFromAnyTickLoadsAfterAPatchAndLeavesNobodyStuck() {
        List<Weapon> patched =
                weapons.stream().map(weapon -> weapon.scaled(weapon.name(), 3)).toList();
        for (long now = 0; now < 2_000; now++) {
            mash(1, now);
            save();
            MeleeMachine loaded = new MeleeMachine(sword);
            new LocomotionMachine(LocomotionRules.humanoid(30)).restoreLenient(frame);
            loaded.restoreLenient(frame, patched);
            assertThat(loaded.waitingButton()).isEqualTo(-1);
            loaded.advance(20); // longer than a freeze, and then a move or a stun
            assertThat(loaded.ready()).isTrue();
        }
    }

    /** Plays a tick whose events depend only on the seed and the tick's number, so that it can be played again. */
    private void mash(long seed, long now) {
        SplittableRandom random = new SplittableRandom(seed << 32 | now);
        tick = now;
        switch (random.nextInt(16)) {
            case 0, 1, 2, 3, 4 -> arms.press();
            case 5, 6 -> legs.pressJump();
            case 7 -> arms.equip(weapons.get(random.nextInt(3)));
            case 8 -> arms.retune(weapons.get(random.nextInt(2)));
            case 9 -> arms.freeze(random.nextInt(4));
            case 10 -> arms.interrupt(random.nextInt(6));
            default -> arms.tryHit(random.nextInt(3));
        }
        legs.step(new Sensors().grounded(now % 40 < 25).jumpHeld(random.nextBoolean()), 1);
        arms.advance(1);
    }
}
