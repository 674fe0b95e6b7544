package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.InputBuffer.NO_BUTTON;
import static io.github.gaitwork.combat.InputBuffer.NO_CHAIN;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static io.github.gaitwork.combat.SnapshotFormat.CHARGE;
import static io.github.gaitwork.combat.SnapshotFormat.CHARGE_BUTTON;
import static io.github.gaitwork.combat.SnapshotFormat.CHARGE_HELD;
import static io.github.gaitwork.combat.SnapshotFormat.CHARGING;
import static io.github.gaitwork.combat.SnapshotFormat.CLOCK;
import static io.github.gaitwork.combat.SnapshotFormat.COMBO_HIT;
import static io.github.gaitwork.combat.SnapshotFormat.COMBO_WAITS;
import static io.github.gaitwork.combat.SnapshotFormat.CONFIRMED;
import static io.github.gaitwork.combat.SnapshotFormat.EARNED_CHAIN;
import static io.github.gaitwork.combat.SnapshotFormat.ELAPSED;
import static io.github.gaitwork.combat.SnapshotFormat.FLAGS;
import static io.github.gaitwork.combat.SnapshotFormat.FREEZE;
import static io.github.gaitwork.combat.SnapshotFormat.HIT_COUNT;
import static io.github.gaitwork.combat.SnapshotFormat.KIND;
import static io.github.gaitwork.combat.SnapshotFormat.LAST_BEFORE_SWAP;
import static io.github.gaitwork.combat.SnapshotFormat.NEXT_FINGERPRINT;
import static io.github.gaitwork.combat.SnapshotFormat.PRESS_AGE;
import static io.github.gaitwork.combat.SnapshotFormat.PRESS_BUTTON;
import static io.github.gaitwork.combat.SnapshotFormat.PRESS_HELD;
import static io.github.gaitwork.combat.SnapshotFormat.SPENT_WINDOWS;
import static io.github.gaitwork.combat.SnapshotFormat.STUN;
import static io.github.gaitwork.combat.SnapshotFormat.VERSION;
import static io.github.gaitwork.combat.SnapshotFormat.byteAt;
import static io.github.gaitwork.combat.SnapshotFormat.flag;
import static io.github.gaitwork.combat.SnapshotFormat.hasNextWeapon;
import static io.github.gaitwork.combat.SnapshotFormat.intAt;
import static io.github.gaitwork.combat.SnapshotFormat.isOlder;
import static io.github.gaitwork.combat.SnapshotFormat.longAt;
import static io.github.gaitwork.combat.SnapshotFormat.spentWindow;
import static io.github.gaitwork.combat.SnapshotFormat.spentWindowCount;
import static io.github.gaitwork.combat.SnapshotFormat.state;
import static io.github.gaitwork.combat.SnapshotFormat.version;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Checks a snapshot where it lies, before any part reads it, so that a refusal has nothing to undo. */
final class SnapshotChecks {
    private SnapshotChecks() {}

    /** Refuses what no machine could have saved, whatever its weapons. */
    static void requireUndamaged(ByteBuffer from) {
        checkHeader(from);
        afterName(from, afterName(from, afterName(from, SnapshotFormat.weaponAt(from))));
        checkState(from);
        checkTimers(from);
        checkSwap(from);
        checkCombo(from);
        checkCharge(from);
        checkPress(from);
        checkTargets(from);
        checkSpentWindows(from);
    }

    /** Refuses an undamaged snapshot that these weapons could not have given. */
    static void requireFit(ByteBuffer from, Weapon weapon, Move move, @Nullable Weapon next) {
        fitPhase(from, move);
        fitPress(from, weapon, move, next);
        fitWindows(from, move);
        require(isOlder(from) || next == null || !next.sameAs(weapon), "the next weapon need not wait");
        require(!flag(from, LAST_BEFORE_SWAP) || !move.endless(), "an endless move has lost its chains");
        require(
                !flag(from, COMBO_WAITS) || !Time.reached(longAt(from, ELAPSED), weapon.comboTimeout()),
                "the combo has timed out");
    }

