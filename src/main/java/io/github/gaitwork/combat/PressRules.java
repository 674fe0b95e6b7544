package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.InputBuffer.NO_CHAIN;
import static io.github.gaitwork.combat.Listeners.NO_INFORMATION;
import static io.github.gaitwork.combat.MeleeCause.CHAINED;
import static io.github.gaitwork.combat.MeleeCause.STARTED;
import static io.github.gaitwork.combat.MeleeState.IDLE;

/** Puts a press in the input buffer, and fires it once it is legal. */
final class PressRules {
    private PressRules() {}

    static void press(MeleeParts m, int button) {
        if (m.weapons.upcoming().uses(button)) {
            m.buffer.press(button);
            if (!StateChanges.phaseIsOver(m)) {
                firePress(m, true);
            }
        }
    }

    /** A listener's press on entering {@code IDLE} must not overtake the one that the player buffered. */
    static void letWaitingPressGoBefore(MeleeParts m, int button) {
        if (m.buffer.button() != button && m.ready()) {
            firePress(m, true);
        }
    }

    /**
     * False if nothing changed.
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
        return m.timer.state() == IDLE ? startOpener(m) : takeChain(m, afterHits);
    }

    private static boolean startOpener(MeleeParts m) {
        Move opener = m.ready() ? PressResolver.opener(m) : null;
        if (opener != null) {
            StateChanges.start(m, opener, STARTED, NO_INFORMATION);
        }
        return opener != null;
    }

    private static boolean takeEarnedChain(MeleeParts m) {
        Move earned = PressResolver.earnedMove(m);
        if (earned == null) {
            m.buffer.forfeitChain(m.weapons.inHand());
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

    /** The press could take no chain before the listeners ran, so their hit has opened any that it can take now. */
    static void earnChain(MeleeParts m) {
        int open = m.buffer.waiting() && m.targets.confirmed() ? PressResolver.openChain(m) : NO_CHAIN;
        if (open != NO_CHAIN && PressResolver.chains(m)[open].onHit()) {
            m.buffer.earn(open);
        }
    }
}
