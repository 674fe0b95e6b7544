package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.between;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A scene that is edited at random by every call, beside a plain record of what the game has told it. */
final class EditedScene {
    /** The ids below this are large and have occluders, and the rest are small and have none. */
    private static final int LARGE = 56;

    private static final int IDS = 200;

    /** So many consecutive ids are instances of one prop. */
    private static final int INSTANCES = 4;

    private static final List<Lods> LEVELS = Arrays.asList(
            null,
            Lods.of(12, 30),
            Lods.of(20).withHysteresis(0.3f),
            Lods.byScreenHeight(0.3f, 0.05f),
            Lods.byScreenHeight(0.6f).withHysteresis(0.3f));

    static final class Thing {
        Prop prop;
        Matrix4f model;
        Aabb box;

        /** False once it has a box with no matrix. The oracle then draws none of it, so that it may hide nothing. */
        boolean placed;

        int layers = 1;
        float min;
        float max = INF;
        Lods lods;
        Aabb boxAtSetLods;
    }

    final CullingScene scene = new CullingScene();
    final SortedMap<Integer, Thing> things = new TreeMap<>();

    private final Random random;
    private final List<Prop> props;

    /** The middle of the objects. Shifts take it up to 30 km from the origin. */
    private final Vector3f middle = new Vector3f();

    EditedScene(Random random, List<Prop> props) {
        this.random = random;
        this.props = props;
        IntStream.range(0, IDS).forEach(this::add);
    }

    static IntStream ids() {
        return IntStream.range(0, IDS);
    }

    /** In 64ths, so that a shift by whole numbers moves it exactly. */
    Vector3f point(int reach) {
        return new Vector3f(step(reach), step(reach), step(reach)).add(middle);
    }

    void edit() {
        int id = random.nextInt(random.nextBoolean() ? LARGE : IDS);
        Thing thing = things.get(id);
        if (thing == null) {
            add(id);
            return;
        }
        switch (random.nextInt(16)) {
            case 0 -> {
                scene.remove(id);
                things.remove(id);
            }
            case 1, 2 -> moveByMatrix(id, thing);
            case 3, 4 -> moveAll(id - id % INSTANCES);
            case 5 -> giveABareBox(id, thing);
            case 6 -> {
                thing.layers = random.nextInt(8);
                scene.setLayers(id, thing.layers);
            }
            case 7 -> {
                thing.min = random.nextBoolean() ? 0 : between(random, 0, 20);
                thing.max = random.nextBoolean() ? INF : between(random, 20, 50);
                scene.setDistanceRange(id, thing.min, thing.max);
            }
            case 8, 9 -> {
                thing.lods = LEVELS.get(random.nextInt(LEVELS.size()));
                thing.boxAtSetLods = thing.box;
                scene.setLods(id, thing.lods);
            }
            case 10 -> {
                thing.placed = false;
                scene.setOccluder(id, null, Mat4.IDENTITY);
            }
            case 11 -> scene.update();
            default -> place(id, thing);
        }
    }

    void shiftOrigin() {
        int reach = random.nextInt(3) == 0 ? 30_000 : 20;
        Vector3f by = new Vector3f(middle)
                .add(random.nextInt(-reach, reach), random.nextInt(-20, 20), random.nextInt(-reach, reach));
        scene.shiftOrigin(new Vec3(by.x, by.y, by.z));
        middle.sub(by);
        for (Thing thing : things.values()) {
            thing.box = Fixtures.shifted(thing.box, -by.x, -by.y, -by.z);
            thing.model.translateLocal(-by.x, -by.y, -by.z);
        }
    }

    /** Only the small objects come back at once, so that an occluder which stayed would show. */
    void clear() {
        scene.clear();
        things.clear();
        IntStream.range(LARGE, IDS).forEach(this::add);
    }

    private void add(int id) {
        Thing thing = new Thing();
        thing.prop = props.get(id / INSTANCES % props.size());
        thing.model = anywhere(id);
        things.put(id, thing);
        place(id, thing);
    }

    private void place(int id, Thing thing) {
        thing.box = thing.prop.bounds().transform(Fixtures.of(thing.model));
        scene.put(id, thing.box, false);
        thing.placed = id < LARGE;
        if (thing.placed) {
            scene.setOccluder(id, thing.prop.occluder(), Fixtures.of(thing.model));
        }
    }

    private void moveByMatrix(int id, Thing thing) {
        Aabb local = random.nextInt(4) == 0 ? Aabb.EMPTY : thing.prop.bounds();
        thing.model = anywhere(id);
        thing.box = local.transform(Fixtures.of(thing.model));
        scene.move(id, local, thing.model.get(new float[18], 2), 2);
    }

    /** Most steps are short enough for the fast loop. */
    private void moveAll(int first) {
        float[] models = new float[17 * INSTANCES];
        int count = 0;
        for (; count < INSTANCES && things.containsKey(first + count); count++) {
            Thing thing = things.get(first + count);
            thing.model =
                    random.nextInt(4) == 0 ? anywhere(first) : thing.model.translateLocal(step(1), step(1), step(1));
            thing.box = thing.prop.bounds().transform(Fixtures.of(thing.model));
            thing.model.get(models, 1 + 17 * count);
        }
        scene.moveAll(first, count, props.get(first / INSTANCES % props.size()).bounds(), models, 1, 17);
    }

    private void giveABareBox(int id, Thing thing) {
        Aabb box = Fixtures.shifted(thing.box, step(2), step(2), step(2));
        switch (random.nextInt(3)) {
            case 0 -> scene.put(id, box, false);
            case 1 -> scene.move(id, box);
            default -> scene.move(id, box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
        }
        thing.box = box;
        thing.placed = false;
    }

    /** Half are square to the axes, where a box is as tight as it can be, and half are mirrored. */
    private Matrix4f anywhere(int id) {
        Matrix4f model = new Matrix4f().translation(point(25));
        if (random.nextBoolean()) {
            model.rotateXYZ(between(random, -4, 4), between(random, -4, 4), between(random, -4, 4));
        }
        float size = id < LARGE ? between(random, 2, 7) : between(random, 0.1, 1);
        return model.scale(random.nextBoolean() ? size : -size, size * between(random, 0.5, 1.5), size);
    }

    private float step(int reach) {
        return random.nextInt(-64 * reach, 64 * reach) / 64f;
    }
}
