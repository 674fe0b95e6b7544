package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import io.github.gaitwork.culling.Aabb;

/** A hall and two back rooms under a flat roof, in metres. A shaft beside the east wall leads up to that roof. */
final class Keep {
    static final float FRONT = -26;
    static final float ROOF = 8;

    private static final float BACK = -43;
    private static final float CEILING = 7.5f;
    private static final Color BANNER = Color.valueOf("b8323a");

    private final Mason mason;

    private Keep(Mason mason) {
        this.mason = mason;
    }

    static void build(Mason mason) {
        Keep keep = new Keep(mason);
        keep.shell();
        keep.battlements();
        keep.towers();
        keep.hall();
        keep.backRooms();
    }

    private void shell() {
        wallWithDoorway(-11, 11, FRONT, 0, ROOF);
        mason.wall(-11, 0, BACK, -10, CEILING, FRONT - 1);
        mason.wall(10, 0, BACK, 11, CEILING, FRONT - 1);
        mason.wall(-10, 0, BACK, 10, CEILING, BACK + 1);
        mason.wall(-11, CEILING, BACK, 11, ROOF, FRONT - 1);
        for (int x = -7; x <= 7; x += 14) {
            mason.show(Shape.BOX, BANNER, new Aabb(x - 0.7f, 3, FRONT, x + 0.7f, 6.6f, FRONT + 0.08f));
            mason.show(Shape.BOX, Color.GOLD, new Aabb(x - 0.9f, 6.6f, FRONT, x + 0.9f, 6.75f, FRONT + 0.15f));
        }
    }

    /** A wall along X, 1 thick behind {@code z}. */
    private void wallWithDoorway(float west, float east, float z, float doorX, float top) {
        mason.wall(west, 0, z - 1, doorX - Door.WIDTH / 2, top, z);
        mason.wall(doorX + Door.WIDTH / 2, 0, z - 1, east, top, z);
        mason.wall(doorX - Door.WIDTH / 2, Door.HEIGHT, z - 1, doorX + Door.WIDTH / 2, top, z);
    }

    private void battlements() {
        for (int x = -10; x <= 10; x += 2) {
            for (float z : new float[] {FRONT, BACK + 0.6f}) {
                mason.solid(Shape.WALL, Mason.STONE, new Aabb(x - 0.55f, ROOF, z - 0.6f, x + 0.55f, ROOF + 1, z));
            }
        }
    }

    /** The east tower stands apart from the keep, and the gap between them is the shaft. */
    private void towers() {
        tower(-15, FRONT + 1);
        tower(13.5f, FRONT);
        mason.wall(11, 0, FRONT - 5, 13.5f, ROOF, FRONT - 4);
    }

    private void tower(float west, float south) {
        mason.wall(west, 0, south - 5, west + 4, 11, south);
        mason.show(Shape.CONE, Mason.BRICK, new Aabb(west - 1.4f, 11, south - 6.3f, west + 5.4f, 15, south + 1.3f));
    }

    private void hall() {
        for (float x : new float[] {-7.5f, -3, 3, 7.5f}) {
            mason.solid(Shape.POST, Mason.STONE, new Aabb(x - 0.45f, 0, -31.45f, x + 0.45f, CEILING, -30.55f));
        }
        mason.show(Shape.BOX, BANNER, new Aabb(-1.2f, 0, -35, 1.2f, 0.03f, FRONT - 1.5f));
    }

    private void backRooms() {
        wallWithDoorway(-10, 0, -35, -5, CEILING);
        wallWithDoorway(0, 10, -35, 5, CEILING);
        mason.wall(-0.5f, 0, BACK + 1, 0.5f, CEILING, -36);
        for (int i = 0; i < 6; i++) {
            float x = 1.2f + 1.45f * i;
            float size = 0.8f + 0.2f * (i % 3);
            mason.solid(Shape.BOX, Mason.WOOD, new Aabb(x, 0, -41.5f, x + size, size, -41.5f + size));
            mason.solid(Shape.POST, Mason.WOOD, new Aabb(-x - 0.9f, 0, -41.5f, -x, 1.2f, -40.6f));
        }
    }
}
