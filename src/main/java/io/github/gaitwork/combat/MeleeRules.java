package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.InputBuffer.NO_BUTTON;
import static io.github.gaitwork.combat.InputBuffer.NO_CHAIN;
import static io.github.gaitwork.combat.Listeners.NO_INFORMATION;
import static io.github.gaitwork.combat.MeleeCause.CANCELLED;
import static io.github.gaitwork.combat.MeleeCause.CHAINED;
import static io.github.gaitwork.combat.MeleeCause.INTERRUPTED;
import static io.github.gaitwork.combat.MeleeCause.REQUESTED;
import static io.github.gaitwork.combat.MeleeCause.STARTED;
import static io.github.gaitwork.combat.MeleeCause.TIMER;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static io.github.gaitwork.combat.NamedWindows.OUTSIDE_THE_MOVE;

import java.util.Map;

/** What each command, each slice of time and each timer does to a machine's parts. {@link Scheduler} says when. */
final class MeleeRules {

    private MeleeRules() {}

    static boolean ready(MeleeParts m) {
        return m.timer.state() == IDLE && !m.clock.blocksOpeners();
    }

    static boolean canCancel(MeleeParts m) {
        return m.timer.state() != IDLE
                && !m.clock.frozen()
                && m.timer.move().canCancel(m.timer.state(), m.timer.windowTime());
    }

    static long timeUntilReady(MeleeParts m) {
        if (ready(m)) {
            return 0;
        }
        // A gate that asks is itself deciding what becomes of the press.
        boolean pressCounts = m.buffer.waiting() && !m.listeners().askingGate();
        return Time.plus(
                m.clock.freezeLeft(), pressCounts ? PressResolver.untilRestAfterPress(m) : PressResolver.untilRest(m));
    }

    static void press(MeleeParts m, int button) {
        if (m.weapons.upcoming().uses(button)) {
            m.buffer.press(button);
            if (!phaseIsOver(m)) {
                firePress(m, true);
            }
        }
    }

    /** A listener's press on entering {@code IDLE} must not overtake the one that the player buffered. */
    static void letWaitingPressGoBefore(MeleeParts m, int button) {
        if (m.buffer.button() != button && ready(m)) {
            firePress(m, true);
        }
    }

    static void release(MeleeParts m, int button) {
        m.buffer.release(button);
        m.timer.release(button);
    }

    static void cancel(MeleeParts m) {
        if (canCancel(m)) {
            m.buffer.drop();
            follow(m, CANCELLED);
        }
    }

    static void interrupt(MeleeParts m, long stun) {
        m.buffer.drop();
        m.clock.extendStun(stun);
        if (m.timer.state() != IDLE) {
            follow(m, INTERRUPTED);
        }
    }

    static void setStun(MeleeParts m, long stun) {
        m.clock.setStun(stun);
    }

    static void dropPress(MeleeParts m) {
        m.buffer.drop();
    }

    static void request(MeleeParts m, MeleeState target, Map<String, Float> information) {
        MeleeState state = m.timer.state();
        if (target == state) {
            m.listeners().reject(state, target, MeleeRejection.SAME_STATE);
            if (Transitions.allows(state, REQUESTED, IDLE)) {
                change(m, IDLE, REQUESTED, NO_INFORMATION);
            }
        } else if (!Transitions.allows(state, REQUESTED, target)) {
            m.listeners().reject(state, target, MeleeRejection.NOT_ALLOWED);
        } else if (target == WINDUP) {
            start(m, m.weapons.inHand().firstOpener(), REQUESTED, information);
        } else {
            change(m, target, REQUESTED, information);
        }
    }

    static void equip(MeleeParts m, Weapon weapon) {
        if (weapon != m.weapons.upcoming()) {
            m.weapons.queue(weapon);
            m.buffer.forfeitChain(weapon);
            if (m.timer.state() == IDLE) {
                swapWeapons(m);
            }
        }
    }

    static void retune(MeleeParts m, Weapon weapon) {
        Move namesake = weapon.namesake(m.timer.move());
        if (namesake == null) {
            equip(m, weapon);
        } else if (weapon != m.weapons.inHand()) {
            retuneWindows(m, namesake);
            m.buffer.earn(PressResolver.earnedChainAmong(m, weapon.chainsFrom(namesake)));
            m.weapons.replaceInHand(weapon);
            m.buffer.retune(m.weapons.upcoming());
            int hitIndex = m.timer.hitIndex();
            boolean phaseGoesOn = m.timer.retune(namesake);
            m.targets.keepAtMost(m.timer.hitIndex() == hitIndex ? namesake.maxTargets() : 0);
            if (!phaseGoesOn) {
                follow(m, TIMER);
            }
        }
    }

