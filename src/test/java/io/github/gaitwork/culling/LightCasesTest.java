package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.CAMERA;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.RIGHT_ANGLE;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.sorted;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Unless a test says otherwise, the eye is at the origin and looks down -Z, 90 degrees square, from 1 to 100. */
class LightCasesTest {
    private static final int PLUS_X = 0;
    private static final int MINUS_X = 1;
    private static final int PLUS_Y = 2;
    private static final int MINUS_Y = 3;
    private static final int PLUS_Z = 4;
    private static final int MINUS_Z = 5;
    private static final CullingView VIEW = CullingView.of(CAMERA, List.of());
    private static final ShadowLight AHEAD = ShadowLight.point(new Vec3(0, 0, -20), 10);
    private static final ShadowLight SPOT = ShadowLight.spot(new Vec3(0, 0, -20), new Vec3(0, 0, -1), RIGHT_ANGLE, 10);

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    @Test
    void aCasterBetweenALightBehindTheCameraAndTheViewIsShadowOnly() {
        scene.put(0, cube(0, 0, 2, 0.5f), true);

        cull(ShadowLight.point(new Vec3(0, 0, 5), 30));

        assertThat(lists.visibility(0)).isEqualTo(Visibility.SHADOW_ONLY);
        assertThat(facesHolding(0)).containsExactly(MINUS_Z);
        assertThat(lists.faceNeeded(0, PLUS_Z)).isFalse();
    }

    @Test
    void aLightThatCannotReachTheViewNeedsNoFace() {
        scene.put(0, cube(0, 0, 50, 1), true);

        cull(ShadowLight.point(new Vec3(0, 0, 50), 10));

        assertThat(neededFaces()).isEmpty();
        assertThat(facesHolding(0)).isEmpty();
        assertThat(lists.visibility(0)).isEqualTo(Visibility.CULLED);
    }

    @Test
    void aBoxAroundTheLightIsInAllSixFaces() {
        scene.put(0, cube(0, 0, -20, 1), true);

        cull(AHEAD);

        assertThat(facesHolding(0)).containsExactly(0, 1, 2, 3, 4, 5);
    }

    @Test
    void aBoxInTheCubesCornerButBeyondTheRangeIsInNoFace() {
        scene.put(0, cube(8, 8, -20, 0.5f), true);

        cull(AHEAD);

        assertThat(neededFaces()).hasSize(6);
        assertThat(facesHolding(0)).isEmpty();
    }

    @Test
    void aCasterOnALayerThatOnlyTheShadowMaskHasIsShadowOnly() {
        scene.put(0, cube(0, 0, -3, 0.5f), true);
        scene.setLayers(0, 2);
        CullingView sunny = CullingView.of(Fixtures.camera(Mat4.IDENTITY, PROJECTION))
                .withSun(CascadeFixtures.DOWN, CascadeFixtures.DEFAULTS);

        scene.cull(sunny.withLayers(1).withShadowLayers(3), lists);

        assertThat(lists.visibility(0)).isEqualTo(Visibility.SHADOW_ONLY);
        assertThat(lists.cascade(0).toArray()).containsExactly(0);
    }

    @Test
    void touchingTheRangeOrTheSeamOfTwoFacesCounts() {
        scene.put(0, new Aabb(10, 0, -20, 11, 1, -19), true);
        scene.put(1, new Aabb(Math.nextUp(10f), 0, -20, 11, 1, -19), true);
        scene.put(2, cube(3, 3, -20, 0), true);
        scene.put(3, cube(-3, -3, -23, 0), true);
        scene.put(4, cube(3, Math.nextDown(3f), -20, 0), true);

        cull(AHEAD);

        assertThat(facesHolding(0)).containsExactly(PLUS_X);
        assertThat(facesHolding(1)).isEmpty();
        assertThat(facesHolding(2)).containsExactly(PLUS_X, PLUS_Y);
        assertThat(facesHolding(3)).containsExactly(MINUS_X, MINUS_Y, MINUS_Z);
        assertThat(facesHolding(4)).containsExactly(PLUS_X);
    }

    @Test
    void aSpotHoldsWhatTouchesItsApexOrASideAndNothingBehindIt() {
        scene.put(0, cube(0, 0, -20, 0), true);
        scene.put(1, cube(4, -4, -24, 0), true);
        scene.put(2, cube(4.001f, 0, -24, 0), true);
        scene.put(3, new Aabb(-5, -5, -19.5f, 5, 5, -19), true);

        cull(SPOT);

        assertThat(sorted(lists.light(0, 0))).containsExactly(0, 1);
    }