    /** Kind and version come before length, since other snapshots may be shorter than ours. */
    private static void checkHeader(ByteBuffer from) {
        requireBytes(from, 1);
        if (byteAt(from, 0) != KIND) {
            throw new IllegalArgumentException(
                    "not a melee snapshot: its kind is " + byteAt(from, 0) + ", not " + KIND);
        }
        requireBytes(from, 2);
        if (version(from) > VERSION) {
            throw new IllegalArgumentException(
                    "melee snapshot is of version " + version(from) + ", newer than this library's version " + VERSION);
        }
        require(version(from) != 0, "there is no version 0");
    }

    private static void checkState(ByteBuffer from) {
        require(SnapshotFormat.hasKnownState(from), "the state is unknown");
        int highestFlag = version(from) == 1 ? PRESS_HELD : version(from) == 2 ? SPENT_WINDOWS : COMBO_HIT;
        require(byteAt(from, FLAGS) < 2 * highestFlag, "a flag is unknown");
        require(!hasNextWeapon(from) || state(from) != IDLE, "the next weapon need not wait");
        require(!flag(from, CONFIRMED | SPENT_WINDOWS) || state(from) != IDLE, "a move that has ended is remembered");
    }

    private static void checkTimers(ByteBuffer from) {
        long elapsed = longAt(from, ELAPSED);
        require(longAt(from, FREEZE) >= 0 && longAt(from, STUN) >= 0, "the freeze or stun is negative");
        require(longAt(from, CLOCK) >= 0 && elapsed >= 0, "the clock or the elapsed time is negative");
        // Since version 2, a retune can stretch the elapsed time.
        require(version(from) > 1 || elapsed <= longAt(from, CLOCK), "the elapsed time is beyond the clock");
        long feintDelay = SnapshotFormat.feintDelay(from);
        require(feintDelay >= 0 && feintDelay != Time.ENDLESS, "the feint's delay is negative or endless");
        require(feintDelay == 0 || state(from) == WINDUP, "a feint is delayed outside a windup");
    }

    private static void checkSwap(ByteBuffer from) {
        boolean traceOfSwap = !isOlder(from) && (flag(from, LAST_BEFORE_SWAP) || longAt(from, NEXT_FINGERPRINT) != 0);
        require(hasNextWeapon(from) || !traceOfSwap, "a swap is pending with no next weapon");
    }

    private static void checkCombo(ByteBuffer from) {
        boolean mayWait = flag(from, COMBO_WAITS) && state(from) == IDLE && longAt(from, STUN) == 0;
        require(mayWait || !flag(from, COMBO_WAITS | COMBO_HIT), "the combo cannot be waiting");
    }

    private static void checkCharge(ByteBuffer from) {
        int button = intAt(from, CHARGE_BUTTON);
        boolean held = flag(from, CHARGE_HELD);
        boolean charging = flag(from, CHARGING);
        require(
                state(from) == WINDUP || (button == NO_BUTTON && !held && !charging),
                "a charge is under way where none can be");
        boolean lingers = version(from) == 1 && button >= 0;
        require(held ? button >= 0 : button == NO_BUTTON || lingers, "the charge button does not match its flag");
        require(!charging || held || longAt(from, FREEZE) > 0, "a released charge has not ended");
        // Compared as bits, which also refuses NaN and -0.
        int bits = intAt(from, CHARGE);
        int most = Float.floatToIntBits(state(from) == WINDUP && !charging ? 0 : 1);
        require(bits >= 0 && bits <= most, "the charge is out of range");
    }

    private static void checkPress(ByteBuffer from) {
        int button = intAt(from, PRESS_BUTTON);
        long age = longAt(from, PRESS_AGE);
        int earned = intAt(from, EARNED_CHAIN);
        require(button >= NO_BUTTON && earned >= NO_CHAIN, "the waiting button or its chain is negative");
        require(
                button != NO_BUTTON || (age == 0 && !flag(from, PRESS_HELD)),
                "no press waits, yet it has an age or is held");
        require(age >= 0 && age <= longAt(from, CLOCK), "the press's age is not between 0 and the clock");
        boolean takesChains = isOlder(from) ? !hasNextWeapon(from) : !flag(from, LAST_BEFORE_SWAP);
        boolean mayHaveEarned = button != NO_BUTTON && flag(from, CONFIRMED) && longAt(from, FREEZE) > 0 && takesChains;
        require(earned == NO_CHAIN || mayHaveEarned, "the earned chain cannot be waiting");
    }

