package io.github.gaitwork.locomotion;

import java.util.ArrayList;
import java.util.List;

/** What one step can report through {@link LocomotionMachine#happened}. Several can come in the same step. */
public enum LocomotionEvent {
    /** A jump from the ground or a wall, within their coyote times, or forced: set the upward speed now. */
    JUMPED,
    /** A jump that spent one of the air jumps. */
    AIR_JUMPED,
    /** The button was let go early: reduce the upward speed. It can come with the jump itself, so apply it second. */
    JUMP_CUT,
    /** Ground was touched after being airborne, even if a buffered jump left it again at once. */
    LANDED,
    /** The character became airborne from the ground with no jump or launch. */
    FELL;

    /** Snapshots store these bits, so the constants keep their order. */
    @SuppressWarnings("EnumOrdinal")
    int bit() {
        return 1 << ordinal();
    }

    static List<LocomotionEvent> ofBits(int bits) {
        List<LocomotionEvent> events = new ArrayList<>();
        for (LocomotionEvent event : values()) {
            if ((bits & event.bit()) != 0) {
                events.add(event);
            }
        }
        return events;
    }
}
