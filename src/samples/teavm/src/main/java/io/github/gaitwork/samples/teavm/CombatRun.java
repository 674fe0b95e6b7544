package io.github.gaitwork.samples.teavm;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Random commands in microseconds, with the machine restored from its snapshot after every step. */
final class CombatRun implements MeleeListener {
    private final Dice dice = new Dice(2);
    private final Set<String> seen = new TreeSet<>();
    private final Digest history = new Digest();

    private CombatRun() {}

    static void play(Map<String, String> report) {
        List<Weapon> weapons = List.of(sword(), sword().scaled("épée", 1.25f));
        CombatRun run = new CombatRun();
        MeleeMachine machine = new MeleeMachine(weapons.get(0));
        ByteBuffer snapshot = ByteBuffer.allocate(2 * weapons.get(0).maxSnapshotSize());
        Digest snapshots = new Digest();
        for (int step = 0; step < 20_000; step++) {
            machine.addListener(run);
            run.command(machine, weapons);
            machine.advance(run.dice.below(60_000));
            machine.save(snapshot.clear());
            snapshots.add(snapshot.flip());
            machine = new MeleeMachine(weapons.get(0));
            machine.restore(snapshot, weapons);
        }
        report.put("combat.seen", String.join(" ", run.seen));
        report.put("combat.history", run.history.toString());
        report.put("combat.snapshots", snapshots.toString());
    }

    private static Weapon sword() {
        Move slash = Move.of("slash", 100_000, 50_000, 150_000);
        Move flurry = Move.builder("flurry")
                .windup(60_000)
                .attack(20_000, 50_000, 20_000)
                .cooldown(200_000)
                .build();
        Move smash = Move.builder("smash")
                .windup(150_000)
                .attack(70_000)
                .maxCharge(300_000)
                .build();
        return Weapon.builder("sword")
                .opener(0, slash)
                .opener(1, smash)
                .chainOnHit(slash, 0, flurry, 120_000, 300_000)
                .inputBuffer(100_000)
                .build();
    }

    private void command(MeleeMachine machine, List<Weapon> weapons) {
        switch (dice.below(61)) {
            case 0, 1, 2, 3, 4, 5, 6, 7 -> machine.press(0);
            case 8, 9, 10 -> machine.press(1);
            case 11, 12, 13, 14 -> machine.release(1);
            case 15 -> machine.cancel();
            case 16 -> machine.interrupt(dice.below(200_000));
            case 17 -> machine.request(MeleeState.ATTACK);
            case 18 -> machine.equip(weapons.get(dice.oneIn(2) ? 0 : 1));
            default -> {}
        }
    }

    @Override
    public void onEnter(MeleeMachine machine, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
        seen.add(machine.state().name());
        seen.add(cause.name());
        history.add(machine.state() + " " + cause + " " + machine.move().name());
        history.add(machine.clock());
    }

    @Override
    public void onUpdate(MeleeMachine machine, long from, long to) {
        // Beyond 2^53, where a JavaScript number could not tell these ids apart.
        long target = Long.MAX_VALUE - dice.below(3);
        if (machine.tryHit(target)) {
            seen.add("HIT");
            history.add(target);
            machine.freeze(30_000);
        }
    }
}
