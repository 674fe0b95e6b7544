package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.InputBuffer.NO_BUTTON;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static io.github.gaitwork.combat.MoveTimeline.NO_HIT;
import static io.github.gaitwork.combat.SnapshotFormat.CHARGE;
import static io.github.gaitwork.combat.SnapshotFormat.CHARGE_BUTTON;
import static io.github.gaitwork.combat.SnapshotFormat.CHARGE_HELD;
import static io.github.gaitwork.combat.SnapshotFormat.CHARGING;
import static io.github.gaitwork.combat.SnapshotFormat.COMBO_HIT;
import static io.github.gaitwork.combat.SnapshotFormat.COMBO_WAITS;
import static io.github.gaitwork.combat.SnapshotFormat.ELAPSED;
import static io.github.gaitwork.combat.SnapshotFormat.FEINT_DELAY;
import static io.github.gaitwork.combat.SnapshotFormat.flag;
import static io.github.gaitwork.combat.SnapshotFormat.intAt;
import static io.github.gaitwork.combat.SnapshotFormat.longAt;
import static io.github.gaitwork.combat.SnapshotFormat.putFlag;
import static io.github.gaitwork.combat.SnapshotFormat.putInt;
import static io.github.gaitwork.combat.SnapshotFormat.putLong;

import java.nio.ByteBuffer;

/**
 * Which move is running and how far it has got, its charge included, or in {@code IDLE} which move ran last and how it
 * ended. It never leaves a phase by itself.
 */
final class MoveTimer {
    private static final TimelineWindow[] NO_WINDOWS = {};

    private Move move;
    private MeleeState state = IDLE;
    private long elapsed;

    /** The button that began the move, for as long as it stays down in a windup that can charge. */
    private int chargeButton = NO_BUTTON;

    private boolean charging;
    private float charge;

    /** In a windup that was chained into, the unfrozen time until the move that it cut short would have ended. */
    private long feintDelay;

    /** Whether the last move ran to its end with nothing since to end the combo. Its time may have run out, though. */
    private boolean comboUnbroken;

    private boolean comboHit;

    /** The {@link #elapsed} at which the current slice must end. Looked up in the move, and not saved. */
    private long edge = Time.ENDLESS;

