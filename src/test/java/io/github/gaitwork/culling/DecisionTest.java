package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;
import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.RIGHT_ANGLE;
import static io.github.gaitwork.culling.Fixtures.UP;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.frustum;
import static io.github.gaitwork.culling.Fixtures.reversed;
import static io.github.gaitwork.culling.Fixtures.sorted;
import static io.github.gaitwork.culling.Fixtures.square;
import static io.github.gaitwork.culling.Fixtures.volume;
import static io.github.gaitwork.culling.Visibility.CAMERA;
import static io.github.gaitwork.culling.Visibility.CULLED;
import static io.github.gaitwork.culling.Visibility.SHADOW_ONLY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each verdict is checked on the one-object path and on a scene, both before and after its objects settle. */
class DecisionTest {
    private static final Aabb AHEAD = cube(0, 0, -10, 1);
    private static final Aabb BEHIND = cube(0, 0, 10, 1);
    private static final List<Frustum> EVERYWHERE = List.of(volume(cube(0, 0, 0, 1000)));

    @Test
    void aLongOrInfiniteDepthRangeDoesNotCullEverything() {
        assertSeen(square(0.01f, 2000), AHEAD, CAMERA);
        assertSeen(square(0.05f, 1e7f), AHEAD, CAMERA);
        assertSeen(square(1, INF), AHEAD, CAMERA);
        assertSeen(reversed(square(1, INF), ZERO_TO_ONE), AHEAD, CAMERA);
    }

    @Test
    void reversedDepthKeepsItsFarPlane() {
        assertSeen(reversed(PROJECTION, ZERO_TO_ONE), cube(0, 0, -150, 1), CULLED);
    }

    @Test
    void theNearPlaneFollowsTheDepthRange() {
        assertSeen(PROJECTION, cube(0, 0, -0.7f, 0.1f), CULLED);
        Mat4 openGl = Mat4.perspective(RIGHT_ANGLE, 1, 1, 100, MINUS_ONE_TO_ONE);
        assertVerdict(Frustum.fromMatrix(openGl, MINUS_ONE_TO_ONE), List.of(), cube(0, 0, -1.4f, 0.1f), CAMERA);
    }

    @Test
    void anOrthographicCameraSeesItsWholeWidthAndNothingBehind() {
        Mat4 flat = Mat4.orthographic(-10, 10, -10, 10, 0, 100, ZERO_TO_ONE);
        assertSeen(flat, cube(9, 0, -2, 0.5f), CAMERA);
        assertSeen(flat, cube(0, 0, 50, 1), CULLED);
    }

    @Test
    void aMirroredModelIsNotCulled() {
        Mat4 model = Mat4.translation(new Vec3(11, 0, -10))
                .multiply(Mat4.rotationY(RIGHT_ANGLE / 2))
                .multiply(Mat4.scaling(new Vec3(1, 1, -1)));
        assertThat(classify(Fixtures.CAMERA, model, cube(0, 0, 0, 1), MaterialType.PBR))
                .isEqualTo(CAMERA);
        assertThat(Culling.visibleInFrustum(Fixtures.CAMERA, model, cube(0, 0, 0, 1)))
                .isTrue();
        assertThat(Culling.visibleInFrustum(Fixtures.CAMERA, model, cube(0, 0, 0, 0.1f)))
                .isFalse();
    }

    @Test
    void aFlatFloorWithEveryCornerOffScreenIsKept() {
        assertSeen(PROJECTION, new Aabb(-7500, -2, -7500, 7500, -2, 7500), CAMERA);
    }

    @Test
    void aBoxThatNoSinglePlaneSeparatesIsKept() {
        assertSeen(PROJECTION, new Aabb(101, -1, -200, 300, 1, -50), CAMERA);
    }

