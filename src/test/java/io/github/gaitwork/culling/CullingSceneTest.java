package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.sorted;
import static io.github.gaitwork.culling.Fixtures.volume;
import static io.github.gaitwork.culling.Visibility.CAMERA;
import static io.github.gaitwork.culling.Visibility.CULLED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class CullingSceneTest {
    private static final Aabb AHEAD = cube(0, 0, -10, 1);
    private static final CullingView VIEW = CullingView.of(Fixtures.CAMERA, List.of(volume(cube(0, 0, 0, 50))));

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    @Test
    void aCascadeListsItsCastersOnScreenOrNot() {
        scene.put(0, AHEAD, true);
        scene.put(1, AHEAD, false);
        scene.put(2, cube(0, 0, 10, 1), true);
        scene.put(3, cube(0, 0, 10, 1), false);
        assertThat(seen(VIEW)).containsExactly(0, 1);
        assertThat(sorted(lists.shadowOnly())).containsExactly(2);
        assertThat(sorted(lists.cascade(0))).containsExactly(0, 2);
    }

    @Test
    void aViewOfFittedCascadesCullsWithTheirCasterVolumes() {
        CullingView view = CullingView.of(Fixtures.camera())
                .withSun(new Vec3(0, -1, 0), ShadowCascades.builder().build());
        scene.put(0, cube(0, 700, -90, 1), true);
        assertThat(seen(view)).isEmpty();
        assertThat(sorted(lists.cascade(2))).isEmpty();
        assertThat(sorted(lists.cascade(3))).containsExactly(0);
    }

    @Test
    void adjoiningLevelsOfDetailShowExactlyOneEvenOnTheBoundary() {
        scene.put(0, AHEAD, true);
        scene.put(1, AHEAD, true);
        scene.setDistanceRange(0, 0, 13);
        scene.setDistanceRange(1, 13, INF);
        assertThat(seen(VIEW.withEye(new Vec3(3, 4, 2)))).containsExactly(1);
        assertThat(seen(VIEW.withEye(new Vec3(3, 4, Math.nextDown(2f))))).containsExactly(0);
        assertThat(seen(VIEW.withEye(new Vec3(0, 0, -10)))).containsExactly(0);
        assertThat(sorted(lists.cascade(0))).containsExactly(0);
    }

    @Test
    void layersWorkInASceneWithNoRanges() {
        scene.put(0, AHEAD, true);
        scene.put(1, AHEAD, true);
        scene.setLayers(0, 0b10);
        assertThat(seen(VIEW.withLayers(0b01))).containsExactly(1);
        assertThat(sorted(lists.cascade(0))).containsExactly(1);
        assertThat(seen(VIEW.withLayers(0b11))).containsExactly(0, 1);
    }

    @Test
    void aBoxWithNoFiniteCentreIsAlwaysInRange() {
        scene.put(0, new Aabb(0, 0, -10, INF, 1, -9), true);
        scene.setDistanceRange(0, 1, 1);
        assertThat(seen(VIEW.withEye(ORIGIN))).containsExactly(0);
    }

    @Test
    void aViewNeedsAnEyeOnlyWhileSomeObjectHasARange() {
        scene.put(0, AHEAD, true);
        scene.put(1, AHEAD, true);
        scene.setDistanceRange(0, 0, 50);
        scene.setDistanceRange(1, 5, INF);
        assertThat(seen(VIEW.withEye(ORIGIN).withLayers(1))).containsExactly(0, 1);
        assertRefused(() -> scene.cull(VIEW, lists), "eye", "withEye");
        assertRefused(() -> scene.query(VIEW, lists), "eye", "withEye");
        assertThat(lists.camera().size()).isEqualTo(2);
        scene.remove(0);
        assertRefused(() -> scene.cull(VIEW, lists), "eye");
        scene.setDistanceRange(1, 0, INF);
        assertThat(seen(VIEW)).containsExactly(1);
    }

    @Test
    void putKeepsLayersAndRangeButAReusedIdStartsAfresh() {
        for (Runnable removal : List.<Runnable>of(() -> scene.remove(0), scene::clear)) {
            scene.put(0, AHEAD, true);
            scene.setLayers(0, 2);
            scene.setDistanceRange(0, 0, 20);
            scene.put(0, AHEAD, false);
            assertThat(seen(VIEW.withLayers(1).withEye(ORIGIN))).isEmpty();
            assertThat(seen(VIEW.withEye(new Vec3(99, 0, 0)))).isEmpty();
            removal.run();
            scene.put(0, AHEAD, true);
            assertThat(seen(VIEW.withLayers(1))).containsExactly(0);
        }
        assertThat(seen(VIEW.withLayers(0))).isEmpty();
    }

    @Test
    void theListsOutliveEditsToTheScene() {
        scene.put(4, AHEAD, true);
        scene.cull(VIEW, lists);
        scene.clear();
        assertThat(lists.visibility(4)).isEqualTo(CAMERA);
        assertThat(lists.visibility(16_777_215)).isEqualTo(CULLED);
        scene.cull(VIEW, lists);
        assertThat(lists.visibility(4)).isEqualTo(CULLED);
    }

    @Test
    void theHighestIdWorks() {
        scene.put(16_777_215, AHEAD, true);
        assertThat(seen(VIEW)).containsExactly(16_777_215);
        assertThat(lists.visibility(16_777_215)).isEqualTo(CAMERA);
    }

    @Test
    void badIdsAndRangesAreRefusedByNameWithTheSceneUnchanged() {
        scene.put(0, AHEAD, true);
        for (int id : new int[] {-1, 16_777_216}) {
            String[] words = {"id", Integer.toString(id), "[0, 16777215]"};
            assertRefused(() -> scene.put(id, AHEAD, true), words);
            assertRefused(() -> scene.move(id, AHEAD), words);
            assertRefused(() -> scene.remove(id), words);
            assertRefused(() -> scene.contains(id), words);
            assertRefused(() -> lists.visibility(id), words);
        }
        assertRefused(() -> scene.move(7, AHEAD), "id", "7", "unknown");
        assertRefused(() -> scene.setLayers(7, 0), "id", "7", "unknown");
        assertRefused(() -> scene.setDistanceRange(7, 0, 1), "id", "7", "unknown");
        assertRefused(() -> scene.setDistanceRange(0, -1, 1), "min", "-1.0");
        assertRefused(() -> scene.setDistanceRange(0, INF, INF), "min", "Infinity");
        assertRefused(() -> scene.setDistanceRange(0, 2, 1), "max", "1.0", "2.0");
        assertRefused(() -> scene.setDistanceRange(0, 2, NAN), "max", "NaN");
        assertThatNullPointerException().isThrownBy(() -> scene.put(1, null, true));
        assertThat(scene.size()).isEqualTo(1);
        assertThat(seen(VIEW)).containsExactly(0);
    }

    @Test
    void badViewsAndIndexesAreRefusedByName() {
        assertRefused(
                () -> CullingView.of(Fixtures.CAMERA, Collections.nCopies(17, Fixtures.CAMERA)),
                "cascades",
                "17",
                "16");
        assertRefused(() -> VIEW.withEye(new Vec3(0, INF, 0)), "eye", "finite");
        scene.cull(VIEW, lists);
        assertRefused(() -> lists.cascade(1), "index", "[0, 1)");
        assertRefused(() -> lists.camera().get(0), "index", "[0, 0)");
    }

    @Test
    void boxesOfEveryMagnitudeMakeADeepTreeThatStillWorks() {
        SceneModel model = new SceneModel();
        for (int id = 0; id < 4000; id++) {
            float far = id < 3000 ? Math.scalb(1f, id % 70 - 25) : 0;
            int axis = id / 70 % 4;
            model.put(
                    id,
                    cube(axis == 0 ? far : 0, axis == 1 ? far : 0, axis == 2 ? -far : 0, axis == 3 ? far : 0),
                    true);
        }
        model.update(40);
        model.check(volume(new Aabb(1e-7f, -9, -9, 9, 9, 9)), List.of(Fixtures.CAMERA), -1, ORIGIN);
    }

    @Test
    void boundsGivesBackTheBoxWhereverItIsKept() {
        Aabb odd = new Aabb(NAN, -INF, 3, 4, -0f, 2);
        for (Aabb box : List.of(new Aabb(1, 2, 3, 4, 5, 6), odd, new Aabb(7, 8, 9, 10, 11, 12))) {
            scene.put(5, box, true);
            assertThat(scene.bounds(5)).isEqualTo(box);
            scene.update();
            assertThat(scene.bounds(5)).isEqualTo(box);
        }
        assertRefused(() -> scene.bounds(4), "id", "4", "unknown");
        assertRefused(() -> scene.bounds(-1), "id", "[0, 16777215]");
    }

    @Test
    void aMoveByMatrixReadsFromItsOffsetAndRefusesAShortArray() {
        float[] models = new float[19];
        System.arraycopy(Mat4.translation(new Vec3(1, 2, 3)).toColumnMajor(), 0, models, 3, 16);
        scene.put(0, AHEAD, true);
        scene.move(0, cube(0, 0, 0, 1), models, 3);
        assertRefused(() -> scene.move(0, AHEAD, models, 4), "offset", "4", "16", "model's 19");
        assertRefused(() -> scene.move(0, AHEAD, models, -1), "offset", "-1");
        assertRefused(() -> scene.move(0, AHEAD, models, Integer.MAX_VALUE), "offset");
        assertRefused(() -> scene.move(1, AHEAD, models, 0), "id", "unknown");
        assertThat(scene.bounds(0)).isEqualTo(cube(1, 2, 3, 1));
    }

    @Test
    void anOriginShiftKeepsLayersAndRangesAndRefusesANonFinitePoint() {
        scene.put(0, cube(1000, 50, 1990, 1), true);
        scene.put(1, cube(1000, 50, 1990, 1), true);
        scene.put(2, cube(1000, 50, 1990, 1), true);
        scene.setLayers(1, 2);
        scene.setDistanceRange(2, 0, 5);
        scene.update();
        scene.shiftOrigin(new Vec3(1000, 50, 2000));
        assertRefused(() -> scene.shiftOrigin(new Vec3(1, NAN, 0)), "newOrigin", "finite");
        assertThat(scene.bounds(0)).isEqualTo(AHEAD);
        assertThat(seen(VIEW.withEye(ORIGIN).withLayers(1))).containsExactly(0);
    }

    @Test
    void copyToWritesOnlyItsOwnRangeOrRefuses() {
        IdList list = Fixtures.idList(7, 8);
        int[] target = {1, 1, 1, 1};
        list.copyTo(target, 2);
        assertRefused(() -> list.copyTo(target, 3), "offset", "3", "2", "target's 4");
        assertRefused(() -> list.copyTo(target, -1), "offset", "-1");
        assertThat(target).containsExactly(1, 1, 7, 8);
        list.copyTo(target, 0);
        assertThat(target).containsExactly(7, 8, 7, 8);
    }

    @Test
    void cullUpdatesAndQueryDoesNot() {
        for (int id = 0; id < 300; id++) {
            scene.put(id, cube(id % 2 * 20 - 10, 0, -30, 1), true);
        }
        scene.query(VIEW, lists);
        int[] unfiled = lists.camera().toArray();
        scene.query(VIEW, lists);
        assertThat(lists.camera().toArray()).isEqualTo(unfiled);
        scene.cull(VIEW, lists);
        assertThat(lists.camera().toArray()).isNotEqualTo(unfiled).containsExactlyInAnyOrder(unfiled);
    }

    private int[] seen(CullingView view) {
        scene.cull(view, lists);
        return sorted(lists.camera());
    }
}
