package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import io.github.gaitwork.culling.Aabb;
import java.util.ArrayList;
import java.util.List;

/** The yard, with something to try for each state, in metres. */
final class Level {
    private static final Aabb BEYOND = new Aabb(-240, -3, -240, 240, 20, 240);
    private static final Aabb WORLD = new Aabb(-230, -3, -230, 230, 0, 230);
    private static final Aabb YARD = new Aabb(-14, -3, -17, 14, 0, 10);
    private static final Aabb POOL = new Aabb(-2, -3, -14, 9, Terrain.WATER_LEVEL, -5);

    private static final Color GRASS = Color.valueOf("7fae58");
    private static final Color SAND = Color.valueOf("dfcca3");
    private static final Color STONE = Color.valueOf("b9b4ad");
    private static final Color BRICK = Color.valueOf("cf6a4c");
    private static final Color WATER = Color.valueOf("1f96ccb0");

    final Terrain terrain = new Terrain();
    final List<Dummy> dummies = new ArrayList<>();

    private final Props props;

    Level(Props props) {
        this.props = props;
        around(POOL, YARD).forEach(slab -> props.neverCull(solid(SAND, slab), false));
        around(YARD, WORLD).forEach(slab -> props.neverCull(solid(GRASS, slab), false));
        around(WORLD, BEYOND).forEach(unseenWall -> terrain.add(unseenWall, 0));
        tower();
        pool();
        lowRoof();
        for (int x = -12; x <= 12; x += 6) {
            solid(STONE, new Aabb(x - 0.5f, 0, -16.5f, x + 0.5f, 5, -15.5f));
            solid(BRICK, new Aabb(x - 0.7f, 5, -16.7f, x + 0.7f, 5.4f, -15.3f));
        }
        for (int x = -3; x <= 3; x += 3) {
            float z = x == 0 ? 0 : 1;
            dummies.add(new Dummy(props, x, z));
            terrain.add(new Aabb(x - 0.2f, 0, z - 0.2f, x + 0.2f, 2, z + 0.2f), 0);
        }
        Forest.plant(props, WORLD.maxX());
    }

    /** Four jumps up, and a ramp of 53 degrees down towards the pool. */
    private void tower() {
        for (int step = 1; step <= 3; step++) {
            solid(STONE, new Aabb(-10, 0, -2 - 2 * step, -6, step, -2 * step));
        }
        solid(STONE, new Aabb(-10, 0, -12, -6, 4, -8));
        Aabb ramp = new Aabb(-6, 0, -12, -3, 4, -8);
        show(Shape.RAMP, BRICK, ramp);
        terrain.add(ramp, 4f / 3);
    }

    private void pool() {
        show(Shape.WATER, WATER, POOL);
        solid(SAND, new Aabb(POOL.minX(), -3, POOL.minZ(), 6, -2, POOL.maxZ()));
        for (int step = 0; step < 4; step++) {
            float x = 6 + 0.75f * step;
            solid(SAND, new Aabb(x, -3, POOL.minZ(), x + 0.75f, -1.6f + 0.4f * step, POOL.maxZ()));
        }
    }

    private void lowRoof() {
        solid(BRICK, new Aabb(6.2f, 1.25f, -2.3f, 10.8f, 1.5f, 2.3f));
        solid(STONE, new Aabb(6.5f, 0, -2, 7, 1.25f, 2));
        solid(STONE, new Aabb(10, 0, -2, 10.5f, 1.25f, 2));
    }

    /** Four slabs that fill {@code outer} and leave {@code hole} open. */
    private static List<Aabb> around(Aabb hole, Aabb outer) {
        return List.of(
                new Aabb(outer.minX(), -3, outer.minZ(), hole.minX(), outer.maxY(), outer.maxZ()),
                new Aabb(hole.maxX(), -3, outer.minZ(), outer.maxX(), outer.maxY(), outer.maxZ()),
                new Aabb(hole.minX(), -3, outer.minZ(), hole.maxX(), outer.maxY(), hole.minZ()),
                new Aabb(hole.minX(), -3, hole.maxZ(), hole.maxX(), outer.maxY(), outer.maxZ()));
    }

    private Prop solid(Color color, Aabb box) {
        terrain.add(box, 0);
        return show(Shape.BOX, color, box);
    }

    private Prop show(Shape shape, Color color, Aabb box) {
        float width = box.maxX() - box.minX();
        float height = box.maxY() - box.minY();
        float depth = box.maxZ() - box.minZ();
        return props.add(
                shape,
                color,
                Props.box(
                        box.minX() + width / 2, box.minY() + height / 2, box.minZ() + depth / 2, width, height, depth));
    }
}
