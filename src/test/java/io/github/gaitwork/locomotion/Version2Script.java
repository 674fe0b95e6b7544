package io.github.gaitwork.locomotion;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Random;
import java.util.zip.CRC32;

/**
 * The game of {@link Version1Script}, with the walls and commands that 0.2.0 added. That release played it to record
 * version2.csv, so any change to what it draws from {@link Random} would void the recording.
 */
final class Version2Script {
    private static final int[] WALLS = {0, 0, 0, 7, -1, Integer.MIN_VALUE};

    private final Version1Script older;
    private final Random random;

    Version2Script(long seed) {
        older = new Version1Script(seed);
        random = new Random(~seed);
    }

    LocomotionRules rules() {
        return older.rules().toBuilder().wallCoyoteTime(random.nextInt(7)).build();
    }

    void step(LocomotionMachine machine) {
        if (random.nextInt(3) == 0) {
            older.sensors.wall(WALLS[random.nextInt(WALLS.length)]);
        }
        older.step(machine);
    }

    void command(LocomotionMachine machine) {
        older.command(machine);
        switch (random.nextInt(40)) {
            case 0, 1 -> machine.forceJump();
            case 2 -> machine.dropPress();
            case 3 -> machine.setAirJumpsLeft(random.nextInt(machine.rules().airJumps() + 1));
            default -> {}
        }
    }

    /** Plays 30 steps, and returns a checksum of all that the machine showed before each and at the end. */
    long playOn(LocomotionMachine machine) {
        StringBuilder shown = new StringBuilder();
        show(machine, shown);
        for (int step = 0; step < 30; step++) {
            step(machine);
            command(machine);
            show(machine, shown);
        }
        CRC32 checksum = new CRC32();
        checksum.update(shown.toString().getBytes(UTF_8));
        return checksum.getValue();
    }

    private static void show(LocomotionMachine machine, StringBuilder shown) {
        Version1Script.show(machine, shown);
        shown.append(machine.wall()).append(' ').append(machine.wallJump()).append(' ');
        shown.append(machine.timeSinceJump());
    }
}
