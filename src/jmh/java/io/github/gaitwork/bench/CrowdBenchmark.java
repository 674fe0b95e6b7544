package io.github.gaitwork.bench;

import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.locomotion.LocomotionMachine;
import io.github.gaitwork.locomotion.LocomotionRules;
import io.github.gaitwork.locomotion.Sensors;
import java.util.Arrays;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * One 60 Hz tick of 100,000 characters with both machines each. All follow one long tape of walking, jumping, crouching,
 * sliding, swimming and fighting, each from a random place. The time includes reading the tape and filling the
 * sensors.
 */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class CrowdBenchmark extends Timed {
    private static final int CHARACTERS = 100_000;
    private static final int TAPE = 1 << 14;

    private static final int OFF_GROUND = 1;
    private static final int STEEP = 2;
    private static final int IN_WATER = 4;
    private static final int CROUCH = 8;
    private static final int JUMP_HELD = 16;
    private static final int JUMP = 32;
    private static final int ATTACK = 64;
    private static final int STRUCK = 128;

    private final Random random = new Random(1);
    private final byte[] tape = new byte[TAPE];
    private final int[] starts = random.ints(CHARACTERS, 0, TAPE).toArray();
    private final LocomotionMachine[] legs = new LocomotionMachine[CHARACTERS];
    private final MeleeMachine[] arms = new MeleeMachine[CHARACTERS];
    private final Sensors[] sensors = new Sensors[CHARACTERS];
    private int now;

    /** The same characters either way. Shuffled, neighbours do unrelated things; grouped, they act in squads. */
    @Param({"shuffled", "grouped"})
    public String order;

    @Setup
    public void gather() {
        for (int tick = 0; tick < TAPE; ) {
            tick = recordActivity(tick);
        }
        if (order.equals("grouped")) {
            Arrays.sort(starts);
        }
        LocomotionRules rules = LocomotionRules.humanoid(60);
        Weapon sword = sword();
        Weapon[] weapons = {sword, sword.scaled("dagger", 1.5f), sword.scaled("axe", 0.7f)};
        for (int i = 0; i < CHARACTERS; i++) {
            legs[i] = new LocomotionMachine(rules);
            sensors[i] = new Sensors();
            arms[i] = new MeleeMachine(weapons[random.nextInt(weapons.length)]);
        }
        for (int tick = 0; tick < 300; tick++) {
            tick();
        }
    }

    private static Weapon sword() {
        Move slash = Move.builder("slash")
                .windup(10)
                .attack(4)
                .cooldown(16)
                .maxTargets(4)
                .build();
        Move thrust = Move.builder("thrust")
                .windup(12)
                .attack(4)
                .cooldown(20)
                .maxTargets(4)
                .build();
        return Weapon.builder("sword")
                .opener(0, slash)
                .chain(slash, 0, thrust, 16, 30)
                .inputBuffer(6)
                .build();
    }

    /** Records one to two seconds of something, and returns where the next begins. */
    private int recordActivity(int start) {
        int length = Math.min(TAPE - start, random.nextInt(60, 120));
        int activity = random.nextInt(10);
        int held = random.nextInt(4, 20);
        for (int i = 0; i < length; i++) {
            int input =
                    switch (activity) {
                        case 0, 1, 2 -> (chance(15) ? ATTACK : 0) | (chance(150) ? STRUCK : 0);
                        case 3, 4 ->
                            (i % 45 == 0 ? JUMP : i % 45 < 35 ? OFF_GROUND : 0) | (i % 45 < held ? JUMP_HELD : 0);
                        case 5 -> CROUCH;
                        case 6 -> i < length / 2 ? STEEP : IN_WATER;
                        default -> chance(20) ? OFF_GROUND : 0;
                    };
            tape[start + i] = (byte) input;
        }
        return start + length;
    }

    private boolean chance(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }

    @Benchmark
    @Fork(3)
    public int tick() {
        int outcomes = 0;
        now++;
        for (int i = 0; i < CHARACTERS; i++) {
            int input = input(i);
            outcomes += move(legs[i], sensors[i], input, arms[i].ready()) + fight(arms[i], input, i ^ 1);
        }
        return outcomes;
    }

    /** The locomotion half of {@link #tick}. */
    @Benchmark
    public int locomotionOnly() {
        int outcomes = 0;
        now++;
        for (int i = 0; i < CHARACTERS; i++) {
            outcomes += move(legs[i], sensors[i], input(i), true);
        }
        return outcomes;
    }

    /** The melee half of {@link #tick}. */
    @Benchmark
    public int meleeOnly() {
        int outcomes = 0;
        now++;
        for (int i = 0; i < CHARACTERS; i++) {
            outcomes += fight(arms[i], input(i), i ^ 1);
        }
        return outcomes;
    }

    private int input(int character) {
        return tape[(starts[character] + now) & (TAPE - 1)];
    }

    private static int move(LocomotionMachine machine, Sensors sensors, int input, boolean mayJump) {
        if ((input & JUMP) != 0) {
            machine.pressJump();
        }
        sensors.grounded((input & OFF_GROUND) == 0)
                .groundNormalUp((input & STEEP) != 0 ? 0.6f : 0.97f)
                .inWater((input & IN_WATER) != 0)
                .crouchRequested((input & CROUCH) != 0)
                .jumpHeld((input & JUMP_HELD) != 0)
                .jumpAllowed(mayJump);
        CharacterState state = machine.step(sensors, 1);
        return (state.acceptsLocomotion() ? 1 : 0) + (machine.happened(LocomotionEvent.JUMPED) ? 1 : 0);
    }

    private static int fight(MeleeMachine machine, int input, int opponent) {
        if ((input & ATTACK) != 0) {
            machine.press();
        }
        if ((input & STRUCK) != 0) {
            machine.interrupt(12);
        }
        machine.advance(1);
        if (machine.hitboxActive() && machine.tryHit(opponent)) {
            machine.freeze(3);
            return 1;
        }
        return 0;
    }

    /** Shows what the time was spent on. */
    @TearDown
    public void printCensus() {
        System.out.println(census(i -> legs[i].state()) + " " + census(i -> arms[i].state()));
    }

    private static String census(IntFunction<Enum<?>> stateOf) {
        return IntStream.range(0, CHARACTERS)
                .mapToObj(stateOf)
                .collect(Collectors.groupingBy(Enum::name, TreeMap::new, Collectors.counting()))
                .toString();
    }
}
