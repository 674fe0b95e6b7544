package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.CullReason.DRAWN;
import static io.github.gaitwork.culling.CullReason.OCCLUDED;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.UP;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.sorted;
import static io.github.gaitwork.culling.OcclusionFixtures.BEHIND_WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.at;
import static io.github.gaitwork.culling.OcclusionFixtures.coveredPixels;
import static io.github.gaitwork.culling.OcclusionFixtures.putOccluder;
import static io.github.gaitwork.culling.OcclusionFixtures.wall;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An occluder hides things only where its object is, and only while the camera draws that object. */
class ObjectOccludersTest {
    private static final int HOUSE = 70;
    private static final int TREE = 200;
    private static final CullingView VIEW = CullingView.of(Fixtures.camera());

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    @BeforeEach
    void putATreeBehindAHouse() {
        putOccluder(scene, HOUSE, WALL);
        scene.put(TREE, BEHIND_WALL, false);
        assertThat(seen(VIEW)).containsExactly(HOUSE);
    }

    @Test
    void itGoesWithItsObjectAndDoesNotReturnWithTheId() {
        scene.remove(HOUSE);
        assertThat(seen(VIEW)).containsExactly(TREE);
        scene.put(HOUSE, WALL.bounds(), false);
        assertThat(seen(VIEW)).containsExactly(HOUSE, TREE);
    }

    @Test
    void itGoesWhenTheSceneIsCleared() {
        scene.clear();
        scene.put(HOUSE, WALL.bounds(), false);
        scene.put(TREE, BEHIND_WALL, false);
        assertThat(seen(VIEW)).containsExactly(HOUSE, TREE);
        scene.setOccluder(HOUSE, WALL, Mat4.IDENTITY);
        assertThat(seen(VIEW)).containsExactly(HOUSE);
    }

    @Test
    void anotherReplacesItAndNullTakesItAway() {
        scene.setOccluder(HOUSE, wall(3, 5, 3, 5, -10), Mat4.IDENTITY);
        assertThat(seen(VIEW)).containsExactly(HOUSE, TREE);
        scene.setOccluder(HOUSE, WALL, Mat4.IDENTITY);
        scene.setOccluder(HOUSE, null, Mat4.IDENTITY);
        assertThat(seen(VIEW)).containsExactly(HOUSE, TREE);
    }

    @Test
    void aRefusedCallChangesNothing() {
        assertRefused(() -> scene.setOccluder(5, WALL, Mat4.IDENTITY), "id is 5", "unknown");
        assertRefused(() -> scene.setOccluder(5, null, Mat4.IDENTITY), "id is 5", "unknown");
        assertRefused(() -> scene.setOccluder(-1, WALL, Mat4.IDENTITY), "id is -1");
        assertRefused(() -> scene.move(HOUSE, WALL.bounds(), new float[15], 0), "model");
        assertRefused(() -> scene.moveAll(HOUSE, 2, WALL.bounds(), new float[32], 0, 16), "id is 71");
        assertThatNullPointerException().isThrownBy(() -> scene.setOccluder(HOUSE, null, null));
        assertThatNullPointerException().isThrownBy(() -> scene.put(HOUSE, null, true));
        assertThat(seen(VIEW)).containsExactly(HOUSE);
    }

    @Test
    void aNewBoxWithNoMatrixTakesItOffForGood() {
        List<Runnable> edits = List.of(
                () -> scene.put(HOUSE, WALL.bounds(), false),
                () -> scene.move(HOUSE, WALL.bounds()),
                () -> scene.move(HOUSE, -5, -5, -10, 5, 5, -10));
        for (Runnable edit : edits) {
            scene.setOccluder(HOUSE, WALL, Mat4.IDENTITY);
            edit.run();
            assertThat(seen(VIEW)).containsExactly(HOUSE, TREE);
            moveHouse(Mat4.IDENTITY);
            assertThat(seen(VIEW)).containsExactly(HOUSE, TREE);
        }
    }

