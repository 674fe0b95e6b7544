package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.CullReason.OUTSIDE_FRUSTUM;
import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;
import static io.github.gaitwork.culling.DepthRange.ONE_TO_ZERO;
import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.RIGHT_ANGLE;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.sorted;
import static io.github.gaitwork.culling.OcclusionFixtures.BEHIND_WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.at;
import static io.github.gaitwork.culling.OcclusionFixtures.putOccluder;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What a camera reads from its matrices, and what it refuses. JOML builds the projections. */
class CullingCameraTest {
    private static final Mat4 UNDEFINED = Fixtures.times(PROJECTION, NAN);

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    @Test
    void itKnowsItsEyeAndWhichWayItLooksUnderEveryProjection() {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            RandomCamera known = RandomCamera.next(random, 50);
            CullingCamera camera = known.ofSize(640, 480);
            Matrix4d toWorld = RayCaster.matrix(known.view()).invert();
            Vector3d forward = toWorld.transformDirection(new Vector3d(0, 0, known.leftHanded() ? 1 : -1));
            assertThat(distance(camera.eye(), toWorld.getTranslation(new Vector3d())))
                    .isLessThan(1e-4);
            assertThat(distance(camera.forward(), forward)).as("%s", known).isLessThan(1e-5);
            assertThat(camera.frustum()).isEqualTo(known.frustum());
            assertThat(List.of(camera.view(), camera.projection(), camera.viewProjection()))
                    .containsExactly(known.view(), known.projection(), known.viewProjection());
            assertThat(List.<Object>of(camera.depthRange(), camera.width(), camera.height()))
                    .containsExactly(known.depth(), 640, 480);
        }
    }

    @Test
    void aScaledAndMirroredViewStillGivesItsEyeAndAUnitForward() {
        Mat4 view = Mat4.scaling(new Vec3(-4, 4, 4)).multiply(at(-1, -2, -3));
        CullingCamera camera = Fixtures.camera(view, PROJECTION);
        assertThat(distance(camera.eye(), new Vector3d(1, 2, 3))).isZero();
        assertThat(distance(camera.forward(), new Vector3d(0, 0, -1))).isZero();
    }

    @Test
    void aJitteredProjectionDecidesWhatIsOnScreen() {
        scene.put(0, cube(10.05f, 0, -10, 0), false);
        assertThat(seenBy(Fixtures.camera())).isEmpty();
        assertThat(seenBy(Fixtures.camera(Mat4.IDENTITY, at(-0.01f, 0, 0).multiply(PROJECTION))))
                .containsExactly(0);
    }

    @Test
    void eachSideMayHaveUpTo16384Pixels() {
        putOccluder(scene, 0, WALL);
        scene.put(1, BEHIND_WALL, false);
        assertThat(seenBy(sized(16_384, 64))).containsExactly(0);
        assertThat(seenBy(sized(64, 16_384))).containsExactly(0);
        assertThat(sized(16_384, 16_384).width()).isEqualTo(16_384);
        assertRefused(() -> sized(16_385, 1), "width is 16385", "[0, 16384]");
        assertRefused(() -> sized(1, 16_385), "height is 16385", "[0, 16384]");
        assertRefused(() -> sized(-1, 0), "width is -1");
        assertRefused(() -> sized(0, -1), "height is -1");
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0, 1080", "1920, 0"})
    void aMinimisedWindowTakesAnyMatricesAndListsNothing(int width, int height) {
        putOccluder(scene, 0, WALL);
        scene.put(1, BEHIND_WALL, true);
        scene.setLods(1, Lods.byScreenHeight(0.5f, 0));
        scene.put(2, new Aabb(-INF, -INF, -INF, INF, INF, INF), true);
        scene.put(3, cube(NAN, NAN, NAN, 1), true);
        Mat4 noAspect = Fixtures.of(new Matrix4f().perspective(1, (float) width / height, 1, 100));
        List<Mat4> matrices = List.of(
                Mat4.IDENTITY,
                PROJECTION,
                UNDEFINED,
                noAspect,
                Fixtures.times(PROJECTION, 0),
                PROJECTION.multiply(Mat4.rotationX(1)));
        for (Mat4 view : matrices) {
            for (Mat4 projection : matrices) {
                scene.cull(withEverything(Fixtures.camera()), lists);
                assertThat(lists.cascades()).isNotEmpty();
                CullingCamera camera = CullingCamera.of(view, projection, ONE_TO_ZERO, width, height);

                scene.cull(withEverything(camera.withClipPlane(new Plane(0, 1, 0, 9))), lists);

                assertThat(List.of(lists.camera(), lists.shadowOnly(), lists.light(0, 0)))
                        .hasToString("[[], [], []]");
                assertThat(lists.cascades()).isEmpty();
                assertThat(lists.cascadeCount()).isZero();
                assertThat(lists.lightNeeded(0)).isFalse();
                assertThat(lists.occlusion().hides(BEHIND_WALL)).isFalse();
                assertThat(IntStream.range(0, 4).mapToObj(id -> scene.explain(id, lists)))
                        .containsOnly(OUTSIDE_FRUSTUM);
                assertThat(camera.frustum().intersects(cube(0, 0, 0, 1e30f))).isFalse();
                assertThat(camera.toString()).contains(width + " x " + height);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void underEveryRangeAWallHidesWhatIsBehindItAndNotWhatIsInFront(DepthRange depth) {
        putOccluder(scene, 0, WALL.twoSided());
        scene.put(1, cube(0, 0, -5, 1), false);
        scene.put(2, BEHIND_WALL, false);
        scene.put(3, cube(8, 0, -90, 1), false);
        scene.put(4, cube(8, 0, -110, 1), false);
        scene.put(5, cube(0, 0, 15, 1), false);
        assertThat(seenBy(atOrigin(perspective(100, depth), depth))).containsExactly(0, 1);
        assertThat(seenBy(atOrigin(perspective(INF, depth), depth))).containsExactly(0, 1);
        assertThat(seenBy(atOrigin(orthographic(0, 100, depth), depth))).containsExactly(0, 1, 3);
        assertThat(seenBy(atOrigin(orthographic(-20, 100, depth), depth))).containsExactly(0, 1, 3, 5);
        assertThat(seenBy(atOrigin(orthographic(-100, 30, depth), depth))).containsExactly(0, 1, 5);
    }

    /** A depth from 0 to 1 is also one from -1 to 1 with a nearer near plane, so there the advice keeps the given interval. */
    @ParameterizedTest
    @CsvSource({
        "ONE_TO_ZERO, ZERO_TO_ONE, ONE_TO_ZERO",
        "ONE_TO_ZERO, MINUS_ONE_TO_ONE, ONE_TO_ZERO",
        "ONE_TO_MINUS_ONE, MINUS_ONE_TO_ONE, ONE_TO_MINUS_ONE",
        "ONE_TO_MINUS_ONE, ZERO_TO_ONE, ONE_TO_MINUS_ONE",
        "ZERO_TO_ONE, ONE_TO_ZERO, ZERO_TO_ONE",
        "MINUS_ONE_TO_ONE, ONE_TO_MINUS_ONE, MINUS_ONE_TO_ONE",
        "ZERO_TO_ONE, ONE_TO_MINUS_ONE, MINUS_ONE_TO_ONE",
        "MINUS_ONE_TO_ONE, ONE_TO_ZERO, ZERO_TO_ONE"
    })
    void aPerspectiveThatRunsTheOtherWayIsRefusedWithTheConstantToUse(
            DepthRange built, DepthRange given, DepthRange advised) {
        for (float far : new float[] {2.5f, 100, 1e6f, INF}) {
            Mat4 rightHanded = perspective(far, built);
            Mat4 leftHanded = rightHanded.multiply(Mat4.scaling(new Vec3(1, 1, -1)));
            Mat4 jittered = at(0.001f, -0.001f, 0).multiply(rightHanded);
            for (Mat4 projection : List.of(rightHanded, leftHanded, jittered, Mat4.perspective(1, 1, 1, far, built))) {
                assertRefused(
                        () -> atOrigin(projection, given),
                        "depth is " + given + " but must be " + advised + ",",
                        "runs the other way");
                assertThat(atOrigin(projection, advised).depthRange()).isEqualTo(advised);
            }
        }
    }

    @Test
    void aPerspectiveWhoseIntervalDoesNotShowIsRefusedWithBothConstants() {
        assertRefused(
                () -> atOrigin(perspective(100, DepthRange.MINUS_ONE_TO_ONE), DepthRange.ONE_TO_ZERO),
                "must be ZERO_TO_ONE, or MINUS_ONE_TO_ONE");
    }

    @ParameterizedTest
    @CsvSource({
        "ZERO_TO_ONE, ONE_TO_ZERO",
        "ONE_TO_ZERO, ZERO_TO_ONE",
        "MINUS_ONE_TO_ONE, ONE_TO_MINUS_ONE",
        "ONE_TO_MINUS_ONE, MINUS_ONE_TO_ONE"
    })
    void anOrthographicVolumeBehindItsEyeIsRefusedAndOneThatStraddlesItGoesByTheRange(
            DepthRange built, DepthRange given) {
        for (float near : new float[] {0, 0.1f, 50}) {
            assertRefused(
                    () -> atOrigin(orthographic(near, 100, built), given),
                    "depth is " + given + " but must be " + built + ",",
                    "behind its eye");
        }
        assertThat(atOrigin(orthographic(-20, 100, built), built).forward().z()).isEqualTo(-1);
        assertThat(atOrigin(orthographic(-20, 100, built), given).forward().z()).isEqualTo(1);
    }

    @Test
    void aFrustumNeedsOnlyTheIntervalOfItsRange() {
        for (DepthRange depth : List.of(ZERO_TO_ONE, MINUS_ONE_TO_ONE)) {
            Mat4 projection = perspective(100, Fixtures.reversed(depth));
            Frustum frustum = Frustum.fromMatrix(projection, depth);
            assertThat(frustum).isEqualTo(Frustum.fromMatrix(projection, Fixtures.reversed(depth)));
            assertThat(Stream.of(0.9f, 1.1f, 99f, 101f).map(z -> frustum.contains(new Vec3(0, 0, -z))))
                    .containsExactly(false, true, true, false);
        }
    }

    @Test
    void viewBobbingInTheProjectionIsRefusedWithItsCure() {
        putOccluder(scene, 0, WALL);
        scene.put(1, BEHIND_WALL, false);
        for (Mat4 turn : List.of(Mat4.rotationX(0.002f), Mat4.rotationY(-0.002f))) {
            Mat4 bobbing = at(0.02f, -0.05f, 0).multiply(Mat4.rotationZ(0.01f)).multiply(turn);
            assertRefused(
                    () -> Fixtures.camera(Mat4.IDENTITY, PROJECTION.multiply(bobbing)),
                    "projection is",
                    "view bobbing",
                    "to the view matrix");
            assertThat(seenBy(Fixtures.camera(bobbing, PROJECTION))).containsExactly(0);
        }
    }

    /** A quarter turn puts the wide side of the screen along the world's y. */
    @Test
    void aRollInTheProjectionIsAccepted() {
        putOccluder(scene, 0, WALL);
        scene.put(1, BEHIND_WALL, false);
        scene.put(2, cube(30, 0, -20, 1), false);
        scene.put(3, cube(0, 30, -20, 1), false);
        Mat4 wide = Mat4.perspective(RIGHT_ANGLE, 2, 1, 100, ZERO_TO_ONE);
        assertThat(seenBy(atOrigin(wide.multiply(Mat4.rotationZ(0.1f)), ZERO_TO_ONE)))
                .containsExactly(0, 2);
        assertThat(seenBy(atOrigin(wide.multiply(Mat4.rotationZ(RIGHT_ANGLE)), ZERO_TO_ONE)))
                .containsExactly(0, 3);
    }

    @Test
    void matricesThatMakeNoCameraAreRefusedByName() {
        assertRefused(() -> Fixtures.camera(at(NAN, 0, 0), PROJECTION), "view is", "NaN");
        assertRefused(() -> Fixtures.camera(Mat4.scaling(new Vec3(1, 0, 1)), PROJECTION), "view is", "invertible");
        assertRefused(() -> Fixtures.camera(PROJECTION, Mat4.IDENTITY), "view is", "bottom row");
        assertRefused(() -> Fixtures.camera(Mat4.IDENTITY, UNDEFINED), "projection is", "NaN");
        assertRefused(
                () -> Fixtures.camera(Mat4.IDENTITY, Fixtures.times(PROJECTION, 0)),
                "projection is",
                "perspective or orthographic");
        assertThatNullPointerException().isThrownBy(() -> CullingCamera.of(null, PROJECTION, ZERO_TO_ONE, 0, 0));
        assertThatNullPointerException().isThrownBy(() -> CullingCamera.of(Mat4.IDENTITY, null, ZERO_TO_ONE, 0, 0));
        assertThatNullPointerException().isThrownBy(() -> CullingCamera.of(Mat4.IDENTITY, PROJECTION, null, 0, 0));
        assertThatNullPointerException().isThrownBy(() -> CullingView.of(null));
    }

    @Test
    void itIsEqualByValue() {
        Mat4 straddling = orthographic(-20, 100, ZERO_TO_ONE);
        List<CullingCamera> cameras = List.of(
                sized(256, 256),
                sized(255, 256),
                sized(256, 255),
                Fixtures.camera(at(1, 0, 0), PROJECTION),
                atOrigin(straddling, ZERO_TO_ONE),
                atOrigin(straddling, ONE_TO_ZERO),
                sized(256, 256).withClipPlane(new Plane(0, 1, 0, 0)),
                sized(256, 256).withClipPlane(new Plane(0, 1, 0, 1)));
        for (CullingCamera camera : cameras) {
            assertThat(cameras).filteredOn(camera::equals).hasSize(1);
        }
        assertThat(sized(256, 256)).isEqualTo(cameras.get(0)).hasSameHashCodeAs(cameras.get(0));
        assertThat(sized(256, 256).withClipPlane(new Plane(0, 1, 0, 0)))
                .isEqualTo(cameras.get(6))
                .hasSameHashCodeAs(cameras.get(6));
    }

    private int[] seenBy(CullingCamera camera) {
        scene.cull(CullingView.of(camera), lists);
        return sorted(lists.camera());
    }

    private static CullingView withEverything(CullingCamera camera) {
        return CullingView.of(camera)
                .withSun(new Vec3(0, -1, 0), ShadowCascades.builder().build())
                .withLights(List.of(ShadowLight.point(ORIGIN, 50)))
                .withShadowOcclusion(true)
                .withOrder(DrawOrder.NEAR_FIRST);
    }

    private static CullingCamera sized(int width, int height) {
        return CullingCamera.of(Mat4.IDENTITY, PROJECTION, ZERO_TO_ONE, width, height);
    }

    private static CullingCamera atOrigin(Mat4 projection, DepthRange depth) {
        return CullingCamera.of(Mat4.IDENTITY, projection, depth, 256, 256);
    }

    /** Its near plane is at 1. */
    private static Mat4 perspective(float far, DepthRange depth) {
        boolean reversed = Fixtures.isReversed(depth);
        return Fixtures.of(new Matrix4f()
                .perspective(RIGHT_ANGLE, 1, reversed ? far : 1, reversed ? 1 : far, Fixtures.isZeroToOne(depth)));
    }

    private static Mat4 orthographic(float near, float far, DepthRange depth) {
        boolean reversed = Fixtures.isReversed(depth);
        return Fixtures.of(new Matrix4f()
                .ortho(-10, 10, -10, 10, reversed ? far : near, reversed ? near : far, Fixtures.isZeroToOne(depth)));
    }

    private static double distance(Vec3 point, Vector3d other) {
        return other.distance(point.x(), point.y(), point.z());
    }
}
