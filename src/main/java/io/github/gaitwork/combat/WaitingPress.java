package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.MeleeState.IDLE;

import org.jspecify.annotations.Nullable;

/** Keeps a fighter's latest press that has not started a move yet. With none, its fields have their first values. */
final class WaitingPress {
    static final int NO_BUTTON = -1;

    private WaitingPress() {}

    static boolean exists(Fighter fighter) {
        return fighter.pressButton != NO_BUTTON;
    }

    static void replace(Fighter fighter, int button) {
        if (button != fighter.pressButton) {
            fighter.earnedChain = null;
        }
        fighter.pressButton = button;
        fighter.pressAge = 0;
        fighter.pressHeld = true;
    }

    static void release(Fighter fighter, int button) {
        if (button == fighter.pressButton) {
            fighter.pressHeld = false;
        }
    }

    static void age(Fighter fighter, long time) {
        if (fighter.earnedChain != null || survives(fighter, time)) {
            fighter.pressAge = Time.plus(fighter.pressAge, time);
        } else {
            drop(fighter);
        }
    }

    /** The running move can chain no more, so the press stays only if the upcoming weapon could still answer it. */
    static void handOver(Fighter fighter) {
        fighter.earnedChain = null;
        if (exists(fighter)
                && !(survives(fighter, 0) && fighter.upcomingWeapon().uses(fighter.pressButton))) {
            drop(fighter);
        }
    }

    static void drop(Fighter fighter) {
        fighter.pressButton = NO_BUTTON;
        fighter.pressAge = 0;
        fighter.pressHeld = false;
        fighter.earnedChain = null;
    }

    /** The chain that the press could take now, but for a freeze. */
    static @Nullable Chain openChain(Fighter fighter, boolean countHits) {
        if (fighter.earnedChain != null || fighter.isIn(IDLE) || fighter.nextWeapon != null) {
            return fighter.earnedChain;
        }
        long now = fighter.windowTime();
        for (Chain chain : fighter.chains) {
            if (chain.button() == fighter.pressButton && chain.window().contains(now)) {
                return !chain.onHit() || (fighter.landed && countHits) ? chain : null;
            }
        }
        return null;
    }

    /** Unfrozen time until the press may next become legal within this state, if it lives that long. */
    static long untilMayFire(Fighter fighter) {
        long wait = Time.ENDLESS;
        if (fighter.isIn(IDLE)) {
            wait = fighter.weapon.opener(fighter.pressButton) == null ? Time.ENDLESS : fighter.stun;
        } else if (fighter.nextWeapon == null && !fighter.charging) {
            long now = fighter.windowTime();
            for (Chain chain : fighter.chains) {
                if (chain.button() == fighter.pressButton && chain.window().opens() > now) {
                    wait = Math.min(wait, chain.window().opens() - now);
                }
            }
        }
        return survives(fighter, wait) ? wait : Time.ENDLESS;
    }

    private static boolean survives(Fighter fighter, long wait) {
        return Time.plus(fighter.pressAge, wait) <= fighter.upcomingWeapon().inputBuffer;
    }
}
