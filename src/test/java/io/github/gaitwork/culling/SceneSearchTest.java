package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.gaitwork.Allocations;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneSearchTest {
    private static final int ALL = -1;
    private static final Vec3 EAST = new Vec3(1, 0, 0);
    private static final Aabb EVERYWHERE = new Aabb(-INF, -INF, -INF, INF, INF, INF);

    private final CullingScene scene = new CullingScene();
    private final SearchResults results = new SearchResults();

    @Test
    void resultsStartEmptyAndAnEmptySceneHasNone() {
        assertThat(results.size()).isZero();
        assertThat(inBox(EVERYWHERE)).isEmpty();
    }

    @Test
    void aRayListsBoxesByWhereItEntersThemAndThenById() {
        put(cube(20, 0, 0, 1), cube(30, 0, 0, 25), cube(6, 0, 0, 1), cube(0, 0, 0, 1), cube(-5, 0, 0, 1));
        assertThat(alongRay(ORIGIN, EAST, INF)).containsExactly(hit(3, 0), hit(1, 5), hit(2, 5), hit(0, 19));
        assertThat(alongRay(ORIGIN, new Vec3(-1, 0, 0), INF)).containsExactly(hit(3, 0), hit(4, 4));
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.MIN_VALUE, 1e-20f, 0.1f, 1, 49, 3e38f})
    void aRaysLengthAndDistancesAreInWorldUnitsWhateverItsDirectionsLength(float scale) {
        put(new Aabb(0, -1, -1, 2, 1, 1));
        Vec3 origin = new Vec3(-1, 0, 0);
        assertThat(alongRay(origin, new Vec3(scale, 0, 0), 1)).containsExactly(hit(0, 1));
        assertThat(alongRay(origin, new Vec3(scale, 0, 0), Math.nextDown(1f))).isEmpty();
    }

    @Test
    void aRayTouchesAFaceAnEdgeACornerAndAFlatBox() {
        put(new Aabb(2, 0, 0, 3, 1, 1), new Aabb(5, -1, -1, 5, 1, 1), new Aabb(7, 0, -1, 8, 0, 1), cube(9, 0, 0, 0));
        assertThat(alongRay(ORIGIN, new Vec3(1, -0f, 0), 9))
                .containsExactly(hit(0, 2), hit(1, 5), hit(2, 7), hit(3, 9));
        scene.clear();
        put(new Aabb(3, -9, -1, 9, 4, 1), new Aabb(3, -9, -1, 9, Math.nextDown(4f), 1));
        assertThat(alongRay(ORIGIN, new Vec3(3, 4, 0), 5)).containsExactly(hit(0, 5));
        assertThat(alongRay(ORIGIN, new Vec3(147, 196, 0), INF)).containsExactly(hit(0, 5));
    }

    @Test
    void aRayOrSphereOfNoSizeFindsTheBoxesThatHoldItsPoint() {
        put(cube(1, 0, 0, 1), cube(-1, 0, 0, 1), cube(3, 0, 0, 1));
        assertThat(alongRay(ORIGIN, EAST, 0)).containsExactly(hit(0, 0), hit(1, 0));
        assertThat(inSphere(ORIGIN, -0f)).containsExactly(hit(0, 0), hit(1, 0));
    }

    @Test
    void aSphereMeasuresToTheNearestPointAndMissesTheCornersOfItsBounds() {
        put(new Aabb(3, 4, -1, 9, 9, 1), cube(5, 5, 0, 1), cube(0, 0, -3, 1), cube(9, 0, 0, 50));
        assertThat(inSphere(ORIGIN, 5)).containsExactly(hit(3, 0), hit(2, 2), hit(0, 5));
        assertThat(inSphere(ORIGIN, INF)).hasSize(4);
    }

    @Test
    void aBoxListsWhatItTouchesByIdAndMayBeOpenOrEmpty() {
        put(cube(9, 0, 0, 1), cube(2, 2, 2, 1), cube(0, 0, 0, 50), cube(0, -9, 0, 1));
        assertThat(inBox(cube(0, 0, 0, 1))).containsExactly(hit(1, 0), hit(2, 0));
        assertThat(inBox(new Aabb(4, -1, -1, NAN, 1, 1))).containsExactly(hit(0, 0), hit(2, 0));
        assertThat(inBox(new Aabb(-1, -INF, -1, 1, 0, 1))).containsExactly(hit(2, 0), hit(3, 0));
        assertThat(inBox(new Aabb(1, 0, 0, -1, 0, 0))).isEmpty();
        assertThat(inBox(new Aabb(0, 1, 0, 0, -1, 0))).isEmpty();
        assertThat(inBox(new Aabb(0, 0, 1, 0, 0, -1))).isEmpty();
        assertThat(inBox(Aabb.EMPTY)).isEmpty();
    }

    @Test
    void anEmptyBoxIsNeverFoundAndASkyIsFoundAtDistanceZero() {
        put(Aabb.EMPTY, new Aabb(1, -1, -1, -1, 1, 1), EVERYWHERE, new Aabb(4, NAN, NAN, NAN, NAN, NAN));
        assertThat(inBox(EVERYWHERE)).containsExactly(hit(2, 0), hit(3, 0));
        assertThat(inSphere(ORIGIN, INF)).containsExactly(hit(2, 0), hit(3, 4));
        assertThat(alongRay(ORIGIN, EAST, INF)).containsExactly(hit(2, 0), hit(3, 4));
        assertThat(alongRay(ORIGIN, Fixtures.UP, INF)).containsExactly(hit(2, 0));
    }

    @Test
    void onlyLayersFilterASearch() {
        put(cube(100, 0, 0, 1), cube(100, 0, 0, 1), cube(100, 0, 0, 1));
        scene.setLayers(0, 0b01);
        scene.setLayers(1, 0b10);
        scene.setDistanceRange(1, 0, 1);
        scene.setLods(2, Lods.of(1));
        scene.findAlongRay(ORIGIN, EAST, INF, 0b10, results);
        assertThat(Hit.all(results)).containsExactly(hit(1, 99));
        scene.findInSphere(ORIGIN, INF, 0b01, results);
        assertThat(Hit.all(results)).containsExactly(hit(0, 99), hit(2, 99));
        scene.findInBox(EVERYWHERE, 0, results);
        assertThat(results.size()).isZero();
    }

    @Test
    void theHighestIdIsReportedWhole() {
        scene.put(16_777_215, cube(3, 0, 0, 1), false);
        assertThat(inSphere(ORIGIN, 2)).containsExactly(hit(16_777_215, 2));
    }

    @Test
    void editsAndRefusalsLeaveEarlierResults() {
        put(cube(3, 0, 0, 1));
        inSphere(ORIGIN, 9);
        scene.clear();
        assertRefused(() -> inSphere(new Vec3(0, NAN, 0), 1), "center", "NaN", "finite");
        assertRefused(() -> inSphere(ORIGIN, -1), "radius", "-1.0", "from 0 to infinity");
        assertRefused(() -> inSphere(ORIGIN, NAN), "radius", "NaN");
        assertRefused(() -> alongRay(new Vec3(INF, 0, 0), EAST, 1), "origin", "Infinity");
        assertRefused(() -> alongRay(ORIGIN, new Vec3(0, -0f, 0), 1), "direction", "not zero");
        assertRefused(() -> alongRay(ORIGIN, new Vec3(0, 0, INF), 1), "direction", "finite");
        assertRefused(() -> alongRay(ORIGIN, EAST, -1), "length", "-1.0");
        assertRefused(() -> alongRay(ORIGIN, EAST, NAN), "length", "NaN");
        assertThatNullPointerException().isThrownBy(() -> inBox(null));
        assertRefused(() -> results.id(1), "index", "[0, 1)");
        assertRefused(() -> results.distance(-1), "index", "-1");
        assertThat(Hit.all(results)).containsExactly(hit(0, 2));
    }

    @Test
    void warmSearchesAllocateNothing() {
        Random random = new Random(1);
        for (int id = 0; id < 10_000; id++) {
            scene.put(id, Fixtures.box(random, 100, 5), false);
            scene.setLayers(id, 1 + id % 3);
            scene.update();
        }
        assertThat(Allocations.whenWarm(() -> {
                    scene.findInBox(EVERYWHERE, 1, results);
                    scene.findAlongRay(ORIGIN, EAST, INF, 1, results);
                    scene.findInSphere(ORIGIN, 90, 1, results);
                }))
                .isZero();
        assertThat(results.size()).isGreaterThan(1000);
    }

    private void put(Aabb... boxes) {
        for (int id = 0; id < boxes.length; id++) {
            scene.put(id, boxes[id], id % 2 == 0);
        }
    }

    private List<Hit> inBox(Aabb box) {
        scene.findInBox(box, ALL, results);
        return Hit.all(results);
    }

    private List<Hit> inSphere(Vec3 center, float radius) {
        scene.findInSphere(center, radius, ALL, results);
        return Hit.all(results);
    }

    private List<Hit> alongRay(Vec3 origin, Vec3 direction, float length) {
        scene.findAlongRay(origin, direction, length, ALL, results);
        return Hit.all(results);
    }

    private static Hit hit(int id, float distance) {
        return new Hit(id, distance);
    }
}
