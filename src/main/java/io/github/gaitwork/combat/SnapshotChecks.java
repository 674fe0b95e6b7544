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
import static io.github.gaitwork.combat.SnapshotFormat.CONFIRMED;
import static io.github.gaitwork.combat.SnapshotFormat.EARNED_CHAIN;
import static io.github.gaitwork.combat.SnapshotFormat.ELAPSED;
import static io.github.gaitwork.combat.SnapshotFormat.FLAGS;
import static io.github.gaitwork.combat.SnapshotFormat.FREEZE;
import static io.github.gaitwork.combat.SnapshotFormat.HIT_COUNT;
import static io.github.gaitwork.combat.SnapshotFormat.KIND;
import static io.github.gaitwork.combat.SnapshotFormat.PRESS_AGE;
import static io.github.gaitwork.combat.SnapshotFormat.PRESS_BUTTON;
import static io.github.gaitwork.combat.SnapshotFormat.PRESS_HELD;
import static io.github.gaitwork.combat.SnapshotFormat.STUN;
import static io.github.gaitwork.combat.SnapshotFormat.VERSION;
import static io.github.gaitwork.combat.SnapshotFormat.WEAPON;
import static io.github.gaitwork.combat.SnapshotFormat.byteAt;
import static io.github.gaitwork.combat.SnapshotFormat.flag;
import static io.github.gaitwork.combat.SnapshotFormat.intAt;
import static io.github.gaitwork.combat.SnapshotFormat.longAt;
import static io.github.gaitwork.combat.SnapshotFormat.state;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks a snapshot where it lies, before any part reads it, so that a refusal has nothing to undo. */
final class SnapshotChecks {
    private SnapshotChecks() {}

    /** Checks the header, and that the fixed fields and the names are all there. */
    static void checkLayout(ByteBuffer from) {
        checkHeader(from);
        afterName(from, afterName(from, afterName(from, WEAPON)));
    }

    static void checkFields(ByteBuffer from, Weapon weapon, Move move, @Nullable Weapon nextWeapon) {
        checkState(from, weapon, nextWeapon);
        checkTimers(from, move);
        checkCharge(from, weapon, move);
        checkPress(from, nextWeapon == null ? weapon : nextWeapon);
        checkEarnedChain(from, weapon, move, nextWeapon != null);
        checkHits(from, SnapshotFormat.targetsAt(from), move);
    }

    /** Kind and version come before length, since other snapshots may be shorter than ours. */
    private static void checkHeader(ByteBuffer from) {
        requireBytes(from, 1);
        if (byteAt(from, 0) != KIND) {
            throw new IllegalArgumentException(
                    "not a melee snapshot: its kind is " + byteAt(from, 0) + ", not " + KIND);
        }
        requireBytes(from, 2);
        if (byteAt(from, 1) > VERSION) {
            throw new IllegalArgumentException("melee snapshot is of version " + byteAt(from, 1)
                    + ", newer than this library's version " + VERSION);
        }
        require(byteAt(from, 1) != 0, "there is no version 0");
    }

    private static void checkState(ByteBuffer from, Weapon weapon, @Nullable Weapon nextWeapon) {
        require(SnapshotFormat.hasKnownState(from), "the state is unknown");
        require(byteAt(from, FLAGS) < 2 * PRESS_HELD, "a flag is unknown");
        require(nextWeapon == null || state(from) != IDLE, "the next weapon need not wait");
        require(nextWeapon != weapon, "the weapon and the next one share a name");
    }

    private static void checkTimers(ByteBuffer from, Move move) {
        long elapsed = longAt(from, ELAPSED);
        require(longAt(from, FREEZE) >= 0 && longAt(from, STUN) >= 0, "the freeze or stun is negative");
        require(elapsed >= 0 && elapsed <= longAt(from, CLOCK), "the elapsed time is not between 0 and the clock");
        if (state(from) != IDLE) {
            boolean charging = flag(from, CHARGING);
            long end = charging ? move.chargeEnd() : move.duration(state(from));
            boolean awaitsThaw = charging
                    ? !flag(from, CHARGE_HELD)
                    : state(from) == COOLDOWN && intAt(from, EARNED_CHAIN) != NO_CHAIN;
            require(!Time.reached(elapsed, end) || (awaitsThaw && elapsed == end), "the phase is past its end");
        }
    }

