package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;
import static io.github.gaitwork.locomotion.CharacterState.GROUNDED;
import static io.github.gaitwork.locomotion.CharacterState.SLIDING;
import static io.github.gaitwork.locomotion.CharacterState.SWIMMING;

import java.nio.ByteBuffer;
import java.util.Objects;

/**
 * One character's movement state, with the memory that makes controls forgiving. Call {@link #pressJump} when the
 * button goes down and {@link #step} once a tick, then act on what {@link #happened}.
 *
 * <p>The state follows the priorities of {@link Locomotion#transition}, applied to what the machine senses and
 * remembers. A character has <em>contact</em> while {@link Sensors#grounded} is true, except during the take-off guard
 * and while swimming. It has <em>footing</em> while in contact with walkable ground, or with any ground if {@link
 * LocomotionRules#slideJumps} is on.
 */
public final class LocomotionMachine {
    private final JumpInput input = new JumpInput();
    private final Contacts contacts = new Contacts();
    private final Takeoff takeoff = new Takeoff();

    private LocomotionRules rules;
    private CharacterState state = GROUNDED;
    private CharacterState previousState = GROUNDED;
    private long timeInState;
    private int events;
    private int airJumpsSpent;
    private boolean hasStepped;
    private boolean crouching;

    /**
     * Starts {@code GROUNDED}, but with no coyote time. The first step finds where the character really is, and reports
     * neither {@code FELL} nor {@code LANDED}.
     */
    public LocomotionMachine(LocomotionRules rules) {
        this.rules = Objects.requireNonNull(rules, "rules");
    }

    /**
     * Keeps a press for the next step. Several presses between two steps count as one. That step turns it into the first
     * of these that is possible:
     *
     * <ol>
     *   <li>A ground jump, with footing or within coyote time. A character that was already {@code SWIMMING} makes this
     *       jump at less than {@link LocomotionRules#swimJumpDepth}, and no other jump starts in water.
     *   <li>A wall jump, at a wall or within the wall's coyote time.
     *   <li>An air jump, if one is left.
     *   <li>A press that waits in the jump buffer. It can still become a ground jump or a wall jump, but not an air
     *       jump.
     * </ol>
     *
     * <p>While {@link Sensors#jumpAllowed} is false, a press goes to the buffer and ages there. If it lasts until a step
     * allows jumps, that step treats it as new, so it may be an air jump.
     *
     * <p>Every jump uses up the press and both coyote times, and starts the take-off guard and the hold time. Swimming
     * ends the hold time and both coyote times, but opens the ground's again wherever it is shallow enough to jump.
     */
    public void pressJump() {
        input.press();
    }

    /** Forgets a press that awaits the next step or waits in the buffer, as when a menu opens. A forced jump stays. */
    public void dropPress() {
        input.dropPress();
    }

    /**
     * Makes the next step report {@code JUMPED} whatever the sensors say, {@link Sensors#jumpAllowed} included, as for a
     * pogo. The jump uses up any press and both coyote times, but no air jump. It can be cut only once a step has seen
     * {@link Sensors#jumpHeld}. A {@link #launch} before that step calls it off.
     *
     * <p>After a forced jump or a swimmer's, water is ignored for the take-off guard, and then until a step finds ground
     * or a depth that has not fallen. A step of 0 neither judges nor records the depth. Another jump in that time opens
     * the guard again, and after a launch water counts at once.
     */
    public void forceJump() {
        input.force();
    }

    /**
     * Takes in one tick and returns the new state.
     *
     * @param dt the time since the previous step, at least 0. A step of 0 reads the sensors and answers a press, but ages
     *     nothing, which suits hit-stop.
     */
    public CharacterState step(Sensors sensors, long dt) {
        Objects.requireNonNull(sensors, "sensors");
        Checks.atLeast("dt", dt, 0);
        beginStep(sensors, dt);

        boolean swimming = isDeepEnough(sensors.waterDepth) && !takeoff.ignoresWater();
        boolean contact = !swimming && sensors.grounded && !takeoff.isGuarded();
        boolean steep = contact ? isTooSteep(sensors) : state == SLIDING;
        boolean footing = contact && (!steep || rules.slideJumps());
        if (swimming) {
            swim(sensors);
        } else if (contact) {
            touchGround(steep, footing, dt);
        } else {
            contacts.missGround(dt, rules);
            senseWall(sensors.wall, dt);
        }

        boolean jumped = jumpIfForced(sensors, dt) || (input.hasPress() && answerPress(sensors, swimming, footing, dt));
        input.bufferPress(sensors.jumpAllowed, rules);
        boolean inAir = jumped || !(contact || contacts.inFallDelay());
        cutJumpIfLetGo(inAir, sensors);
        crouchOrStand(sensors);
        closeOutrunWindows(dt);

        CharacterState next = Locomotion.decide(swimming && !jumped, inAir, steep, crouching);
        reportLandingOrFall(next, contact, jumped);
        finishStep(next);
        return state;
    }

