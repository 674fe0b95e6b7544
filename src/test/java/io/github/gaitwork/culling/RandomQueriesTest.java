package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.sorted;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.QueryModel.Thing;
import io.github.gaitwork.culling.QueryModel.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Plays seeded edits, with reused ids, against a {@link QueryModel} for each of two cameras. Positions are whole
 * numbers, so distances often tie with each other and with the ends of levels.
 */
class RandomQueriesTest {
    private static final int RUNS = Integer.getInteger("query.runs", 6);
    private static final int IDS = 700;

    /** It belongs to the object whose id is {@link #IDS}, which no edit touches. */
    private static final Occluder WALL = OcclusionFixtures.wall(-4, 4, -4, 4, -8);

    private static final Vec3 SUNLIGHT = new Vec3(1, -2, 0);
    private static final ShadowCascades SHADOWS =
            ShadowCascades.builder().count(1).distance(15).build();

    private static final List<Lods> LEVELS = Arrays.asList(
            null,
            Lods.of(20),
            Lods.of(10, 30, INF),
            Lods.of(8, 16, 24, 40).withHysteresis(0.25f),
            Lods.of(15, 35).withHysteresis(0),
            Lods.of(4, 8, 12, 16, 20, 24, 28, 32).withHysteresis(0.5f));

    private final Random random = new Random(12);
    private final CullingScene scene = new CullingScene();
    private final TreeMap<Integer, Thing> things = new TreeMap<>();
    private final OccluderSet walls = OcclusionFixtures.setOf(WALL);

    @Test
    void twoCamerasEachFollowTheRules() {
        List<QueryModel> models = List.of(new QueryModel(), new QueryModel());
        List<DrawLists> lists = List.of(new DrawLists(), new DrawLists());
        for (int run = 0; run < RUNS; run++) {
            scene.clear();
            things.clear();
            IntStream.range(0, IDS).forEach(this::put);
            things.computeIfAbsent(IDS, absent -> new Thing()).box = WALL.bounds();
            OcclusionFixtures.putOccluder(scene, IDS, WALL);
            for (int frame = 0; frame < 25; frame++) {
                for (int edit = 0; edit < 20 * frame; edit++) {
                    edit(random.nextInt(IDS), run);
                }
                if (random.nextBoolean()) {
                    scene.update();
                }
                for (int camera = 0; camera < 2; camera++) {
                    check(
                            nextView(new Vec3(whole(1), 0, 10 * camera + whole(2))),
                            models.get(camera),
                            lists.get(camera));
                }
            }
        }

        assertThat(models).allMatch(model -> model.held > 100 * RUNS && model.occluded > 10 * RUNS);
    }

    /** Some runs leave out levels, ranges or layers, since the query skips the steps that no object needs. */
    private void edit(int id, int run) {
        Thing thing = things.get(id);
        int kind = thing == null ? 0 : random.nextInt(12);
        if (kind == 0) {
            put(id);
        } else if (kind == 1) {
            scene.remove(id);
            things.remove(id);
        } else if (kind == 2 && run % 2 == 0) {
            thing.layers = random.nextInt(9) - 1;
            scene.setLayers(id, thing.layers);
        } else if (kind == 3 && run % 3 != 0) {
            thing.min = random.nextBoolean() ? 0 : random.nextInt(20);
            thing.max = random.nextBoolean() ? INF : thing.min + random.nextInt(40);
            scene.setDistanceRange(id, thing.min, thing.max);
        } else if (kind >= 4 && kind < 8 && run % 6 != 1) {
            thing.lods = LEVELS.get(random.nextInt(LEVELS.size()));
            scene.setLods(id, thing.lods);
        } else if (id % 2 == 0) {
            thing.box = thing.box.transform(Mat4.translation(new Vec3(whole(1), whole(1), whole(1))));
            scene.move(id, thing.box);
        }
    }