    private static void checkCharge(ByteBuffer from, Weapon weapon, Move move) {
        int button = intAt(from, CHARGE_BUTTON);
        int bits = intAt(from, CHARGE);
        if (state(from) == WINDUP && move.maxCharge > 0) {
            require(weapon.uses(button), "the weapon does not use the charge button");
        } else {
            require(
                    button == NO_BUTTON && !flag(from, CHARGE_HELD | CHARGING),
                    "a charge is under way where none can be");
        }
        if (flag(from, CHARGING)) {
            long elapsed = longAt(from, ELAPSED);
            require(Time.reached(elapsed, move.duration(WINDUP)), "the charge began before the windup ended");
            require(flag(from, CHARGE_HELD) || longAt(from, FREEZE) > 0, "a released charge has not ended");
            float charge = move.chargeAt(elapsed);
            require(bits == Float.floatToIntBits(charge), "the charge does not match the time spent charging");
        } else {
            // Compared as bits, which also refuses NaN and -0.
            boolean charged = state(from) == IDLE || (state(from) != WINDUP && move.maxCharge > 0);
            require(bits >= 0 && bits <= Float.floatToIntBits(charged ? 1 : 0), "the charge is out of range");
        }
    }

    private static void checkPress(ByteBuffer from, Weapon weapon) {
        int button = intAt(from, PRESS_BUTTON);
        long age = longAt(from, PRESS_AGE);
        if (button == NO_BUTTON) {
            require(age == 0 && !flag(from, PRESS_HELD), "no press waits, yet it has an age or is held");
            return;
        }
        require(weapon.uses(button), "the weapon does not use the waiting button");
        require(age >= 0 && age <= longAt(from, CLOCK), "the press's age is not between 0 and the clock");
        require(age <= weapon.inputBuffer || intAt(from, EARNED_CHAIN) != NO_CHAIN, "the press has expired");
        boolean ready = state(from) == IDLE && longAt(from, FREEZE) == 0 && longAt(from, STUN) == 0;
        require(!ready || weapon.opener(button) == null, "the press waits though its opener could start");
    }

    private static void checkEarnedChain(ByteBuffer from, Weapon weapon, Move move, boolean swapping) {
        int index = intAt(from, EARNED_CHAIN);
        if (index == NO_CHAIN) {
            return;
        }
        MoveChain[] chains = weapon.chainsFrom(move);
        require(index >= 0 && index < chains.length, "the move lacks the earned chain");
        MoveChain chain = chains[index];
        require(chain.onHit() && chain.button() == intAt(from, PRESS_BUTTON), "the press cannot earn that chain");
        require(flag(from, CONFIRMED) && longAt(from, FREEZE) > 0 && !swapping, "the earned chain cannot be waiting");
    }

    private static void checkHits(ByteBuffer from, int hitsAt, Move move) {
        int count = intAt(from, HIT_COUNT);
        boolean mayHaveLanded = (state(from) == ATTACK || state(from) == COOLDOWN) && move.maxTargets > 0;
        require(mayHaveLanded || !flag(from, CONFIRMED), "the move has landed before it could hit");
        require(count >= 0 && count <= move.maxTargets, "the number of targets is not between 0 and maxTargets");
        boolean live = move.timeline.hitIndex(state(from), longAt(from, ELAPSED)) != MoveTimeline.NO_HIT;
        require(count == 0 || (live && flag(from, CONFIRMED)), "targets are listed with no hit in this window");
        int end = hitsAt + Long.BYTES * count;
        requireBytes(from, end);
        for (int at = hitsAt + Long.BYTES; at < end; at += Long.BYTES) {
            require(longAt(from, at - Long.BYTES) < longAt(from, at), "the targets are not in ascending order");
        }
    }

    static Weapon findWeapon(ByteBuffer from, int offset, List<Weapon> weapons) {
        Weapon found = null;
        // By index, since an iterator would be garbage.
        for (int i = 0; i < weapons.size(); i++) {
            Weapon weapon = Objects.requireNonNull(weapons.get(i), "weapons holds null");
            if (weapon != found && weapon.name.isAt(from, offset)) {
                if (found != null) {
                    throw new IllegalArgumentException("weapons must have distinct names, but two are named " + weapon);
                }
                found = weapon;
            }
        }
        if (found == null) {
            throw new IllegalArgumentException(
                    "melee snapshot needs weapon " + Name.quoteAt(from, offset) + ", but weapons is " + weapons);
        }
        return found;
    }

    static Move findMove(ByteBuffer from, int offset, Weapon weapon) {
        for (Move move : weapon.moves()) {
            if (move.name.isAt(from, offset)) {
                return move;
            }
        }
        throw new IllegalArgumentException(
                "melee snapshot needs move " + Name.quoteAt(from, offset) + ", which weapon " + weapon + " lacks");
    }

    private static int afterName(ByteBuffer from, int offset) {
        requireBytes(from, offset + 1);
        int end = offset + Name.sizeAt(from, offset);
        requireBytes(from, end);
        return end;
    }

    private static void requireBytes(ByteBuffer from, int count) {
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
