package io.github.gaitwork.combat;

/** Why {@link MeleeMachine#request} did not reach its target. */
public enum MeleeRejection {
    /** The machine was there already. A running move then falls back to {@link MeleeState#IDLE}. */
    SAME_STATE,
    /** No transition leads there from the current state, which stays. */
    NOT_ALLOWED
}