    @Test
    void aSpotOfHugeRangeStillLeavesOutAnUnboundedBoxBehindIt() {
        scene.put(0, new Aabb(-1, -1, -19, 1, 1, INF), true);
        scene.put(1, new Aabb(-1, -1, -21, 1, 1, INF), true);

        cull(ShadowLight.spot(SPOT.position(), SPOT.direction(), 1, Float.MAX_VALUE));

        assertThat(lists.light(0, 0).toArray()).containsExactly(1);
    }

    @Test
    void anOpenBoundReachesEveryFaceOnItsSideAndAnEmptyBoxNone() {
        scene.put(0, new Aabb(NAN, -5, NAN, NAN, -4, NAN), true);
        scene.put(1, new Aabb(2, -1, -21, INF, 1, -19), true);
        scene.put(2, new Aabb(1, -1, -21, -1, 1, -19), true);

        cull(AHEAD);

        assertThat(facesHolding(0)).containsExactly(PLUS_X, MINUS_X, MINUS_Y, PLUS_Z, MINUS_Z);
        assertThat(facesHolding(1)).containsExactly(PLUS_X);
        assertThat(facesHolding(2)).isEmpty();
    }

    @Test
    void aFaceThatOnlyTouchesTheViewIsNeeded() {
        CullingView rightHalf = CullingView.of(Frustum.of(List.of(new Plane(2, 0, 0, 0))), List.of());

        scene.cull(rightHalf.withLights(List.of(ShadowLight.point(new Vec3(-10, 0, 0), 10))), lists);
        assertThat(neededFaces()).containsExactly(PLUS_X);

        scene.cull(rightHalf.withLights(List.of(ShadowLight.point(ORIGIN, 10))), lists);
        assertThat(neededFaces()).hasSize(6);
    }

    @Test
    void aLampNeedNotShadowItselfAndOnlyCastersAreListed() {
        scene.put(0, cube(0, 0, -25, 1), true);
        scene.put(1, cube(0, 0, -25, 1), true);
        scene.put(2, cube(0, 0, -25, 1), false);
        scene.setLayers(1, 4);

        cull(SPOT.withLayers(~4), SPOT, SPOT.withLayers(0));

        assertThat(sorted(lists.light(0, 0))).containsExactly(0);
        assertThat(sorted(lists.light(1, 0))).containsExactly(0, 1);
        assertThat(sorted(lists.light(2, 0))).isEmpty();
        assertThat(lists.faceNeeded(2, 0)).isTrue();
    }

    @Test
    void aFaceThatIsNoLongerNeededLosesItsList() {
        scene.put(0, cube(0, 0, -20, 1), true);
        cull(AHEAD);

        cull(ShadowLight.point(new Vec3(0, 0, 50), 10));

        assertThat(facesHolding(0)).isEmpty();
    }

    @Test
    void aViewTakesUpTo1024Lights() {
        scene.put(7, cube(0, 0, -25, 1), true);

        scene.cull(VIEW.withLights(Collections.nCopies(1024, AHEAD)), lists);

        assertThat(lists.light(1023, MINUS_Z).toArray()).containsExactly(7);
        assertRefused(() -> VIEW.withLights(Collections.nCopies(1025, AHEAD)), "lights is 1025", "[0, 1024]");
    }

    @Test
    void theListsRefuseALightOrAFaceThatTheLastViewLacked() {
        assertRefused(() -> lists.light(0, 0), "light is 0", "[0, 0)");
        cull(AHEAD, AHEAD, AHEAD);

        cull(AHEAD, SPOT);

        assertRefused(() -> lists.light(2, 0), "light is 2", "[0, 2)");
        assertRefused(() -> lists.faceNeeded(-1, 0), "light is -1");
        assertRefused(() -> lists.light(0, 6), "face is 6", "[0, 5]");
        assertRefused(() -> lists.light(0, -1), "face is -1");
        assertRefused(() -> lists.faceNeeded(1, 1), "face is 1", "[0, 0]");
    }

    private void cull(ShadowLight... lights) {
        scene.cull(VIEW.withLights(List.of(lights)), lists);
    }

    private int[] neededFaces() {
        return IntStream.range(0, 6).filter(face -> lists.faceNeeded(0, face)).toArray();
    }

    private int[] facesHolding(int id) {
        return IntStream.range(0, 6)
                .filter(face -> IntStream.of(lists.light(0, face).toArray()).anyMatch(listed -> listed == id))
                .toArray();
    }
}
