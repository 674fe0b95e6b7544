package io.github.gaitwork.combat;

import java.util.Map;

/**
 * Hears what a {@link MeleeMachine} does. {@link #onExit} and {@link #onEnter} come in pairs, at every transition.
 * Constructing a machine and restoring one are silent.
 *
 * <p>Inside these methods:
 *
 * <ul>
 *   <li>Queries, {@code tryHit}, {@code confirmHit}, {@code freeze} and {@code setGate} act at once.
 *   <li>Other commands wait until every listener has heard the event, counting an exit and its enter as one. They then
 *       run in order, before any timer that is due and before more time passes. A press in {@code IDLE} lets a waiting
 *       press of another button go first, and a request is dropped if it repeats the latest one that waits.
 *   <li>{@code advance}, {@code save} and both kinds of {@code restore} on the same machine throw {@link
 *       IllegalStateException}. So does the 1,001st command with no time passing.
 *   <li>An exception stops neither the machine nor the other listeners. The outermost call on the machine finishes its
 *       work, all of {@code dt} included, and then throws the first exception, with up to 8 later ones as suppressed.
 * </ul>
 *
 * <p>Thousands of machines that call each other from listeners can overflow the stack. All stay usable. One whose own
 * work was broken off ends its move at its next call, as {@code interrupt(0)} would.
 */
public interface MeleeListener {
    /**
     * The machine has entered {@code machine.state()}.
     *
     * @param information the map given to {@code request}, and empty for any other cause
     */
    default void onEnter(MeleeMachine machine, MeleeState previous, MeleeCause cause, Map<String, Float> information) {}

    /**
     * A <em>slice</em> of unfrozen time is about to pass, in which {@code machine.elapsed()} goes from {@code from} to
     * {@code to}. A slice never spans the edge of a phase, hit window or named window, so a hitbox tested here is never
     * skipped. It also ends where a charge begins, and where the waiting press may fire.
     *
     * <p>The slice always passes whole. A freeze or a command from here applies from the slice's end, so its moment
     * depends on the step size, as any collision test does.
     */
    default void onUpdate(MeleeMachine machine, long from, long to) {}

    /** The machine is about to leave {@code machine.state()}. */
    default void onExit(MeleeMachine machine, MeleeState next, MeleeCause cause) {}

    /**
     * A named window of the running move has opened or closed. The calls come in pairs, whatever state the listener was
     * added for. A window that ends with its phase, or whose move is cut short, closes before {@link #onExit}. One that
     * begins with its phase opens after {@link #onEnter}. A restore is silent, and so is a window that a request jumps
     * over.
     */
    default void onWindow(MeleeMachine machine, String name, boolean open) {}

    /**
     * A press has come to nothing. Every press either starts a move, is reported here exactly once, or is still
     * waiting. The exceptions are a press that a restore forgets, and one that waited when a stack overflow broke a
     * call off.
     *
     * <p>This reaches a listener whatever state it was added for. A press that runs out is reported at the end of that
     * slice of time, so the moment of the call depends on the step, as a command from {@link #onUpdate} does. A press
     * that a command clears is reported after the exit and enter that the command causes.
     *
     * <p>To press again on {@link PressFailure#REPLACED} or {@link PressFailure#UNUSED_BUTTON} loops until the 1,001st
     * command throws. A player who mashes has their presses {@code REPLACED} before they can be {@link
     * PressFailure#REFUSED}, so to flash a stamina bar at once, check the cost when pressing.
     */
    default void onPressDropped(MeleeMachine machine, int button, PressFailure why) {}

    /** A request made in {@code machine.state()} was turned down. */
    default void onRejected(MeleeMachine machine, MeleeState requested, MeleeRejection why) {}
}
