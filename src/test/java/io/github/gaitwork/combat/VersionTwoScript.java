package io.github.gaitwork.combat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;

/**
 * A random fight that uses only the API of 0.2.0, which played it to record version-2.csv. Any change to the weapons, or
 * to what it draws from {@link Random}, would void that recording. It never retunes, since 0.2.0 lost time in doing so.
 */
final class VersionTwoScript {
    private static final Weapon SWORD = sword("sword", 0);

    /** The patched sword has later windows, so the snapshots of fights that were retuned to it list spent ones. */
    static final List<Weapon> WEAPONS = List.of(SWORD, SWORD.scaled("épée", 0.4f), sword("patched", 9), club());

    private final Random random;
    private final MeleeMachine machine;
    private final List<Object> seen = new ArrayList<>();
    private final Log log;

    VersionTwoScript(long seed, MeleeMachine machine) {
        random = new Random(seed);
        this.machine = machine;
        log = Log.of(machine);
        machine.addListener(Fixtures.onUpdate(m -> m.freeze(strike() ? random.nextInt(9) : 0)));
    }

    private static Weapon sword(String name, long delay) {
        Move cut = Move.builder("cut")
                .windup(4)
                .attack(6)
                .cooldown(5)
                .maxTargets(3)
                .cancelWindow(11, 15)
                .window("shot", delay, delay + 1)
                .window("shot", delay + 2, delay + 3)
                .window("armour", 2, 12)
                .build();
        Move flurry =
                Move.builder("flurry").attack(2, 3, 2, 0, 4).uncancellable().build();
        Move smash = Move.builder("smash")
                .windup(5)
                .maxCharge(12)
                .attack(3)
                .cooldown(9)
                .window("shot", delay + 1, delay + 2)
                .window("armour", 3, 8)
                .build();
        return Weapon.builder(name)
                .allowAlternatives()
                .opener(0, cut)
                .opener(1, smash)
                .opener(1, flurry)
                .chain(cut, 1, smash, 10, 15)
                .chainOnHit(cut, 0, flurry, 4, 8)
                .chainOnHit(flurry, 2, smash, 0, 11)
                .inputBuffer(6)
                .build();
    }

    private static Weapon club() {
        Move swing = Move.of("swing", 3, Long.MAX_VALUE, 4);
        return Weapon.builder("club").opener(2, swing).inputBuffer(20).build();
    }

    /** Plays 60 steps, and returns a checksum of all that the machine showed and told. */
    long playOn() {
        for (int step = 0; step < 60; step++) {
            show(machine);
            act();
        }
        CRC32 checksum = new CRC32();
        checksum.update(
                List.of(seen, log.entries, log.events, log.slices).toString().getBytes(UTF_8));
        return checksum.getValue();
    }

    private void show(MeleeMachine m) {
        seen.add(List.of(m.state(), m.weapon().name(), m.move().name(), m.clock(), m.elapsed(), m.timeLeft()));
        seen.add(List.of(m.freezeLeft(), m.stunLeft(), Float.floatToIntBits(m.charge()), m.charging(), m.canCancel()));
        seen.add(
                List.of(m.hitIndex(), m.waitingButton(), m.timeUntilReady(), m.inWindow("shot"), m.inWindow("armour")));
    }

    void act() {
        switch (random.nextInt(44)) {
            case 0, 1, 2, 3, 4, 5, 6, 7, 8 -> machine.press(random.nextInt(3));
            case 9, 10, 11, 12 -> machine.release(random.nextInt(3));
            case 13, 14, 15 -> strike();
            case 16 -> machine.freeze(random.nextInt(9));
            case 17 -> machine.cancel();
            case 18 -> machine.interrupt(random.nextInt(12));
            case 19 -> machine.request(List.of(MeleeState.values()).get(random.nextInt(4)));
            case 20 -> machine.equip(WEAPONS.get(random.nextInt(7) % 4));
            case 21 -> machine.confirmHit();
            case 22 -> machine.setStun(random.nextInt(12));
            case 23 -> machine.dropPress();
            case 24 -> machine.setGate(random.nextBoolean() ? null : (m, move) -> move.maxCharge() == 0);
            default -> machine.advance(random.nextInt(7));
        }
    }

    private boolean strike() {
        boolean hit = machine.tryHit((random.nextInt(5) - 2) * 0x1_0000_0001L, random.nextInt(4) > 0);
        seen.add(hit);
        return hit;
    }
}
