package io.github.gaitwork.locomotion;

import java.util.Arrays;
import java.util.List;

/** The answer to every query of a machine. */
record Shown(
        CharacterState state,
        CharacterState previousState,
        long timeInState,
        boolean crouching,
        int airJumpsLeft,
        List<LocomotionEvent> events,
        int wall,
        int wallJump,
        long timeSinceJump) {
    static Shown by(LocomotionMachine machine) {
        return new Shown(
                machine.state(),
                machine.previousState(),
                machine.timeInState(),
                machine.crouching(),
                machine.airJumpsLeft(),
                Arrays.stream(LocomotionEvent.values())
                        .filter(machine::happened)
                        .toList(),
                machine.wall(),
                machine.wallJump(),
                machine.timeSinceJump());
    }

    /** The answers in one line, as the stored snapshots have them. */
    String words() {
        return "%s %s %s %s %s %s %s %s %s"
                .formatted(
                        state,
                        previousState,
                        timeInState,
                        crouching,
                        airJumpsLeft,
                        events.toString().replace(",", ""),
                        wall,
                        wallJump,
                        timeSinceJump);
    }
}
