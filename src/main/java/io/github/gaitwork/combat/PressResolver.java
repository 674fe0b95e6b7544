package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.InputBuffer.NO_CHAIN;
import static io.github.gaitwork.combat.MeleeState.IDLE;

import org.jspecify.annotations.Nullable;

/** Works out which move the waiting press would start, and when. It reads a machine's parts and changes none. */
final class PressResolver {
    private static final MoveChain[] NO_CHAINS = {};

    private PressResolver() {}

    /** The move that the press would start from rest: the next of a combo that waits, or else an opener. */
    static @Nullable Move moveFromRest(MeleeParts m) {
        Move followUp = m.comboWaits() ? comboMove(m, m.timer.comboHit()) : null;
        return followUp == null ? opener(m) : followUp;
    }

    private static @Nullable Move comboMove(MeleeParts m, boolean hit) {
        for (MoveChain chain : m.weapons.inHand().chainsFrom(m.timer.move())) {
            if (continuesCombo(m, chain, hit) && m.callbacks().gateAllows(chain.to())) {
                return chain.to();
            }
        }
        return null;
    }

    private static boolean continuesCombo(MeleeParts m, MoveChain chain, boolean hit) {
        return chain.button() == m.buffer.button()
                && (hit || !chain.onHit())
                && chain.window().closes() == chain.from().totalDuration();
    }

    private static @Nullable Move opener(MeleeParts m) {
        for (Move opener : m.weapons.upcoming().openersOn(m.buffer.button())) {
            if (m.callbacks().gateAllows(opener)) {
                return opener;
            }
        }
        return null;
    }

    /** The chains that the running move can take. */
    static MoveChain[] chains(MeleeParts m) {
        return m.timer.state() == IDLE || m.weapons.lastBeforeSwap()
                ? NO_CHAINS
                : m.weapons.inHand().chainsFrom(m.timer.move());
    }

    /** The index in {@link #chains} of the chain that the press could take now, were the machine not frozen. */
    static int openChain(MeleeParts m) {
        MoveChain[] chains = m.clock.stunned() ? NO_CHAINS : chains(m);
        for (int i = 0; i < chains.length; i++) {
            if (answersPress(m, chains[i])
                    && chains[i].window().contains(m.timer.windowTime())
                    && m.callbacks().gateAllows(chains[i].to())) {
                return i;
            }
        }
        return NO_CHAIN;
    }

    /** The move that an earned chain leads to, if there is one, no stun holds and the gate allows it. */
    static @Nullable Move earnedMove(MeleeParts m) {
        if (m.buffer.earnedChain() == NO_CHAIN || m.clock.stunned()) {
            return null;
        }
        Move move = chains(m)[m.buffer.earnedChain()].to();
        return m.callbacks().gateAllows(move) ? move : null;
    }

    /** The index of the earned chain among those of another tuning, if it has one to the same move. */
    static int earnedChainAmong(MeleeParts m, MoveChain[] retuned) {
        if (m.buffer.earnedChain() == NO_CHAIN) {
            return NO_CHAIN;
        }
        String followUp = chains(m)[m.buffer.earnedChain()].to().name();
        for (int i = 0; i < retuned.length; i++) {
            if (retuned[i].onHit()
                    && answersPress(m, retuned[i])
                    && retuned[i].to().name().equals(followUp)) {
                return i;
            }
        }
        return NO_CHAIN;
    }

    private static boolean answersPress(MeleeParts m, MoveChain chain) {
        return chain.button() == m.buffer.button() && (!chain.onHit() || m.targets.confirmed());
    }

    /**
     * Why the press will have started no move by its last instant, which lies in the slice that is about to pass.
     *
     * <p>The gate is not asked. A slice ends wherever the press may become legal, and the gate is asked there, so a
     * move that is legal within a slice is one that the gate has refused.
     */
    static PressFailure whyItRunsOut(MeleeParts m) {
        long wait = m.buffer.timeLeft(m.weapons.inHand());
        boolean stunned = m.clock.stunLeft() > wait;
        if (m.timer.state() == IDLE) {
            if (stunned) {
                return PressFailure.STUNNED;
            }
            return hasOpener(m) || hasComboAfter(m, wait) ? PressFailure.REFUSED : PressFailure.BUSY;
        }
        PressFailure why = PressFailure.BUSY;
        for (MoveChain chain : chains(m)) {
            if (chain.button() == m.buffer.button() && chain.window().contains(m.timer.windowTimeAfter(wait))) {
                if (stunned) {
                    return PressFailure.STUNNED;
                }
                if (answersPress(m, chain)) {
                    return PressFailure.REFUSED;
                }
                why = PressFailure.NO_HIT;
            }
        }
        return why;
    }