    private void beginStep(Sensors sensors, long dt) {
        events = 0;
        timeInState = Window.saturatedSum(timeInState, dt);
        input.age(dt, rules);
        takeoff.age(dt, rules);
        if (takeoff.ignoresWater()) {
            takeoff.followDepth(sensors.waterDepth, sensors.grounded, dt);
        }
    }

    private boolean isDeepEnough(float depth) {
        return depth >= (state == SWIMMING ? rules.swimExitDepth() : rules.swimEnterDepth());
    }

    private boolean isTooSteep(Sensors sensors) {
        return rules.slopeLimit(state == SLIDING).isExceededBy(sensors);
    }

    private boolean isAtSurface(Sensors sensors) {
        return sensors.waterDepth < rules.swimJumpDepth();
    }

    private void swim(Sensors sensors) {
        contacts.touchWater(isAtSurface(sensors), rules);
        takeoff.endHold();
        takeoff.endFlight();
        airJumpsSpent = 0;
    }

    private void touchGround(boolean steep, boolean footing, long dt) {
        contacts.touchGround(footing, dt, rules);
        takeoff.endFlight();
        if (!steep) {
            airJumpsSpent = 0;
        }
    }

    private void senseWall(int wall, long dt) {
        if (wall != 0 && !takeoff.isGuarded() && !contacts.inFallDelay()) {
            contacts.touchWall(wall, rules);
        } else {
            contacts.missWall(dt, rules);
        }
    }

    private boolean jumpIfForced(Sensors sensors, long dt) {
        if (!input.isForced()) {
            return false;
        }
        jump(LocomotionEvent.JUMPED, 0);
        takeoff.awaitButton();
        takeoff.ignoreWater(sensors.waterDepth, dt);
        return true;
    }

    /** Returns whether a jump fired. A buffered press was meant for the ground or a wall, so it spends no air jump. */
    private boolean answerPress(Sensors sensors, boolean swimming, boolean footing, long dt) {
        if (!sensors.jumpAllowed) {
            return false;
        }
        if (state == SWIMMING && isAtSurface(sensors)) {
            jump(LocomotionEvent.JUMPED, 0);
            takeoff.ignoreWater(sensors.waterDepth, dt);
        } else if (swimming) {
            return false;
        } else if (footing || contacts.inCoyoteTime()) {
            jump(LocomotionEvent.JUMPED, 0);
        } else if (contacts.recentWall() != 0) {
            jump(LocomotionEvent.JUMPED, contacts.recentWall());
        } else if (input.isNewPress() && airJumpsLeft() > 0) {
            airJumpsSpent++;
            jump(LocomotionEvent.AIR_JUMPED, 0);
        } else {
            return false;
        }
        return true;
    }

    private void jump(LocomotionEvent kind, int fromWall) {
        forgetInputAndContacts();
        takeoff.jump(fromWall, rules);
        report(kind);
    }

    private void cutJumpIfLetGo(boolean inAir, Sensors sensors) {
        if (takeoff.cutIfLetGo(sensors.jumpHeld, inAir)) {
            report(LocomotionEvent.JUMP_CUT);
        }
    }

    private void crouchOrStand(Sensors sensors) {
        crouching = sensors.crouchRequested || (crouching && !sensors.headroom);
    }

    /** A window counts on the step that outruns it, and on no later one. A step of 1 outruns none. */
    private void closeOutrunWindows(long dt) {
        if (dt > 1) {
            input.expire(rules);
            contacts.expire(rules);
            takeoff.expire(rules);
        }
    }

