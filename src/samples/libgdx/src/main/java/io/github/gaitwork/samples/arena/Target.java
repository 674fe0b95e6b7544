package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.math.Vector3;

/** Anything that a blade can hit. */
interface Target {
    Vector3 feet();

    /** {@code towardsDegrees} is the way that the attacker faces. */
    void hurt(float damage, float towardsDegrees);

    /** Whether a blade passes through, and may still hit later in the same swing. */
    default boolean invulnerable() {
        return false;
    }

    default boolean parries(Fighter attacker) {
        return false;
    }
}