    /** The current hit window, which cannot change before {@link #edge}. Looked up in the move, and not saved. */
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
        return hitIndex != NO_HIT && move.maxTargets() > 0;
    }

    long moveTime() {
        return move.timeline.moveTime(state, elapsed);
    }

    long windowTime() {
        return move.timeline.windowTime(state, elapsed, charging);
    }

    /** What {@link #windowTime} will be after {@code wait}, which must be less than {@link #untilEdge}. */
    long windowTimeAfter(long wait) {
        return move.timeline.windowTime(state, Time.plus(elapsed, wait), charging);
    }

    /** The named windows of the running move. In {@code IDLE} there are none. */
    TimelineWindow[] namedWindows() {
        return state == IDLE ? NO_WINDOWS : move.timeline.namedWindows();
    }

    long untilEdge() {
        return Time.until(elapsed, edge);
    }

    boolean staysBeforeEdge(long time) {
        return time < edge - elapsed;
    }

    long timeLeft() {
        if (charging) {
            return chargeReleased() ? 0 : untilEdge();
        }
        return state == IDLE ? 0 : Time.until(elapsed, move.duration(state));
    }

    /** Unfrozen time until the move ends by itself, a held charge included. */
    long untilIdle() {
        return untilIdle(chargeLeft());
    }

    private long untilIdle(long chargeTime) {
        return switch (state) {
            case IDLE -> 0;
            case WINDUP ->
                Time.plus(
                        Time.plus(Time.until(moveTime(), move.duration(WINDUP)), chargeTime),
                        Time.plus(move.duration(ATTACK), move.duration(COOLDOWN)));
            case ATTACK -> Time.plus(timeLeft(), move.duration(COOLDOWN));
            case COOLDOWN -> timeLeft();
        };
    }

    /**
     * The least unfrozen time, of at least {@code least}, after which a window of the running move is open. It is {@link
     * Time#ENDLESS} if the window will have closed by then.
     */
    long untilOpen(MoveWindow window, long least) {
        long now = chargeReleased() ? moveTime() : windowTime();
        if (Time.reached(now, window.closes())) {
            return Time.ENDLESS;
        }
        long wait = Math.max(least, window.contains(now) ? 0 : untilWindowTime(window.opens()));
        return wait < Math.min(untilWindowTime(window.closes()), untilIdle()) ? wait : Time.ENDLESS;
    }

    private long untilWindowTime(long time) {
        return Time.plus(Time.until(moveTime(), time), time >= move.duration(WINDUP) ? chargeLeft() : 0);
    }

    /** Whether the running move can be cancelled, were the machine not frozen. */
    boolean cancellable() {
        return (state == WINDUP && move.cancellableWindup() && feintDelay == 0)
                || (state != IDLE && move.timeline.inCancelWindow(windowTime()));
    }

    /** How long a move that cut this one short now would have to wait before a feint, so that the feint gains no time. */
    long feintDelayAfterChain() {
        long left = untilIdle(0);
        return left == Time.ENDLESS || cancellable() ? 0 : left;
    }

    /** Whether the last move's chains will still be open after {@code wait} in {@code IDLE}. */
    boolean comboWaitsAfter(long wait, Weapon weapon) {
        return comboUnbroken && !Time.reached(Time.plus(elapsed, wait), weapon.comboTimeout());
    }

    /** Whether the move whose combo waits had a confirmed hit. */
    boolean comboHit() {
        return comboHit;
    }

    void keepCombo(boolean hit) {
        comboUnbroken = true;
        comboHit = hit;
    }

    void endCombo() {
        comboUnbroken = false;
        comboHit = false;
    }

    private long chargeLeft() {
        if (!chargeHeld()) {
            return 0;
        }
        // The charge is endless if its end has reached the largest long, even though maxCharge itself has not.
        return Time.until(charging ? elapsed : move.duration(WINDUP), move.chargeEnd());
    }

    private boolean chargeHeld() {
        return chargeButton != NO_BUTTON;
    }

    float progress() {
        long duration = move.duration(state);
        return state == IDLE || duration == Time.ENDLESS ? 0 : Time.fraction(elapsed, duration);
    }

    boolean chargeReleased() {
        return charging && !chargeHeld();
    }

    /** Whether the phase, or its charge, has run its full length. */
    boolean ranOut() {
        return Time.reached(elapsed, edge);
    }

    /**
     * Takes on a move that is about to begin. {@code heldButton} is the button that began it, if that is still down.
     */
    void load(Move next, int heldButton, long delayOfFeint) {
        move = next;
        feintDelay = delayOfFeint;
        charge = 0;
        chargeButton = next.maxCharge() > 0 ? heldButton : NO_BUTTON;
    }

    void enter(MeleeState next) {
        state = next;
        elapsed = 0;
        charging = false;
        if (next != WINDUP) {
            chargeButton = NO_BUTTON;
            feintDelay = 0;
        }
        endCombo();
        findEdge();
    }

    /** Changes the move that is reported in {@code IDLE}. */
    void showInIdle(Move shown) {
        move = shown;
        endCombo();
    }

    /** Becomes as a new timer is. */
    void reset(Move shown) {
        load(shown, NO_BUTTON, 0);
        enter(IDLE);
    }

    void release(int button) {
        if (button == chargeButton) {
            chargeButton = NO_BUTTON;
        }
    }

    /** Passes unfrozen time, at most {@link #untilEdge}. Returns whether that left a hit window or entered one. */
    boolean pass(long time) {
        elapsed = Time.plus(elapsed, time);
        if (feintDelay > 0) {
            feintDelay = Math.max(0, feintDelay - time);
        }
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

    /**
     * Goes to the matching instant in another tuning of the move, from which {@code chains} lead. Returns false if the
     * caller must end the phase at once.
     */
    boolean retune(Move next, MoveChain[] chains) {
        long match = matchingInstant(next, chains);
        boolean found = match != Retiming.ENDED;
        boolean chargeIsGone = charging && next.maxCharge() == 0;
        move = next;
        elapsed = found ? match : elapsed;
        if (!found || next.maxCharge() == 0) {
            chargeButton = NO_BUTTON;
            charging = false;
        }
        if (charging) {
            charge = next.chargeAt(elapsed);
        }
        findEdge();
        hitIndex = found ? hitIndex : NO_HIT;
        return found && !chargeIsGone;
    }

    private long matchingInstant(Move next, MoveChain[] chains) {
        if (charging) {
            return Retiming.inCharge(move, next, elapsed);
        }
        return state == IDLE ? elapsed : Retiming.inPhase(move.timeline, next.timeline, chains, state, elapsed);
    }

    /** Looks up the next edge, having first begun the charge if the windup has run out with its button held. */
    private void findEdge() {
        charging |= chargeHeld() && Time.reached(elapsed, move.duration(WINDUP));
        edge = charging ? move.chargeEnd() : move.timeline.edgeAfter(state, elapsed);
        hitIndex = move.timeline.hitIndex(state, elapsed);
    }

    int snapshotSize() {
        return move.name.size();
    }

    void save(ByteBuffer to, Weapon weapon) {
        SnapshotFormat.putState(to, state);
        putLong(to, ELAPSED, elapsed);
        putInt(to, CHARGE_BUTTON, chargeButton);
        putFlag(to, CHARGE_HELD, chargeHeld());
        putFlag(to, CHARGING, charging);
        putInt(to, CHARGE, Float.floatToIntBits(charge));
        putLong(to, FEINT_DELAY, feintDelay);
        putFlag(to, COMBO_WAITS, comboWaitsAfter(0, weapon));
        putFlag(to, COMBO_HIT, comboWaitsAfter(0, weapon) && comboHit);
        move.name.write(to, SnapshotFormat.moveAt(to));
    }

    void restore(ByteBuffer from, Move saved) {
        move = saved;
        state = SnapshotFormat.state(from);
        elapsed = longAt(from, ELAPSED);
        // Version 1 kept the button after its release.
        chargeButton = flag(from, CHARGE_HELD) ? intAt(from, CHARGE_BUTTON) : NO_BUTTON;
        charging = flag(from, CHARGING);
        charge = Float.intBitsToFloat(intAt(from, CHARGE));
        feintDelay = SnapshotFormat.feintDelay(from);
        comboUnbroken = flag(from, COMBO_WAITS);
        comboHit = flag(from, COMBO_HIT);
        findEdge();
    }

    /** Restores into a move whose times may have changed, with the charge button let go. */
    void restoreClamped(ByteBuffer from, Move patched, boolean frozen) {
        restore(from, patched);
        chargeButton = NO_BUTTON;
        // Only a freeze holds a released charge back.
        if (charging && !(frozen && patched.fitsCharge(elapsed, charge))) {
            enter(ATTACK);
        }
        while (!charging && ranOut()) {
            enter(Transitions.target(state, MeleeCause.TIMER));
        }
    }

    /** Restores a snapshot whose move is gone. */
    void restoreIdle(ByteBuffer from, Move shown) {
        restore(from, shown);
        endCombo();
        if (state != IDLE) {
            enter(IDLE);
        }
    }

    void describe(StringBuilder text, Weapon weapon) {
        text.append("move: ").append(move).append('\n');
        text.append("state: ").append(state).append('\n');
        text.append("elapsed: ").append(elapsed).append('\n');
        text.append("chargeButton: ").append(chargeButton).append('\n');
        text.append("charging: ").append(charging).append('\n');
        text.append("charge: ").append(charge).append('\n');
        text.append("feintDelay: ").append(feintDelay).append('\n');
        text.append("comboWaits: ").append(comboWaitsAfter(0, weapon)).append('\n');
        text.append("comboHit: ").append(comboWaitsAfter(0, weapon) && comboHit).append('\n');
    }
}
