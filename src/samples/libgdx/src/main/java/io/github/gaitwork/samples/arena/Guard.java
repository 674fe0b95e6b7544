package io.github.gaitwork.samples.arena;

import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;

/** Blocks for as long as its button is down, and parries only on a fresh press. Times are in ticks. */
final class Guard {
    private static final float LEAST_STAMINA = 10;
    private static final int PARRY_LOCKOUT = 20;
    private static final int BLOCKSTUN = 10;
    private static final int GUARD_BREAK = 40;

    private final MeleeMachine melee;
    private final Stamina stamina;

    /** The time until a press may parry again. Without it, a player who taps the button would nearly always parry. */
    private int parryLockout;

    Guard(MeleeMachine melee, Stamina stamina) {
        this.melee = melee;
        this.stamina = stamina;
    }

    /** The gate's answer for {@link Moves#PLAIN_BLOCK}. */
    boolean canBlock() {
        return stamina.left >= LEAST_STAMINA;
    }

    /** The gate's answer for {@link Moves#FRESH_GUARD}. */
    boolean canParry() {
        return canBlock() && parryLockout == 0;
    }

    boolean raised() {
        return melee.inWindow(Moves.BLOCKS);
    }

    /** Call it on every tick, after the presses. */
    void update(boolean buttonDown) {
        if (!buttonDown && melee.waitingButton() == Moves.GUARD) {
            melee.dropPress();
        }
        if (!buttonDown && raised() && melee.stunLeft() == 0) {
            // cancel() would drop a waiting riposte.
            melee.request(MeleeState.IDLE);
        }
        // A press that the gate held back starts here, in time for this tick's hits.
        melee.advance(0);
        // A button that was held through a swing, a roll or a stun raises the guard with no parry. A press that still
        // waits is one that the gate refuses, and it must not keep the guard down.
        if (buttonDown && melee.ready() && canBlock()) {
            melee.press(Moves.BLOCK);
        }
        parryLockout = raised() ? PARRY_LOCKOUT : Math.max(0, parryLockout - 1);
    }

    void block(float damage) {
        stamina.left = Math.max(0, stamina.left - damage);
        if (stamina.left == 0) {
            melee.interrupt(GUARD_BREAK);
        } else {
            // Unlike an interrupt, this leaves the guard up.
            melee.setStun(BLOCKSTUN);
        }
    }
}
