package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static io.github.gaitwork.combat.WaitingPress.NO_BUTTON;

import org.jspecify.annotations.Nullable;

/**
 * All that a machine remembers, and how it changes within one state. {@link Referee} decides when the state changes.
 *
 * <p>This is the machine's base class, and holds the fields of {@link WaitingPress} and {@link HitRecord}, so that a
 * machine is one object. In a crowd, each further object is a further cache miss.
 *
 * <p>A field that has lost its bearing on the future is reset, so that equal states save equal bytes.
 */
@SuppressWarnings("EnumOrdinal") // The state's code never leaves this class.
abstract class Fighter {
    private static final MeleeState[] STATES = MeleeState.values();

    /** The state's ordinal, at first IDLE's 0. Storing a reference would give the garbage collector work. */
    private byte stateCode;

    Weapon weapon;
    Move move;

    /** The weapon's chains from the move, which a waiting press looks through often. Not saved. */
    Chain[] chains;

    /** Replaces {@link #weapon} when the running move ends. */
    @Nullable
    Weapon nextWeapon;

    long clock;
    long elapsed;
    long freeze;
    long stun;

    /** The {@link #elapsed} at which the phase, its charge, or the current hit window or gap ends. Not saved. */
    long edge = Time.ENDLESS;

    /** Holds until {@link #edge}. Not saved. */
    boolean hitboxActive;

    /**
     * A step shorter than this changes only the clocks, as most steps do. Not saved, and 0 is always safe. It is 0
     * whenever a listener can be running, so that an advance from there is still refused.
     */
    long calm;

    /** The button that began the move, during a windup that can charge. */
    int chargeButton = NO_BUTTON;

    boolean chargeHeld;
    boolean charging;
    float charge;

    /** Whether the running move has hit anything. */
    boolean landed;

    // Changed by WaitingPress.
    int pressButton = NO_BUTTON;

    /** Unfrozen time since the press. */
    long pressAge;

    /** Whether the button is still down, which lets the move that it starts charge. */
    boolean pressHeld;

    /**
     * The chain that a hit opened for the press at the start of a slice. The slice passes whole and may outlast both
     * the buffer and the window, so without this a lag spike would drop the combo.
     */
    @Nullable
    Chain earnedChain;

    // Changed by HitRecord.
    int hitCount;
    long firstHit;

    /** Made on first use. */
    @Nullable
    IdSet otherHits;

    /** Made on first use, so that a crowd of machines stays small. */
    @Nullable
    Listeners listeners;

    Fighter(Weapon weapon) {
        this.weapon = weapon;
        setMove(weapon.firstOpener());
    }

    /** Must follow every change of weapon. */
    final void setMove(Move next) {
        move = next;
        chains = weapon.chainsFrom(next);
    }

    MeleeState phase() {
        return STATES[stateCode];
    }

    void setPhase(MeleeState state) {
        stateCode = (byte) state.ordinal();
    }

    boolean isIn(MeleeState state) {
        return stateCode == state.ordinal();
    }

    @SuppressWarnings("ReferenceEquality") // Only spares the garbage collector a store that changes nothing.
    void begin(Move next, int button, boolean held) {
        if (move != next) {
            setMove(next);
        }
        landed = false;
        charge = 0;
        chargeButton = next.maxCharge > 0 ? button : NO_BUTTON;
        chargeHeld = next.maxCharge > 0 && held;
    }

    void enter(MeleeState next) {
        HitRecord.clear(this);
        setPhase(next);
        elapsed = 0;
        calm = 0;
        charging = false;
        if (next != WINDUP) {
            chargeButton = NO_BUTTON;
            chargeHeld = false;
        }
        if (next == IDLE) {
            rest();
        }
        findEdge();
    }

    private void rest() {
        landed = false;
        if (nextWeapon != null) {
            weapon = nextWeapon;
            setMove(weapon.firstOpener());
            nextWeapon = null;
        }
        WaitingPress.handOver(this);
    }

    void takeUp(Weapon next) {
        if (next == upcomingWeapon()) {
            return;
        }
        nextWeapon = next == weapon ? null : next;
        WaitingPress.handOver(this);
        if (isIn(IDLE)) {
            rest();
        }
    }

    /** The weapon that will answer a press. */
    Weapon upcomingWeapon() {
        return nextWeapon == null ? weapon : nextWeapon;
    }

    /** Unfrozen time, which must not run past {@link #edge}. */
    void pass(long time) {
        clock = Time.plus(clock, time);
        elapsed = Time.plus(elapsed, time);
        if (stun > 0) {
            stun = Math.max(0, stun - time);
        }
        if (WaitingPress.exists(this)) {
            WaitingPress.age(this, time);
        }
        if (charging) {
            charge = Time.fraction(elapsed - move.windup, move.maxCharge);
        }
        if (Time.reached(elapsed, edge)) {
            crossEdge();
        }
    }

    private void crossEdge() {
        HitRecord.clear(this);
        hitboxActive = false;
        boolean phaseMayGoOn = chargeHeld || (isIn(ATTACK) && edge != move.attack);
        if (phaseMayGoOn) {
            findEdge();
        }
    }

    /** Time shorter than {@link #calm}. */
    void coast(long time) {
        calm -= time;
        clock += time;
        elapsed += time;
    }

    void findCalm() {
        boolean busy = freeze > 0
                || stun > 0
                || charging
                || WaitingPress.exists(this)
                || (listeners != null && listeners.anyHears(phase()));
        calm = busy ? 0 : Math.min(edge - elapsed, Time.ENDLESS - clock);
    }

    void thaw(long time) {
        clock = Time.plus(clock, time);
        freeze -= time;
    }

    /** Also begins the charge, if the windup has run out with its button still held. */
    void findEdge() {
        hitboxActive = isIn(ATTACK) && move.hitsAt(elapsed);
        if (isIn(WINDUP)) {
            charging |= chargeHeld && Time.reached(elapsed, move.windup);
            edge = charging ? move.chargeEnd() : move.windup;
        } else if (isIn(ATTACK)) {
            edge = move.hitEdgeAfter(elapsed);
        } else {
            edge = isIn(COOLDOWN) ? move.cooldown : Time.ENDLESS;
        }
    }

    boolean phaseIsOver() {
        if (charging && !chargeHeld) {
            return freeze == 0;
        }
        // An earned chain became legal before the move ran out, so the move waits for it.
        return Time.reached(elapsed, edge) && !(isIn(COOLDOWN) && earnedChain != null);
    }

    void letGo(int button) {
        WaitingPress.release(this, button);
        if (button == chargeButton) {
            chargeHeld = false;
        }
    }

    boolean isReady() {
        // No branch, since in a crowd the answer cannot be predicted.
        return (stateCode | stun | freeze) == 0;
    }

    boolean isCancellable() {
        return !isIn(IDLE) && freeze == 0 && move.canCancel(phase(), windowTime());
    }

    /** A charge lingers on the windup's last instant, so that no window of the attack opens early. */
    long windowTime() {
        return charging ? Math.max(0, move.windup - 1) : move.moveTime(phase(), elapsed);
    }
}