    private static boolean hasOpener(MeleeParts m) {
        return m.weapons.inHand().openersOn(m.buffer.button()).length > 0;
    }

    private static boolean hasComboAfter(MeleeParts m, long wait) {
        if (m.timer.comboWaitsAfter(wait, m.weapons.inHand())) {
            for (MoveChain chain : m.weapons.inHand().chainsFrom(m.timer.move())) {
                if (continuesCombo(m, chain, m.timer.comboHit())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Unfrozen time until the press may next become legal within this state, if it lives that long. */
    static long untilMayFire(MeleeParts m) {
        long wait = m.timer.state() == IDLE ? untilOpenerIsFree(m) : untilChainOpens(m);
        return m.buffer.survives(wait, m.weapons.inHand()) ? wait : Time.ENDLESS;
    }

    private static long untilOpenerIsFree(MeleeParts m) {
        return m.clock.stunned() && hasOpener(m) ? m.clock.stunLeft() : Time.ENDLESS;
    }

    /** A chain opens for the press when its window does, and when a stun ends. */
    private static long untilChainOpens(MeleeParts m) {
        long wait = Time.ENDLESS;
        long now = m.timer.windowTime();
        for (MoveChain chain : chains(m)) {
            if (chain.button() != m.buffer.button()) {
                continue;
            }
            if (chain.window().opens() > now && !m.timer.charging()) {
                wait = Math.min(wait, chain.window().opens() - now);
            }
            if (m.clock.stunned()) {
                wait = Math.min(wait, m.clock.stunLeft());
            }
        }
        return wait;
    }

    /** Unfrozen time until the machine is at rest, counting any move that the gate would now let the press start. */
    static long untilRestAfterPress(MeleeParts m) {
        Move earned = earnedMove(m);
        if (earned != null) {
            return length(m, earned);
        }
        Move followUp = null;
        long soonest = Time.ENDLESS;
        for (MoveChain chain : chains(m)) {
            long wait = m.timer.untilOpen(chain.window(), m.clock.stunLeft());
            if (wait < soonest
                    && answersPress(m, chain)
                    && m.buffer.survives(wait, m.weapons.inHand())
                    && m.callbacks().gateAllows(chain.to())) {
                followUp = chain.to();
                soonest = wait;
            }
        }
        if (followUp != null) {
            return Time.plus(soonest, length(m, followUp));
        }
        Move fromRest = moveOnceAtRest(m);
        return fromRest == null ? untilRest(m) : Time.plus(untilRest(m), length(m, fromRest));
    }

    /** The move that the press will start once the running move and the stun are over, if it lives that long. */
    private static @Nullable Move moveOnceAtRest(MeleeParts m) {
        long untilIdle = m.timer.untilIdle();
        long stunAfter = untilRest(m) - untilIdle;
        if (!m.buffer.survivesSwap(untilIdle, m.weapons.inHand(), stunAfter, m.weapons.upcoming())) {
            return null;
        }
        if (m.timer.state() == IDLE) {
            return moveFromRest(m);
        }
        boolean comboWillWait =
                stunAfter == 0 && !m.weapons.swapPending() && m.weapons.inHand().comboTimeout() > 0;
        Move followUp = comboWillWait ? comboMove(m, m.targets.confirmed()) : null;
        return followUp == null ? opener(m) : followUp;
    }

    /** Unfrozen time until the running move and the stun are both over. */
    static long untilRest(MeleeParts m) {
        return Math.max(m.timer.untilIdle(), m.clock.stunLeft());
    }

    private static long length(MeleeParts m, Move move) {
        return Time.plus(move.totalDuration(), m.buffer.heldButton() == InputBuffer.NO_BUTTON ? 0 : move.maxCharge());
    }
}
