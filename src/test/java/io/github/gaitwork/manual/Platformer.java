package io.github.gaitwork.manual;

import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.locomotion.LocomotionMachine;
import io.github.gaitwork.locomotion.LocomotionRules;
import io.github.gaitwork.locomotion.Sensors;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * A whole small platformer, from which docs/locomotion-recipes.md takes its recipes.
 * The hero collides as a point at the feet, and speeds are in hundredths of a tile a tick.
 */
final class Platformer {
    // The buttons, as bits of a pad.
    static final int LEFT = 1;
    static final int RIGHT = 2;
    static final int UP = 4;
    static final int DOWN = 8;
    static final int JUMP = 16;
    static final int DASH = 32;

    static final int TILE = 100;

    /** A shaft, a one-way platform (-), a ladder (H), a bouncy mushroom (o) and a pool (~). */
    private static final List<String> LEVEL = List.of(
            "##################",
            "#                #",
            "#                #",
            "#  #  H          #",
            "#  #  H          #",
            "#  #  H          #",
            "#  #  H          #",
            "#  #  H          #",
            "#   --H  o       #",
            "############~~~###",
            "############~~~###",
            "##################");

    private static final int WATER_LEVEL = 3 * TILE;
    private static final float STANDING_HEIGHT = 80;
    private static final int LADDER = 1000;
    private static final int RUN_SPEED = 8;
    private static final int JUMP_SPEED = 18;
    private static final int FALL_SPEED = 30;
    private static final int SLIDE_SPEED = 3;
    private static final int CLIMB_SPEED = 5;
    private static final int DASH_SPEED = 25;
    private static final int LOCK_TICKS = 10;
    private static final int DASH_TICKS = 8;
    private static final int KNOCK_SPEED = 10;
    private static final int STUN_TICKS = 12;

    final LocomotionMachine machine = new LocomotionMachine(
            LocomotionRules.humanoid(60).toBuilder().airJumps(1).build());
    int x;
    int y;
    int velocityX;
    int velocityY;
    int dashTicksLeft;

    private final Sensors sensors = new Sensors();
    private int dashDirection;
    private boolean dashCharged = true;
    private int lastWall;
    private int stunTicksLeft;
    private int held;

    /** The buttons that went down since the last tick. */
    private int pressed;

    Platformer(int x, int y) {
        this.x = x;
        this.y = y;
        machine.step(sensors.grounded(probeGround()).waterDepth(waterDepth()), 0);
    }

    /** The input handler, which also runs while the game is paused. */
    void input(int pad) {
        pressed |= pad & ~held;
        held = pad;
    }

    void onMenuClosed() {
        pressed = 0; // the presses that the game itself keeps for its next tick
        machine.dropPress();
    }

    void tick(int pad) {
        input(pad);
        if (stunTicksLeft > 0 && wasPressed(JUMP)) {
            machine.pressJump(); // It waits in the buffer, whereas a hop or a drop would ignore the stun.
        } else if (wasPressed(JUMP) && !dropThroughPlatform()) {
            jumpOrHop();
        }
        if (holds(DOWN) && velocityY < 0 && tile(x, y) == 'o') {
            pogo();
        }
        sensors.grounded(probeGround()).waterDepth(waterDepth()).jumpAllowed(stunTicksLeft == 0);
        senseWall();
        machine.step(sensors, 1);

        rememberWall();
        refillOnLanding();
        fallOrSwim();
        steer();
        slideDownWall();
        climb();
        dash(wasPressed(DASH) && stunTicksLeft == 0);
        jump();
        move();
        pressed = 0;
        stunTicksLeft = Math.max(0, stunTicksLeft - 1);
    }

    float waterDepth() {
        return (WATER_LEVEL - y) / STANDING_HEIGHT;
    }

    void jumpOrHop() { // on a tick on which jump was pressed
        if (machine.state() == CharacterState.SWIMMING && waterDepth() < 1) {
            machine.forceJump(); // the head is above water
        } else {
            machine.pressJump();
        }
    }

    void pogo() {
        machine.forceJump();
        refill();
    }

    void refill() {
        machine.setAirJumpsLeft(machine.rules().airJumps());
        dashCharged = true;
        lastWall = 0;
    }

    void refillOnLanding() { // a buffered jump lands without leaving AIRBORNE
        if (machine.state() != CharacterState.AIRBORNE || machine.happened(LocomotionEvent.LANDED)) {
            refill();
        }
    }

    void knockBack() {
        machine.launch();
        velocityY = KNOCK_SPEED;
        dashTicksLeft = 0;
        stunTicksLeft = STUN_TICKS;
    }

    void dash(boolean dashPressed) {
        if (jumped()) {
            dashTicksLeft = 0;
        } else if (dashPressed && dashCharged && dashTicksLeft == 0 && stick() != 0) {
            dashCharged = false;
            dashTicksLeft = DASH_TICKS;
            dashDirection = stick();
            if (machine.state() == CharacterState.AIRBORNE) {
                machine.launch();
            }
        }
        if (dashTicksLeft > 0) {
            dashTicksLeft--;
            velocityX = dashDirection * DASH_SPEED;
            velocityY = 0;
        }
    }

