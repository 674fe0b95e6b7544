package io.github.gaitwork.combat;

/** The phases of a melee move, in the order that they run. */
public enum MeleeState {
    /** No move is running. */
    IDLE,
    /** The move has begun and cannot hurt yet. */
    WINDUP,
    /** The only phase in which the hitbox can be live. */
    ATTACK,
    /** Recovery, which blocks the next opener. */
    COOLDOWN
}
