package io.github.gaitwork.combat;

import java.util.List;

/** The weapons that version-1.csv and version-2.csv were saved with, which therefore must not change. */
final class StoredWeapons {
    static final List<Weapon> VERSION_1 = List.of(sword(), sword().scaled("épée", 1.5f), club());

    /** The patched sword has later windows, so the snapshots of fights that were retuned to it list spent ones. */
    static final List<Weapon> VERSION_2 =
            List.of(sword("sword", 0), sword("sword", 0).scaled("épée", 0.4f), sword("patched", 9), club());

    private StoredWeapons() {}

    private static Weapon sword() {
        Move cut = Move.builder("cut")
                .windup(4)
                .attack(6)
                .cooldown(5)
                .maxTargets(3)
                .cancelWindow(11, 15)
                .build();
        Move flurry =
                Move.builder("flurry").attack(2, 3, 2, 0, 4).uncancellable().build();
        Move smash = Move.builder("smash")
                .windup(5)
                .maxCharge(12)
                .attack(3)
                .cooldown(9)
                .build();
        return Weapon.builder("sword")
                .opener(0, cut)
                .opener(1, smash)
                .chain(cut, 1, smash, 10, 15)
                .chainOnHit(cut, 0, flurry, 4, 8)
                .chainOnHit(flurry, 2, smash, 0, 11)
                .inputBuffer(6)
                .build();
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
}
