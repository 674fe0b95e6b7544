package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Callbacks.NO_INFORMATION;
import static io.github.gaitwork.combat.InputBuffer.NO_BUTTON;
import static io.github.gaitwork.combat.InputBuffer.NO_CHAIN;
import static io.github.gaitwork.combat.MeleeCause.CHAINED;
import static io.github.gaitwork.combat.MeleeCause.STARTED;
import static io.github.gaitwork.combat.MeleeState.IDLE;

import org.jspecify.annotations.Nullable;

/** Puts a press in the input buffer, fires it once it is legal, and reports it if it is dropped. */
final class PressLogic {
    private PressLogic() {}

    static void press(MeleeParts m, int button) {
        if (!m.weapons.uses(button)) {
            m.callbacks().pressDropped(button, PressFailure.UNUSED_BUTTON);
            return;
        }
        int earlier = m.buffer.button();
        m.buffer.press(button);
        if (earlier != NO_BUTTON) {
            m.callbacks().pressDropped(earlier, PressFailure.REPLACED);
        }
        if (!StateChanges.phaseIsOver(m)) {
            firePress(m, true);
        }
    }

    /** Ages the waiting press by the slice that is about to pass. If it runs out in that time, returns the reason. */
    static @Nullable PressFailure age(MeleeParts m, long time) {
        PressFailure why = m.buffer.runsOutIn(time, m.weapons.inHand()) ? PressResolver.whyItRunsOut(m) : null;
        m.buffer.pass(time);
        return why;
    }

    /** Drops the waiting press, and tells the listeners why. */
    static void drop(MeleeParts m, PressFailure why) {
        int button = m.buffer.button();
        m.buffer.drop();
        m.callbacks().pressDropped(button, why);
    }

    /** Drops a waiting press that neither weapon has a use for. The caller reports it, once its transition is over. */
    static void dropIfUnused(MeleeParts m) {
        if (m.buffer.waiting() && !m.weapons.uses(m.buffer.button())) {
            m.buffer.drop();
        }
    }

    /** Tells the listeners if a press of {@code button} was waiting, and none is now. */
    static void reportIfGone(MeleeParts m, int button, PressFailure why) {
        if (button != NO_BUTTON && !m.buffer.waiting()) {
            m.callbacks().pressDropped(button, why);
        }
    }

    /** A listener's press on entering {@code IDLE} must not overtake the one that the player buffered. */
    static void letWaitingPressGoBefore(MeleeParts m, int button) {
        if (m.buffer.button() != button && m.ready()) {
            firePress(m, true);
        }
    }

    /**
     * Starts the move that the waiting press has a right to, if any. Returns false if nothing changed.
     *
     * @param afterHits whether the press may take a chain that a hit has opened
     */
    static boolean firePress(MeleeParts m, boolean afterHits) {
        if (!m.buffer.waiting() || m.clock.frozen()) {
            return false;
        }
        if (m.buffer.earnedChain() != NO_CHAIN) {
            return takeEarnedChain(m);
        }
        return m.timer.state() == IDLE ? startFromRest(m) : takeChain(m, afterHits);
    }

    private static boolean startFromRest(MeleeParts m) {
        Move move = m.ready() ? PressResolver.moveFromRest(m) : null;
        if (move != null) {
            StateChanges.start(m, move, STARTED, NO_INFORMATION);
        }
        return move != null;
    }

    private static boolean takeEarnedChain(MeleeParts m) {
        Move earned = PressResolver.earnedMove(m);
        if (earned == null) {
            int button = m.buffer.button();
            m.buffer.forfeitChain(m.weapons.inHand());
            reportIfGone(m, button, m.clock.stunned() ? PressFailure.STUNNED : PressFailure.REFUSED);
        } else {
            StateChanges.start(m, earned, CHAINED, NO_INFORMATION);
        }
        return true;
    }

    private static boolean takeChain(MeleeParts m, boolean afterHits) {
        int open = PressResolver.openChain(m);
        if (open == NO_CHAIN) {
            return false;
        }
        MoveChain chain = PressResolver.chains(m)[open];
        if (chain.onHit() && !afterHits) {
            return false;
        }
        StateChanges.start(m, chain.to(), CHAINED, NO_INFORMATION);
        return true;
    }

    /**
     * Called after {@code onUpdate}. The press could take no chain before the listeners ran, so if it can take one that
     * needs a hit now, their hit has opened it. The press keeps the right to that chain until the slice has passed.
     */
    static void earnChain(MeleeParts m) {
        int open = m.buffer.waiting() && m.targets.confirmed() ? PressResolver.openChain(m) : NO_CHAIN;
        if (open != NO_CHAIN && PressResolver.chains(m)[open].onHit()) {
            m.buffer.earn(open);
        }
    }
}
