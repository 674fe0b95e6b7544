package io.github.gaitwork.manual;

import static io.github.gaitwork.manual.Moveset.BLOCK;
import static io.github.gaitwork.manual.Moveset.GUARD;

import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import java.nio.ByteBuffer;

/** A {@link Knight}'s shield. It blocks for as long as its button is down, and parries only on a fresh press. */
final class Guard {
    private final MeleeMachine melee;

    /** Ticks until a press may parry again. */
    private int parryLockout;

    Guard(MeleeMachine melee) {
        this.melee = melee;
    }

    boolean canBlock(int stamina) { // the gate's answer for "block"
        return stamina >= 10;
    }

    boolean canParry(int stamina) { // the gate's answer for "guard"
        return canBlock(stamina) && parryLockout == 0;
    }

    void update(boolean buttonDown, int stamina) { // on every tick, after the presses
        if (!buttonDown && melee.waitingButton() == GUARD) {
            melee.dropPress();
        }
        if (!buttonDown && melee.inWindow("block") && melee.stunLeft() == 0) {
            melee.request(MeleeState.IDLE); // cancel() would drop a waiting riposte
        }
        if (buttonDown && melee.ready() && melee.waitingButton() < 0 && canBlock(stamina)) {
            melee.press(BLOCK);
        }
        melee.advance(0); // a press that waited for stamina raises the guard before the hits
        parryLockout = melee.inWindow("block") ? 20 : Math.max(0, parryLockout - 1);
    }

    void onBlocked(int staminaLeft) {
        if (staminaLeft == 0) {
            melee.interrupt(40); // the guard breaks
        } else {
            melee.setStun(10); // blockstun, which leaves the guard up
        }
    }

    void save(ByteBuffer to) {
        to.putInt(parryLockout);
    }

    void restore(ByteBuffer from) {
        parryLockout = from.getInt();
    }
}