    private static void checkTargets(ByteBuffer from) {
        int count = intAt(from, HIT_COUNT);
        require(count >= 0 && count <= Move.MAX_TARGETS, "the number of targets is not between 0 and maxTargets");
        require(count == 0 || state(from) == ATTACK, "targets are listed outside a hit window");
        int end = SnapshotFormat.afterTargets(from);
        requireBytes(from, end);
        for (int at = SnapshotFormat.targetsAt(from) + Long.BYTES; at < end; at += Long.BYTES) {
            require(longAt(from, at - Long.BYTES) < longAt(from, at), "the targets are not in ascending order");
        }
    }

    private static void checkSpentWindows(ByteBuffer from) {
        if (!flag(from, SPENT_WINDOWS)) {
            return;
        }
        long countEnd = (long) SnapshotFormat.afterTargets(from) + Integer.BYTES;
        requireBytes(from, countEnd);
        int count = spentWindowCount(from);
        require(count > 0, "the number of spent windows is below 1");
        requireBytes(from, countEnd + (long) Integer.BYTES * count);
        for (int i = 0; i < count; i++) {
            int least = i == 0 ? -1 : spentWindow(from, i - 1);
            require(spentWindow(from, i) > least, "the spent windows are not in ascending order from 0");
        }
    }

    private static void fitPhase(ByteBuffer from, Move move) {
        long elapsed = longAt(from, ELAPSED);
        boolean charging = flag(from, CHARGING);
        require(move.maxCharge() > 0 || !flag(from, CHARGE_HELD | CHARGING), "a charge is under way where none can be");
        if (state(from) != IDLE) {
            long end = charging ? move.chargeEnd() : move.duration(state(from));
            boolean awaitsThaw = charging
                    ? !flag(from, CHARGE_HELD)
                    : state(from) == COOLDOWN && intAt(from, EARNED_CHAIN) != NO_CHAIN;
            require(!Time.reached(elapsed, end) || (awaitsThaw && elapsed == end), "the phase is past its end");
        }
        require(
                !charging || move.fitsCharge(elapsed, Float.intBitsToFloat(intAt(from, CHARGE))),
                "the charge does not match the time spent charging");
    }

    private static void fitPress(ByteBuffer from, Weapon weapon, Move move, @Nullable Weapon next) {
        int button = intAt(from, PRESS_BUTTON);
        int earned = intAt(from, EARNED_CHAIN);
        boolean used = weapon.uses(button) || (next != null && next.uses(button));
        require(button == NO_BUTTON || used, "the weapon does not use the waiting button");
        if (earned == NO_CHAIN) {
            require(isOlder(from) || longAt(from, PRESS_AGE) <= weapon.inputBuffer(), "the press has expired");
        } else {
            MoveChain[] chains = weapon.chainsFrom(move);
            require(earned < chains.length, "the move lacks the earned chain");
            require(chains[earned].onHit() && chains[earned].button() == button, "the press cannot earn that chain");
        }
    }

    private static void fitWindows(ByteBuffer from, Move move) {
        long elapsed = longAt(from, ELAPSED);
        int count = intAt(from, HIT_COUNT);
        require(count <= move.maxTargets(), "the number of targets is not between 0 and maxTargets");
        require(
                count == 0 || move.timeline.hitIndex(ATTACK, elapsed) != MoveTimeline.NO_HIT,
                "targets are listed outside a hit window");
        TimelineWindow[] named = move.timeline.namedWindows();
        long time = move.timeline.windowTime(state(from), elapsed, flag(from, CHARGING));
        for (int i = 0; i < spentWindowCount(from); i++) {
            int index = spentWindow(from, i);
            require(
                    index < named.length && !NamedWindows.passed(named[index], time),
                    "a spent window does not lie ahead");
        }
    }

    private static int afterName(ByteBuffer from, int offset) {
        requireBytes(from, offset + 1);
        int end = offset + Name.sizeAt(from, offset);
        requireBytes(from, end);
        return end;
    }

    private static void requireBytes(ByteBuffer from, long count) {
        if (from.remaining() < count) {
            throw new IllegalArgumentException(
                    "melee snapshot is truncated: it needs at least " + count + " bytes, but has " + from.remaining());
        }
    }

    private static void require(boolean possible, String otherwise) {
        if (!possible) {
            throw new IllegalArgumentException("melee snapshot is impossible: " + otherwise);
        }
    }
}
