package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.InputBuffer.NO_CHAIN;
import static io.github.gaitwork.combat.MeleeState.IDLE;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Works out which move the waiting press would start, and when. It reads a machine's parts and changes none. */
final class PressResolver {
    private static final MoveChain[] NO_CHAINS = {};

    private final Clock clock;
    private final WeaponSlot weapons;
    private final MoveTimer timer;
    private final InputBuffer buffer;
    private final HitTargets targets;
    private final Predicate<Move> gate;

    PressResolver(
            Clock clock,
            WeaponSlot weapons,
            MoveTimer timer,
            InputBuffer buffer,
            HitTargets targets,
            Predicate<Move> gate) {
        this.clock = clock;
        this.weapons = weapons;
        this.timer = timer;
        this.buffer = buffer;
        this.targets = targets;
        this.gate = gate;
    }

    /** The move that the press would start from rest. */
    @Nullable
    Move opener() {
        return weapons.upcoming().opener(buffer.button(), gate);
    }

    /** The chains that the running move can take. With another weapon waiting, it takes none. */
    MoveChain[] chains() {
        return timer.state() == IDLE || weapons.swapPending()
                ? NO_CHAINS
                : weapons.inHand().chainsFrom(timer.move());
    }

    /** The place in {@link #chains} of the one that the press could take now, but for a freeze. */
    int openChain() {
        MoveChain[] chains = chains();
        for (int i = 0; i < chains.length; i++) {
            if (answersPress(chains[i])
                    && chains[i].window().contains(timer.windowTime())
                    && gate.test(chains[i].to())) {
                return i;
            }
        }
        return NO_CHAIN;
    }

    /** The move that an earned chain leads to, if there is one and the gate allows it. */
    @Nullable
    Move earnedMove() {
        if (buffer.earnedChain() == NO_CHAIN) {
            return null;
        }
        Move move = chains()[buffer.earnedChain()].to();
        return gate.test(move) ? move : null;
    }

    /** The place of the earned chain among those of another tuning, if it has one to the same move. */
    int earnedChainAmong(MoveChain[] retuned) {
        if (buffer.earnedChain() == NO_CHAIN) {
            return NO_CHAIN;
        }
        String followUp = chains()[buffer.earnedChain()].to().name();
        for (int i = 0; i < retuned.length; i++) {
            if (retuned[i].onHit()
                    && answersPress(retuned[i])
                    && retuned[i].to().name().equals(followUp)) {
                return i;
            }
        }
        return NO_CHAIN;
    }

    private boolean answersPress(MoveChain chain) {
        return chain.button() == buffer.button() && (!chain.onHit() || targets.confirmed());
    }

    /** Unfrozen time until the press may next become legal within this state, if it lives that long. */
    long untilMayFire() {
        long wait = timer.state() == IDLE ? untilStunEnds() : untilChainOpens();
        return buffer.survives(wait, weapons.upcoming()) ? wait : Time.ENDLESS;
    }

    private long untilStunEnds() {
        return clock.stunLeft() > 0 && weapons.inHand().hasOpener(buffer.button()) ? clock.stunLeft() : Time.ENDLESS;
    }

    private long untilChainOpens() {
        long wait = Time.ENDLESS;
        if (!timer.charging()) {
            long now = timer.windowTime();
            for (MoveChain chain : chains()) {
                if (chain.button() == buffer.button() && chain.window().opens() > now) {
                    wait = Math.min(wait, chain.window().opens() - now);
                }
            }
        }
        return wait;
    }

    /** Unfrozen time until the machine is at rest, through any move that the press starts if the gate holds still. */
    long untilRestAfterPress() {
        Move earned = earnedMove();
        if (earned != null) {
            return Math.max(clock.stunLeft(), length(earned));
        }
        Move followUp = null;
        long soonest = Time.ENDLESS;
        for (MoveChain chain : chains()) {
            long wait = timer.untilOpen(chain.window());
            if (wait < soonest
                    && answersPress(chain)
                    && buffer.survives(wait, weapons.inHand())
                    && gate.test(chain.to())) {
                followUp = chain.to();
                soonest = wait;
            }
        }
        if (followUp != null) {
            return Math.max(clock.stunLeft(), Time.plus(soonest, length(followUp)));
        }
        Move opener = buffer.survives(untilRest(), weapons.upcoming()) ? opener() : null;
        return opener == null ? untilRest() : Time.plus(untilRest(), length(opener));
    }

    /** Unfrozen time until the running move and the stun are both over. */
    long untilRest() {
        return Math.max(timer.untilIdle(), clock.stunLeft());
    }

    private long length(Move move) {
        return Time.plus(move.totalDuration(), buffer.heldButton() == InputBuffer.NO_BUTTON ? 0 : move.maxCharge());
    }
}