    @Test
    void itFollowsAMoveByAMatrixAndOutlastsOneWithNan() {
        for (Mat4 away : List.of(at(8, 0, 0), at(NAN, 0, 0))) {
            moveHouse(away);
            assertThat(seen(VIEW)).containsExactly(HOUSE, TREE);
            moveHouse(Mat4.IDENTITY);
            assertThat(seen(VIEW)).containsExactly(HOUSE);
        }
    }

    /** Each step is too small to leave the index's loose box, so most take the fast loop. */
    @ParameterizedTest
    @ValueSource(ints = {0, 62, 63, 64, HOUSE})
    void itFollowsMoveAllInSmallSteps(int first) {
        int count = first == HOUSE ? 1 : 130 - first;
        IntStream.range(first, first + count).filter(id -> id != HOUSE).forEach(id -> scene.put(id, Aabb.EMPTY, false));
        float[] models = new float[3 + 20 * count];
        for (int step = 0; step <= 60; step++) {
            for (int i = 0; i < count; i++) {
                Mat4 model = first + i == HOUSE ? at(0.1f * step, 0, 0) : at(0, 0, 50);
                System.arraycopy(model.toColumnMajor(), 0, models, 3 + 20 * i, 16);
            }
            scene.moveAll(first, count, WALL.bounds(), models, 3, 20);
            scene.cull(VIEW, lists);
            // The wall's left edge is at x = step / 10 - 5, and a pixel there is 20 / 256 wide.
            assertThat((double) coveredPixels(lists.occlusion()) / 128)
                    .isCloseTo(Math.min(10, 15 - 0.1 * step) * 12.8, within(1.0));
            int edge = (int) ((5 + 0.1 * step) * 12.8);
            assertThat(lists.occlusion().depthAt(edge - 1, 128)).isInfinite();
            assertThat(lists.occlusion().depthAt(edge + 1, 128)).isFinite();
        }
        assertThat(sorted(lists.camera())).containsExactly(HOUSE, TREE);
    }

    @Test
    void moveAllLeavesTheOccludersBesideItsIdsAlone() {
        scene.put(HOUSE - 1, Aabb.EMPTY, false);
        scene.put(HOUSE + 1, Aabb.EMPTY, false);
        float[] away = Shapes.join(at(0, 0, 50).toColumnMajor(), at(0, 0, 50).toColumnMajor());
        scene.moveAll(HOUSE - 1, 1, WALL.bounds(), away, 0, 16);
        scene.moveAll(HOUSE + 1, 1, WALL.bounds(), away, 0, 16);
        scene.moveAll(HOUSE, 0, WALL.bounds(), away, 0, 16);
        assertThat(seen(VIEW)).containsExactly(HOUSE);
    }

    @Test
    void anObjectWithAnEmptyBoxHidesNothing() {
        scene.move(HOUSE, Aabb.EMPTY, Mat4.IDENTITY.toColumnMajor(), 0);
        assertThat(seen(VIEW)).containsExactly(TREE);
        moveHouse(Mat4.IDENTITY);
        assertThat(seen(VIEW)).containsExactly(HOUSE);
    }

    @Test
    void itObeysTheCamerasLayersAndNotTheShadows() {
        scene.setLayers(HOUSE, 2);
        assertThat(seen(VIEW.withLayers(1).withShadowLayers(-1))).containsExactly(TREE);
        assertThat(seen(VIEW.withLayers(3).withShadowLayers(0))).containsExactly(HOUSE);
    }

    @Test
    void itObeysItsRangeByTheViewsEyeAndScale() {
        scene.setDistanceRange(HOUSE, 5, 15);
        assertThat(seen(VIEW)).containsExactly(HOUSE);
        assertThat(seen(VIEW.withDistanceScale(1.5f))).containsExactly(TREE);
        assertThat(seen(VIEW.withEye(new Vec3(0, 0, -6)))).containsExactly(TREE);
    }

