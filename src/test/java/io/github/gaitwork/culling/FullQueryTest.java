package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.Allocations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The garbage and the thread safety of a query that uses every setting at once. */
class FullQueryTest {
    private static final int OBJECTS = 4000;
    private static final int THREADS = 4;
    private static final Vec3 SUNLIGHT = new Vec3(1, -2, 0);

    /** The engine's own, since cascades that a query fits are new values on each frame. */
    private static final List<Mat4> SUN_MAPS = List.of(sunMap(10), sunMap(25), sunMap(50), sunMap(100));

    private final Random random = new Random(4);
    private final CullingScene scene = new CullingScene();
    private final List<ShadowLight> lights = new ArrayList<>();
    private final List<CullingView> views = new ArrayList<>();

    /** It ends with objects in both trees and in the flat lists. */
    @BeforeEach
    void buildTheSceneAndItsViews() {
        Lods lods = Lods.of(20, 40, 70);
        for (int id = 0; id < OBJECTS; id++) {
            scene.put(id, Fixtures.box(random, 60, 2), id % 5 != 0);
            scene.setLods(id, id % 4 == 0 ? null : lods);
            scene.setLayers(id, 1 << id % 3);
            scene.setDistanceRange(id, 0, id % 9 == 0 ? 30 : Fixtures.INF);
        }
        for (int frame = 0; frame < 20; frame++) {
            scene.update();
            for (int id = 0; id < OBJECTS; id += 8) {
                scene.move(id, scene.bounds(id).transform(Mat4.translation(Fixtures.point(random, 1))));
            }
        }
        OcclusionFixtures.putOccluder(scene, OBJECTS, OcclusionFixtures.WALL);
        for (int i = 0; i < 8; i++) {
            lights.add(ShadowLight.point(Fixtures.point(random, 40), 25));
            lights.add(ShadowLight.spot(Fixtures.point(random, 40), Fixtures.point(random, 1), 1.5f, 40));
        }
        for (DrawOrder order : DrawOrder.values()) {
            views.add(view(Fixtures.point(random, 4), order));
            views.add(view(Fixtures.point(random, 4), order));
        }
    }

    @Test
    void aWarmQueryAllocatesNothing() {
        DrawLists lists = new DrawLists();
        int[] levels = new int[3];

        long bytes = Allocations.whenWarm(() -> {
            for (int i = 0; i < views.size(); i++) {
                scene.query(views.get(i), lists);
                for (int at = 0; at < lists.camera().size(); at++) {
                    levels[lists.lod(lists.camera().get(at))]++;
                }
            }
        });

        assertThat(bytes).isZero();
        assertThat(levels).doesNotContain(0);
        assertThat(OcclusionFixtures.coveredPixels(lists.occlusion())).isPositive();
    }

    @Test
    void lightsAddNoGarbageBeyondTheCopyOfTheirList() {
        List<ShadowLight> many = new ArrayList<>(Collections.nCopies(256, lights.get(0)));
        DrawLists lists = new DrawLists();

        long bytes = Allocations.whenWarm(() -> scene.query(views.get(0).withLights(many), lists));

        assertThat(bytes).isLessThanOrEqualTo(8L * many.size() + 200);
    }

    @Test
    void fourThreadsAtOnceGetTheListsThatOneGets() throws Exception {
        List<List<Integer>> alone = play();
        assertThat(alone).allMatch(result -> result.size() > OBJECTS + 1000);
        CyclicBarrier start = new CyclicBarrier(THREADS);
        Callable<List<List<Integer>>> together = () -> {
            start.await();
            return play();
        };

        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        try {
            for (Future<List<List<Integer>>> result : pool.invokeAll(Collections.nCopies(THREADS, together))) {
                assertThat(result.get().equals(alone)).isTrue();
            }
        } finally {
            pool.shutdown();
        }
    }

    /** Each query's lists and levels, end to end. */
    private List<List<Integer>> play() {
        DrawLists lists = new DrawLists();
        List<List<Integer>> results = new ArrayList<>();
        for (int frame = 0; frame < 60; frame++) {
            CullingView view = views.get(frame % views.size());
            scene.query(
                    frame % 5 == 0
                            ? view
                            : view.withSun(SUNLIGHT, ShadowCascades.builder().build()),
                    lists);
            List<IdList> all = new ArrayList<>(List.of(lists.camera(), lists.shadowOnly()));
            IntStream.range(0, lists.cascadeCount()).forEach(i -> all.add(lists.cascade(i)));
            for (int light = 0; light < lights.size(); light++) {
                for (int face = 0; face < lights.get(light).faces(); face++) {
                    all.add(lists.light(light, face));
                }
            }
            IntStream ids = all.stream().flatMapToInt(list -> IntStream.of(list.toArray()));
            results.add(IntStream.concat(ids, IntStream.range(0, OBJECTS).map(lists::lod))
                    .boxed()
                    .toList());
        }
        return results;
    }

    private static Mat4 sunMap(float half) {
        return Mat4.orthographic(-half, half, -half, half, -100, 100, DepthRange.ZERO_TO_ONE)
                .multiply(Mat4.lookAt(Fixtures.ORIGIN, SUNLIGHT, Fixtures.UP));
    }

    private CullingView view(Vec3 eye, DrawOrder order) {
        Mat4 pose = OcclusionFixtures.at(-eye.x(), -eye.y(), -eye.z());
        return CullingView.of(Fixtures.camera(pose, PROJECTION))
                .withSunMaps(SUNLIGHT, SUN_MAPS, 1024)
                .withEye(eye)
                .withLights(lights)
                .withLayers(3)
                .withShadowLayers(6)
                .withDistanceScale(0.9f)
                .withOrder(order)
                .withCameraFilter(id -> id % 11 != 0);
    }
}
