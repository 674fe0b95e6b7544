package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;
import static io.github.gaitwork.locomotion.CharacterState.SLIDING;
import static io.github.gaitwork.locomotion.CharacterState.SWIMMING;

import java.nio.ByteBuffer;
import java.util.Objects;

/**
 * One character's movement state, with the memory that makes controls forgiving. Call {@link #pressJump} when the
 * button goes down and {@link #step} once a tick, then act on what {@link #happened}.
 */
public final class LocomotionMachine {
    private static final int UNSTEADY = -1;

    private LocomotionRules rules;

    /**
     * A step whose sensors have this {@link #gist} changes only the time in state, as most steps do. Not saved, and
     * {@link #UNSTEADY} is always safe.
     */
    private byte steadyGist = UNSTEADY;

    // The memory. LocomotionSnapshot saves every field from here down. None is a reference, because storing one
    // makes work for the garbage collector, which in a crowd costs more than the step.
    byte stateCode = AIRBORNE.code();
    byte previousStateCode = AIRBORNE.code();
    int events;
    boolean hasStepped;
    boolean pressLatched;
    boolean crouching;
    int airJumpsSpent;
    long timeInState;
    long coyoteWindow = Window.CLOSED;
    long bufferWindow = Window.CLOSED;
    long guardWindow = Window.CLOSED;
    long holdWindow = Window.CLOSED;
    long fallWindow = Window.CLOSED;

    /** Starts {@code AIRBORNE} with every window closed, so a character spawned in the air has no coyote jump. */
    public LocomotionMachine(LocomotionRules rules) {
        this.rules = Objects.requireNonNull(rules, "rules");
    }

    /** Keeps a press for the next step, and for that one only. Several presses between two steps count as one. */
    public void pressJump() {
        pressLatched = true;
        steadyGist = UNSTEADY;
    }

    /**
     * Takes in one tick and returns the new state.
     *
     * @param dt the time since the previous step, at least 0
     */
    public CharacterState step(Sensors sensors, long dt) {
        Objects.requireNonNull(sensors, "sensors");
        Checks.atLeast("dt", dt, 0);
        if (gist(sensors) == steadyGist) {
            timeInState = Window.saturatedSum(timeInState, dt);
        } else {
            applyRules(sensors, dt);
        }
        return state();
    }

    private void applyRules(Sensors sensors, long dt) {
        events = 0;
        ageJumpWindows(dt);

        boolean swimming = isDeepEnough(sensors.waterDepth);
        boolean contact = !swimming && sensors.grounded && !Window.isOpen(guardWindow);
        boolean steep = contact ? isTooSteep(sensors) : isIn(SLIDING);
        boolean footing = contact && (!steep || rules.slideJumps);
        if (swimming) {
            swim();
        } else if (contact) {
            touchGround(steep, footing, dt);
        } else {
            missGround(dt);
        }
        boolean jumped = answerPress(footing, sensors.jumpAllowed);
        boolean inAir = jumped || !(contact || Window.isOpen(fallWindow));
        if (inAir && !sensors.jumpHeld) {
            cutJump();
        }
        crouching = sensors.crouchRequested || (crouching && !sensors.headroom);

        CharacterState next = Locomotion.decide(swimming, inAir, steep, crouching);
        reportLandingOrFall(next, contact, jumped);
        finishStep(next, dt);
        steadyGist = (byte) (isSteady(contact, footing) ? gist(sensors) : UNSTEADY);
    }

    /** All that the rules take from the sensors while no jump is under way or asked for. */
    private int gist(Sensors sensors) {
        return (isDeepEnough(sensors.waterDepth) ? 1 : 0)
                | (sensors.grounded ? 2 : 0)
                | (isTooSteep(sensors) ? 4 : 0)
                | (sensors.crouchRequested ? 8 : 0)
                | (sensors.headroom ? 16 : 0);
    }

    /** Whether the step left nothing to report and no window running out. The ground renews two on each step. */
    private boolean isSteady(boolean contact, boolean footing) {
        return events == 0
                && stateCode == previousStateCode
                && !anyJumpWindowIsOpen()
                && (contact || !Window.isOpen(fallWindow))
                && (footing || !Window.isOpen(coyoteWindow));
    }

    private boolean anyJumpWindowIsOpen() {
        // CLOSED has every bit set.
        return Window.isOpen(bufferWindow & guardWindow & holdWindow);
    }

    private void ageJumpWindows(long dt) {
        if (anyJumpWindowIsOpen()) {
            bufferWindow = Window.advance(bufferWindow, dt, rules.jumpBuffer);
            guardWindow = Window.advance(guardWindow, dt, rules.takeoffGuard);
            holdWindow = Window.advance(holdWindow, dt, rules.jumpHoldTime);
        }
    }

    private boolean isDeepEnough(float depth) {
        return depth >= (isIn(SWIMMING) ? rules.swimExitDepth : rules.swimEnterDepth);
    }

    private boolean isTooSteep(Sensors sensors) {
        return (isIn(SLIDING) ? rules.slideEnd : rules.slideStart).isExceededBy(sensors);
    }

    private void swim() {
        forgetJumpAndGround();
        airJumpsSpent = 0;
    }

