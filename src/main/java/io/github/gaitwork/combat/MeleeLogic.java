package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Callbacks.NO_INFORMATION;
import static io.github.gaitwork.combat.MeleeCause.CANCELLED;
import static io.github.gaitwork.combat.MeleeCause.INTERRUPTED;
import static io.github.gaitwork.combat.MeleeCause.REQUESTED;
import static io.github.gaitwork.combat.MeleeCause.TIMER;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;

import java.util.Map;

/** What each command and each slice of time does to a machine's parts. {@link Scheduler} says when. */
final class MeleeLogic {
    private MeleeLogic() {}

    static boolean canCancel(MeleeParts m) {
        return !m.clock.frozen() && m.timer.cancellable();
    }

    static long timeUntilReady(MeleeParts m) {
        if (m.ready()) {
            return 0;
        }
        // When the gate is the caller, the waiting press is left out: to count it would mean asking the gate again.
        boolean pressCounts = m.buffer.waiting() && !m.callbacks().askingGate();
        return Time.plus(
                m.clock.freezeLeft(), pressCounts ? PressResolver.untilRestAfterPress(m) : PressResolver.untilRest(m));
    }

    static void release(MeleeParts m, int button) {
        m.buffer.release(button);
        m.timer.release(button);
    }

    static void cancel(MeleeParts m) {
        if (canCancel(m)) {
            m.buffer.drop();
            StateChanges.follow(m, CANCELLED);
        }
    }

    static void interrupt(MeleeParts m, long stun) {
        m.buffer.drop();
        m.clock.extendStun(stun);
        m.timer.endCombo();
        if (m.timer.state() != IDLE) {
            StateChanges.follow(m, INTERRUPTED);
        }
    }

    static void setStun(MeleeParts m, long stun) {
        m.clock.setStun(stun);
        if (m.clock.stunned()) {
            m.timer.endCombo();
        }
    }

    static void reset(MeleeParts m) {
        m.clock.endFreezeAndStun();
        interrupt(m, 0);
        m.timer.reset(m.weapons.inHand().firstOpener());
    }

    static void dropPress(MeleeParts m) {
        m.buffer.drop();
    }

    static void request(MeleeParts m, MeleeState target, Map<String, Float> information) {
        MeleeState state = m.timer.state();
        if (target == state) {
            m.callbacks().reject(state, target, MeleeRejection.SAME_STATE);
            if (Transitions.allows(state, REQUESTED, IDLE)) {
                StateChanges.change(m, IDLE, REQUESTED, NO_INFORMATION);
            }
        } else if (!Transitions.allows(state, REQUESTED, target)) {
            m.callbacks().reject(state, target, MeleeRejection.NOT_ALLOWED);
        } else if (target == WINDUP) {
            StateChanges.start(m, m.weapons.inHand().firstOpener(), REQUESTED, information);
        } else {
            StateChanges.change(m, target, REQUESTED, information);
        }
    }

    static void equip(MeleeParts m, Weapon weapon) {
        if (!weapon.sameAs(m.weapons.upcoming())) {
            m.weapons.queue(weapon);
            PressLogic.dropIfUnused(m);
            if (m.timer.state() == IDLE) {
                StateChanges.swapWeapons(m);
            }
        }
    }

    static void retune(MeleeParts m, Weapon weapon) {
        if (weapon.sameAs(m.weapons.inHand())) {
            return;
        }
        Move namesake = weapon.namesake(m.timer.move());
        if (namesake == null) {
            equip(m, weapon);
        } else {
            retune(m, weapon, namesake);
        }
    }

    private static void retune(MeleeParts m, Weapon weapon, Move namesake) {
        if (!m.comboWaits()) {
            // A longer timeout must not bring back a combo whose time has run out.
            m.timer.endCombo();
        }
        StateChanges.retuneWindows(m, namesake);
        MoveChain[] chains = weapon.chainsFrom(namesake);
        m.buffer.earn(PressResolver.earnedChainAmong(m, chains));
        m.weapons.replaceInHand(weapon);
        m.weapons.spareIfEndless(namesake);
        m.buffer.limitAge(weapon);
        PressLogic.dropIfUnused(m);
        int hitIndex = m.timer.hitIndex();
        boolean phaseGoesOn = m.timer.retune(namesake, chains);
        m.targets.keepAtMost(m.timer.hitIndex() == hitIndex ? namesake.maxTargets() : 0);
        if (!phaseGoesOn) {
            StateChanges.follow(m, TIMER);
        }
    }

    /** The fast path for most steps, in which no rule can apply. If one might, this does nothing and returns false. */
    static boolean passQuietly(MeleeParts m, long time) {
        if (m.buffer.waiting()
                || m.clock.frozen()
                || !m.timer.staysBeforeEdge(time)
                || m.callbacks().anyHears(m.timer.state())) {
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
        if (m.callbacks().anyHears(m.timer.state()) && m.timer.elapsed() != Time.ENDLESS) {
            m.callbacks().update(m.timer.state(), m.timer.elapsed(), Time.plus(m.timer.elapsed(), time));
            PressLogic.earnChain(m);
        }
        // The reason is worked out from the start of the slice, but is told at its end, when the press is gone.
        PressFailure ranOut = m.buffer.waiting() ? PressLogic.age(m, time) : null;
        m.clock.passUnfrozen(time);
        if (m.timer.pass(time)) {
            m.targets.endWindow();
        }
        if (ranOut != null) {
            PressLogic.drop(m, ranOut);
        }
        return time;
    }
}
