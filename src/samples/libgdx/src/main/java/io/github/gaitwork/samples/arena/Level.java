package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Occluder;
import java.util.ArrayList;
import java.util.List;

/** The yard, with something to try for each state, and the keep and the forest around it, in metres. */
final class Level {
    private static final Aabb BEYOND = new Aabb(-240, -3, -240, 240, 20, 240);
    private static final Aabb WORLD = new Aabb(-230, -3, -230, 230, 0, 230);
    private static final Aabb YARD = new Aabb(-16, -3, -44, 19, 0, 10);
    private static final Aabb POOL = new Aabb(-2, -3, -14, 9, Terrain.WATER_LEVEL, -5);

    private static final Color GRASS = Color.valueOf("7fae58");
    private static final Color SAND = Color.valueOf("dfcca3");
    private static final Color WATER = Color.valueOf("1f96ccb0");

    final Terrain terrain = new Terrain();
    final List<Dummy> dummies = new ArrayList<>();
    final Door door;
    final Lamps lamps;

    private final Mason mason;

    Level(Props props) {
        mason = new Mason(props, terrain);
        around(POOL, YARD).forEach(slab -> mason.ground(SAND, slab));
        around(YARD, WORLD).forEach(slab -> mason.ground(GRASS, slab));
        around(WORLD, BEYOND).forEach(unseenWall -> terrain.add(unseenWall, 0));
        stairs();
        pool();
        lowRoof();
        boulders();
        for (int x = -3; x <= 3; x += 3) {
            float z = x == 0 ? 0 : 1;
            dummies.add(new Dummy(props, x, z));
            terrain.add(new Aabb(x - 0.2f, 0, z - 0.2f, x + 0.2f, 1.2f, z + 0.2f), 0);
        }
        Keep.build(mason);
        door = new Door(props, terrain);
        lamps = new Lamps(props, terrain);
        Forest.plant(props, YARD, WORLD.maxX());
    }

    void tick(List<Fighter> fighters) {
        dummies.forEach(Dummy::tick);
        door.tick(fighters);
        lamps.tick();
    }

    /** Four jumps up, and a ramp of 53 degrees down towards the pool. */
    private void stairs() {
        for (int step = 1; step <= 3; step++) {
            solid(Mason.STONE, new Aabb(-10, 0, -2 - 2 * step, -6, step, -2 * step));
        }
        solid(Mason.STONE, new Aabb(-10, 0, -12, -6, 4, -8));
        Aabb ramp = new Aabb(-6, 0, -12, -3, 4, -8);
        mason.show(Shape.RAMP, Mason.BRICK, ramp);
        terrain.add(ramp, 4f / 3);
    }

    private void pool() {
        mason.show(Shape.WATER, WATER, POOL);
        mason.ground(SAND, new Aabb(POOL.minX(), -3, POOL.minZ(), 6, -2, POOL.maxZ()));
        for (int step = 0; step < 4; step++) {
            float x = 6 + 0.75f * step;
            mason.ground(SAND, new Aabb(x, -3, POOL.minZ(), x + 0.75f, -1.6f + 0.4f * step, POOL.maxZ()));
        }
    }

    private void lowRoof() {
        solid(Mason.BRICK, new Aabb(6.2f, 1.25f, -2.3f, 10.8f, 1.5f, 2.3f));
        solid(Mason.STONE, new Aabb(6.5f, 0, -2, 7, 1.25f, 2));
        solid(Mason.STONE, new Aabb(10, 0, -2, 10.5f, 1.25f, 2));
    }

    private void boulders() {
        Occluder inside = Boulder.occluder();
        mason.boulder(inside, -16, -18, 7, 20);
        mason.boulder(inside, -17, 3, 9, 130);
        mason.boulder(inside, 18, -15, 8, 250);
        mason.boulder(inside, 18, 5, 10, 70);
    }

    /** Four slabs that fill {@code outer} and leave {@code hole} open. */
    private static List<Aabb> around(Aabb hole, Aabb outer) {
        return List.of(
                new Aabb(outer.minX(), -3, outer.minZ(), hole.minX(), outer.maxY(), outer.maxZ()),
                new Aabb(hole.maxX(), -3, outer.minZ(), outer.maxX(), outer.maxY(), outer.maxZ()),
                new Aabb(hole.minX(), -3, outer.minZ(), hole.maxX(), outer.maxY(), hole.minZ()),
                new Aabb(hole.minX(), -3, hole.maxZ(), hole.maxX(), outer.maxY(), outer.maxZ()));
    }

    private void solid(Color color, Aabb box) {
        mason.solid(Shape.BOX, color, box);
    }
}