    private void put(int id) {
        Thing thing = things.computeIfAbsent(id, absent -> new Thing());
        thing.box = Fixtures.cube(whole(30), whole(10), whole(30) - 20, random.nextInt(3));
        thing.casts = random.nextInt(4) > 0;
        scene.put(id, thing.box, thing.casts);
    }

    /** One in four has only volumes, and so no occlusion. */
    private View nextView(Vec3 eye) {
        Mat4 pose = OcclusionFixtures.at(-eye.x(), -eye.y(), -eye.z());
        CullingCamera camera = CullingCamera.of(pose, Fixtures.PROJECTION, DepthRange.ZERO_TO_ONE, 64, 64);
        int rejected = random.nextInt(12);
        int layers = mask();
        boolean bare = random.nextInt(4) == 0;
        boolean wallHides = !bare && (layers & 1) != 0 && IDS % 9 != rejected;
        return new View(
                camera,
                bare ? Fixtures.volume(Fixtures.cube(whole(20), 0, -10, 12)) : null,
                ShadowLight.point(new Vec3(whole(8), whole(8), -15), 18).withLayers(mask()),
                eye,
                layers,
                mask(),
                random.nextInt(8) == 0 ? 0.5f : 1,
                List.of(DrawOrder.values()).get(random.nextInt(3)),
                wallHides ? OcclusionFixtures.render(walls, camera) : new OcclusionBuffer(),
                id -> id % 9 != rejected);
    }

    private void check(View view, QueryModel model, DrawLists lists) {
        List<Integer> asked = new ArrayList<>();

        scene.query(build(view, asked), lists);

        model.query(
                things, view, view.volume() == null ? lists.cascades().get(0).casters() : view.volume());

        assertThat(
                        view.order() == DrawOrder.ANY
                                ? sorted(lists.camera())
                                : lists.camera().toArray())
                .isEqualTo(ints(model.camera));
        assertThat(sorted(lists.cascade(0))).isEqualTo(ints(model.cascade));
        assertThat(sorted(lists.shadowOnly())).isEqualTo(ints(model.shadowOnly));
        assertThat(IntStream.range(0, 6)
                        .flatMap(face -> IntStream.of(lists.light(0, face).toArray()))
                        .distinct()
                        .sorted()
                        .toArray())
                .isEqualTo(ints(model.lit));
        assertThat(asked.stream().sorted().toList()).isEqualTo(model.asked);
        int[] levels = new int[IDS + 1];
        Arrays.fill(levels, -1);
        model.camera.forEach(id -> levels[id] = 0);
        model.shadowOnly.forEach(id -> levels[id] = 0);
        model.levels.forEach((id, level) -> levels[id] = level);
        assertThat(IntStream.rangeClosed(0, IDS).map(lists::lod).toArray()).isEqualTo(levels);
    }

    /** The settings go on in any order, so each must survive all the others. */
    private CullingView build(View view, List<Integer> asked) {
        List<UnaryOperator<CullingView>> settings = Arrays.asList(
                v -> v.withLights(List.of(view.light())),
                v -> v.withEye(view.eye()),
                v -> v.withLayers(view.layers()),
                v -> v.withShadowLayers(view.shadowLayers()),
                v -> v.withDistanceScale(view.scale()),
                v -> v.withOrder(view.order()),
                v -> view.volume() == null ? v.withSun(SUNLIGHT, SHADOWS) : v,
                v -> v.withCameraFilter(id -> asked.add(id) && view.keep().test(id)));
        Collections.shuffle(settings, random);
        CullingView built = view.volume() == null
                ? CullingView.of(view.camera())
                : CullingView.of(view.camera().frustum(), List.of(view.volume()));
        for (UnaryOperator<CullingView> setting : settings) {
            built = setting.apply(built);
        }
        return built;
    }

    private int mask() {
        return random.nextBoolean() ? -1 : random.nextInt(8);
    }

    private int whole(int reach) {
        return random.nextInt(2 * reach + 1) - reach;
    }

    private static int[] ints(List<Integer> ids) {
        return ids.stream().mapToInt(id -> id).toArray();
    }
}
