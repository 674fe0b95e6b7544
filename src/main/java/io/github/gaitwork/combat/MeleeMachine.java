package io.github.gaitwork.combat;

import io.github.gaitwork.combat.CommandQueue.Kind;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One fighter's weapon over time. Each tick, pass on the player's presses and call {@link #advance}; test the hitbox in
 * {@link MeleeListener#onUpdate} and ask {@link #tryHit} about each target that it touches.
 *
 * <p>A negative time or button throws {@link IllegalArgumentException} and changes nothing. {@link MeleeListener} says
 * how these methods behave when a listener calls them.
 */
public final class MeleeMachine extends Fighter {
    public MeleeMachine(Weapon weapon) {
        this(weapon, MeleeState.IDLE);
    }

    /** Begins at the start of a phase of the weapon's first opener, or of the next phase if that one has length 0. */
    public MeleeMachine(Weapon weapon, MeleeState start) {
        super(Objects.requireNonNull(weapon, "weapon"));
        begin(weapon.firstOpener(), weapon.firstButton(), false);
        enter(Objects.requireNonNull(start, "start"));
        Referee.finish(this);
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
        CommandQueue queue = queueInListener();
        if (queue != null) {
            queue.add(Kind.PRESS, button);
        } else {
            Referee.press(this, button);
            Referee.finish(this);
        }
    }

    /** Releases button 0. */
    public void release() {
        release(0);
    }

    /** Ends or forestalls the button's charge; during a freeze, the attack follows the thaw. A waiting press stays. */
    public void release(int button) {
        Checks.atLeast("button", button, 0);
        CommandQueue queue = queueInListener();
        if (queue != null) {
            queue.add(Kind.RELEASE, button);
        } else {
            letGo(button);
            Referee.finish(this);
        }
    }

    /** Lets time pass, through as many phases as it covers. The cost grows with the transitions, not with {@code dt}. */
    public void advance(long dt) {
        Checks.atLeast("dt", dt, 0);
        if (dt < calm) {
            coast(dt);
        } else {
            refuseInListener("advance");
            Referee.advance(this, dt);
        }
    }

    /**
     * Claims a hit, and returns true if the game should apply damage now: the hitbox is active, and this hit window has
     * neither hit the target nor reached the move's {@code maxTargets}. It never changes the state or the move.
     */
    public boolean tryHit(long targetId) {
        return HitRecord.claim(this, targetId);
    }

    /**
     * Hit-stop: holds the move, the stun and the waiting press still. Meanwhile no press fires and nothing can be
     * cancelled. Freezes do not add up; the one that ends last holds.
     */
    public void freeze(long duration) {
        freeze = Math.max(freeze, Checks.atLeast("duration", duration, 0));
        calm = 0;
    }

    /** Whether a move is running, unfrozen, and in a windup or window that allows {@link #cancel}. */
    public boolean canCancel() {
        return isCancellable();
    }

    /** A feint: if {@link #canCancel}, ends the move and forgets the waiting press. */
    public void cancel() {
        CommandQueue queue = queueInListener();
        if (queue != null) {
            queue.add(Kind.CANCEL, 0);
        } else {
            Referee.cancel(this);
            Referee.finish(this);
        }
    }

    /**
     * Ends any move, even a frozen one, forgets the waiting press, and blocks openers for {@code stun}. Stuns do not add
     * up; the one that ends last holds.
     */
    public void interrupt(long stun) {
        Checks.atLeast("stun", stun, 0);
        CommandQueue queue = queueInListener();
        if (queue != null) {
            queue.add(Kind.INTERRUPT, stun);
        } else {
            Referee.interrupt(this, stun);
            Referee.finish(this);
        }
    }

    /** A request with no information. */
    public void request(MeleeState target) {
        request(target, Referee.NO_INFORMATION);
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
        CommandQueue queue = queueInListener();
        if (queue != null) {
            queue.addRequest(target, information);
        } else {
            Referee.request(this, target, information);
            Referee.finish(this);
        }
    }

    /**
     * Changes weapons, now if {@code IDLE} and otherwise on getting there. Until then the running move takes no chain,
     * and presses wait for the new weapon. Equipping the weapon in hand calls off such a change.
     */
    public void equip(Weapon weapon) {
        Objects.requireNonNull(weapon, "weapon");
        CommandQueue queue = queueInListener();
        if (queue != null) {
            queue.addEquip(weapon);
        } else {
            takeUp(weapon);
            Referee.finish(this);
        }
    }

    public MeleeState state() {
        return phase();
    }

    /** The weapon in hand, not one that waits for the move to end. */
    public Weapon weapon() {
        return weapon;
    }

    /** The running move. In {@code IDLE}, the last that this weapon ran, or else its first opener. */
    public Move move() {
        return move;
    }

    /** Unfrozen time in this state, charging included. */
    public long elapsed() {
        return elapsed;
    }

    /** Unfrozen time until the phase ends, or while charging until the charge is full. 0 in {@code IDLE}. */
    public long timeLeft() {
        if (charging) {
            return chargeHeld ? Time.until(elapsed, edge) : 0;
        }
        return isIn(MeleeState.IDLE) ? 0 : Time.until(elapsed, move.duration(phase()));
    }

    /** The share of the phase that has passed, 0 to 1. It is 1 while charging, and 0 in {@code IDLE} or an endless phase. */
    public float progress() {
        long duration = move.duration(phase());
        return isIn(MeleeState.IDLE) || duration == Time.ENDLESS ? 0 : Time.fraction(elapsed, duration);
    }

    /** Time since the move began, without charging and freezes: what windows are measured in. 0 in {@code IDLE}. */
    public long moveTime() {
        return move.moveTime(phase(), elapsed);
    }

    public long freezeLeft() {
        return freeze;
    }

    public long stunLeft() {
        return stun;
    }

    /** The share of {@code maxCharge} that was reached, 0 to 1. It stays until the next move begins. */
    public float charge() {
        return charge;
    }

    /** All time advanced so far, frozen or not. In a listener, the time of the event. */
    public long clock() {
        return clock;
    }

    /** Whether this instant lies in a hit window of a move that has a hitbox. */
    public boolean hitboxActive() {
        return hitboxActive;
    }

    /** Whether an opener would start now: {@code IDLE}, and neither stunned nor frozen. */
    public boolean ready() {
        return isReady();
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
        if (listeners == null) {
            listeners = new Listeners(this);
        }
        listeners.add(listener, states);
        calm = 0;
    }

    /** Removes a listener from all states at once, even in the middle of an event. An unknown one is ignored. */
    public void removeListener(MeleeListener listener) {
        Objects.requireNonNull(listener, "listener");
        if (listeners != null) {
            listeners.remove(listener);
        }
    }

    /** The bytes that {@link #save} would write now; at most {@link Weapon#maxSnapshotSize}. */
    public int snapshotSize() {
        return SnapshotFormat.size(this);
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
        SnapshotFormat.write(this, to);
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
        SnapshotReader.read(from, weapons, this);
    }

    private @Nullable CommandQueue queueInListener() {
        return listeners != null && listeners.running() ? listeners.commands : null;
    }

    private void refuseInListener(String method) {
        if (queueInListener() != null) {
            throw new IllegalStateException(method + " cannot be called from one of this machine's listeners");
        }
    }
}
