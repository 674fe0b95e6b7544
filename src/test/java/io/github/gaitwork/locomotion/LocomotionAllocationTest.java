package io.github.gaitwork.locomotion;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.Allocations;
import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LocomotionAllocationTest {
    private final LocomotionEvent[] events = LocomotionEvent.values();
    private final LocomotionMachine machine = new LocomotionMachine(
            LocomotionRules.humanoid(60).toBuilder().airJumps(1).build());
    private final Sensors sensors = new Sensors();
    private final ByteBuffer buffer = ByteBuffer.allocate(machine.snapshotSize());
    private final Set<CharacterState> statesSeen = EnumSet.noneOf(CharacterState.class);
    private final Set<LocomotionEvent> eventsSeen = EnumSet.noneOf(LocomotionEvent.class);
    private boolean wallJumpSeen;

    @Test
    void aWarmMachineMakesNoGarbageInAnyStateOrEvent() {
        assertThat(Allocations.whenWarm(this::play)).isZero();
        assertThat(statesSeen).containsExactly(CharacterState.values());
        assertThat(eventsSeen).containsExactly(events);
        assertThat(wallJumpSeen).isTrue();
    }

    private void play() {
        CharacterStateContext standing = CharacterStateContext.standing();
        for (int tick = 0; tick < 2000; tick++) {
            sensors.grounded(tick % 50 < 30)
                    .groundNormalUp(tick % 70 < 60 ? 0.9f : 0.3f)
                    .wall(tick % 13 < 3 ? 7 : 0)
                    .waterDepth(tick % 200 > 170 ? 0.8f : 0)
                    .crouchRequested(tick % 31 < 5)
                    .jumpHeld(tick % 7 != 0);
            if (tick % 23 == 0) {
                machine.pressJump();
            }
            if (tick % 97 == 0) {
                machine.launch();
            }
            if (tick % 89 == 0) {
                machine.forceJump();
                machine.setAirJumpsLeft(1);
                machine.dropPress();
            }
            if (tick % 499 == 0) {
                machine.reset();
            }
            statesSeen.add(machine.step(sensors, tick % 41 == 0 ? 9 : 1));
            wallJumpSeen |= machine.wallJump() == machine.wall() && machine.wall() != 0 && machine.timeSinceJump() == 0;
            statesSeen.add(Locomotion.transition(machine.state(), standing));
            for (LocomotionEvent event : events) {
                if (machine.happened(event)) {
                    eventsSeen.add(event);
                }
            }
            machine.save(buffer.clear());
            machine.restore(buffer.flip());
            machine.restoreLenient(buffer.rewind());
        }
    }
}
