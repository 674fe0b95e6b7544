package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.MeleeCause.CANCELLED;
import static io.github.gaitwork.combat.MeleeCause.CHAINED;
import static io.github.gaitwork.combat.MeleeCause.INTERRUPTED;
import static io.github.gaitwork.combat.MeleeCause.REQUESTED;
import static io.github.gaitwork.combat.MeleeCause.STARTED;
import static io.github.gaitwork.combat.MeleeCause.TIMER;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;

/** Every legal transition. A machine changes state only along these. */
@SuppressWarnings("EnumOrdinal") // The ordinals index an array and never leave this class.
final class Transitions {
    private static final MeleeState[] STATES = MeleeState.values();

    /** For each cause and state, one bit for each state that it leads to. */
    private static final byte[] TARGETS = new byte[MeleeCause.values().length * STATES.length];

    /** For each cause and state, the first state that it leads to, so that following a cause takes one look-up. */
    private static final MeleeState[] FIRST_TARGETS = new MeleeState[TARGETS.length];

    static {
        allow(IDLE, STARTED, WINDUP);
        allow(IDLE, REQUESTED, WINDUP);

        allow(WINDUP, TIMER, ATTACK);
        allow(WINDUP, CHAINED, WINDUP);
        allow(WINDUP, CANCELLED, IDLE);
        allow(WINDUP, INTERRUPTED, IDLE);
        allow(WINDUP, REQUESTED, ATTACK, IDLE);

        allow(ATTACK, TIMER, COOLDOWN);
        allow(ATTACK, CHAINED, WINDUP);
        allow(ATTACK, CANCELLED, IDLE);
        allow(ATTACK, INTERRUPTED, IDLE);
        allow(ATTACK, REQUESTED, COOLDOWN, IDLE);

        allow(COOLDOWN, TIMER, IDLE);
        allow(COOLDOWN, CHAINED, WINDUP);
        allow(COOLDOWN, CANCELLED, IDLE);
        allow(COOLDOWN, INTERRUPTED, IDLE);
        allow(COOLDOWN, REQUESTED, IDLE);
    }

    private Transitions() {}

    static boolean allows(MeleeState from, MeleeCause cause, MeleeState to) {
        return (TARGETS[cell(from, cause)] & (1 << to.ordinal())) != 0;
    }

    /** Where a cause leads from a state. Only for pairs that lead to exactly one state. */
    static MeleeState target(MeleeState from, MeleeCause cause) {
        return FIRST_TARGETS[cell(from, cause)];
    }

    private static void allow(MeleeState from, MeleeCause cause, MeleeState... targets) {
        FIRST_TARGETS[cell(from, cause)] = targets[0];
        for (MeleeState to : targets) {
            TARGETS[cell(from, cause)] |= (byte) (1 << to.ordinal());
        }
    }

    private static int cell(MeleeState from, MeleeCause cause) {
        return cause.ordinal() * STATES.length + from.ordinal();
    }
}
