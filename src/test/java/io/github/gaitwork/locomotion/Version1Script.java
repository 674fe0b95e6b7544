package io.github.gaitwork.locomotion;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Random;
import java.util.zip.CRC32;

/**
 * A random game that uses only the API of 0.1.0, which played it to record version1.csv. Any change to what it draws from
 * {@link Random} would void that recording.
 */
final class Version1Script {
    private static final long[] LENGTHS = {0, 1, 2, 3, 6, 12, Long.MAX_VALUE};
    private static final float[] SLOPES = {0, 0, 0.79f, 1.2f};
    private static final float[] DEPTHS = {0, 0, 0, 0, 0.5f, 1};

    private final Random random;
    final Sensors sensors = new Sensors();

    Version1Script(long seed) {
        random = new Random(seed);
    }

    LocomotionRules rules() {
        if (random.nextInt(3) == 0) {
            return LocomotionRules.humanoid(60);
        }
        long coyoteTime = length();
        return LocomotionRules.humanoid(60).toBuilder()
                .coyoteTime(coyoteTime)
                .fallDelay(Math.min(coyoteTime, length()))
                .jumpBuffer(length())
                .takeoffGuard(length())
                .jumpHoldTime(length())
                .airJumps(random.nextInt(3))
                .slideJumps(random.nextBoolean())
                .build();
    }

    void command(LocomotionMachine machine) {
        if (random.nextInt(20) == 0) {
            machine.launch();
        }
        if (random.nextInt(5) == 0) {
            machine.pressJump();
        }
        if (random.nextInt(60) == 0) {
            machine.setRules(rules());
        }
    }

    void step(LocomotionMachine machine) {
        if (random.nextBoolean()) {
            sensors.grounded(random.nextBoolean())
                    .slopeRadians(SLOPES[random.nextInt(SLOPES.length)])
                    .waterDepth(DEPTHS[random.nextInt(DEPTHS.length)])
                    .crouchRequested(random.nextInt(4) == 0)
                    .headroom(random.nextInt(4) != 0)
                    .jumpHeld(random.nextInt(3) != 0)
                    .jumpAllowed(random.nextInt(5) != 0);
        }
        machine.step(sensors, random.nextInt(8) == 0 ? random.nextInt(4) : 1);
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

    static void show(LocomotionMachine machine, StringBuilder shown) {
        shown.append(machine.state()).append(machine.timeInState()).append(machine.previousState());
        shown.append(machine.airJumpsLeft()).append(machine.crouching());
        for (LocomotionEvent event : LocomotionEvent.values()) {
            shown.append(machine.happened(event));
        }
    }

    private long length() {
        return LENGTHS[random.nextInt(LENGTHS.length)];
    }
}
