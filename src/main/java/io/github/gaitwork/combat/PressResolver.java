package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.InputBuffer.NO_CHAIN;
import static io.github.gaitwork.combat.MeleeState.IDLE;

import org.jspecify.annotations.Nullable;

/** Works out which move the waiting press would start, and when. It reads a machine's parts and changes none. */
final class PressResolver {
    private static final MoveChain[] NO_CHAINS = {};

    private final Clock clock;
    private final WeaponSlot weapons;
    private final MoveTimer timer;
    private final InputBuffer buffer;
    private final HitTargets targets;

    PressResolver(Clock clock, WeaponSlot weapons, MoveTimer timer, InputBuffer buffer, HitTargets targets) {
        this.clock = clock;
        this.weapons = weapons;
        this.timer = timer;
        this.buffer = buffer;
        this.targets = targets;
    }

    /** The move that the press would start from rest. */
    @Nullable
    Move opener() {
        return weapons.upcoming().opener(buffer.button());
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
            if (answersPress(chains[i]) && chains[i].window().contains(timer.windowTime())) {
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
        return opener() == null ? Time.ENDLESS : clock.stunLeft();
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
}
