package io.github.gaitwork.manual;

import io.github.gaitwork.locomotion.CharacterState;
import io.github.gaitwork.locomotion.LocomotionEvent;
import io.github.gaitwork.locomotion.LocomotionMachine;
import io.github.gaitwork.locomotion.LocomotionRules;
import io.github.gaitwork.locomotion.Sensors;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * A whole small platformer, from which docs/locomotion.md takes its recipes. It has no timer or input buffer of its own.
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

    /** A shaft, a ladder (H), a bouncy mushroom (o) and a pool (~). */
    private static final List<String> LEVEL = List.of(
            "##################",
            "#                #",
            "#                #",
            "#  #  H          #",
            "#  #  H          #",
            "#  #  H          #",
            "#  #  H          #",
            "#  #  H          #",
            "#     H  o       #",
            "############~~~###",
            "############~~~###",
            "##################");

    private static final int WATER_LEVEL = 3 * TILE;
    private static final float STANDING_HEIGHT = 80;
    private static final int LADDER = 2;
    private static final int RUN_SPEED = 8;
    private static final int JUMP_SPEED = 18;
    private static final int FALL_SPEED = 30;
    private static final int SLIDE_SPEED = 3;
    private static final int CLIMB_SPEED = 5;
    private static final int DASH_SPEED = 25;
    private static final int LOCK_TICKS = 10;
    private static final int DASH_TICKS = 8;

    final LocomotionMachine machine = new LocomotionMachine(
            LocomotionRules.humanoid(60).toBuilder().airJumps(1).build());
    int x;
    int y;
    int velocityX;
    int velocityY;
    int dashDirection;

    private final Sensors sensors = new Sensors();
    private int held;

    Platformer(int x, int y) {
        this.x = x;
        this.y = y;
    }

    void tick(int pad) {
        int pressed = pad & ~held;
        held = pad;
        if ((pressed & JUMP) != 0) {
            onJumpButton();
        }
        if ((pressed & DASH) != 0 && stick() != 0) {
            onDashButton();
        }
        if (holds(DOWN) && velocityY < 0 && tile(x, y) == 'o') {
            pogo();
        }
        sensors.grounded(tile(x, y - 1) == '#').wall(probeWall()).waterDepth(waterDepth());
        machine.step(sensors.jumpHeld(holds(JUMP)), 1);

        fallOrSwim();
        steer();
        slideDownWall();
        climb();
        dash();
        jump();
        move();
    }

    float waterDepth() {
        return (WATER_LEVEL - y) / STANDING_HEIGHT;
    }

    void onJumpButton() {
        if (machine.state() == CharacterState.SWIMMING && waterDepth() < 1) {
            machine.forceJump(); // the head is above water
        } else {
            machine.pressJump();
        }
    }

    void pogo() {
        machine.forceJump();
        machine.setAirJumpsLeft(machine.rules().airJumps());
    }

    void onDashButton() {
        if (machine.state() == CharacterState.AIRBORNE && machine.airJumpsLeft() > 0) {
            machine.setAirJumpsLeft(machine.airJumpsLeft() - 1);
            machine.launch();
            dashDirection = stick();
        }
    }

    void dash() {
        long time = machine.timeSinceJump();
        if (time < 0 || time > DASH_TICKS || jumped()) {
            dashDirection = 0;
        } else if (dashDirection != 0) {
            velocityX = dashDirection * DASH_SPEED;
            velocityY = 0;
        }
    }

    void slideDownWall() {
        if (machine.wall() != 0 && machine.wall() == stick()) {
            velocityY = Math.max(velocityY, -SLIDE_SPEED);
        }
    }

    void steer() {
        boolean locked = Math.abs(machine.wallJump()) == 1 && machine.timeSinceJump() < LOCK_TICKS;
        velocityX = RUN_SPEED * (locked ? -machine.wallJump() : stick());
    }

    void climb() {
        boolean atFoot = machine.state() == CharacterState.GROUNDED && probeWall() == LADDER;
        if (machine.wall() == LADDER || atFoot) {
            velocityY = CLIMB_SPEED;
            machine.setAirJumpsLeft(machine.rules().airJumps());
        }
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
            velocityY = tile(x, y + Integer.signum(velocityY)) == '#' ? 0 : velocityY;
            y += Integer.signum(velocityY);
        }
    }

    /** -1 for a wall on the left and 1 for one on the right. */
    private int probeWall() {
        if (tile(x, y) == 'H' && holds(UP)) {
            return LADDER;
        }
        return tile(x - 1, y) == '#' ? -1 : tile(x + 1, y) == '#' ? 1 : 0;
    }

    private static char tile(int x, int y) {
        return LEVEL.get(LEVEL.size() - 1 - y / TILE).charAt(x / TILE);
    }

    private int stick() {
        return (holds(RIGHT) ? 1 : 0) - (holds(LEFT) ? 1 : 0);
    }

    private boolean holds(int button) {
        return (held & button) != 0;
    }

    byte[] save() {
        ByteBuffer to = ByteBuffer.allocate(machine.snapshotSize() + 5 * Integer.BYTES);
        machine.save(to);
        return to.putInt(x)
                .putInt(y)
                .putInt(velocityY)
                .putInt(dashDirection)
                .putInt(held)
                .array();
    }

    void restore(byte[] saved) {
        ByteBuffer from = ByteBuffer.wrap(saved);
        machine.restore(from);
        x = from.getInt();
        y = from.getInt();
        velocityY = from.getInt();
        dashDirection = from.getInt();
        held = from.getInt();
    }
}
