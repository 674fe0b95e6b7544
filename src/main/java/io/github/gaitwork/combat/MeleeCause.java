package io.github.gaitwork.combat;

/** Why a machine left one {@link MeleeState} for another. */
public enum MeleeCause {
    /** A press began a move from rest: an opener, or the next of a combo that waited. */
    STARTED,
    /** The phase ran out, or its charge was released. */
    TIMER,
    /** A press led from the running move into another. */
    CHAINED,
    /** The fighter gave the move up with {@link MeleeMachine#cancel}. */
    CANCELLED,
    /** {@link MeleeMachine#interrupt} or {@link MeleeMachine#reset} broke the move off. */
    INTERRUPTED,
    /** The game signalled it with {@link MeleeMachine#request}. */
    REQUESTED
}
