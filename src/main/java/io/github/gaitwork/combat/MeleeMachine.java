package io.github.gaitwork.combat;

import io.github.gaitwork.combat.CommandQueue.Command;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One fighter's weapon over time. Each tick, pass on every player's presses and {@link #advance} by 0, ask {@link
 * #tryHit} about each target that a hitbox touches, apply all those hits, and then advance every machine by 1.
 *
 * <p>A negative time or button throws {@link IllegalArgumentException} and changes nothing. {@link MeleeListener} says
 * how these methods behave when a listener calls them.
 */
public final class MeleeMachine {
    private final MeleeParts parts;

    public MeleeMachine(Weapon weapon) {
        this(weapon, MeleeState.IDLE);
    }

    /**
     * Begins at the start of a phase of the weapon's first opener, which is the first one that was added, or of the
     * next phase if that one has length 0.
     */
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
     * Starts the button's opener if {@link #ready}, or takes a chain that is open, if the gate allows the move and no stun
     * holds. A combo that waits out its {@link Weapon.Builder#comboTimeout} goes before the openers.
     *
     * <p>A press that starts no move replaces any earlier one and waits. It fires the instant it becomes legal, if that is
     * at most the weapon's input buffer later. If a phase ends at that instant, the phase ends first.
     *
     * <p>A press of a button that the weapon has no use for changes nothing. {@link MeleeListener#onPressDropped} hears
     * of that and of every other press that starts no move.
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

    /**
     * Ends the button's charge, or keeps it from beginning. After a release during a freeze, the attack begins when the
     * freeze ends. A waiting press stays.
     */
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
        parts.ownCallbacks(this).setGate(gate);
    }

    /**
     * Lets time pass, through as many phases as it covers. A phase of length 0 is still entered and left. The cost
     * grows with the transitions, not with {@code dt}.
     *
     * <p>Any way of dividing the same time gives the same transitions at the same {@link #clock}. There are two
     * exceptions: a listener that acts from {@code onUpdate} or {@code onPressDropped}, and a gate whose answer changes
     * in the middle of a step other than at a transition.
     */
    public void advance(long dt) {
        Checks.atLeast("dt", dt, 0);
        refuseInListener("advance");
        Scheduler.advance(parts, dt);
    }

    /**
     * Claims a hit, and returns true if the game should apply damage now: the hitbox is active, and this hit window has
     * neither hit the target nor reached the move's {@code maxTargets}. The hit opens the move's {@link
     * Weapon.Builder#chainOnHit}. This works while frozen, and never changes the state or the move.
     *
     * @param targetId any {@code long} by which the game knows the target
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
     * Hit-stop: holds the move, the stun and the age of the waiting press still. Meanwhile no press fires and nothing
     * can be cancelled. Freezes do not add up; the one that ends last holds.
     */
    public void freeze(long duration) {
        refuseInGate("freeze");
        parts.clock.extendFreeze(Checks.atLeast("duration", duration, 0));
    }

    /**
     * Whether a move is running, unfrozen, and either in a cancel window or in a windup that is not {@link
     * Move.Builder#uncancellable}.
     *
     * <p>A feint gains no time. A move that was chained into can be cancelled only in its own cancel windows, until the
     * move that it cut short would have ended. That wait leaves out the cut move's charge, runs on during a charge, stands
     * still in a freeze, and ignores {@link #retune}. There is none if the cut move would never have ended, or could have
     * been cancelled itself.
     */
    public boolean canCancel() {
        return MeleeLogic.canCancel(parts);
    }

    /** A feint: if {@link #canCancel}, ends the move and forgets the waiting press. */
    public void cancel() {
        refuseInGate("cancel");
        Scheduler.submit(parts, Command.CANCEL, 0);
    }

    /**
     * Ends any move, even a frozen one, forgets the waiting press, and lets no press start a move for {@code stun}.
     * Stuns do not add up; the one that ends last holds.
     */
    public void interrupt(long stun) {
        Checks.atLeast("stun", stun, 0);
        refuseInGate("interrupt");
        Scheduler.submit(parts, Command.INTERRUPT, stun);
    }

    /**
     * Sets the stun exactly, so that 0 is a cleanse. Unlike {@link #interrupt}, it ends no move and drops no press.
     * A stun blocks chains as well as openers. A waiting press fires as the stun ends, if its chain is still open.
     */
    public void setStun(long stun) {
        Checks.atLeast("stun", stun, 0);
        refuseInGate("setStun");
        Scheduler.submit(parts, Command.SET_STUN, stun);
    }

    /**
     * Gives the state of a new machine, as a respawn or an object pool needs, and keeps the clock, the listeners and the
     * gate. A running move ends as {@link MeleeCause#INTERRUPTED}, a pending {@link #equip} happens, a waiting press is
     * {@link PressFailure#CLEARED}, and any stun, freeze or combo is over.
     */
    public void reset() {
        refuseInGate("reset");
        Scheduler.submit(parts, Command.RESET, 0);
    }

    /** A request with no information. */
    public void request(MeleeState target) {
        request(target, Callbacks.NO_INFORMATION);
    }

    /**
     * Goes to the start of the next phase, or to {@code IDLE}, regardless of timers, stun and freeze. From {@code
     * IDLE}, {@code WINDUP} begins the first opener, which then cannot charge. Any other target is reported to {@link
     * MeleeListener#onRejected}, and a request for the current state also ends a running move.
     *
     * <p>A listener's request is dropped if the latest request that still waits has the same target, so a listener may ask
     * once for each target that it hits.
     *
     * @param information handed to {@link MeleeListener#onEnter} as it is, and neither copied nor saved
     */
    public void request(MeleeState target, Map<String, Float> information) {
        Objects.requireNonNull(target, "target");
        Objects.requireNonNull(information, "information");
        refuseInGate("request");
        Scheduler.submitRequest(parts, target, information);
    }

    /**
     * Changes weapons, now if {@code IDLE} and otherwise on getting there. Equipping the weapon in hand calls off such
     * a change, so this is safe on every tick. While the change is pending:
     *
     * <ul>
     *   <li>The running move keeps its chains. A move that begins meanwhile takes none unless it is endless, so that a
     *       player who mashes still gets the new weapon.
     *   <li>A press waits if either weapon uses its button, by the input buffer of the weapon in hand. It is {@link
     *       PressFailure#CLEARED} if the change, or calling it off, leaves it no use. If it is older than the new
     *       weapon's buffer, its age is cut to that.
     * </ul>
     */
    public void equip(Weapon weapon) {
        Objects.requireNonNull(weapon, "weapon");
        refuseInGate("equip");
        Scheduler.submit(parts, Command.EQUIP, weapon);
    }

    /**
     * Gives the weapon in hand new numbers at once, for haste or hot reloading. The running move becomes the one of the
     * same name. If no move has that name, this is {@link #equip}. With the weapon in hand, it does nothing.
     *
     * <ul>
     *   <li>The move keeps its share of the stretch between the nearest two edges of a phase, the charge, a hit window
     *       or a named window. Halfway through a parry stays halfway through the parry.
     *   <li>The share is rounded to the nearest instant, but never up onto an edge, those of chains and cancel windows
     *       included. With a retune on every tick, a swing thus lasts from the fastest weapon's time to the slowest's.
     *       That holds within a tick for each edge if two speeds alternate or one fades, and within a further tenth
     *       otherwise.
     *   <li>If the stretch is endless, the move keeps the time that it has spent there. If the stretch is gone, it ends
     *       at once.
     *   <li>A named window that was added, removed or moved to another phase bounds no stretch. It opens or closes as
     *       the new move time demands.
     *   <li>No window opens twice in one move. One that a retune removes and a later retune brings back counts as a new
     *       window.
     *   <li>The stun, the freeze, a combo that waits and a pending {@code equip} stay. So do the targets already hit,
     *       or the lowest ids among them if {@code maxTargets} has shrunk.
     *   <li>The waiting press stays if its button is still used. If it is older than the new input buffer, its age is
     *       cut to that.
     * </ul>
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
     * It counts the freeze, the stun and a held charge. It also counts a move that the waiting press is going to start,
     * by an opener, a chain or a combo that waits, supposing that the gate will answer as it does now. Asked from the
     * gate, it leaves that move out.
     */
    public long timeUntilReady() {
        long time = MeleeLogic.timeUntilReady(parts);
        if (!parts.callbacks().askingGate()) {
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
        addListener(listener, Callbacks.ALL_STATES);
    }

    /**
     * Adds a listener for the events during which {@link #state} is {@code only}, and for every named window and
     * dropped press.
     */
    public void addListener(MeleeState only, MeleeListener listener) {
        addListener(listener, Callbacks.only(Objects.requireNonNull(only, "only")));
    }

    private void addListener(MeleeListener listener, int states) {
        Objects.requireNonNull(listener, "listener");
        refuseInGate("addListener");
        parts.ownCallbacks(this).add(listener, states);
    }

    /** Removes a listener from all states at once, even in the middle of an event. An unknown one is ignored. */
    public void removeListener(MeleeListener listener) {
        Objects.requireNonNull(listener, "listener");
        refuseInGate("removeListener");
        parts.ownCallbacks(this).remove(listener);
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
     * @param weapons where the saved weapons are looked up, by their names and settings. A snapshot from before release
     *     0.4.0 holds only names, so each name that it needs must belong to one weapon.
     * @throws IllegalArgumentException if the bytes are cut short, foreign, newer or impossible, or a saved weapon is not
     *     listed; the machine and the position stay as they were
     */
    public void restore(ByteBuffer from, List<Weapon> weapons) {
        Objects.requireNonNull(from, "from");
        Objects.requireNonNull(weapons, "weapons");
        refuseInListener("restore");
        Snapshots.restore(parts, from, weapons);
        Scheduler.forgetBrokenCall(parts);
    }

    /**
     * Like {@link #restore}, for save games, which outlive balance patches. If no listed weapon has the saved settings,
     * this takes the first of the same name. Afterwards:
     *
     * <ul>
     *   <li>No press waits and no button is held. A charge is let go, with the share that it had reached.
     *   <li>A phase that is now too short has ended, and the machine is at the start of the next.
     *   <li>A move that is gone has become {@code IDLE}.
     *   <li>A pending {@link #equip} of a weapon that is gone has been called off.
     *   <li>A combo waits on if its move is still there and today's timeout allows.
     *   <li>The clock, the stun and the freeze are as they were. So are the targets already hit, up to the new {@code
     *       maxTargets}, if the machine is still in a hit window.
     * </ul>
     *
     * @throws IllegalArgumentException if the bytes are cut short, foreign, newer or damaged, the weapon in hand is
     *     missing, or a name in an older snapshot is ambiguous; the machine and the position stay as they were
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
        if (parts.callbacks().running()) {
            throw new IllegalStateException(method + " cannot be called from one of this machine's listeners");
        }
    }

    private void refuseInGate(String method) {
        if (parts.callbacks().askingGate()) {
            throw new IllegalStateException(
                    method + " cannot be called from this machine's gate, which may only query it");
        }
    }
}
