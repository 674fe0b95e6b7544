package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.math.Vector3;

/** Anything that a blade can hit. */
interface Target {
    /** How a target meets a blow. */
    enum Defence {
        NONE,
        /** The blow does its damage, but does not end the target's move. */
        ARMOUR,
        /** The blow costs stamina in place of health. */
        BLOCK,
        /** The blow does nothing, and the attacker staggers. */
        PARRY,
        /** The blade passes through, and may still hit later in the same swing. */
        INVULNERABLE
    }

    Vector3 feet();

    default Defence defenceAgainst(Fighter attacker) {
        return Defence.NONE;
    }

    /** {@code towardsDegrees} is the way that the attacker faces, and {@code defence} is from before the tick's hits. */
    void struck(float damage, float towardsDegrees, Defence defence);
}