    void senseWall() { // before the step
        boolean leavingLadder = machine.wallJump() == LADDER && velocityY > CLIMB_SPEED;
        int wall = holds(UP) && atLadder() && !leavingLadder ? LADDER : probeWall();
        sensors.wall(wall == lastWall ? 0 : wall).jumpHeld(holds(JUMP) || wall == LADDER);
    }

    void rememberWall() { // straight after the step, since a launch clears wallJump()
        if (jumped() && machine.wallJump() != 0 && machine.wallJump() != LADDER) {
            lastWall = machine.wallJump();
        }
    }

    void slideDownWall() {
        if (machine.wall() * stick() > 0) {
            velocityY = Math.max(velocityY, -SLIDE_SPEED);
        }
    }

    void steer() {
        int wall = machine.wallJump();
        boolean locked = wall != 0 && wall != LADDER && machine.timeSinceJump() < LOCK_TICKS;
        velocityX = RUN_SPEED * (locked ? -Integer.signum(wall) : stick());
    }

    void climb() {
        boolean atFoot = machine.state() == CharacterState.GROUNDED && holds(UP) && atLadder();
        if (machine.wall() == LADDER || atFoot) {
            velocityY = CLIMB_SPEED;
            refill();
        }
    }

    boolean probeGround() {
        return onSolidGround() || (onPlatform() && velocityY <= 0);
    }

    boolean dropThroughPlatform() { // true if it used up the press of jump
        boolean drops = holds(DOWN) && onPlatform() && velocityY <= 0;
        if (drops) {
            machine.launch();
            y--; // just under the platform's top
        }
        return drops;
    }

    boolean jumped() {
        return machine.happened(LocomotionEvent.JUMPED) || machine.happened(LocomotionEvent.AIR_JUMPED);
    }

    private void jump() {
        if (jumped()) {
            velocityY = JUMP_SPEED;
        }
        if (machine.happened(LocomotionEvent.JUMP_CUT) && velocityY > 0) {
            velocityY /= 2;
        }
    }

    /** A swimmer floats with the head just out. */
    private void fallOrSwim() {
        if (machine.state() == CharacterState.SWIMMING) {
            velocityY = waterDepth() > 0.7f ? 2 : 0;
        } else {
            velocityY = Math.max(velocityY - 1, -FALL_SPEED);
        }
    }

    private void move() {
        for (int left = Math.abs(velocityX); left > 0 && tile(x + Integer.signum(velocityX), y) != '#'; left--) {
            x += Integer.signum(velocityX);
        }
        for (int left = Math.abs(velocityY); left > 0 && velocityY != 0; left--) {
            boolean stopped = velocityY < 0 ? probeGround() : tile(x, y + 1) == '#';
            velocityY = stopped ? 0 : velocityY;
            y += Integer.signum(velocityY);
        }
    }

    /** The hero's column if a wall is on the right, its negative if one is on the left, and else 0. */
    private int probeWall() {
        int side = tile(x - 1, y) == '#' ? -1 : tile(x + 1, y) == '#' ? 1 : 0;
        return side * (x / TILE);
    }

    private boolean atLadder() {
        return tile(x, y) == 'H';
    }

    private boolean onSolidGround() {
        return tile(x, y - 1) == '#';
    }

    private boolean onPlatform() {
        return y % TILE == 0 && tile(x, y - 1) == '-';
    }

    static char tile(int x, int y) {
        return LEVEL.get(LEVEL.size() - 1 - y / TILE).charAt(x / TILE);
    }

    private int stick() {
        return (holds(RIGHT) ? 1 : 0) - (holds(LEFT) ? 1 : 0);
    }

    /** A stunned hero obeys no button. */
    private boolean holds(int button) {
        return (held & button) != 0 && stunTicksLeft == 0;
    }

    private boolean wasPressed(int button) {
        return (pressed & button) != 0;
    }

    byte[] save() {
        ByteBuffer to = ByteBuffer.allocate(machine.snapshotSize() + 10 * Integer.BYTES);
        machine.save(to);
        to.putInt(x).putInt(y).putInt(velocityY);
        to.putInt(dashTicksLeft).putInt(dashDirection).putInt(dashCharged ? 1 : 0);
        to.putInt(lastWall).putInt(stunTicksLeft).putInt(held).putInt(pressed);
        return to.array();
    }

    void restore(byte[] saved) {
        ByteBuffer from = ByteBuffer.wrap(saved);
        machine.restore(from);
        x = from.getInt();
        y = from.getInt();
        velocityY = from.getInt();
        dashTicksLeft = from.getInt();
        dashDirection = from.getInt();
        dashCharged = from.getInt() != 0;
        lastWall = from.getInt();
        stunTicksLeft = from.getInt();
        held = from.getInt();
        pressed = from.getInt();
    }
}
