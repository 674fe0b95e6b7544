package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DrawOrderTest {
    private static final CullingView EVERYTHING = CullingView.of(Frustum.of(List.of()), List.of());
    private static final CullingView NEAR_FIRST = EVERYTHING.withEye(ORIGIN).withOrder(DrawOrder.NEAR_FIRST);

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    @Test
    void byIdNeedsNoEye() {
        for (int id : new int[] {70_000, 3, 256, 255, 0, 65_536}) {
            scene.put(id, cube(0, 0, -id, 1), false);
        }

        assertThat(order(EVERYTHING.withOrder(DrawOrder.BY_ID))).containsExactly(0, 3, 255, 256, 65_536, 70_000);
    }

    @Test
    void nearFirstGoesByTheCentreThenTheId() {
        scene.put(300, cube(0, 5, 0, 1), false);
        scene.put(1, cube(0, 0, -6, 50), false);
        scene.put(2, cube(3, 0, -4, 0), false);
        scene.put(4, cube(0, 0, 0, 1), false);

        assertThat(order(NEAR_FIRST)).containsExactly(4, 2, 300, 1);
        assertThat(order(NEAR_FIRST.withEye(new Vec3(0, 0, -7)))).containsExactly(1, 2, 4, 300);
    }

    @Test
    void nearFirstTellsNeighbouringFloatsApartAtEveryScale() {
        float[] distances = {1e-30f, 0.5f, 1000, Math.nextUp(1000f), 1e30f, Float.MAX_VALUE};
        for (int i = 0; i < distances.length; i++) {
            scene.put(5 - i, cube(distances[i], 0, 0, 0), false);
        }

        assertThat(order(NEAR_FIRST)).containsExactly(5, 4, 3, 2, 1, 0);
    }

    @Test
    void boxesWithNoFiniteCentreComeLastById() {
        scene.put(2, new Aabb(0, 0, 0, INF, 1, 1), false);
        scene.put(1, new Aabb(NAN, 0, 0, 1, 1, 1), false);
        scene.put(0, cube(0, 0, 0, INF), false);
        scene.put(3, cube(1e30f, 0, 0, 1), false);

        assertThat(order(NEAR_FIRST)).containsExactly(3, 0, 1, 2);
    }

    @Test
    void batchesKeepTheOrder() {
        for (int id = 0; id < 6; id++) {
            scene.put(id, cube(0, 0, id - 10, 1), false);
        }
        scene.cull(NEAR_FIRST, lists);
        InstanceBatches batches = new InstanceBatches();

        batches.group(lists.camera(), new int[] {0, 1, 0, 1, 0, 1});

        assertThat(batches.ids().toArray()).containsExactly(4, 2, 0, 5, 3, 1);
    }

    @Test
    void anEmptyListHasAnOrderToo() {
        assertThat(order(NEAR_FIRST)).isEmpty();
        assertThat(order(EVERYTHING.withOrder(DrawOrder.BY_ID))).isEmpty();
    }

    @Test
    void nearFirstRefusesAViewWithNoEye() {
        assertRefused(() -> order(EVERYTHING.withOrder(DrawOrder.NEAR_FIRST)), "eye", "withEye", "NEAR_FIRST");
    }

    @Test
    void aSortAxisNeedsNoEyeThoughRangesAndLevelsStillDo() {
        scene.put(0, cube(2, 0, 0, 1), false);
        scene.put(1, cube(1, 0, 0, 1), false);
        CullingView noEye = EVERYTHING.withOrder(DrawOrder.NEAR_FIRST).withSortAxis(new Vec3(1, 0, 0));

        assertThat(order(noEye)).containsExactly(1, 0);
        scene.setDistanceRange(0, 0, 9);
        assertRefused(() -> order(noEye), "eye", "ranges");
    }

    @Test
    void aSortAxisKeepsCardsInDepthOrderWhereverTheCameraPans() {
        scene.put(0, cube(22, 0, -10, 2), false);
        scene.put(1, cube(19, 0, -11, 2), false);

        assertThat(order(NEAR_FIRST)).containsExactly(1, 0);
        for (float x = -40; x <= 40; x += 10) {
            assertThat(order(along(0, 0, -1).withEye(new Vec3(x, 0, 0)))).containsExactly(0, 1);
        }
    }

    @Test
    void aSortAxisTellsNeighbouringFloatsApartOnBothSidesOfZero() {
        float[] depths = {-Float.MAX_VALUE, Math.nextDown(-1000f), -1000, -1e-30f, 0, 1e-30f, 1000, Math.nextUp(1000f)};
        for (int i = 0; i < depths.length; i++) {
            scene.put(7 - i, cube(5, depths[i], -3, 0), false);
        }

        for (float length : new float[] {Float.MIN_VALUE, 1, Float.MAX_VALUE}) {
            assertThat(order(along(0, length, 0))).containsExactly(7, 6, 5, 4, 3, 2, 1, 0);
        }
    }

    @Test
    void aRowOfTilesAcrossTheSortAxisTiesAndGoesById() {
        for (int id = 0; id < 9; id++) {
            scene.put(id, cube(3 * (id - 4), 4 - id, 0, 0.5f), false);
        }

        assertThat(order(along(1, 3, 0))).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8);
        // The middle tile's depth is now -0, and that of the others is 0.
        assertThat(order(along(-1, -3, -1))).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8);
    }

    @Test
    void boxesWithNoFiniteCentreComeLastAlongAnAxisToo() {
        scene.put(3, new Aabb(-INF, 0, 0, 1, 1, 1), false);
        scene.put(2, new Aabb(0, 0, 0, 1, INF, 1), false);
        scene.put(1, new Aabb(0, 0, 0, INF, 1, 1), false);
        scene.put(0, new Aabb(0, 0, NAN, 1, 1, 1), false);
        scene.put(4, cube(Float.MAX_VALUE, 0, 0, 0), false);

        assertThat(order(along(Float.MAX_VALUE, 0, 0))).containsExactly(4, 0, 1, 2, 3);
    }

    @Test
    void otherOrdersIgnoreTheSortAxis() {
        scene.put(0, cube(2, 0, 0, 1), false);
        scene.put(1, cube(1, 0, 0, 1), false);

        assertThat(order(along(1, 0, 0).withOrder(DrawOrder.BY_ID))).containsExactly(0, 1);
        assertThat(order(along(1, 0, 0).withOrder(DrawOrder.ANY))).isEqualTo(order(EVERYTHING));
    }

    @Test
    void aSortAxisTurnsNearFirstOnAndALaterOrderWins() {
        scene.put(0, cube(2, 0, 0, 1), false);
        scene.put(1, cube(1, 0, 0, 1), false);
        CullingView sorted = EVERYTHING.withOrder(DrawOrder.BY_ID).withSortAxis(new Vec3(1, 0, 0));

        assertThat(order(sorted)).containsExactly(1, 0);
        assertThat(order(sorted.withOrder(DrawOrder.BY_ID))).containsExactly(0, 1);
    }

    /** The first box is the deeper, and the second is the farther from the eye. */
    @Test
    void nearFirstGoesByDistanceInPerspectiveAndByDepthUnderAnOrthographicCamera() {
        scene.put(0, cube(100, 0, -11, 1), false);
        scene.put(1, cube(108, 0, -10, 1), false);
        Mat4 pose = OcclusionFixtures.at(-100, 0, 0);
        CullingView perspective =
                CullingView.of(Fixtures.camera(pose, Fixtures.PROJECTION)).withOrder(DrawOrder.NEAR_FIRST);

        assertThat(order(perspective)).containsExactly(0, 1);
        assertThat(order(perspective.withEye(new Vec3(108, 0, 0)))).containsExactly(1, 0);
        for (DepthRange depth : DepthRange.values()) {
            Mat4 projection = Mat4.orthographic(-20, 20, -20, 20, -20, 100, depth);
            CullingView flat = CullingView.of(CullingCamera.of(pose, projection, depth, 64, 64));
            assertThat(order(flat.withOrder(DrawOrder.NEAR_FIRST))).containsExactly(1, 0);
            assertThat(order(flat.withSortAxis(new Vec3(1, 0, 0)))).containsExactly(0, 1);
        }
    }

    @Test
    void refusesASortAxisThatIsNoDirection() {
        assertRefused(() -> along(0, 0, 0), "axis", "not zero");
        assertRefused(() -> along(0, NAN, 1), "axis", "finite");
        assertRefused(() -> along(INF, 0, 1), "axis", "finite");
    }

    private static CullingView along(float x, float y, float z) {
        return NEAR_FIRST.withSortAxis(new Vec3(x, y, z));
    }

    private int[] order(CullingView view) {
        scene.cull(view, lists);
        return lists.camera().toArray();
    }
}
