package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.MeleeCause.CANCELLED;
import static io.github.gaitwork.combat.MeleeCause.CHAINED;
import static io.github.gaitwork.combat.MeleeCause.INTERRUPTED;
import static io.github.gaitwork.combat.MeleeCause.REQUESTED;
import static io.github.gaitwork.combat.MeleeCause.STARTED;
import static io.github.gaitwork.combat.MeleeCause.TIMER;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;

import java.util.Collections;
import java.util.Map;

/** The rules that move a {@link Fighter} between states. They are static so that a machine is one object smaller. */
final class Referee {
    static final Map<String, Float> NO_INFORMATION = Collections.emptyMap();

    private Referee() {}

    static void advance(Fighter fighter, long dt) {
        if (WaitingPress.exists(fighter)) {
            // A hit since the last call may have opened its chain.
            settle(fighter, true);
        }
        for (long left = dt; left > 0; ) {
            if (fighter.listeners != null) {
                fighter.listeners.commands.restart();
            }
            left -= fighter.freeze > 0 ? passFrozen(fighter, left) : passSlice(fighter, left);
            settle(fighter, true);
        }
        endCall(fighter);
    }

    /** Completes a command that came from outside any listener. */
    static void finish(Fighter fighter) {
        settle(fighter, false);
        endCall(fighter);
    }

    static void press(Fighter fighter, int button) {
        if (WaitingPress.exists(fighter) && fighter.pressButton != button && fighter.isReady()) {
            // A listener's press on entering IDLE must not overtake the one that the player buffered.
            firePress(fighter, true);
        }
        if (startOpener(fighter, button, true)) {
            return;
        }
        if (fighter.upcomingWeapon().uses(button)) {
            WaitingPress.replace(fighter, button);
            if (!fighter.phaseIsOver()) {
                firePress(fighter, true);
            }
        }
    }

    static void cancel(Fighter fighter) {
        if (fighter.isCancellable()) {
            WaitingPress.drop(fighter);
            follow(fighter, CANCELLED);
        }
    }

    static void interrupt(Fighter fighter, long stun) {
        WaitingPress.drop(fighter);
        fighter.stun = Math.max(fighter.stun, stun);
        if (fighter.phase() != IDLE) {
            follow(fighter, INTERRUPTED);
        }
    }

    static void request(Fighter fighter, MeleeState target, Map<String, Float> information) {
        if (target == fighter.phase()) {
            reject(fighter, target, MeleeRejection.SAME_STATE);
            if (Transitions.allows(target, REQUESTED, IDLE)) {
                request(fighter, IDLE, NO_INFORMATION);
            }
        } else if (Transitions.allows(fighter.phase(), REQUESTED, target)) {
            exit(fighter, target, REQUESTED);
            if (target == WINDUP) {
                fighter.begin(fighter.weapon.firstOpener(), fighter.weapon.firstButton(), false);
            }
            enter(fighter, target, REQUESTED, information);
        } else {
            reject(fighter, target, MeleeRejection.NOT_ALLOWED);
        }
    }

    private static long passFrozen(Fighter fighter, long most) {
        long time = Math.min(most, fighter.freeze);
        fighter.thaw(time);
        return time;
    }

    private static long passSlice(Fighter fighter, long most) {
        long time = Math.min(most, Time.until(fighter.elapsed, fighter.edge));
        if (WaitingPress.exists(fighter)) {
            time = Math.min(time, WaitingPress.untilMayFire(fighter));
        }
        if (fighter.listeners != null
                && fighter.listeners.anyHears(fighter.phase())
                && fighter.elapsed != Time.ENDLESS) {
            fighter.listeners.update(fighter.phase(), fighter.elapsed, Time.plus(fighter.elapsed, time));
            if (WaitingPress.exists(fighter)) {
                // No chain was open before the listeners ran, so one that is open now was opened by their hit.
                fighter.earnedChain = WaitingPress.openChain(fighter, true);
            }
        }
        fighter.pass(time);
        return time;
    }

    /**
     * Does all that is due at this instant: listeners' commands first, then timers, then the waiting press. Hits count
     * only while advancing, so that a game can finish trying its targets before a chain takes the hitbox away.
     */
    private static void settle(Fighter fighter, boolean countHits) {
        boolean acted;
        do {
            acted = runCommand(fighter) || runTimer(fighter) || firePress(fighter, countHits);
        } while (acted);
    }

    private static boolean runCommand(Fighter fighter) {
        return fighter.listeners != null && fighter.listeners.commands.runNext(fighter);
    }

    private static boolean runTimer(Fighter fighter) {
        if (!fighter.phaseIsOver()) {
            return false;
        }
        follow(fighter, TIMER);
        return true;
    }

    private static boolean firePress(Fighter fighter, boolean countHits) {
        if (!WaitingPress.exists(fighter) || fighter.freeze > 0) {
            return false;
        }
        return startOpener(fighter, fighter.pressButton, fighter.pressHeld) || startChain(fighter, countHits);
    }

    private static boolean startOpener(Fighter fighter, int button, boolean held) {
        Move opener = fighter.isReady() ? fighter.weapon.opener(button) : null;
        if (opener != null) {
            start(fighter, opener, button, held, STARTED);
        }
        return opener != null;
    }

    private static boolean startChain(Fighter fighter, boolean countHits) {
        Chain chain = WaitingPress.openChain(fighter, countHits);
        if (chain != null) {
            start(fighter, chain.to(), chain.button(), fighter.pressHeld, CHAINED);
        }
        return chain != null;
    }

    private static void start(Fighter fighter, Move move, int button, boolean held, MeleeCause cause) {
        MeleeState next = Transitions.target(fighter.phase(), cause);
        exit(fighter, next, cause);
        fighter.begin(move, button, held);
        WaitingPress.drop(fighter);
        enter(fighter, next, cause, NO_INFORMATION);
    }

    private static void follow(Fighter fighter, MeleeCause cause) {
        MeleeState next = Transitions.target(fighter.phase(), cause);
        exit(fighter, next, cause);
        enter(fighter, next, cause, NO_INFORMATION);
    }

    private static void exit(Fighter fighter, MeleeState next, MeleeCause cause) {
        if (fighter.listeners != null && fighter.listeners.anyHears(fighter.phase())) {
            fighter.listeners.exit(fighter.phase(), next, cause);
        }
    }

    private static void enter(Fighter fighter, MeleeState next, MeleeCause cause, Map<String, Float> information) {
        MeleeState previous = fighter.phase();
        fighter.enter(next);
        if (fighter.listeners != null && fighter.listeners.anyHears(next)) {
            fighter.listeners.enter(next, previous, cause, information);
        }
    }

    private static void reject(Fighter fighter, MeleeState target, MeleeRejection why) {
        if (fighter.listeners != null) {
            fighter.listeners.reject(fighter.phase(), target, why);
        }
    }

    private static void endCall(Fighter fighter) {
        fighter.findCalm();
        if (fighter.listeners != null) {
            fighter.listeners.commands.restart();
            fighter.listeners.throwFailure();
        }
    }
}
