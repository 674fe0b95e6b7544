package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.CullReason.DRAWN;
import static io.github.gaitwork.culling.CullReason.EDITED_SINCE;
import static io.github.gaitwork.culling.CullReason.FILTERED;
import static io.github.gaitwork.culling.CullReason.OCCLUDED;
import static io.github.gaitwork.culling.Fixtures.between;
import static io.github.gaitwork.culling.Fixtures.sorted;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.RayCaster.Ray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/**
 * Edits a scene with occluders at random, under random cameras. {@link CameraModel} says what the game wants drawn, and
 * rays against only the listed objects say whether one that is left out could be seen.
 */
class RandomEditsTest {
    private static final int RUNS = Integer.getInteger("edits.runs", 8);
    private static final int FRAMES = 60;
    private static final int WIDTH = 64;
    private static final int HEIGHT = 48;

    private final Map<CullReason, Integer> reasons = new EnumMap<>(CullReason.class);
    private final List<String> missing = new ArrayList<>();

    @Test
    void nothingVisibleIsMissingAndEachObjectIsExplained() {
        List<Prop> props = Prop.ofEachKind();
        for (int run = 0; run < RUNS; run++) {
            play(run, props);
        }
        assertThat(missing).isEmpty();
        assertThat(reasons).hasSize(CullReason.values().length - 1).doesNotContainKey(EDITED_SINCE);
        assertThat(reasons.values()).allMatch(count -> count > RUNS * FRAMES);
        assertThat(reasons.get(OCCLUDED)).isGreaterThan(5 * RUNS * FRAMES);
    }

    @Test
    void controlACoreThatNeverRestsIsCaught() {
        float[] core = Shapes.moved(Shapes.cube(1), new Matrix4f().scaling(Prop.CORE.maxX()));
        play(0, List.of(Prop.building(Occluder.mesh(core, Shapes.indices(core)))));
        assertThat(missing).isNotEmpty();
    }

    private void play(int run, List<Prop> props) {
        Random random = new Random(7919L * run + 1);
        EditedScene world = new EditedScene(random, props);
        CameraModel model = new CameraModel();
        DrawLists lists = new DrawLists();
        RandomCamera camera = nextCamera(random, world);
        for (int frame = 0; frame < FRAMES; frame++) {
            if (frame == 2 * FRAMES / 3 && run % 4 == 3) {
                world.clear();
            }
            IntStream.range(0, 25).forEach(edit -> world.edit());
            boolean shifts = random.nextInt(8) == 0;
            if (shifts) {
                world.shiftOrigin();
            }
            // A camera that stays for a while gives hysteresis its chance.
            if (shifts || random.nextBoolean()) {
                camera = nextCamera(random, world);
            }
            CameraModel.View view = nextView(random, world, camera);
            query(world.scene, view, lists);
            List<Integer> wanted = checkReasons(world, model, view, lists);
            for (int id : seenThoughLeftOut(wanted, world, view, lists)) {
                missing.add("run " + run + ", frame " + frame + ", object " + id);
            }
        }
    }

    private static RandomCamera nextCamera(Random random, EditedScene world) {
        RandomCamera camera = new RandomOccluders(random).camera;
        Matrix4f view = new Matrix4f()
                .scaling(random.nextInt(4) == 0 ? -1 : 1, 1, camera.leftHanded() ? -1 : 1)
                .lookAt(world.point(28), world.point(5), new Vector3f(0, 1, 0));
        return camera.withView(Fixtures.of(view));
    }

    private static CameraModel.View nextView(Random random, EditedScene world, RandomCamera camera) {
        Vec3 normal = Fixtures.point(random, 2);
        Plane plane =
                new Plane(normal.x(), normal.y(), normal.z(), -world.point(15).dot(normal.x(), normal.y(), normal.z()));
        boolean clips = random.nextInt(3) == 0
                && world.things.values().stream().noneMatch(thing -> CameraModel.grazes(plane, thing.box));
        int rejected = random.nextInt(10);
        return new CameraModel.View(
                camera,
                clips ? plane : null,
                random.nextBoolean() ? -1 : 1 | random.nextInt(8),
                between(random, 0.8, 1.25),
                id -> id % 7 != rejected);
    }

