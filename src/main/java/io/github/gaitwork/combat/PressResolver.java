package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.InputBuffer.NO_CHAIN;
import static io.github.gaitwork.combat.MeleeState.IDLE;

import org.jspecify.annotations.Nullable;

/** Works out which move the waiting press would start, and when. It reads a machine's parts and changes none. */
final class PressResolver {
    private static final MoveChain[] NO_CHAINS = {};

    private PressResolver() {}

    /** The move that the press would start from rest. */
    static @Nullable Move opener(MeleeParts m) {
        for (Move opener : m.weapons.upcoming().openersOn(m.buffer.button())) {
            if (m.listeners().gateAllows(opener)) {
                return opener;
            }
        }
        return null;
    }

    /** The chains that the running move can take. With another weapon waiting, it takes none. */
    static MoveChain[] chains(MeleeParts m) {
        return m.timer.state() == IDLE || m.weapons.swapPending()
                ? NO_CHAINS
                : m.weapons.inHand().chainsFrom(m.timer.move());
    }

    /** The place in {@link #chains} of the one that the press could take now, but for a freeze. */
    static int openChain(MeleeParts m) {
        MoveChain[] chains = chains(m);
        for (int i = 0; i < chains.length; i++) {
            if (answersPress(m, chains[i])
                    && chains[i].window().contains(m.timer.windowTime())
                    && m.listeners().gateAllows(chains[i].to())) {
                return i;
            }
        }
        return NO_CHAIN;
    }

    /** The move that an earned chain leads to, if there is one and the gate allows it. */
    static @Nullable Move earnedMove(MeleeParts m) {
        if (m.buffer.earnedChain() == NO_CHAIN) {
            return null;
        }
        Move move = chains(m)[m.buffer.earnedChain()].to();
        return m.listeners().gateAllows(move) ? move : null;
    }

    /** The place of the earned chain among those of another tuning, if it has one to the same move. */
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

    /** Unfrozen time until the press may next become legal within this state, if it lives that long. */
    static long untilMayFire(MeleeParts m) {
        long wait = m.timer.state() == IDLE ? untilStunEnds(m) : untilChainOpens(m);
        return m.buffer.survives(wait, m.weapons.upcoming()) ? wait : Time.ENDLESS;
    }

    private static long untilStunEnds(MeleeParts m) {
        return m.clock.stunLeft() > 0 && m.weapons.inHand().openersOn(m.buffer.button()).length > 0
                ? m.clock.stunLeft()
                : Time.ENDLESS;
    }

    private static long untilChainOpens(MeleeParts m) {
        long wait = Time.ENDLESS;
        if (!m.timer.charging()) {
            long now = m.timer.windowTime();
            for (MoveChain chain : chains(m)) {
                if (chain.button() == m.buffer.button() && chain.window().opens() > now) {
                    wait = Math.min(wait, chain.window().opens() - now);
                }
            }
        }
        return wait;
    }

    /** Unfrozen time until the machine is at rest, through any move that the press starts if the gate holds still. */
    static long untilRestAfterPress(MeleeParts m) {
        Move earned = earnedMove(m);
        if (earned != null) {
            return Math.max(m.clock.stunLeft(), length(m, earned));
        }
        Move followUp = null;
        long soonest = Time.ENDLESS;
        for (MoveChain chain : chains(m)) {
            long wait = m.timer.untilOpen(chain.window());
            if (wait < soonest
                    && answersPress(m, chain)
                    && m.buffer.survives(wait, m.weapons.inHand())
                    && m.listeners().gateAllows(chain.to())) {
                followUp = chain.to();
                soonest = wait;
            }
        }
        if (followUp != null) {
            return Math.max(m.clock.stunLeft(), Time.plus(soonest, length(m, followUp)));
        }
        Move opener = m.buffer.survives(untilRest(m), m.weapons.upcoming()) ? opener(m) : null;
        return opener == null ? untilRest(m) : Time.plus(untilRest(m), length(m, opener));
    }

    /** Unfrozen time until the running move and the stun are both over. */
    static long untilRest(MeleeParts m) {
        return Math.max(m.timer.untilIdle(), m.clock.stunLeft());
    }

    private static long length(MeleeParts m, Move move) {
        return Time.plus(move.totalDuration(), m.buffer.heldButton() == InputBuffer.NO_BUTTON ? 0 : move.maxCharge());
    }
}
