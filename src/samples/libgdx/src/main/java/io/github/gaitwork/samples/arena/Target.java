package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.math.Vector3;

/** Anything that a blade can hit. */
interface Target {
    Vector3 feet();

    /** {@code towardsDegrees} is the way that the attacker faces, and {@code armoured} is from before the tick's hits. */
    void hurt(float damage, float towardsDegrees, boolean armoured);

    /** Whether a blade passes through, and may still hit later in the same swing. */
    default boolean invulnerable() {
        return false;
    }

    /** Whether a hit does its damage without ending the target's move. */
    default boolean armoured() {
        return false;
    }

    default boolean parries(Fighter attacker) {
        return false;
    }
}
