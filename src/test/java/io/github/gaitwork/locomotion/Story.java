package io.github.gaitwork.locomotion;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Plays a script with one word a step and a {@code dt} of 1: G is walkable ground, S steep ground, A air and W deep
 * water, and a digit is air at that wall. A plus presses jump first, and {@code A*5} is five steps. Steps are numbered from 1.
 */
final class Story {
    final LocomotionMachine machine;
    final Sensors sensors = new Sensors();
    final List<CharacterState> states = new ArrayList<>();

    /** Each as {@code JUMPED@3}. */
    final List<String> events = new ArrayList<>();

    Story(LocomotionRules rules) {
        machine = new LocomotionMachine(rules);
    }

    /** Coyote time 6, jump buffer 6, take-off guard 2 and no slide jumps. */
    static Story usual() {
        return with(rules -> rules);
    }

    /** The usual rules with wall coyote time 4, hold time 12 and one air jump. */
    static Story nimble() {
        return with(rules -> rules.wallCoyoteTime(4).jumpHoldTime(12).airJumps(1));
    }

    /** The usual rules, changed. */
    static Story with(UnaryOperator<LocomotionRules.Builder> change) {
        return new Story(change.apply(LocomotionRules.builder()
                        .coyoteTime(6)
                        .jumpBuffer(6)
                        .takeoffGuard(2)
                        .slideJumps(false))
                .build());
    }

    static byte[] bytes(LocomotionMachine machine) {
        byte[] bytes = new byte[machine.snapshotSize()];
        machine.save(ByteBuffer.wrap(bytes));
        return bytes;
    }

    /** A new machine, with rules of its own, that has restored this one's snapshot. */
    static LocomotionMachine copy(LocomotionMachine machine) {
        LocomotionMachine copy = new LocomotionMachine(LocomotionRules.humanoid(1));
        copy.restore(ByteBuffer.wrap(bytes(machine)));
        return copy;
    }

    Story play(String script) {
        for (String word : script.split(" ", -1)) {
            char place = word.charAt(0);
            sensors.grounded(place == 'G' || place == 'S')
                    .slopeRadians(place == 'S' ? 1.2f : 0)
                    .inWater(place == 'W')
                    .wall(Character.isDigit(place) ? place - '0' : 0);
            if (word.endsWith("+")) {
                machine.pressJump();
            }
            for (int left = word.contains("*") ? Integer.parseInt(word.substring(2)) : 1; left > 0; left--) {
                step(1);
            }
        }
        return this;
    }

    Story step(long dt) {
        states.add(machine.step(sensors, dt));
        for (LocomotionEvent event : LocomotionEvent.values()) {
            if (machine.happened(event)) {
                events.add(event + "@" + states.size());
            }
        }
        return this;
    }

    Story launch() {
        machine.launch();
        return this;
    }

    Story force() {
        machine.forceJump();
        return this;
    }

    Story holdingJump(boolean held) {
        sensors.jumpHeld(held);
        return this;
    }

    Story stunned(boolean stunned) {
        sensors.jumpAllowed(!stunned);
        return this;
    }

    Story changeRules(UnaryOperator<LocomotionRules.Builder> change) {
        machine.setRules(change.apply(machine.rules().toBuilder()).build());
        return this;
    }

    List<String> jumps() {
        return events.stream().filter(event -> event.contains("JUMPED")).toList();
    }
}