    /** A window that is gone closes now. One that has moved away closes with those that are due. */
    private static void retuneWindows(MeleeParts m, Move namesake) {
        Window[] old = m.timer.namedWindows();
        Window[] next = namesake.timeline.namedWindows();
        for (int i = 0; i < old.length; i++) {
            if (Window.namesake(old, i, next) == Window.NO_NAMESAKE && m.windows.close(old, i, OUTSIDE_THE_MOVE)) {
                m.listeners().window(old[i].name(), false);
            }
        }
        m.windows.retune(old, next, m.timer.windowTime());
    }

    /** Passes time in which nothing can happen, as in most steps. False, with nothing done, if something might. */
    static boolean passQuietly(MeleeParts m, long time) {
        if (m.buffer.waiting()
                || m.clock.frozen()
                || !m.timer.staysBeforeEdge(time)
                || m.listeners().anyHears(m.timer.state())) {
            return false;
        }
        m.clock.passUnfrozen(time);
        m.timer.pass(time);
        return true;
    }

    /** Passes time up to the next instant at which a rule may apply, and returns how much that was. */
    static long pass(MeleeParts m, long most) {
        if (m.clock.frozen()) {
            return m.clock.passFrozen(most);
        }
        long time = Math.min(most, m.timer.untilEdge());
        if (m.buffer.waiting()) {
            time = Math.min(time, PressResolver.untilMayFire(m));
        }
        if (m.listeners().anyHears(m.timer.state()) && m.timer.elapsed() != Time.ENDLESS) {
            m.listeners().update(m.timer.state(), m.timer.elapsed(), Time.plus(m.timer.elapsed(), time));
            earnChain(m);
        }
        m.clock.passUnfrozen(time);
        if (m.buffer.waiting()) {
            m.buffer.pass(time, m.weapons.upcoming());
        }
        if (m.timer.pass(time)) {
            m.targets.endWindow();
        }
        return time;
    }

    /** The press could take no chain before the listeners ran, so their hit has opened any that it can take now. */
    private static void earnChain(MeleeParts m) {
        int open = m.buffer.waiting() && m.targets.confirmed() ? PressResolver.openChain(m) : NO_CHAIN;
        if (open != NO_CHAIN && PressResolver.chains(m)[open].onHit()) {
            m.buffer.earn(open);
        }
    }

    /** False if none was due. */
    static boolean openWindows(MeleeParts m) {
        Window[] named = m.timer.namedWindows();
        boolean any = false;
        for (int i = 0; i < named.length; i++) {
            if (m.windows.open(named, i, m.timer.windowTime())) {
                m.listeners().window(named[i].name(), true);
                any = true;
            }
        }
        return any;
    }

    /** False if none was due. */
    static boolean closeWindows(MeleeParts m) {
        return m.timer.namedWindows().length > 0 && closeWindowsOutside(m, m.timer.windowTime());
    }

    private static boolean closeWindowsOutside(MeleeParts m, long moveTime) {
        Window[] named = m.timer.namedWindows();
        boolean any = false;
        for (int i = 0; i < named.length; i++) {
            if (m.windows.close(named, i, moveTime)) {
                m.listeners().window(named[i].name(), false);
                any = true;
            }
        }
        return any;
    }

    /** False if the phase goes on. */
    static boolean endPhase(MeleeParts m) {
        if (!phaseIsOver(m)) {
            return false;
        }
        follow(m, TIMER);
        return true;
    }

    private static boolean phaseIsOver(MeleeParts m) {
        if (m.timer.chargeReleased()) {
            return !m.clock.frozen();
        }
        // An earned chain became legal before the move ran out, so the move waits for it.
        return m.timer.ranOut() && !(m.timer.state() == COOLDOWN && m.buffer.earnedChain() != NO_CHAIN);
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
        Move opener = ready(m) ? PressResolver.opener(m) : null;
        if (opener != null) {
            start(m, opener, STARTED, NO_INFORMATION);
        }
        return opener != null;
    }

    private static boolean takeEarnedChain(MeleeParts m) {
        Move earned = PressResolver.earnedMove(m);
        if (earned == null) {
            m.buffer.forfeitChain(m.weapons.inHand());
        } else {
            start(m, earned, CHAINED, NO_INFORMATION);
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
        start(m, chain.to(), CHAINED, NO_INFORMATION);
        return true;
    }

    /** Unless requested, the move uses up the waiting press. */
    private static void start(MeleeParts m, Move move, MeleeCause cause, Map<String, Float> information) {
        MeleeState previous = m.timer.state();
        closeWindowsOutside(m, OUTSIDE_THE_MOVE);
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

    private static void follow(MeleeParts m, MeleeCause cause) {
        change(m, Transitions.target(m.timer.state(), cause), cause, NO_INFORMATION);
    }

    private static void change(MeleeParts m, MeleeState next, MeleeCause cause, Map<String, Float> information) {
        MeleeState previous = m.timer.state();
        closeWindowsOutside(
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

    private static void swapWeapons(MeleeParts m) {
        if (m.weapons.swap()) {
            m.timer.showInIdle(m.weapons.inHand().firstOpener());
        }
    }
}
