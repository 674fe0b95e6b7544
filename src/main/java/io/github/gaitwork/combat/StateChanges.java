package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.InputBuffer.NO_BUTTON;
import static io.github.gaitwork.combat.InputBuffer.NO_CHAIN;
import static io.github.gaitwork.combat.Listeners.NO_INFORMATION;
import static io.github.gaitwork.combat.MeleeCause.REQUESTED;
import static io.github.gaitwork.combat.MeleeCause.TIMER;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static io.github.gaitwork.combat.NamedWindows.OUTSIDE_THE_MOVE;

import java.util.Map;

/** Takes a machine from one state to the next: what each part forgets, and what listeners hear in which order. */
final class StateChanges {
    private StateChanges() {}

    /** False if the phase goes on. */
    static boolean endPhase(MeleeParts m) {
        if (!phaseIsOver(m)) {
            return false;
        }
        follow(m, TIMER);
        return true;
    }

    static boolean phaseIsOver(MeleeParts m) {
        if (m.timer.chargeReleased()) {
            return !m.clock.frozen();
        }
        // An earned chain became legal before the move ran out, so the move waits for it.
        return m.timer.ranOut() && !(m.timer.state() == COOLDOWN && m.buffer.earnedChain() != NO_CHAIN);
    }

    /** Unless requested, the move uses up the waiting press. */
    static void start(MeleeParts m, Move move, MeleeCause cause, Map<String, Float> information) {
        MeleeState previous = m.timer.state();
        WindowEvents.closeWindowsOutside(m, OUTSIDE_THE_MOVE);
        m.listeners().exit(previous, WINDUP, cause);
        m.targets.endMove();
        m.windows.endMove();
        if (cause == REQUESTED) {
            m.timer.start(move, NO_BUTTON);
        } else {
            m.timer.start(move, m.buffer.heldButton());
            m.buffer.drop();
        }
        m.listeners().enter(WINDUP, previous, cause, information);
    }

    static void follow(MeleeParts m, MeleeCause cause) {
        change(m, Transitions.target(m.timer.state(), cause), cause, NO_INFORMATION);
    }

    static void change(MeleeParts m, MeleeState next, MeleeCause cause, Map<String, Float> information) {
        MeleeState previous = m.timer.state();
        WindowEvents.closeWindowsOutside(
                m, next == IDLE ? OUTSIDE_THE_MOVE : m.timer.move().timeline.moveTime(next, 0));
        m.listeners().exit(previous, next, cause);
        m.targets.endWindow();
        if (next == IDLE) {
            m.targets.endMove();
            m.windows.endMove();
            m.buffer.forfeitChain(m.weapons.upcoming());
            swapWeapons(m);
        }
        m.timer.enter(next);
        m.listeners().enter(next, previous, cause, information);
    }

    static void swapWeapons(MeleeParts m) {
        if (m.weapons.swap()) {
            m.timer.showInIdle(m.weapons.inHand().firstOpener());
        }
    }
}
