package io.github.gaitwork.locomotion;

import java.util.ArrayList;
import java.util.List;

/** What one step can report through {@link LocomotionMachine#happened}. Several can come in the same step. */
public enum LocomotionEvent {
    /**
     * A jump from the ground, a wall or the surface of water, within their coyote times, or forced: set the upward
     * speed now.
     */
    JUMPED,
    /** A jump that spent one of the air jumps. */
    AIR_JUMPED,
    /**
     * The button was up, in the air, within the hold time: reduce the upward speed. A jump is cut once at most, and a
     * forced one only after the button has been down. The cut can come with the jump itself, so apply it second.
     */
    JUMP_CUT,
    /**
     * Ground was touched after being airborne. If a buffered or forced jump leaves it again at once, {@link #JUMPED} comes
     * too and the state stays {@code AIRBORNE}. Neither spawning nor entering or leaving water is a landing.
     */
    LANDED,
    /**
     * The character became airborne from the ground with no jump or launch. Neither spawning nor leaving water is a
     * fall.
     */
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
