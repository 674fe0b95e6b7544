package io.github.gaitwork.combat;

/**
 * Why a press started no move, as {@link MeleeListener#onPressDropped} reports it.
 *
 * <p>A press <em>runs out</em> when it has waited for longer than the weapon's input buffer. Its reason is then the
 * first of {@link #STUNNED}, {@link #REFUSED}, {@link #NO_HIT} and {@link #BUSY} that held at the last instant at which
 * it still waited, however the time was divided into steps. While an {@link MeleeMachine#equip} is pending, the
 * buttons of both weapons count.
 */
public enum PressFailure {
    /** No opener or chain of the weapon uses the button. A press that was already waiting stays. */
    UNUSED_BUTTON,
    /** A later press took its place, even one of the same button. */
    REPLACED,
    /**
     * {@code cancel}, {@code interrupt}, {@code reset}, {@code dropPress} or a change of weapon removed it. So does a
     * {@code request} that ends the move, if the press had outlived the input buffer while it waited to take a chain
     * that a hit opened.
     */
    CLEARED,
    /** It ran out for none of the other causes: no chain was open, or the button has no opener. */
    BUSY,
    /** It ran out while the running move's chain was open, but needed a hit. */
    NO_HIT,
    /**
     * It ran out during a stun, in {@code IDLE} or with its chain open. This is also the reason if it outlived the input
     * buffer on a chain that a hit opened, and a stun then took that chain away.
     */
    STUNNED,
    /**
     * It ran out while only the {@link MoveGate} stood in its way. This is also the reason if it outlived the input
     * buffer on a chain that a hit opened, and the gate then refused the move.
     */
    REFUSED
}
