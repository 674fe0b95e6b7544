package io.github.gaitwork.combat;

import io.github.gaitwork.combat.CommandQueue.Command;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One fighter's weapon over time. Each tick, pass on every player's presses, ask {@link #tryHit} about each target that
 * a hitbox touches, apply all those hits, and then {@link #advance} every machine by 1.
 *
 * <p>A negative time or button throws {@link IllegalArgumentException} and changes nothing. {@link MeleeListener} says
 * how these methods behave when a listener calls them.
 */
public final class MeleeMachine {
    private final MeleeParts parts;

    public MeleeMachine(Weapon weapon) {
        this(weapon, MeleeState.IDLE);
    }

    /** Begins at the start of a phase of the weapon's first opener, or of the next phase if that one has length 0. */
    public MeleeMachine(Weapon weapon, MeleeState start) {
        parts = new MeleeParts(Objects.requireNonNull(weapon, "weapon"));
        parts.timer.enter(Objects.requireNonNull(start, "start"));
        Scheduler.finishCall(parts);
    }

    /** Presses button 0. */
    public void press() {
        press(0);
    }

    /**
     * Starts the button's opener if {@link #ready}, or takes a chain that is open, if the gate allows the move. Failing
     * that, the press replaces any earlier one and fires the instant it becomes legal, if that is within the weapon's
     * input buffer. A button that the weapon has no use for is ignored.
     */
    public void press(int button) {
        Checks.atLeast("button", button, 0);
        refuseInGate("press");
        Scheduler.submit(parts, Command.PRESS, button);
    }

    /** Releases button 0. */
    public void release() {
        release(0);
    }

    /** Ends or forestalls the button's charge; during a freeze, the attack follows the thaw. A waiting press stays. */
    public void release(int button) {
        Checks.atLeast("button", button, 0);
        refuseInGate("release");
        Scheduler.submit(parts, Command.RELEASE, button);
    }

    /** Forgets the waiting press, as when a menu opens. */
    public void dropPress() {
        refuseInGate("dropPress");
        Scheduler.submit(parts, Command.DROP_PRESS, 0);
    }

    /**
     * Sets what is asked before a press starts a move; null allows every move. A refused press is asked about again at
     * the start of each {@link #advance} and whenever it could next fire. {@link #request} and {@link #ready} ignore
     * the gate, and it is not saved.
     */
    @SuppressWarnings("exports") // JSpecify is needed to compile this module, not to use it.
    public void setGate(@Nullable MoveGate gate) {
        refuseInGate("setGate");
        parts.ownListeners(this).setGate(gate);
    }

    /** Lets time pass, through as many phases as it covers. The cost grows with the transitions, not with {@code dt}. */
    public void advance(long dt) {
        Checks.atLeast("dt", dt, 0);
        refuseInListener("advance");
        Scheduler.advance(parts, dt);
    }

    /**
     * Claims a hit, and returns true if the game should apply damage now: the hitbox is active, and this hit window has
     * neither hit the target nor reached the move's {@code maxTargets}. It never changes the state or the move.
     */
    public boolean tryHit(long targetId) {
        return tryHit(targetId, true);
    }

    /**
     * Like {@link #tryHit(long)}, but unless it {@code confirms}, the hit opens no {@link Weapon.Builder#chainOnHit}.
     * That suits a hit on a shield, which still spends the swing on that target.
     */
    public boolean tryHit(long targetId, boolean confirms) {
        refuseInGate("tryHit");
        if (!parts.timer.hitboxActive()
                || parts.targets.count() == parts.timer.move().maxTargets()
                || !parts.targets.add(targetId)) {
            return false;
        }
        if (confirms) {
            parts.targets.confirm();
        }
        return true;
    }

    /**
     * Opens the running move's {@link Weapon.Builder#chainOnHit} with no target, as for a projectile. Does nothing in
     * {@code IDLE}.
     */
    public void confirmHit() {
        refuseInGate("confirmHit");
        if (parts.timer.state() != MeleeState.IDLE) {
            parts.targets.confirm();
        }
    }

    /**
     * Hit-stop: holds the move, the stun and the waiting press still. Meanwhile no press fires and nothing can be
     * cancelled. Freezes do not add up; the one that ends last holds.
     */
    public void freeze(long duration) {
        refuseInGate("freeze");
        parts.clock.extendFreeze(Checks.atLeast("duration", duration, 0));
    }

    /** Whether a move is running, unfrozen, and in a windup or window that allows {@link #cancel}. */
    public boolean canCancel() {
        return MeleeRules.canCancel(parts);
    }

    /** A feint: if {@link #canCancel}, ends the move and forgets the waiting press. */
    public void cancel() {
        refuseInGate("cancel");
        Scheduler.submit(parts, Command.CANCEL, 0);
    }

    /**
     * Ends any move, even a frozen one, forgets the waiting press, and blocks openers for {@code stun}. Stuns do not add
     * up; the one that ends last holds.
     */
    public void interrupt(long stun) {
        Checks.atLeast("stun", stun, 0);
        refuseInGate("interrupt");
        Scheduler.submit(parts, Command.INTERRUPT, stun);
    }

    /** Sets the stun exactly, so that 0 is a cleanse. Unlike {@link #interrupt}, it ends no move and drops no press. */
    public void setStun(long stun) {
        Checks.atLeast("stun", stun, 0);
        refuseInGate("setStun");
        Scheduler.submit(parts, Command.SET_STUN, stun);
    }

    /** A request with no information. */
    public void request(MeleeState target) {
        request(target, Listeners.NO_INFORMATION);
    }

    /**
     * Goes to the start of the next phase, or to {@code IDLE}, regardless of timers, stun and freeze. From {@code IDLE},
     * {@code WINDUP} begins the first opener. Any other target is reported to {@link MeleeListener#onRejected}.
     *
     * @param information handed to {@link MeleeListener#onEnter} as it is, without a copy
     */
    public void request(MeleeState target, Map<String, Float> information) {
        Objects.requireNonNull(target, "target");
        Objects.requireNonNull(information, "information");
        refuseInGate("request");
        Scheduler.submitRequest(parts, target, information);
    }

    /**
     * Changes weapons, now if {@code IDLE} and otherwise on getting there. Until then the running move takes no chain,
     * and presses wait for the new weapon. Equipping the weapon in hand calls off such a change.
     */
    public void equip(Weapon weapon) {
        Objects.requireNonNull(weapon, "weapon");
        refuseInGate("equip");
        Scheduler.submit(parts, Command.EQUIP, weapon);
    }

    /**
     * Gives the weapon in hand new numbers at once, for haste or hot reloading. The running move becomes the one of the
     * same name, at the same share, rounded down, of the same stretch between two edges of a phase, the charge, a hit
     * window or a named window. No window opens twice in one move. If no move has that name, this is {@link #equip}.
     *
     * <p>The stun, the freeze and a pending {@code equip} stay. So do the targets already hit, up to the new {@code
     * maxTargets}, and the waiting press if its button is still used, with its age cut to the new input buffer.
     */
    public void retune(Weapon weapon) {
        Objects.requireNonNull(weapon, "weapon");
        refuseInGate("retune");
        Scheduler.submit(parts, Command.RETUNE, weapon);
    }

    public MeleeState state() {
        return parts.timer.state();
    }

    /** The weapon in hand, not one that waits for the move to end. */
    public Weapon weapon() {
        return parts.weapons.inHand();
    }

    /** The running move. In {@code IDLE}, the last that this weapon ran, or else its first opener. */
    public Move move() {
        return parts.timer.move();
    }

    /** Unfrozen time in this state, charging included. */
    public long elapsed() {
        return parts.timer.elapsed();
    }

    /** Unfrozen time until the phase ends, or while charging until the charge is full. 0 in {@code IDLE}. */
    public long timeLeft() {
        return parts.timer.timeLeft();
    }

    /**
     * The share of the phase that has passed, 0 to 1. It is 1 while charging, and 0 in {@code IDLE} or an endless
     * phase.
     */
    public float progress() {
        return parts.timer.progress();
    }

    /** Time since the move began, without charging and freezes: what windows are measured in. 0 in {@code IDLE}. */
    public long moveTime() {
        return parts.timer.moveTime();
    }

    public long freezeLeft() {
        return parts.clock.freezeLeft();
    }

    public long stunLeft() {
        return parts.clock.stunLeft();
    }

    /** The share of {@code maxCharge} that was reached, 0 to 1. It stays until the next move begins. */
    public float charge() {
        return parts.timer.charge();
    }

    /** All time advanced so far, frozen or not. In a listener, the time of the event. */
    public long clock() {
        return parts.clock.now();
    }

    /** Whether this instant lies in a hit window of a move that has a hitbox. */
    public boolean hitboxActive() {
        return parts.timer.hitboxActive();
    }

    /** Which of the move's {@link Move#hitWindows} this instant lies in, counted from 0, or -1 outside them. */
    public int hitIndex() {
        return parts.timer.hitIndex();
    }

    /** Whether this instant lies in one of the running move's windows of that name. False in {@code IDLE}. */
    public boolean inWindow(String name) {
        return parts.windows.contains(
                parts.timer.namedWindows(), Objects.requireNonNull(name, "name"), parts.timer.windowTime());
    }

    /** Whether the windup has run its length, and a charge is drawing it out. */
    public boolean charging() {
        return parts.timer.charging();
    }

    /** The button of the press that waits in the input buffer, or -1. */
    public int waitingButton() {
        return parts.buffer.button();
    }

    /**
     * The time until {@link #ready} if nothing more is pressed, released or done, or {@link Long#MAX_VALUE} for never.
     * It counts the freeze, the stun, a held charge, and a move that the waiting press is going to start if the gate
     * answers then as it does now. Asked from the gate, it leaves that move out.
     */
    public long timeUntilReady() {
        long time = MeleeRules.timeUntilReady(parts);
        if (!parts.listeners().askingGate()) {
            Scheduler.endQuery(parts);
        }
        return time;
    }

    /** Whether an opener could start now, the gate aside: {@code IDLE}, and neither stunned nor frozen. */
    public boolean ready() {
        return parts.ready();
    }

    /** Listeners hear each event in the order they were added, and once, however often they were added. */
    public void addListener(MeleeListener listener) {
        addListener(listener, Listeners.ALL_STATES);
    }

    /** Adds a listener for the events during which {@link #state} is {@code only}, and for every named window. */
    public void addListener(MeleeState only, MeleeListener listener) {
        addListener(listener, Listeners.only(Objects.requireNonNull(only, "only")));
    }

    private void addListener(MeleeListener listener, int states) {
        Objects.requireNonNull(listener, "listener");
        refuseInGate("addListener");
        parts.ownListeners(this).add(listener, states);
    }

    /** Removes a listener from all states at once, even in the middle of an event. An unknown one is ignored. */
    public void removeListener(MeleeListener listener) {
        Objects.requireNonNull(listener, "listener");
        refuseInGate("removeListener");
        parts.ownListeners(this).remove(listener);
    }

    /** The bytes that {@link #save} would write now; at most {@link Weapon#maxSnapshotSize}. */
    public int snapshotSize() {
        return Snapshots.size(parts);
    }

    /**
     * Writes all that bears on the future, the listeners and the gate aside, and moves the position past it. Equal
     * states give equal bytes, whatever the buffer's byte order.
     *
     * @throws IllegalArgumentException if there is too little room; nothing is written
     */
    public void save(ByteBuffer to) {
        Objects.requireNonNull(to, "to");
        refuseInListener("save");
        Scheduler.recover(parts);
        Snapshots.save(parts, to);
    }

    /**
     * Takes on a saved state exactly, as rollback needs, without telling listeners, and moves the position past it.
     *
     * @param weapons where the saved weapons are looked up by name
     * @throws IllegalArgumentException if the bytes are cut short, foreign, newer or impossible under these weapons, or
     *     a name is missing or ambiguous; the machine and the position stay as they were
     */
    public void restore(ByteBuffer from, List<Weapon> weapons) {
        Objects.requireNonNull(from, "from");
        Objects.requireNonNull(weapons, "weapons");
        refuseInListener("restore");
        Snapshots.restore(parts, from, weapons);
        Scheduler.forgetBrokenCall(parts);
    }

    /**
     * Like {@link #restore}, for save games, which outlive balance patches. No press waits afterwards and no button is
     * held. A phase that is now too short has ended, a move that is gone becomes {@code IDLE}, and a pending {@link
     * #equip} of a weapon that is gone is called off.
     *
     * @throws IllegalArgumentException if the bytes are cut short, foreign, newer or damaged, the weapon in hand is
     *     missing, or a name is ambiguous; the machine and the position stay as they were
     */
    public void restoreLenient(ByteBuffer from, List<Weapon> weapons) {
        Objects.requireNonNull(from, "from");
        Objects.requireNonNull(weapons, "weapons");
        refuseInListener("restoreLenient");
        Snapshots.restoreLenient(parts, from, weapons);
        Scheduler.forgetBrokenCall(parts);
    }

    /** Every saved field, one a line, so that a diff of two machines shows a desync. The wording may change. */
    @Override
    public String toString() {
        return Snapshots.describe(parts);
    }

    private void refuseInListener(String method) {
        refuseInGate(method);
        if (parts.listeners().running()) {
            throw new IllegalStateException(method + " cannot be called from one of this machine's listeners");
        }
    }

    private void refuseInGate(String method) {
        if (parts.listeners().askingGate()) {
            throw new IllegalStateException(
                    method + " cannot be called from this machine's gate, which may only query it");
        }
    }
}