    @Test
    void oddBoxesDoNotHideTheirNeighbours() {
        List<Aabb> boxes = List.of(
                cube(NAN, NAN, NAN, 0),
                cube(0, 0, 0, INF),
                new Aabb(-INF, -2, -INF, INF, -2, INF),
                new Aabb(0, 0, -INF, INF, INF, -10),
                Aabb.EMPTY,
                AHEAD);
        CullingScene scene = new CullingScene();
        for (int id = 0; id < boxes.size(); id++) {
            scene.put(id, boxes.get(id), true);
        }
        DrawLists lists = new DrawLists();
        scene.cull(CullingView.of(Fixtures.CAMERA, EVERYWHERE), lists);
        assertThat(sorted(lists.camera())).containsExactly(0, 1, 2, 3, 5);
        assertThat(sorted(lists.shadowOnly())).isEmpty();
    }

    @Test
    void aCameraAMillionUnitsOutSeesWhatIsAhead() {
        Vec3 eye = new Vec3(1e6f, 0, 0);
        for (int degrees = 0; degrees < 360; degrees++) {
            float x = eye.x() + 50 * (float) Math.cos(Math.toRadians(degrees));
            float z = 50 * (float) Math.sin(Math.toRadians(degrees));
            Frustum camera = frustum(square(0.1f, 1000).multiply(Mat4.lookAt(eye, new Vec3(x, 0, z), UP)));
            assertThat(classify(camera, Mat4.IDENTITY, cube(x, 0, z, 1), MaterialType.PBR))
                    .as("%d degrees", degrees)
                    .isEqualTo(CAMERA);
        }
    }

    @Test
    void aBackdropIsCulledWhereItIsDrawnNotWhereItWasAuthored() {
        Vec3 eye = new Vec3(0, 0, 905);
        Frustum camera = frustum(PROJECTION.multiply(Mat4.lookAt(eye, ORIGIN, UP)));
        Aabb box = cube(0, 0, -10, 2);
        assertThat(classify(camera, Mat4.IDENTITY, box, MaterialType.BACKDROP)).isEqualTo(CULLED);
        for (MaterialType material : MaterialType.values()) {
            assertThat(classify(camera, Culling.cameraLockedModel(material, Mat4.IDENTITY, eye), box, material))
                    .isEqualTo(material == MaterialType.BACKDROP ? CAMERA : CULLED);
        }
    }

    @Test
    void aLockedBackdropIsScaledBeforeItIsMoved() {
        Mat4 locked =
                Culling.cameraLockedModel(MaterialType.BACKDROP, Mat4.scaling(new Vec3(2, 2, 2)), new Vec3(5, 0, 0));
        assertThat(cube(0, 0, 0, 1).transform(locked)).isEqualTo(cube(5, 0, 0, 2));
    }

    @ParameterizedTest
    @CsvSource({
        "PBR, false, 0.99, SHADOW_ONLY",
        "PBR, false, 0.98, CULLED",
        "PBR, false, NaN, CULLED",
        "PBR, true, 1, CULLED",
        "BAKED_LIT, false, 1, SHADOW_ONLY",
        "WATER, false, 1, SHADOW_ONLY",
        "UNLIT, false, 1, CULLED",
        "SKYBOX, false, 1, CULLED",
        "BACKDROP, false, 1, CULLED",
        "BACKDROP_PLACED, false, 1, CULLED",
        "GRID, false, 1, CULLED"
    })
    void offScreenOnlyOpaqueLitMaterialsAreKept(
            MaterialType material, boolean transparent, float alpha, Visibility offScreen) {
        assertThat(Culling.classifyVisibilityWorld(Fixtures.CAMERA, EVERYWHERE, BEHIND, material, transparent, alpha))
                .isEqualTo(offScreen);
        assertThat(Culling.classifyVisibilityWorld(Fixtures.CAMERA, EVERYWHERE, AHEAD, material, transparent, alpha))
                .isEqualTo(CAMERA);
    }

