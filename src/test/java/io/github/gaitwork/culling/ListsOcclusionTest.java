package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.CullReason.DRAWN;
import static io.github.gaitwork.culling.CullReason.FILTERED;
import static io.github.gaitwork.culling.CullReason.OCCLUDED;
import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.OcclusionFixtures.BEHIND_WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.coveredPixels;
import static io.github.gaitwork.culling.OcclusionFixtures.putOccluder;
import static io.github.gaitwork.culling.OcclusionFixtures.wall;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gaitwork.Allocations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The buffer that each query renders into its own lists: what it holds, what it costs, and who may share it. */
class ListsOcclusionTest {
    private static final CullingView VIEW = CullingView.of(Fixtures.camera());
    private static final int RUBBLE = 300;

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    @Test
    void itHasTheCamerasSizeAndTheOccludersDepths() {
        putOccluder(scene, 0, WALL);
        scene.cull(sized(1920, 1080), lists);
        OcclusionBuffer buffer = lists.occlusion();
        assertThat(List.of(buffer.width(), buffer.height())).containsExactly(1920, 1080);
        assertThat(coveredPixels(buffer)).isEqualTo(960 * 540);
        assertThat(buffer.depthAt(960, 540)).isBetween(10f, 10.0001f);
        assertThat(buffer.hides(BEHIND_WALL)).isTrue();
    }

    /** At 640 by 360, the slit would lie between two columns of pixel centres. */
    @Test
    void whatShowsThroughASlitOfOneRealPixelIsListed() {
        putOccluder(scene, 0, wall(-5, 0, -5, 5, -10));
        putOccluder(scene, 1, wall(20f / 1920, 5, -5, 5, -10));
        scene.put(2, BEHIND_WALL, false);
        scene.cull(sized(1920, 1080), lists);
        assertThat(scene.explain(2, lists)).isEqualTo(DRAWN);
        scene.cull(sized(640, 360), lists);
        assertThat(scene.explain(2, lists)).isEqualTo(OCCLUDED);
    }

    @Test
    void itHidesNothingAfterAQueryThatRenderedNothing() {
        assertThat(lists.occlusion().hides(BEHIND_WALL)).isFalse();
        putOccluder(scene, 0, WALL);
        List<Runnable> queries = List.of(
                () -> scene.cull(VIEW.withOcclusion(false), lists),
                () -> scene.cull(CullingView.of(Fixtures.CAMERA, List.of()), lists),
                () -> scene.cull(sized(0, 0), lists),
                () -> new CullingScene().cull(VIEW, lists));
        for (Runnable query : queries) {
            scene.cull(VIEW, lists);
            assertThat(lists.occlusion().hides(BEHIND_WALL)).isTrue();
            query.run();
            assertThat(lists.occlusion().hides(BEHIND_WALL)).isFalse();
            assertThat(coveredPixels(lists.occlusion())).isZero();
        }
    }

    @Test
    void aSceneWithNoOccluderAndItsListsHoldNoMemoryForOcclusion() throws IllegalAccessException {
        scene.put(0, BEHIND_WALL, true);
        scene.cull(sized(1, 1).withOcclusion(false), lists);
        long without = Footprint.of(List.of(scene, lists));

        scene.cull(sized(16_384, 16_384), lists);

        assertThat(Footprint.of(List.of(scene, lists))).isEqualTo(without);
        assertThat(Footprint.of(lists.occlusion())).isLessThan(100);
    }

    @Test
    void nothingIsKeptForTheIdsOfObjectsWithNoOccluder() throws IllegalAccessException {
        scene.put(1_000_000, BEHIND_WALL, true);
        scene.move(1_000_000, BEHIND_WALL);
        scene.cull(VIEW, lists);
        long before = Footprint.of(List.of(scene, lists));

        scene.setOccluder(1_000_000, null, Mat4.IDENTITY);
        scene.moveAll(1_000_000, 1, BEHIND_WALL, Mat4.IDENTITY.toColumnMajor(), 0, 16);
        scene.query(VIEW.withCameraFilter(id -> true), lists);

        assertThat(Footprint.of(List.of(scene, lists))).isLessThan(before + 1000);
    }

    @Test
    void itAllocatesOnlyForASizeLargerThanAnyBefore() {
        putOccluder(scene, 0, WALL);
        scene.cull(sized(1920, 1080), lists);
        // Each size is new, since a first run at the same one would hide what it allocates.
        CullingView[] smaller = IntStream.range(0, 40)
                .mapToObj(i -> sized(1920 - 47 * i, 1080 - i * i % 900))
                .toArray(CullingView[]::new);
        scene.cull(sized(0, 0), lists);
        long bytes = Allocations.of(() -> {
            for (CullingView view : smaller) {
                scene.query(view, lists);
            }
        });
        CullingView larger = sized(3840, 2160);

        // The smallest of these buffers takes over 10 KB. The slack is for the JVM's own linking.
        assertThat(bytes).isLessThan(2000);
        assertThat(Allocations.of(() -> scene.query(larger, lists))).isGreaterThan(1_000_000);
    }

