package io.github.gaitwork.manual;

import io.github.gaitwork.locomotion.CharacterState;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The collision and physics that the recipes leave to the game. A body collides as a point at the feet, and speeds are in
 * hundredths of a tile a tick.
 */
final class Body {
    static final int TILE = 100;
    static final int FLOOR = 3 * TILE;

    /** From here on, the floor rises by 2 for each 1, which is 63 degrees. */
    static final int SLOPE_BEGINS = 20 * TILE;

    /** A shaft, a one-way platform (-), ladders (H), a power-up (*), a bouncy mushroom (o), a pool (~) and a low roof. */
    private static final List<String> LEVEL = List.of(
            "#########################",
            "#                       #",
            "#     *                 #",
            "#  #  H          #      #",
            "#  #  H          #      #",
            "#  #  H          #      #",
            "#  #  H          #      #",
            "#  #  H     H    ##     #",
            "#   --H  o  H    #      #",
            "############H~~##########",
            "############H~~##########",
            "#########################");

    private static final float STANDING_HEIGHT = 80;
    private static final int FALL_SPEED = 30;
    private static final int SLIDE_SPEED = 8;
    private static final int REACH = 250;

    int x;
    int y;
    int velocityX;
    int velocityY;

    Body(int x, int y) {
        this.x = x;
        this.y = y;
    }

    static char tile(int x, int y) {
        return LEVEL.get(LEVEL.size() - 1 - y / TILE).charAt(x / TILE);
    }

    static boolean isSolid(int x, int y) {
        return tile(x, y) == '#' || (x > SLOPE_BEGINS && y < FLOOR + 2 * (x - SLOPE_BEGINS));
    }

    boolean onGround() {
        return isSolid(x, y - 1);
    }

    boolean onPlatform() {
        return y % TILE == 0 && tile(x, y - 1) == '-';
    }

    boolean atLadder() {
        return tile(x, y) == 'H';
    }

    boolean canStandUp() {
        return tile(x, y + TILE) != '#';
    }

    float slope() {
        return x > SLOPE_BEGINS ? (float) Math.atan(2) : 0;
    }

    float waterDepth() {
        return (FLOOR - y) / STANDING_HEIGHT;
    }

    /** The body's column if a wall is on the right, its negative if one is on the left, and else 0. */
    int wall() {
        int side = tile(x - 1, y) == '#' ? -1 : tile(x + 1, y) == '#' ? 1 : 0;
        return side * (x / TILE);
    }

    int distanceTo(Body other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y);
    }

    boolean reaches(Body other) {
        return distanceTo(other) <= REACH;
    }

    /** A swimmer floats neck-deep, and a slide goes downhill whatever the stick says. */
    void applyGravity(CharacterState state) {
        if (state == CharacterState.SWIMMING) {
            velocityY = waterDepth() > 0.9f ? 2 : 0;
        } else {
            velocityY = Math.max(velocityY - 1, -FALL_SPEED);
        }
        if (state == CharacterState.SLIDING) {
            x -= Math.max(0, Math.min(SLIDE_SPEED, x - SLOPE_BEGINS));
        }
    }

    void move() {
        for (int left = Math.abs(velocityX); left > 0 && !isSolid(x + Integer.signum(velocityX), y); left--) {
            x += Integer.signum(velocityX);
        }
        for (int left = Math.abs(velocityY); left > 0 && velocityY != 0; left--) {
            boolean stopped = velocityY < 0 ? onGround() || onPlatform() : isSolid(x, y + 1);
            velocityY = stopped ? 0 : velocityY;
            y += Integer.signum(velocityY);
        }
    }

    void save(ByteBuffer to) {
        to.putInt(x).putInt(y).putInt(velocityX).putInt(velocityY);
    }

    void restore(ByteBuffer from) {
        x = from.getInt();
        y = from.getInt();
        velocityX = from.getInt();
        velocityY = from.getInt();
    }
}