    /** The house is 10 away, and 0.707 of the screen's height. */
    @Test
    void itObeysItsLastLevelWithTheSameHysteresisAsTheList() {
        for (Lods lods : List.of(Lods.of(10.1f), Lods.byScreenHeight(0.7f))) {
            scene.setLods(HOUSE, lods);
            assertThat(seen(VIEW)).containsExactly(HOUSE);
            assertThat(seen(VIEW.withDistanceScale(1.04f))).containsExactly(HOUSE);
            assertThat(seen(VIEW.withDistanceScale(1.1f))).containsExactly(TREE);
            assertThat(seen(VIEW.withDistanceScale(1.04f))).containsExactly(TREE);
        }
    }

    @Test
    void itObeysTheFilterWhichIsAskedOnceInEachQuery() {
        List<Integer> asked = new ArrayList<>();
        assertThat(seen(VIEW.withCameraFilter(id -> asked.add(id) && id != HOUSE)))
                .containsExactly(TREE);
        assertThat(asked).containsExactlyInAnyOrder(HOUSE, TREE);
        asked.clear();
        assertThat(seen(VIEW.withCameraFilter(asked::add).withShadowOcclusion(true)))
                .containsExactly(HOUSE);
        assertThat(asked).containsExactly(HOUSE);
    }

    @Test
    void aViewMayTurnOcclusionOffAndOneOfBareVolumesHasNone() {
        assertThat(seen(VIEW.withOcclusion(false))).containsExactly(HOUSE, TREE);
        assertThat(seen(VIEW.withOcclusion(false).withShadowOcclusion(true))).containsExactly(HOUSE, TREE);
        assertThat(seen(VIEW.withOcclusion(false).withOcclusion(true))).containsExactly(HOUSE);
        CullingView bare = CullingView.of(Fixtures.CAMERA, List.of());
        assertThat(seen(bare.withOcclusion(true).withShadowOcclusion(true))).containsExactly(HOUSE, TREE);
        assertRefused(() -> bare.withSun(UP, ShadowCascades.builder().build()), "CullingCamera", "withSun");
    }

    @Test
    void aSecondPlayerPastTheWallSeesWhatTheFirstDoesNot() {
        CullingView second = CullingView.of(Fixtures.camera(at(0, 0, 12), PROJECTION));
        assertThat(seen(second)).containsExactly(TREE);
        assertThat(seen(VIEW)).containsExactly(HOUSE);
    }

    /** The wall's edge is straight ahead of the head, so the right eye sees round it.  */
    @Test
    void eachEyeOfAHeadsetHasItsOwnOcclusionAndTheHeadsLevels() {
        scene.clear();
        putOccluder(scene, HOUSE, wall(-5, 0, -5, 5, -2));
        scene.put(TREE, cube(0, 0, -20, 0.05f), false);
        scene.put(0, cube(5, 0, -10, 0), false);
        scene.setLods(0, Lods.of(11.19f, 50).withHysteresis(0));
        for (float x : new float[] {-0.1f, 0.1f}) {
            CullingView eye = CullingView.of(Fixtures.camera(at(-x, 0, 0), PROJECTION));
            scene.cull(eye, lists);
            assertThat(lists.lod(0)).isEqualTo(x < 0 ? 1 : 0);
            scene.cull(eye.withEye(ORIGIN), lists);
            assertThat(lists.lod(0)).isZero();
            assertThat(scene.explain(TREE, lists)).isEqualTo(x < 0 ? OCCLUDED : DRAWN);
        }
    }

    private void moveHouse(Mat4 model) {
        scene.move(HOUSE, WALL.bounds(), Shapes.join(new float[5], model.toColumnMajor()), 5);
    }

    private int[] seen(CullingView view) {
        scene.cull(view, lists);
        return sorted(lists.camera());
    }
}
