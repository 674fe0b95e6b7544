package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Callbacks.NO_INFORMATION;
import static io.github.gaitwork.combat.InputBuffer.NO_BUTTON;
import static io.github.gaitwork.combat.InputBuffer.NO_CHAIN;
import static io.github.gaitwork.combat.MeleeCause.CHAINED;
import static io.github.gaitwork.combat.MeleeCause.REQUESTED;
import static io.github.gaitwork.combat.MeleeCause.TIMER;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.NamedWindows.OUTSIDE_THE_MOVE;

import java.util.Map;

/**
 * Takes a machine from one state to the next, and opens and closes its named windows. This decides what each part
 * forgets, and what listeners hear in which order.
 */
final class StateChanges {
    private StateChanges() {}

    /** Ends the phase if it is over, and returns whether it was. */
    static boolean endPhase(MeleeParts m) {
        if (!phaseIsOver(m)) {
            return false;
        }
        int waiting = m.buffer.button();
        follow(m, TIMER);
        // The end of a move may bring a weapon that has no use for the press.
        PressLogic.reportIfGone(m, waiting, PressFailure.CLEARED);
        return true;
    }

    static boolean phaseIsOver(MeleeParts m) {
        if (m.timer.chargeReleased()) {
            return !m.clock.frozen();
        }
        // An earned chain became legal before the move ran out, so the move waits for it.
        return m.timer.ranOut() && !(m.timer.state() == COOLDOWN && m.buffer.earnedChain() != NO_CHAIN);
    }

    /** Begins a move, which uses up the waiting press unless a request began it. */
    static void start(MeleeParts m, Move move, MeleeCause cause, Map<String, Float> information) {
        MeleeState previous = m.timer.state();
        MeleeState next = Transitions.target(previous, cause);
        closeWindowsOutside(m, OUTSIDE_THE_MOVE);
        m.callbacks().exit(previous, next, cause);
        m.targets.endMove();
        m.windows.endMove();
        m.weapons.beginMove(move);
        if (cause == REQUESTED) {
            m.timer.load(move, NO_BUTTON, 0);
        } else {
            m.timer.load(move, m.buffer.heldButton(), cause == CHAINED ? m.timer.feintDelayAfterChain() : 0);
            m.buffer.drop();
        }
        m.timer.enter(next);
        m.callbacks().enter(next, previous, cause, information);
    }

    /** Goes where {@link Transitions} says that the cause leads. */
    static void follow(MeleeParts m, MeleeCause cause) {
        change(m, Transitions.target(m.timer.state(), cause), cause, NO_INFORMATION);
    }

    /** The caller has taken {@code next} from {@link Transitions}, or checked it there. */
    static void change(MeleeParts m, MeleeState next, MeleeCause cause, Map<String, Float> information) {
        MeleeState previous = m.timer.state();
        closeWindowsOutside(
                m, next == IDLE ? OUTSIDE_THE_MOVE : m.timer.move().timeline.moveTime(next, 0));
        m.callbacks().exit(previous, next, cause);
        m.targets.endWindow();
        m.timer.enter(next);
        if (next == IDLE) {
            endMove(m, cause == TIMER);
        }
        m.callbacks().enter(next, previous, cause, information);
    }

    /** Tidies up after a move, once the timer is {@code IDLE}. */
    static void endMove(MeleeParts m, boolean ranOut) {
        if (ranOut && !m.clock.stunned()) {
            m.timer.keepCombo(m.targets.confirmed());
        }
        m.targets.endMove();
        m.windows.endMove();
        m.buffer.forfeitChain(m.weapons.inHand());
        swapWeapons(m);
    }

    static void swapWeapons(MeleeParts m) {
        if (m.weapons.swap()) {
            m.timer.showInIdle(m.weapons.inHand().firstOpener());
            m.buffer.limitAge(m.weapons.inHand());
            PressLogic.dropIfUnused(m);
        }
    }

    /** Opens the named windows whose time has come, and returns whether there were any. */
    static boolean openWindows(MeleeParts m) {
        TimelineWindow[] named = m.timer.namedWindows();
        boolean any = false;
        for (int i = 0; i < named.length; i++) {
            if (m.windows.open(named, i, m.timer.windowTime())) {
                m.callbacks().window(named[i].name(), true);
                any = true;
            }
        }
        return any;
    }

    /** Closes the named windows whose time is up, and returns whether there were any. */
    static boolean closeWindows(MeleeParts m) {
        return m.timer.namedWindows().length > 0 && closeWindowsOutside(m, m.timer.windowTime());
    }

    private static boolean closeWindowsOutside(MeleeParts m, long moveTime) {
        TimelineWindow[] named = m.timer.namedWindows();
        boolean any = false;
        for (int i = 0; i < named.length; i++) {
            if (m.windows.close(named, i, moveTime)) {
                m.callbacks().window(named[i].name(), false);
                any = true;
            }
        }
        return any;
    }

    /** A window that the new tuning lacks closes now. One that has only moved is left to {@link #closeWindows}. */
    static void retuneWindows(MeleeParts m, Move namesake) {
        TimelineWindow[] old = m.timer.namedWindows();
        TimelineWindow[] next = namesake.timeline.namedWindows();
        for (int i = 0; i < old.length; i++) {
            if (TimelineWindow.namesake(old, i, next) == TimelineWindow.NO_NAMESAKE
                    && m.windows.close(old, i, OUTSIDE_THE_MOVE)) {
                m.callbacks().window(old[i].name(), false);
            }
        }
        m.windows.retune(old, next, m.timer.windowTime());
    }
}
