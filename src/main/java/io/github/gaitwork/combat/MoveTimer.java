package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.InputBuffer.NO_BUTTON;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static io.github.gaitwork.combat.MoveTimeline.NO_HIT;
import static io.github.gaitwork.combat.SnapshotFormat.CHARGE;
import static io.github.gaitwork.combat.SnapshotFormat.CHARGE_BUTTON;
import static io.github.gaitwork.combat.SnapshotFormat.CHARGE_HELD;
import static io.github.gaitwork.combat.SnapshotFormat.CHARGING;
import static io.github.gaitwork.combat.SnapshotFormat.ELAPSED;
import static io.github.gaitwork.combat.SnapshotFormat.flag;
import static io.github.gaitwork.combat.SnapshotFormat.intAt;
import static io.github.gaitwork.combat.SnapshotFormat.longAt;
import static io.github.gaitwork.combat.SnapshotFormat.putFlag;
import static io.github.gaitwork.combat.SnapshotFormat.putInt;
import static io.github.gaitwork.combat.SnapshotFormat.putLong;

import java.nio.ByteBuffer;

/** Which move is running and how far it has got, its charge included. It never leaves a phase by itself. */
final class MoveTimer {
    private Move move;
    private MeleeState state = IDLE;
    private long elapsed;

    /** The button that began the move, during a windup that can charge. */
    private int chargeButton = NO_BUTTON;

    private boolean chargeHeld;
    private boolean charging;
    private float charge;

    /** The {@link #elapsed} at which the current slice must end. Looked up in the move, and not saved. */
    private long edge = Time.ENDLESS;

    /** Holds until {@link #edge}. Looked up in the move, and not saved. */
    private int hitIndex = NO_HIT;

    MoveTimer(Move move) {
        this.move = move;
    }

    Move move() {
        return move;
    }

    MeleeState state() {
        return state;
    }

    long elapsed() {
        return elapsed;
    }

    boolean charging() {
        return charging;
    }

    float charge() {
        return charge;
    }

    int hitIndex() {
        return hitIndex;
    }

    boolean hitboxActive() {
        return hitIndex != NO_HIT && move.maxTargets > 0;
    }

    long moveTime() {
        return move.timeline.moveTime(state, elapsed);
    }

    /** A charge lingers on the windup's last instant, so that no window of the attack opens early. */
    long windowTime() {
        return charging ? Math.max(0, moveTime() - 1) : moveTime();
    }

    long untilEdge() {
        return Time.until(elapsed, edge);
    }

    long timeLeft() {
        if (charging) {
            return chargeReleased() ? 0 : untilEdge();
        }
        return state == IDLE ? 0 : Time.until(elapsed, move.duration(state));
    }

    float progress() {
        long duration = move.duration(state);
        return state == IDLE || duration == Time.ENDLESS ? 0 : Time.fraction(elapsed, duration);
    }

    boolean chargeReleased() {
        return charging && !chargeHeld;
    }

    /** Whether the phase, or its charge, has run its full length. */
    boolean ranOut() {
        return Time.reached(elapsed, edge);
    }

    /** Begins a move's windup. */
    void start(Move next, int button, boolean held) {
        move = next;
        charge = 0;
        chargeButton = next.maxCharge > 0 ? button : NO_BUTTON;
        chargeHeld = next.maxCharge > 0 && held;
        enter(WINDUP);
    }

    void enter(MeleeState next) {
        state = next;
        elapsed = 0;
        charging = false;
        if (next != WINDUP) {
            chargeButton = NO_BUTTON;
            chargeHeld = false;
        }
        findEdge();
    }

    /** Changes the move that is reported in {@code IDLE}. */
    void showInIdle(Move shown) {
        move = shown;
    }

    void release(int button) {
        if (button == chargeButton) {
            chargeHeld = false;
        }
    }

    /** Unfrozen time, at most {@link #untilEdge}. Returns whether it left a hit window or entered one. */
    boolean pass(long time) {
        elapsed = Time.plus(elapsed, time);
        if (charging) {
            charge = move.chargeAt(elapsed);
        }
        if (!Time.reached(elapsed, edge)) {
            return false;
        }
        int before = hitIndex;
        findEdge();
        return hitIndex != before;
    }

    /** Also begins the charge, if the windup has run out with its button still held. */
    private void findEdge() {
        charging |= chargeHeld && Time.reached(elapsed, move.duration(WINDUP));
        edge = charging ? move.chargeEnd() : move.timeline.edgeAfter(state, elapsed);
        hitIndex = move.timeline.hitIndex(state, elapsed);
    }

    int snapshotSize() {
        return move.name.size();
    }

    void save(ByteBuffer to) {
        SnapshotFormat.putState(to, state);
        putLong(to, ELAPSED, elapsed);
        putInt(to, CHARGE_BUTTON, chargeButton);
        putFlag(to, CHARGE_HELD, chargeHeld);
        putFlag(to, CHARGING, charging);
        putInt(to, CHARGE, Float.floatToIntBits(charge));
        move.name.write(to, SnapshotFormat.moveAt(to));
    }

    void restore(ByteBuffer from, Move saved) {
        move = saved;
        state = SnapshotFormat.state(from);
        elapsed = longAt(from, ELAPSED);
        chargeButton = intAt(from, CHARGE_BUTTON);
        chargeHeld = flag(from, CHARGE_HELD);
        charging = flag(from, CHARGING);
        charge = Float.intBitsToFloat(intAt(from, CHARGE));
        findEdge();
    }
}