    private static void query(CullingScene scene, CameraModel.View view, DrawLists lists) {
        CullingCamera camera = view.camera().ofSize(WIDTH, HEIGHT);
        List<Integer> asked = new ArrayList<>();
        scene.query(
                CullingView.of(view.clipPlane() == null ? camera : camera.withClipPlane(view.clipPlane()))
                        .withLayers(view.layers())
                        .withDistanceScale(view.scale())
                        .withCameraFilter(id -> asked.add(id) && view.keep().test(id)),
                lists);
        assertThat(asked).doesNotHaveDuplicates();
    }

    /** Returns what the game wants drawn unless it is hidden. This takes the buffer's word, which the rays then test. */
    private List<Integer> checkReasons(EditedScene world, CameraModel model, CameraModel.View view, DrawLists lists) {
        IntPredicate hidden = id -> lists.occlusion().hides(world.things.get(id).box);
        List<Integer> wanted = EditedScene.ids()
                .filter(id -> model.judge(id, world.things.get(id), view) == DRAWN)
                .filter(view.keep())
                .boxed()
                .toList();
        List<Integer> listed = wanted.stream().filter(id -> !hidden.test(id)).toList();
        assertThat(Arrays.stream(sorted(lists.camera())).boxed().toList()).isEqualTo(listed);
        Map<Integer, Integer> levels = model.remember(listed, world.things, view);
        assertThat(EditedScene.ids().map(lists::lod).toArray())
                .isEqualTo(
                        EditedScene.ids().map(id -> levels.getOrDefault(id, -1)).toArray());

        List<CullReason> expected = EditedScene.ids()
                .mapToObj(id -> {
                    CullReason cause = model.judge(id, world.things.get(id), view);
                    return cause != DRAWN
                            ? cause
                            : hidden.test(id) ? OCCLUDED : view.keep().test(id) ? DRAWN : FILTERED;
                })
                .toList();
        assertThat(EditedScene.ids()
                        .mapToObj(id -> world.scene.explain(id, lists))
                        .toList())
                .isEqualTo(expected);
        expected.forEach(reason -> reasons.merge(reason, 1, Integer::sum));
        return wanted;
    }

    private static Set<Integer> seenThoughLeftOut(
            List<Integer> wanted, EditedScene world, CameraModel.View view, DrawLists lists) {
        RayCaster drawn = new RayCaster(view.camera());
        for (int id : lists.camera().toArray()) {
            EditedScene.Thing thing = world.things.get(id);
            if (thing.placed) {
                drawn.add(thing.prop.triangles(), Fixtures.of(thing.model), thing.prop.twoSided());
            }
        }
        int[] leftOut = wanted.stream()
                .mapToInt(id -> id)
                .filter(id -> lists.visibility(id) != Visibility.CAMERA)
                .toArray();
        Aabb[] boxes =
                IntStream.of(leftOut).mapToObj(id -> world.things.get(id).box).toArray(Aabb[]::new);
        Set<Integer> seen = new HashSet<>();
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                Ray whole = drawn.ray((x + 0.5) / WIDTH, (y + 0.5) / HEIGHT);
                Ray ray = view.clipPlane() == null ? whole : whole.inFrontOf(view.clipPlane());
                int first = 0;
                double nearest = Double.POSITIVE_INFINITY;
                for (int i = 0; i < boxes.length; i++) {
                    double depth = ray.depthOf(boxes[i]);
                    if (depth < nearest) {
                        nearest = depth;
                        first = i;
                    }
                }
                if (Double.isFinite(nearest) && nearest <= drawn.depth(ray)) {
                    seen.add(leftOut[first]);
                }
            }
        }
        return seen;
    }
}