    @Test
    void aCasterOverheadIsKeptHoweverHighAndOneBelowIsNot() {
        List<Frustum> cascades = fitted(new Vec3(0, -1, 0));
        assertVerdict(Fixtures.CAMERA, cascades, cube(0, 30, -10, 1), SHADOW_ONLY);
        assertVerdict(Fixtures.CAMERA, cascades, cube(0, 700, -10, 1), SHADOW_ONLY);
        assertVerdict(Fixtures.CAMERA, cascades, cube(0, -30, -10, 1), CULLED);
    }

    @Test
    void lightAlongAnEdgeOfTheFrustumKeepsItsCasters() {
        assertVerdict(Fixtures.CAMERA, fitted(new Vec3(1, -1, -1)), cube(-40, 40, 30, 1), SHADOW_ONLY);
    }

    @Test
    void aNanBoundOpensOnlyItsOwnSide() {
        assertSeen(PROJECTION, new Aabb(-1, -1, NAN, 1, 1, 10), CAMERA);
        assertSeen(PROJECTION, new Aabb(-1, -1, 9, 1, 1, NAN), CULLED);
        assertSeen(PROJECTION, new Aabb(NAN, NAN, 9, NAN, NAN, 10), CULLED);
    }

    @Test
    void aNanAnywhereInAModelMatrixKeepsTheObject() {
        for (int i = 0; i < 16; i++) {
            float[] values = Mat4.IDENTITY.toColumnMajor();
            values[i] = NAN;
            assertThat(classify(Fixtures.CAMERA, Mat4.fromColumnMajor(values), BEHIND, MaterialType.PBR))
                    .isEqualTo(CAMERA);
        }
    }

    @Test
    void touchingCountsAsVisible() {
        assertSeen(PROJECTION, new Aabb(10, 0, -10, 11, 0, -9), CAMERA);
        assertSeen(PROJECTION, new Aabb(10.001f, 0, -10, 11, 0, -9), CULLED);
        assertSeen(PROJECTION, cube(0, 0, -1, 0), CAMERA);
        Frustum room = volume(cube(0, 0, 0, 10));
        assertVerdict(room, List.of(), new Aabb(10, -INF, 0, 11, INF, 1), CAMERA);
        assertVerdict(room, List.of(), new Aabb(-11, -INF, 0, -10, INF, 1), CAMERA);
    }

    @Test
    void nullIsRefusedEvenWhereTheAnswerDoesNotNeedIt() {
        assertThatNullPointerException()
                .isThrownBy(() ->
                        Culling.classifyVisibilityWorld(Fixtures.CAMERA, null, AHEAD, MaterialType.PBR, false, 1));
        assertThatNullPointerException().isThrownBy(() -> Culling.castsShadow(null, true, 0));
        assertThatNullPointerException()
                .isThrownBy(() -> Culling.cameraLockedModel(MaterialType.PBR, Mat4.IDENTITY, null));
    }

    private static List<Frustum> fitted(Vec3 light) {
        return Fixtures.fittedCascades(
                Fixtures.camera(), light, ShadowCascades.builder().build());
    }

    private static Visibility classify(Frustum camera, Mat4 model, Aabb local, MaterialType material) {
        return Culling.classifyVisibility(camera, List.of(), model, local, material, false, 1);
    }

    private static void assertSeen(Mat4 viewProjection, Aabb box, Visibility expected) {
        assertVerdict(frustum(viewProjection), List.of(), box, expected);
    }

    private static void assertVerdict(Frustum camera, List<Frustum> cascades, Aabb box, Visibility expected) {
        assertThat(Culling.classifyVisibilityWorld(camera, cascades, box, MaterialType.PBR, false, 1))
                .isEqualTo(expected);
        CullingScene scene = new CullingScene();
        DrawLists lists = new DrawLists();
        IntStream.range(0, 1000).forEach(id -> scene.put(id, box, true));
        for (int frame = 0; frame < 5; frame++) {
            scene.cull(CullingView.of(camera, cascades), lists);
            assertThat(IntStream.range(0, 1000).mapToObj(lists::visibility)).containsOnly(expected);
        }
    }
}
