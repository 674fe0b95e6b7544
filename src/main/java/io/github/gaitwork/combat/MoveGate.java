package io.github.gaitwork.combat;

/** The game's say in whether a press may start a move: for stamina, for being in the air, or for a skill not learnt. */
@FunctionalInterface
public interface MoveGate {
    /**
     * Asked just before a press would start {@code move}, by opener or chain. If the answer is no, nothing changes and
     * the press waits in the input buffer.
     *
     * <p>One press may be asked about many times, so spend stamina in {@link MeleeListener#onEnter} and not here. Only
     * queries may be called on the machine; anything else throws {@link IllegalStateException}. An exception counts as
     * a refusal, and comes out of the machine as a listener's does.
     */
    boolean allows(MeleeMachine machine, Move move);
}
