package io.github.gaitwork.samples.teavm;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.PressFailure;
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
    private final Set<String> failures = new TreeSet<>();
    private final Digest history = new Digest();

    private boolean tired;

    private CombatRun() {}

    static void play(Map<String, String> report) {
        List<Weapon> weapons = List.of(
                sword(),
                sword().scaled("épée", 1.25f),
                sword().scaled("sword", 1.5f, move -> !move.name().equals("smash")));
        CombatRun run = new CombatRun();
        MeleeMachine machine = new MeleeMachine(weapons.get(0));
        ByteBuffer snapshot = ByteBuffer.allocate(2 * weapons.get(0).maxSnapshotSize());
        Digest snapshots = new Digest();
        for (int step = 0; step < 20_000; step++) {
            machine.addListener(run);
            machine.setGate((m, move) -> !run.tired || move.name().equals("jab"));
            run.command(machine, weapons);
            machine.advance(run.dice.below(60_000));
            run.read(machine);
            machine.save(snapshot.clear());
            snapshots.add(snapshot.flip());
            machine = new MeleeMachine(weapons.get(0));
            if (run.dice.oneIn(50)) {
                machine.restoreLenient(snapshot, weapons);
            } else {
                machine.restore(snapshot, weapons);
            }
        }
        run.scaleExtremes();
        report.put("combat.seen", String.join(" ", run.seen));
        report.put("combat.failures", String.join(" ", run.failures));
        report.put("combat.history", run.history.toString());
        report.put("combat.snapshots", snapshots.toString());
    }

    private static Weapon sword() {
        Move slash = Move.of("slash", 100_000, 50_000, 150_000);
        Move flurry = Move.builder("flurry")
                .windup(60_000)
                .attack(20_000, 50_000, 20_000)
                .cooldown(200_000)
                .window("sound", 60_000, 60_001)
                .build();
        Move smash = Move.builder("smash")
                .windup(150_000)
                .attack(70_000)
                .maxCharge(300_000)
                .window("armour", 40_000, 200_000)
                .build();
        return Weapon.builder("sword")
                .allowAlternatives()
                .opener(0, slash)
                .opener(0, Move.of("jab", 30_000, 20_000, 50_000))
                .opener(1, smash)
                .chainOnHit(slash, 0, flurry, 120_000, 300_000)
                .chain(flurry, 1, smash)
                .inputBuffer(100_000)
                .comboTimeout(200_000)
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
            case 18 -> machine.equip(weapons.get(dice.below(weapons.size())));
            case 19, 20 -> machine.retune(weapons.get(dice.below(weapons.size())));
            case 21 -> machine.setStun(dice.below(100_000));
            case 22 -> machine.dropPress();
            case 23 -> machine.confirmHit();
            case 24, 25 -> tired = dice.oneIn(3);
            case 26 -> machine.press(2);
            case 27 -> machine.reset();
            default -> {}
        }
    }

    private void read(MeleeMachine machine) {
        history.add(machine.timeUntilReady());
        history.add(machine.hitIndex() + " " + machine.waitingButton() + machine.charging() + machine.inWindow("armour")
                + machine.canCancel());
    }

    /** Times near the largest long, where JavaScript's rounding does not stop as the JVM's does. */
    private void scaleExtremes() {
        long most = Long.MAX_VALUE;
        for (long attack : new long[] {3, (1L << 53) + 1, 1L << 62, most - 1, most}) {
            Move.Builder move = Move.builder("long").windup(2).attack(attack);
            long end = move.build().totalDuration();
            Weapon weapon = Weapon.of(
                    move.cancelWindow(2, end).window("late", end - 1, end).build());
            // Each is a float that needs no rounding.
            for (float speed : new float[] {0x1p-70f, 0.25f, 0.5f, 1, 1.5f, 2, 0x1p100f}) {
                try {
                    retune(weapon, weapon.scaled("scaled", speed), attack / 3);
                } catch (IllegalArgumentException tooSlow) {
                    history.add("refused");
                }
            }
        }
    }

    private void retune(Weapon weapon, Weapon scaled, long time) {
        Move move = scaled.moves().get(0);
        history.add(move.hitWindows() + " " + move.cancelWindows() + " " + move.windows("late"));
        MeleeMachine machine = new MeleeMachine(weapon, MeleeState.ATTACK);
        machine.advance(time);
        machine.retune(scaled);
        history.add(machine.elapsed());
    }

    @Override
    public void onWindow(MeleeMachine machine, String name, boolean open) {
        history.add(name + " " + open);
        history.add(machine.clock());
    }

    @Override
    public void onPressDropped(MeleeMachine machine, int button, PressFailure why) {
        failures.add(why.name());
        history.add(button + " " + why);
        history.add(machine.clock());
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
        if (machine.tryHit(target, !dice.oneIn(4))) {
            seen.add("HIT");
            history.add(target);
            machine.freeze(30_000);
        }
    }
}
