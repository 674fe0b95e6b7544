package io.github.gaitwork.manual;

import static io.github.gaitwork.locomotion.LocomotionEvent.AIR_JUMPED;
import static io.github.gaitwork.locomotion.LocomotionEvent.JUMPED;
import static io.github.gaitwork.manual.Duelling.G;
import static io.github.gaitwork.manual.Duelling.JUMP;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;

/** Holds one {@link Knight} to a designer's rules. It keeps its own record of the pad, and reads no recipe's fields. */
final class DuelReferee implements MeleeListener {
    private static final long LONG_AGO = -1000;
    private static final int STALE = 1000;

    private final Knight knight;
    private final MeleeMachine melee;
    private final Set<String> seen;

    /** For each weapon button, when it last went down in play, unless that press has been used. */
    private final long[] pressedAt = new long[Moveset.COSTS.length];

    // Times leave out hit-stop, apart from guardUpAt, which is on the machine's clock.
    private long now;
    private long slashRanOutAt = LONG_AGO;
    private long blockedAt = LONG_AGO;
    private long guardUpAt = LONG_AGO;
    private long plungeLandedAt = Long.MAX_VALUE;

    /** The ticks outside hit-stop that have begun since the last unused press of jump. */
    private int jumpAge = STALE;

    private int held;
    private boolean onFloor;
    private boolean wasReady;
    private boolean airJumped;

    /** @param seen collects the moves and events that came up, so that a test can tell that the rules were tried */
    DuelReferee(Knight knight, Set<String> seen) {
        this.knight = knight;
        this.seen = seen;
        melee = knight.melee;
        Arrays.fill(pressedAt, LONG_AGO);
    }

    void onMenuClosed(int pad) {
        held = pad;
        jumpAge = STALE;
        Arrays.fill(pressedAt, LONG_AGO);
    }

    void onStruck(SoulsLike.Defence defence) {
        seen.add(defence.name());
        slashRanOutAt = LONG_AGO;
        if (defence == SoulsLike.Defence.BLOCK) {
            blockedAt = knight.stamina > 0 ? now : LONG_AGO;
            require(knight.stamina > 0 || !melee.inWindow("block"), "a guard with no stamina breaks");
            seen.add(knight.stamina > 0 ? "blockstun" : "guard break");
        }
    }

    void beforeTick(int pad) {
        for (int bit = 0; bit < pressedAt.length; bit++) {
            pressedAt[bit] = (pad & ~held & 1 << bit) != 0 ? now : pressedAt[bit];
        }
        jumpAge = (pad & ~held & JUMP) != 0 ? 0 : jumpAge + (melee.freezeLeft() > 0 ? 0 : 1);
        held = pad;
        onFloor = knight.body.height == 0;
        wasReady = melee.ready();
        airJumped &= !onFloor;
    }

    /** Comes after the presses, and before the hits. */
    void afterControl() {
        checkJumps();
        checkGuard();
        require(!melee.hitboxActive() || melee.stunLeft() == 0, "no hitbox in a stun");
        require(knight.stamina >= 0 && knight.stamina <= Knight.FULL, "stamina stays in range");
        boolean plunging = melee.hitboxActive() && Duelling.doing(knight).equals("plunge");
        plungeLandedAt = plunging && onFloor ? Math.min(plungeLandedAt, now) : Long.MAX_VALUE;
        require(now <= plungeLandedAt, "a plunge ends after a tick on the floor");
    }

    private void checkJumps() {
        boolean inAir = knight.legs.happened(AIR_JUMPED);
        if (inAir || knight.legs.happened(JUMPED)) {
            seen.add(inAir ? "air jump" : "jump");
            require(wasReady, "no jump out of a move, a stun or hit-stop");
            require(inAir ? !onFloor && !airJumped : onFloor, "a jump needs the floor or the one air jump");
            require(jumpAge <= 6, "a jump needs a fresh press of its own");
            jumpAge = STALE;
            airJumped = inAir;
        } else {
            require(!(wasReady && onFloor && jumpAge <= 6), "a fresh press on the floor jumps");
        }
    }

    private void checkGuard() {
        boolean raised = melee.inWindow("block");
        boolean inBlockstun = now - blockedAt < 10;
        require(raised || !inBlockstun, "blockstun holds the guard up");
        require(!raised || inBlockstun || (held & G) != 0, "the guard falls with its button");
        boolean idle = melee.ready() && melee.waitingButton() < 0 && knight.stamina >= 10;
        require(!idle || (held & G) == 0, "a held button raises the guard");
        guardUpAt = raised ? melee.clock() : guardUpAt;
    }

    @Override
    public void onUpdate(MeleeMachine m, long from, long to) {
        now += to - from;
    }

    @Override
    public void onEnter(MeleeMachine m, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
        String move = m.move().name();
        if (m.state() == MeleeState.IDLE && cause == MeleeCause.TIMER && move.equals("slash")) {
            slashRanOutAt = now;
        } else if (m.state() == MeleeState.WINDUP) {
            seen.add(move);
            require(m.stunLeft() == 0, "no move starts in a stun");
            checkSource(move, cause);
            slashRanOutAt = LONG_AGO;
        }
    }

    private void checkSource(String move, MeleeCause cause) {
        switch (move) {
            case "block" -> require((held & G) != 0, "a block needs its button");
            case "guard" -> {
                usePress(Moveset.GUARD);
                require(melee.clock() - guardUpAt > 20, "no parry within 20 ticks of a guard");
            }
            case "smash" -> usePress(Moveset.HEAVY);
            case "roll" -> usePress(Moveset.DODGE);
            case "cast" -> usePress(Moveset.CAST);
            default -> {
                usePress(Moveset.LIGHT);
                require(!move.equals("plunge") || !onFloor || knight.body.height > 0, "a plunge starts in the air");
                require(
                        !move.equals("flurry") || cause == MeleeCause.CHAINED || now - slashRanOutAt < 20,
                        "a flurry follows an unbroken slash");
            }
        }
    }

    private void usePress(int bit) {
        require(now - pressedAt[bit] <= Moveset.SWORD.inputBuffer(), "a move needs a fresh press of its own");
        pressedAt[bit] = LONG_AGO;
    }

    private void require(boolean holds, String rule) {
        assertTrue(holds, () -> rule + "\n" + melee);
    }
}
