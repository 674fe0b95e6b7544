package io.github.gaitwork.combat;

import io.github.gaitwork.combat.CommandQueue.Command;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One fighter's weapon over time. Each tick, pass on the player's presses and call {@link #advance}; test the hitbox in
 * {@link MeleeListener#onUpdate} and ask {@link #tryHit} about each target that it touches.
 *
 * <p>A negative time or button throws {@link IllegalArgumentException} and changes nothing. {@link MeleeListener} says
 * how these methods behave when a listener calls them.
 */
public final class MeleeMachine {
    private final Clock clock = new Clock();
    private final WeaponSlot weapons;
    private final MoveTimer timer;
    private final InputBuffer buffer = new InputBuffer();
    private final HitTargets targets = new HitTargets();
    private final Listeners listeners = new Listeners(this);
    private final MeleeRules rules;
    private final Scheduler scheduler;

    public MeleeMachine(Weapon weapon) {
        this(weapon, MeleeState.IDLE);
    }

    /** Begins at the start of a phase of the weapon's first opener, or of the next phase if that one has length 0. */
    public MeleeMachine(Weapon weapon, MeleeState start) {
        weapons = new WeaponSlot(Objects.requireNonNull(weapon, "weapon"));
        timer = new MoveTimer(weapon.firstOpener());
        rules = new MeleeRules(clock, weapons, timer, buffer, targets, listeners);
        scheduler = new Scheduler(rules, listeners);
        timer.start(weapon.firstOpener(), weapon.firstButton(), false);
        timer.enter(Objects.requireNonNull(start, "start"));
        scheduler.finishCall();
    }

    /** Presses button 0. */
    public void press() {
        press(0);
    }

    /**
     * Starts the button's opener if {@link #ready}, or takes a chain that is open. Failing that, the press replaces any
     * earlier one and fires the instant it becomes legal, if that is within the weapon's input buffer. A button that the
     * weapon has no use for is ignored.
     */
    public void press(int button) {
        Checks.atLeast("button", button, 0);
        scheduler.submit(Command.PRESS, button);
    }

    /** Releases button 0. */
    public void release() {
        release(0);
    }

    /** Ends or forestalls the button's charge; during a freeze, the attack follows the thaw. A waiting press stays. */
    public void release(int button) {
        Checks.atLeast("button", button, 0);
        scheduler.submit(Command.RELEASE, button);
    }

    /** Lets time pass, through as many phases as it covers. The cost grows with the transitions, not with {@code dt}. */
    public void advance(long dt) {
        Checks.atLeast("dt", dt, 0);
        refuseInListener("advance");
        scheduler.advance(dt);
    }

    /**
     * Claims a hit, and returns true if the game should apply damage now: the hitbox is active, and this hit window has
     * neither hit the target nor reached the move's {@code maxTargets}. It never changes the state or the move.
     */
    public boolean tryHit(long targetId) {
        if (!timer.hitboxActive() || targets.count() == timer.move().maxTargets || !targets.add(targetId)) {
            return false;
        }
        targets.confirm();
        return true;
    }

    /**
     * Hit-stop: holds the move, the stun and the waiting press still. Meanwhile no press fires and nothing can be
     * cancelled. Freezes do not add up; the one that ends last holds.
     */
    public void freeze(long duration) {
        clock.extendFreeze(Checks.atLeast("duration", duration, 0));
    }

    /** Whether a move is running, unfrozen, and in a windup or window that allows {@link #cancel}. */
    public boolean canCancel() {
        return rules.canCancel();
    }

    /** A feint: if {@link #canCancel}, ends the move and forgets the waiting press. */
    public void cancel() {
        scheduler.submit(Command.CANCEL, 0);
    }

    /**
     * Ends any move, even a frozen one, forgets the waiting press, and blocks openers for {@code stun}. Stuns do not add
     * up; the one that ends last holds.
     */
    public void interrupt(long stun) {
        Checks.atLeast("stun", stun, 0);
        scheduler.submit(Command.INTERRUPT, stun);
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
        scheduler.submitRequest(target, information);
    }

    /**
     * Changes weapons, now if {@code IDLE} and otherwise on getting there. Until then the running move takes no chain,
     * and presses wait for the new weapon. Equipping the weapon in hand calls off such a change.
     */
    public void equip(Weapon weapon) {
        Objects.requireNonNull(weapon, "weapon");
        scheduler.submit(Command.EQUIP, weapon);
    }

    public MeleeState state() {
        return timer.state();
    }

    /** The weapon in hand, not one that waits for the move to end. */
    public Weapon weapon() {
        return weapons.inHand();
    }

    /** The running move. In {@code IDLE}, the last that this weapon ran, or else its first opener. */
    public Move move() {
        return timer.move();
    }

    /** Unfrozen time in this state, charging included. */
    public long elapsed() {
        return timer.elapsed();
    }

    /** Unfrozen time until the phase ends, or while charging until the charge is full. 0 in {@code IDLE}. */
    public long timeLeft() {
        return timer.timeLeft();
    }

    /** The share of the phase that has passed, 0 to 1. It is 1 while charging, and 0 in {@code IDLE} or an endless phase. */
    public float progress() {
        return timer.progress();
    }

    /** Time since the move began, without charging and freezes: what windows are measured in. 0 in {@code IDLE}. */
    public long moveTime() {
        return timer.moveTime();
    }

    public long freezeLeft() {
        return clock.freezeLeft();
    }

    public long stunLeft() {
        return clock.stunLeft();
    }

    /** The share of {@code maxCharge} that was reached, 0 to 1. It stays until the next move begins. */
    public float charge() {
        return timer.charge();
    }

    /** All time advanced so far, frozen or not. In a listener, the time of the event. */
    public long clock() {
        return clock.now();
    }

    /** Whether this instant lies in a hit window of a move that has a hitbox. */
    public boolean hitboxActive() {
        return timer.hitboxActive();
    }

    /** Whether an opener would start now: {@code IDLE}, and neither stunned nor frozen. */
    public boolean ready() {
        return rules.ready();
    }

    /** Listeners hear each event in the order they were added, and once, however often they were added. */
    public void addListener(MeleeListener listener) {
        addListener(listener, Listeners.ALL_STATES);
    }

    /** Adds a listener for the events during which {@link #state} is {@code only}. */
    public void addListener(MeleeState only, MeleeListener listener) {
        addListener(listener, Listeners.only(Objects.requireNonNull(only, "only")));
    }

    private void addListener(MeleeListener listener, int states) {
        Objects.requireNonNull(listener, "listener");
        listeners.add(listener, states);
    }

    /** Removes a listener from all states at once, even in the middle of an event. An unknown one is ignored. */
    public void removeListener(MeleeListener listener) {
        Objects.requireNonNull(listener, "listener");
        listeners.remove(listener);
    }

    /** The bytes that {@link #save} would write now; at most {@link Weapon#maxSnapshotSize}. */
    public int snapshotSize() {
        return SnapshotFormat.WEAPON + weapons.snapshotSize() + timer.snapshotSize() + targets.snapshotSize();
    }

    /**
     * Writes all that bears on the future, listeners aside, and moves the position past it. Equal states give equal
     * bytes, whatever the buffer's byte order.
     *
     * @throws IllegalArgumentException if there is too little room; nothing is written
     */
    public void save(ByteBuffer to) {
        Objects.requireNonNull(to, "to");
        refuseInListener("save");
        SnapshotFormat.begin(to, snapshotSize());
        clock.save(to);
        buffer.save(to);
        weapons.saveInHand(to);
        timer.save(to);
        weapons.saveNext(to);
        targets.save(to);
        SnapshotFormat.skip(to);
    }

    /**
     * Takes on a saved state without telling listeners, and moves the position past it.
     *
     * @param weapons where the saved weapons are looked up by name
     * @throws IllegalArgumentException if the bytes are cut short, foreign, newer or impossible, or a name is missing or
     *     ambiguous; the machine and the position stay as they were
     */
    public void restore(ByteBuffer from, List<Weapon> weapons) {
        Objects.requireNonNull(from, "from");
        Objects.requireNonNull(weapons, "weapons");
        refuseInListener("restore");
        SnapshotChecks.checkLayout(from);
        Weapon weapon = SnapshotChecks.findWeapon(from, SnapshotFormat.WEAPON, weapons);
        Move move = SnapshotChecks.findMove(from, SnapshotFormat.moveAt(from), weapon);
        int nextAt = SnapshotFormat.nextWeaponAt(from);
        Weapon next =
                SnapshotFormat.byteAt(from, nextAt) == 0 ? null : SnapshotChecks.findWeapon(from, nextAt, weapons);
        SnapshotChecks.checkFields(from, weapon, move, next);

        clock.restore(from);
        buffer.restore(from);
        this.weapons.restore(weapon, next);
        timer.restore(from, move);
        targets.restore(from);
        SnapshotFormat.skip(from);
    }

    private void refuseInListener(String method) {
        if (listeners.running()) {
            throw new IllegalStateException(method + " cannot be called from one of this machine's listeners");
        }
    }
}
