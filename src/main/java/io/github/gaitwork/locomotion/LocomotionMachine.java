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
    private final JumpInput input = new JumpInput();
    private final Contacts contacts = new Contacts();
    private final Takeoff takeoff = new Takeoff();

    private LocomotionRules rules;
    private CharacterState state = AIRBORNE;
    private CharacterState previousState = AIRBORNE;
    private long timeInState;
    private int events;
    private int airJumpsSpent;
    private boolean hasStepped;
    private boolean crouching;

    /** Starts {@code AIRBORNE} with every window closed, so a character spawned in the air has no coyote jump. */
    public LocomotionMachine(LocomotionRules rules) {
        this.rules = Objects.requireNonNull(rules, "rules");
    }

    /** Keeps a press for the next step, and for that one only. Several presses between two steps count as one. */
    public void pressJump() {
        input.press();
    }

    /**
     * Takes in one tick and returns the new state.
     *
     * @param dt the time since the previous step, at least 0
     */
    public CharacterState step(Sensors sensors, long dt) {
        Objects.requireNonNull(sensors, "sensors");
        Checks.atLeast("dt", dt, 0);
        beginStep(dt);

        boolean swimming = isDeepEnough(sensors.waterDepth);
        boolean contact = !swimming && sensors.grounded && !takeoff.isGuarded();
        boolean steep = contact ? isTooSteep(sensors) : state == SLIDING;
        boolean footing = contact && (!steep || rules.slideJumps);
        if (swimming) {
            swim();
        } else if (contact) {
            touchGround(steep, footing, dt);
        } else {
            contacts.missGround(dt, rules);
        }

        boolean jumped = sensors.jumpAllowed && answerPress(footing);
        input.bufferPress(rules);
        boolean inAir = jumped || !(contact || contacts.inFallDelay());
        cutJumpIfLetGo(inAir, sensors);
        crouchOrStand(sensors);

        CharacterState next = Locomotion.decide(swimming, inAir, steep, crouching);
        reportLandingOrFall(next, contact, jumped);
        finishStep(next);
        return state;
    }

    private void beginStep(long dt) {
        events = 0;
        timeInState = Window.saturatedSum(timeInState, dt);
        input.age(dt, rules);
        takeoff.age(dt, rules);
    }

    private boolean isDeepEnough(float depth) {
        return depth >= (state == SWIMMING ? rules.swimExitDepth : rules.swimEnterDepth);
    }

    private boolean isTooSteep(Sensors sensors) {
        return (state == SLIDING ? rules.slideEnd : rules.slideStart).isExceededBy(sensors);
    }

    private void swim() {
        forgetPressAndContacts();
        takeoff.endHold();
        airJumpsSpent = 0;
    }

    private void touchGround(boolean steep, boolean footing, long dt) {
        contacts.touchGround(footing, dt, rules);
        if (!steep) {
            airJumpsSpent = 0;
        }
    }

    /** Returns whether a jump fired. A press that is only buffered was meant for the ground, so it spends no air jump. */
    private boolean answerPress(boolean footing) {
        if (!input.hasPress()) {
            return false;
        }
        if (footing || contacts.inCoyoteTime()) {
            jump(LocomotionEvent.JUMPED);
        } else if (input.isNewPress() && airJumpsLeft() > 0) {
            airJumpsSpent++;
            jump(LocomotionEvent.AIR_JUMPED);
        } else {
            return false;
        }
        return true;
    }

    private void jump(LocomotionEvent kind) {
        forgetPressAndContacts();
        takeoff.jump(rules);
        report(kind);
    }

    private void cutJumpIfLetGo(boolean inAir, Sensors sensors) {
        if (takeoff.canCut() && inAir && !sensors.jumpHeld) {
            takeoff.endHold();
            report(LocomotionEvent.JUMP_CUT);
        }
    }

    private void crouchOrStand(Sensors sensors) {
        crouching = sensors.crouchRequested || (crouching && !sensors.headroom);
    }

    private void reportLandingOrFall(CharacterState next, boolean contact, boolean jumped) {
        if (state == AIRBORNE && contact && hasStepped) {
            report(LocomotionEvent.LANDED);
        } else if (next == AIRBORNE && state.isOnGround() && !jumped) {
            report(LocomotionEvent.FELL);
        }
    }

    private void finishStep(CharacterState next) {
        hasStepped = true;
        // Storing a reference makes work for the garbage collector even if it is the same one.
        if (previousState != state) {
            previousState = state;
        }
        enter(next);
    }

    private void enter(CharacterState next) {
        if (state != next) {
            state = next;
            timeInState = 0;
        }
    }

    private void report(LocomotionEvent event) {
        events |= event.bit();
    }

    private void forgetPressAndContacts() {
        input.clear();
        contacts.closeWindows();
    }

    /**
     * Tells the machine that the game threw the character: a spring, a knock-back or a wall jump. Unless it is swimming
     * it is {@code AIRBORNE} at once. No waiting press, coyote jump or cut can then override the speed that the game
     * set, and the take-off guard opens. Air jumps are neither spent nor refilled.
     */
    public void launch() {
        forgetPressAndContacts();
        takeoff.launch(rules);
        if (state != SWIMMING) {
            enter(AIRBORNE);
        }
    }

    /** The result of the last step, or of a launch since. */
    public CharacterState state() {
        return state;
    }

    /** The time since the step or launch that changed the state: 0 on that step itself. */
    public long timeInState() {
        return timeInState;
    }

    /** The state just before the last step, which equals {@link #state} if nothing has changed since. */
    public CharacterState previousState() {
        return previousState;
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
        LocomotionSnapshot.begin(Objects.requireNonNull(to, "to"));
        SnapshotField.STATE.put(to, state.code());
        SnapshotField.PREVIOUS_STATE.put(to, previousState.code());
        SnapshotField.TIME_IN_STATE.put(to, timeInState);
        SnapshotField.EVENTS.put(to, events);
        SnapshotField.AIR_JUMPS_SPENT.put(to, airJumpsSpent);
        SnapshotField.HAS_STEPPED.put(to, hasStepped);
        SnapshotField.CROUCHING.put(to, crouching);
        input.save(to);
        contacts.save(to);
        takeoff.save(to);
        LocomotionSnapshot.skip(to);
    }

    /**
     * Reads a snapshot at the buffer's position, and advances it. The machine keeps its own rules.
     *
     * @throws IllegalArgumentException if the bytes are truncated, foreign, newer or impossible; neither the machine nor
     *     the position changes
     */
    public void restore(ByteBuffer from) {
        LocomotionSnapshot.check(Objects.requireNonNull(from, "from"));
        state = SnapshotField.STATE.getState(from);
        previousState = SnapshotField.PREVIOUS_STATE.getState(from);
        timeInState = SnapshotField.TIME_IN_STATE.get(from);
        events = (int) SnapshotField.EVENTS.get(from);
        airJumpsSpent = (int) SnapshotField.AIR_JUMPS_SPENT.get(from);
        hasStepped = SnapshotField.HAS_STEPPED.isSet(from);
        crouching = SnapshotField.CROUCHING.isSet(from);
        input.restore(from);
        contacts.restore(from);
        takeoff.restore(from);
        LocomotionSnapshot.skip(from);
    }
}