    private void reportLandingOrFall(CharacterState next, boolean contact, boolean jumped) {
        if (!hasStepped) {
            return;
        }
        if (state == AIRBORNE && contact) {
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

    private void forgetInputAndContacts() {
        input.clear();
        contacts.closeWindows();
    }

    /**
     * Tells the machine that the game threw the character: a spring, a knock-back or an air dash. It is {@code AIRBORNE} at
     * once, and the take-off guard opens. No waiting press, forced jump, coyote jump or cut can then override the speed
     * that the game set, and the last step no longer reports {@code JUMPED}, {@code AIR_JUMPED} or {@code JUMP_CUT}. Air
     * jumps are neither spent nor given back. A swimmer swims on until the water is shallow.
     */
    public void launch() {
        forgetInputAndContacts();
        takeoff.launch(rules);
        events &= LocomotionEvent.LANDED.bit() | LocomotionEvent.FELL.bit();
        if (state != SWIMMING) {
            enter(AIRBORNE);
        }
    }

    /** Gives the state of a new machine, as a respawn or an object pool needs. The rules stay. */
    public void reset() {
        input.clear();
        contacts.clear();
        takeoff.clear();
        state = GROUNDED;
        previousState = GROUNDED;
        timeInState = 0;
        events = 0;
        airJumpsSpent = 0;
        hasStepped = false;
        crouching = false;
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

    /** Whether the last step reported this event. Asking does not clear an event. */
    public boolean happened(LocomotionEvent event) {
        return (events & Objects.requireNonNull(event, "event").bit()) != 0;
    }

    /** Whether the collider should be short: in any state, from a request until it has ended and there is headroom. */
    public boolean crouching() {
        return crouching;
    }

    /**
     * What the current rules allow, less those spent since the last walkable ground or swim; never negative. Steep ground
     * and walls refill nothing.
     */
    public int airJumpsLeft() {
        return Math.max(0, rules.airJumps() - airJumpsSpent);
    }

    /**
     * Refills or empties the air jumps, as a spring or a pogo might. Walkable ground and swimming still refill them.
     *
     * @param count from 0 to the rules' {@link LocomotionRules#airJumps}
     */
    public void setAirJumpsLeft(int count) {
        airJumpsSpent = rules.airJumps() - Checks.between("count", count, 0, rules.airJumps());
    }

    /**
     * The wall that the last step touched in the air, even if it then jumped, else 0: the key for a wall slide. No wall
     * counts during the take-off guard or the fall delay. A wall changes no state and reports no landing. Contact,
     * swimming and {@link #launch} end its coyote time.
     */
    public int wall() {
        return contacts.touchedWall();
    }

    /**
     * The wall that the latest jump left, until ground contact, water, a launch or another jump; else 0. The same wall can
     * be jumped from again and again, unless the game stops reporting it.
     */
    public int wallJump() {
        return takeoff.wall();
    }

    /**
     * The time since the latest jump of any kind or launch, for a control lock or an animation. It is -1 from ground
     * contact or water until the next, and so in a fall from a ledge.
     */
    public long timeSinceJump() {
        return takeoff.flightTime();
    }

    public LocomotionRules rules() {
        return rules;
    }

    /**
     * Keeps the memory: an open window goes on under its new length, an expired one stays shut, and spent air jumps stay
     * spent.
     */
    public void setRules(LocomotionRules rules) {
        this.rules = Objects.requireNonNull(rules, "rules");
    }

    /** The bytes that {@link #save} writes, which is the same for every machine in every state. */
    public int snapshotSize() {
        return LocomotionSnapshot.SIZE;
    }

    /**
     * Writes the machine's memory and its rules at the buffer's position, and advances it. The buffer's byte order is
     * ignored.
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
        SavedSetting.save(rules, to);
        LocomotionSnapshot.skip(to);
    }

    /**
     * Takes on a saved state exactly, rules included, as rollback needs, and moves the position past it. This allocates
     * only if the saved rules differ from the machine's. A snapshot from before release 0.4.0 holds no rules, so the
     * machine then keeps its own.
     *
     * @throws IllegalArgumentException if the bytes are truncated, foreign, newer or impossible; neither the machine nor
     *     the position changes
     */
    public void restore(ByteBuffer from) {
        ByteBuffer saved = LocomotionSnapshot.checked(Objects.requireNonNull(from, "from"));
        if (LocomotionSnapshot.holdsRules(from)) {
            rules = SavedSetting.restore(saved, rules);
        }
        restoreMemory(saved);
        LocomotionSnapshot.skip(from);
    }

    /** Like {@link #restore}, but keeps the machine's own rules, so that a save game does not undo a balance patch. */
    public void restoreLenient(ByteBuffer from) {
        restoreMemory(LocomotionSnapshot.checked(Objects.requireNonNull(from, "from")));
        LocomotionSnapshot.skip(from);
    }

    private void restoreMemory(ByteBuffer saved) {
        state = SnapshotField.STATE.getState(saved);
        previousState = SnapshotField.PREVIOUS_STATE.getState(saved);
        timeInState = SnapshotField.TIME_IN_STATE.get(saved);
        events = (int) SnapshotField.EVENTS.get(saved);
        airJumpsSpent = (int) SnapshotField.AIR_JUMPS_SPENT.get(saved);
        hasStepped = SnapshotField.HAS_STEPPED.isSet(saved);
        crouching = SnapshotField.CROUCHING.isSet(saved);
        input.restore(saved);
        contacts.restore(saved, state);
        takeoff.restore(saved);
    }

    /** Names every saved field, one a line, so that a diff of two machines shows a desync. The wording may change. */
    @Override
    public String toString() {
        ByteBuffer snapshot = ByteBuffer.allocate(snapshotSize());
        save(snapshot.duplicate());
        return LocomotionSnapshot.describe(snapshot) + "\nrules: " + rules;
    }
}