    private void touchGround(boolean steep, boolean footing, long dt) {
        fallWindow = Window.open(rules.fallDelay);
        coyoteWindow = footing ? Window.open(rules.coyoteTime) : Window.advance(coyoteWindow, dt, rules.coyoteTime);
        if (!steep) {
            airJumpsSpent = 0;
        }
    }

    private void missGround(long dt) {
        fallWindow = Window.advance(fallWindow, dt, rules.fallDelay);
        coyoteWindow = Window.advance(coyoteWindow, dt, rules.coyoteTime);
    }

    /** Returns whether a jump fired. A press that is only buffered was meant for the ground, so it spends no air jump. */
    private boolean answerPress(boolean footing, boolean allowed) {
        boolean isNew = pressLatched;
        pressLatched = false;
        if (isNew) {
            bufferWindow = Window.open(rules.jumpBuffer);
        }
        if (!(isNew || Window.isOpen(bufferWindow)) || !allowed) {
            return false;
        }
        if (footing || Window.isOpen(coyoteWindow)) {
            jump(LocomotionEvent.JUMPED);
            return true;
        }
        if (isNew && airJumpsLeft() > 0) {
            airJumpsSpent++;
            jump(LocomotionEvent.AIR_JUMPED);
            return true;
        }
        return false;
    }

    private void jump(LocomotionEvent kind) {
        takeOff();
        holdWindow = Window.open(rules.jumpHoldTime);
        events |= kind.bit();
    }

    private void cutJump() {
        if (Window.isOpen(holdWindow)) {
            holdWindow = Window.CLOSED;
            events |= LocomotionEvent.JUMP_CUT.bit();
        }
    }

    private void reportLandingOrFall(CharacterState next, boolean contact, boolean jumped) {
        if (isIn(AIRBORNE)) {
            if (contact && hasStepped) {
                events |= LocomotionEvent.LANDED.bit();
            }
        } else if (next == AIRBORNE && !isIn(SWIMMING) && !jumped) {
            events |= LocomotionEvent.FELL.bit();
        }
    }

    private void finishStep(CharacterState next, long dt) {
        hasStepped = true;
        previousStateCode = stateCode;
        timeInState = Window.saturatedSum(timeInState, dt);
        enter(next);
    }

    private boolean isIn(CharacterState state) {
        return stateCode == state.code();
    }

    private void enter(CharacterState next) {
        if (!isIn(next)) {
            stateCode = next.code();
            timeInState = 0;
        }
    }

    private void takeOff() {
        forgetJumpAndGround();
        guardWindow = Window.open(rules.takeoffGuard);
    }

    private void forgetJumpAndGround() {
        pressLatched = false;
        bufferWindow = Window.CLOSED;
        holdWindow = Window.CLOSED;
        coyoteWindow = Window.CLOSED;
        fallWindow = Window.CLOSED;
    }

    /**
     * Tells the machine that the game threw the character: a spring, a knock-back or a wall jump. Unless it is swimming
     * it is {@code AIRBORNE} at once. No waiting press, coyote jump or cut can then override the speed that the game
     * set, and the take-off guard opens. Air jumps are neither spent nor refilled.
     */
    public void launch() {
        steadyGist = UNSTEADY;
        takeOff();
        if (!isIn(SWIMMING)) {
            enter(AIRBORNE);
        }
    }

    /** The result of the last step, or of a launch since. */
    public CharacterState state() {
        return CharacterState.ofCode(stateCode);
    }

    /** The time since the step or launch that changed the state: 0 on that step itself. */
    public long timeInState() {
        return timeInState;
    }

    /** The state just before the last step, which equals {@link #state} if nothing has changed since. */
    public CharacterState previousState() {
        return CharacterState.ofCode(previousStateCode);
    }

    /** Whether the last step reported this event. Asking does not clear it. */
    public boolean happened(LocomotionEvent event) {
        return (events & Objects.requireNonNull(event, "event").bit()) != 0;
    }

    /** Whether the collider should be short: in any state, from a request until it has ended and there is headroom. */
    public boolean crouching() {
        return crouching;
    }

    /** What the current rules allow, less those spent since the last walkable ground or swim; never negative. */
    public int airJumpsLeft() {
        return Math.max(0, rules.airJumps - airJumpsSpent);
    }

    public LocomotionRules rules() {
        return rules;
    }

    /** Keeps the memory: an open window goes on under its new length, and spent air jumps stay spent. */
    public void setRules(LocomotionRules rules) {
        this.rules = Objects.requireNonNull(rules, "rules");
        steadyGist = UNSTEADY;
    }

    /** The bytes that {@link #save} writes, which is the same for every machine in every state. */
    public int snapshotSize() {
        return LocomotionSnapshot.SIZE;
    }

    /**
     * Writes everything but the rules at the buffer's position, and advances it. The buffer's byte order is ignored.
     *
     * @throws IllegalArgumentException if the buffer is too small or read-only; nothing is written
     */
    public void save(ByteBuffer to) {
        LocomotionSnapshot.save(this, Objects.requireNonNull(to, "to"));
    }

    /**
     * Reads a snapshot at the buffer's position, and advances it. The machine keeps its own rules.
     *
     * @throws IllegalArgumentException if the bytes are truncated, foreign, newer or impossible; neither the machine nor
     *     the position changes
     */
    public void restore(ByteBuffer from) {
        LocomotionSnapshot.restore(this, Objects.requireNonNull(from, "from"));
        steadyGist = UNSTEADY;
    }
}