    @Test
    void aWarmFrameOfMovingOccludersAndAFilterMakesNoGarbage() {
        float[] models = putRubble();
        Mat4 orthographic = Mat4.orthographic(-40, 40, -40, 40, -60, 60, ZERO_TO_ONE);
        CullingView[] views = Stream.of(
                        Fixtures.camera(),
                        Fixtures.camera().withClipPlane(new Plane(0, 0, -1, -8)),
                        Fixtures.camera(Mat4.IDENTITY, orthographic))
                .map(camera -> CullingView.of(camera)
                        .withCameraFilter(id -> id % 7 != 0)
                        .withOrder(DrawOrder.NEAR_FIRST))
                .toArray(CullingView[]::new);
        Aabb local = cube(0, 0, 0, 3);
        Vec3 step = new Vec3(0, 0, 0.5f);
        Runnable frames = () -> {
            for (int frame = 0; frame < 6; frame++) {
                scene.moveAll(0, RUBBLE - 1, local, models, 16 * (frame % 2), 16);
                scene.move(RUBBLE - 1, local, models, 16 * frame);
                scene.shiftOrigin(step);
                scene.cull(views[frame % views.length], lists);
            }
        };
        IntStream.range(0, 5).forEach(warmUp -> frames.run());

        assertThat(Allocations.whenWarm(frames)).isZero();
        assertThat(IntStream.range(0, RUBBLE).mapToObj(id -> scene.explain(id, lists)))
                .contains(OCCLUDED, FILTERED, DRAWN);
    }

    /** The first answers come in the middle of the render, and the last ones after it. */
    @Test
    void aFilterThatThrowsAtAnyPointLeavesTheListsWholeAndSpoilsNoLaterQuery() {
        putRubble();
        scene.put(RUBBLE, cube(0, 0, -1, 0.1f), false);
        CullingView turned = CullingView.of(Fixtures.camera(Mat4.rotationY(0.5f), PROJECTION));
        List<Integer> asked = new ArrayList<>();
        scene.query(turned.withCameraFilter(asked::add), lists);
        List<Object> expected = picture(VIEW, new DrawLists());
        scene.query(VIEW, lists);
        for (int fatal : asked) {
            CullingView broken = turned.withCameraFilter(id -> {
                if (id == fatal) {
                    throw new IllegalStateException("no such room");
                }
                return true;
            });

            assertThatIllegalStateException().isThrownBy(() -> scene.query(broken, lists));

            assertThat(lists.camera()).hasToString(expected.get(0).toString());
            assertThat(coveredPixels(lists.occlusion())).isZero();
            assertThat(picture(VIEW, lists)).isEqualTo(expected);
        }
        assertThat(asked).hasSizeGreaterThan(10).endsWith(RUBBLE);
    }

    @Test
    void threadsShareASceneWithOccluders() throws Exception {
        putRubble();
        Callable<List<List<Object>>> turn = () -> {
            DrawLists own = new DrawLists();
            return IntStream.range(0, 20)
                    .mapToObj(frame -> picture(
                            CullingView.of(Fixtures.camera(Mat4.rotationY(frame), PROJECTION))
                                    .withCameraFilter(id -> id % 20 != frame),
                            own))
                    .toList();
        };
        List<List<Object>> alone = turn.call();
        assertThat(alone).doesNotHaveDuplicates();
        ExecutorService pool = Executors.newFixedThreadPool(4);
        try {
            for (Future<List<List<Object>>> result : pool.invokeAll(Collections.nCopies(4, turn))) {
                assertThat(result.get()).isEqualTo(alone);
            }
        } finally {
            pool.shutdown();
        }
    }

    private List<Object> picture(CullingView view, DrawLists into) {
        scene.query(view, into);
        return List.of(into.camera().toString(), Arrays.hashCode(OcclusionFixtures.depths(into.occlusion())));
    }

    /** Returns their matrices, end to end. */
    private float[] putRubble() {
        Random random = new Random(1);
        Occluder block = Occluder.box(cube(0, 0, 0, 3));
        Lods lods = Lods.byScreenHeight(0.3f, 0.08f);
        float[] models = new float[16 * RUBBLE];
        for (int id = 0; id < RUBBLE; id++) {
            Mat4 model = RandomCamera.pose(random, 40);
            System.arraycopy(model.toColumnMajor(), 0, models, 16 * id, 16);
            scene.put(id, block.bounds().transform(model), false);
            scene.setOccluder(id, block, model);
            scene.setLods(id, id % 2 == 0 ? lods.withHysteresis(0) : null);
        }
        return models;
    }

    private static CullingView sized(int width, int height) {
        return CullingView.of(CullingCamera.of(Mat4.IDENTITY, PROJECTION, ZERO_TO_ONE, width, height));
    }
}
