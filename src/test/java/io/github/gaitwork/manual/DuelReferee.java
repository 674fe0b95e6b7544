package io.github.gaitwork.manual;

import static io.github.gaitwork.manual.Keys.G;
import static io.github.gaitwork.manual.Keys.L;
import static io.github.gaitwork.manual.Keys.SWAP;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.locomotion.CharacterState;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;

/** Holds one {@link Knight}'s fighting to a designer's rules. It keeps its own record of the pad, and reads no recipe's fields. */
final class DuelReferee implements MeleeListener {
    private static final long LONG_AGO = -1000;

    private final Knight knight;
    private final MeleeMachine melee;
    private final Set<String> seen;

    /** For each weapon button, when it last went down in play, unless that press has been used. */
    private final long[] pressedAt = new long[Pad.BLOCK];

    // Times leave out hit-stop, apart from guardUpAt, which is on the machine's clock.
    private long now;
    private long slashRanOutAt = LONG_AGO;
    private long blockedAt = LONG_AGO;
    private long guardUpAt = LONG_AGO;
    private long plungeLandedAt = Long.MAX_VALUE;

    private int held;
    private boolean wantsAxe;

    /** How many moves have begun since the player last asked for the other weapon. */
    private int movesSinceSwap;

    /** @param seen collects the moves and events that came up, so that a test can tell that the rules were tried */
    DuelReferee(Knight knight, Set<String> seen) {
        this.knight = knight;
        this.seen = seen;
        melee = knight.melee;
        Arrays.fill(pressedAt, LONG_AGO);
    }

    void onMenuClosed(int pad) {
        held = pad;
        Arrays.fill(pressedAt, LONG_AGO);
    }

    void onStruck(SoulsLike.Defence defence) {
        seen.add(defence.name());
        slashRanOutAt = melee.stunLeft() > 0 ? LONG_AGO : slashRanOutAt;
        blockedAt = melee.inWindow("block") ? blockedAt : LONG_AGO;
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
        if ((pad & ~held & SWAP) != 0) {
            wantsAxe = !wantsAxe;
            movesSinceSwap = 0;
        }
        held = pad;
    }

    /** Comes after the presses, and before the hits. */
    void afterControl() {
        checkWeapon();
        checkGuard();
        require(!melee.hitboxActive() || melee.stunLeft() == 0, "no hitbox in a stun");
        require(knight.stamina >= 0 && knight.stamina <= Knight.FULL, "stamina stays in range");
        boolean plunging = melee.hitboxActive() && Duelling.doing(knight).equals("plunge");
        plungeLandedAt = plunging && knight.legs.state() != CharacterState.AIRBORNE
                ? Math.min(plungeLandedAt, now)
                : Long.MAX_VALUE;
        require(now <= plungeLandedAt, "a plunge ends after a tick out of the air");
    }

    private void checkWeapon() {
        boolean swapped = melee.weapon().name().equals(wantsAxe ? "axe" : "longsword");
        require(
                swapped || (melee.state() != MeleeState.IDLE && movesSinceSwap <= 1),
                "a swap waits for one move at most");
        require(!melee.charging() || (held & L) != 0 || melee.freezeLeft() > 0, "a charge needs its button");
        seen.add((Moveset.HASTED.containsValue(melee.weapon()) ? "hasted " : "")
                + melee.weapon().name());
        seen.add(swapped ? "" : "pending swap");
    }

    private void checkGuard() {
        boolean raised = melee.inWindow("block");
        boolean inBlockstun = now - blockedAt < 10;
        require(raised || !inBlockstun, "blockstun holds the guard up");
        require(!raised || inBlockstun || (held & G) != 0, "the guard falls with its button");
        boolean idle = melee.ready() && knight.stamina >= 10;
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
            movesSinceSwap += m.move().totalDuration() == Long.MAX_VALUE ? 0 : 1;
            slashRanOutAt = LONG_AGO;
        }
    }

    private void checkSource(String move, MeleeCause cause) {
        switch (move) {
            case "block" -> require((held & G) != 0, "a block needs its button");
            case "guard" -> {
                usePress(Pad.GUARD);
                require(melee.clock() - guardUpAt > 20, "no parry within 20 ticks of a guard");
            }
            case "smash" -> usePress(Pad.HEAVY);
            case "roll" -> usePress(Pad.DODGE);
            case "cast" -> usePress(Pad.CAST);
            default -> {
                usePress(Pad.LIGHT);
                require(
                        !move.equals("plunge") || knight.legs.state() == CharacterState.AIRBORNE,
                        "a plunge starts in the air");
                seen.add(move + " " + cause);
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
