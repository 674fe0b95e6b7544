package io.github.gaitwork.combat;

import java.util.Map;

/**
 * Hears what a {@link MeleeMachine} does.
 *
 * <p>Inside these methods, queries, {@code tryHit}, {@code confirmHit}, {@code freeze} and {@code setGate} act at once.
 * Other commands are put off until all listeners have heard the event; an exit and its enter count as one event. {@code
 * advance}, {@code save} and both kinds of {@code restore} throw {@link IllegalStateException}, and so does the 1,001st
 * command with no time passing.
 *
 * <p>A listener that throws stops neither the machine nor the other listeners. The outermost call on the machine does
 * all its work, then throws the first such exception.
 */
public interface MeleeListener {
    /**
     * The machine has entered {@code machine.state()}.
     *
     * @param information the map given to {@code request}, and empty for any other cause
     */
    default void onEnter(MeleeMachine machine, MeleeState previous, MeleeCause cause, Map<String, Float> information) {}

    /**
     * {@code machine.elapsed()} is about to go from {@code from} to {@code to}. The slice never spans the edge of a
     * phase, hit window or named window, so a hitbox tested here is never skipped. It passes whole, whatever the
     * listener does. Frozen time is not reported.
     */
    default void onUpdate(MeleeMachine machine, long from, long to) {}

    /** The machine is about to leave {@code machine.state()}. */
    default void onExit(MeleeMachine machine, MeleeState next, MeleeCause cause) {}

    /**
     * A named window of the running move has opened or closed. The calls come in pairs, whatever state the listener was
     * added for, and a move that is cut short closes its windows before {@link #onExit}. A restore is silent, and so is
     * a window that a request jumps over.
     */
    default void onWindow(MeleeMachine machine, String name, boolean open) {}

    /** A request made in {@code machine.state()} was turned down. */
    default void onRejected(MeleeMachine machine, MeleeState requested, MeleeRejection why) {}
}
