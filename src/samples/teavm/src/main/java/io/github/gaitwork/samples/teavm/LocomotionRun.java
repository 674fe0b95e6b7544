package io.github.gaitwork.samples.teavm;

import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.locomotion.LocomotionMachine;
import io.github.gaitwork.locomotion.LocomotionRules;
import io.github.gaitwork.locomotion.Sensors;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Random terrain, walls and commands in microseconds, with the machine restored from its snapshot after every step. */
final class LocomotionRun {
    private LocomotionRun() {}

    static void play(Map<String, String> report) {
        LocomotionRules rules =
                LocomotionRules.humanoid(1_000_000).toBuilder().airJumps(1).build();
        LocomotionMachine machine = new LocomotionMachine(rules);
        ByteBuffer snapshot = ByteBuffer.allocate(machine.snapshotSize());
        Sensors sensors = new Sensors();
        Dice dice = new Dice(1);
        Set<String> seen = new TreeSet<>();
        Digest history = new Digest();
        Digest snapshots = new Digest();
        for (int step = 0; step < 20_000; step++) {
            act(dice, sensors, machine);
            String state = machine.step(sensors, dice.below(33_000)).name();
            seen.add(state);
            history.add(state);
            history.add(machine.wall());
            history.add(machine.wallJump());
            history.add(machine.timeSinceJump());
            history.add(machine.airJumpsLeft());
            history.add(machine.toString());
            for (LocomotionEvent event : LocomotionEvent.values()) {
                if (machine.happened(event)) {
                    seen.add(event.name());
                    history.add(event.name());
                }
            }
            machine.save(snapshot.clear());
            snapshots.add(snapshot.flip());
            machine = new LocomotionMachine(dice.oneIn(2) ? rules : LocomotionRules.humanoid(60));
            machine.restore(snapshot);
        }
        report.put("locomotion.seen", String.join(" ", seen));
        report.put("locomotion.history", history.toString());
        report.put("locomotion.snapshots", snapshots.toString());
    }

    private static void act(Dice dice, Sensors sensors, LocomotionMachine machine) {
        if (dice.oneIn(6)) {
            sensors.grounded(dice.oneIn(2))
                    .groundNormalUp(0.5f + dice.between(0, 1))
                    .waterDepth(dice.oneIn(4) ? dice.between(0, 1) : 0)
                    .wall(dice.below(3) - 1)
                    .crouchRequested(dice.oneIn(4))
                    .headroom(!dice.oneIn(4))
                    .jumpHeld(dice.oneIn(2))
                    .jumpAllowed(!dice.oneIn(5));
        }
        if (dice.oneIn(10)) {
            machine.pressJump();
        }
        if (dice.oneIn(200)) {
            machine.launch();
        }
        if (dice.oneIn(100)) {
            machine.forceJump();
        }
        if (dice.oneIn(100)) {
            machine.setAirJumpsLeft(dice.below(2));
        }
        if (dice.oneIn(500)) {
            machine.reset();
        }
        if (dice.oneIn(50)) {
            machine.dropPress();
        }
    }
}
