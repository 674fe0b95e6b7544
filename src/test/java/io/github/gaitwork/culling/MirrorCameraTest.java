package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.CullReason.OUTSIDE_FRUSTUM;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.sorted;
import static io.github.gaitwork.culling.OcclusionFixtures.BEHIND_WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.coveredPixels;
import static io.github.gaitwork.culling.OcclusionFixtures.putOccluder;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector4d;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The cameras of mirrors and water, which clip with a plane in the shader or with an oblique near plane. */
class MirrorCameraTest {
    /** It keeps what is more than 15 ahead. */
    private static final Plane GLASS = new Plane(0, 0, -2, -30);

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    @Test
    void aHouseBehindTheMirrorIsNotListedAndDoesNotHideTheReflection() {
        putOccluder(scene, 0, WALL);
        scene.put(1, BEHIND_WALL, false);
        assertThat(seenBy(Fixtures.camera())).containsExactly(0);
        assertThat(seenBy(Fixtures.camera().withClipPlane(GLASS))).containsExactly(1);
        assertThat(scene.explain(0, lists)).isEqualTo(OUTSIDE_FRUSTUM);
    }

    @Test
    void aWallThatThePlaneCutsHidesOnlyWithThePartThatIsDrawn() {
        putOccluder(scene, 0, WALL);
        // On the wall's plane it keeps x above 0, and at the boxes' depth it keeps them both.
        CullingCamera camera = Fixtures.camera().withClipPlane(new Plane(1, 0, -1, -10));
        scene.put(1, cube(-4, 0, -20, 1), false);
        scene.put(2, cube(4, 0, -20, 1), false);
        assertThat(seenBy(camera)).containsExactly(0, 1);
        OcclusionBuffer alone = OcclusionFixtures.render(OcclusionFixtures.setOf(WALL), camera);
        assertThat(coveredPixels(alone)).isEqualTo(64 * 128);
    }

    @Test
    void whatIsBehindThePlaneStillCastsItsShadow() {
        scene.put(0, cube(0, 0, -10, 1), true);
        ShadowLight lamp = ShadowLight.spot(ORIGIN, new Vec3(0, 0, -1), 1, 50);
        CullingView view = CullingView.of(Fixtures.camera().withClipPlane(GLASS))
                .withSun(new Vec3(0, 0, -1), ShadowCascades.builder().count(1).build())
                .withLights(List.of(lamp));
        for (boolean shadowOcclusion : new boolean[] {false, true}) {
            scene.cull(view.withShadowOcclusion(shadowOcclusion), lists);
            assertThat(List.of(lists.camera(), lists.cascade(0), lists.light(0, 0)))
                    .hasToString("[[], [0], [0]]");
        }
    }

    @Test
    void theFrustumIsCutByTheLastPlaneThatWasGiven() {
        CullingCamera plain = Fixtures.camera();
        CullingCamera clipped = plain.withClipPlane(GLASS);
        CullingCamera replaced = clipped.withClipPlane(new Plane(0, 0, 1, 15));
        assertThat(Stream.of(plain, clipped, replaced)
                        .map(camera -> camera.frustum().contains(new Vec3(0, 0, -14.9f))))
                .containsExactly(true, false, true);
        assertThat(Stream.of(plain, clipped, replaced)
                        .map(camera -> camera.frustum().contains(new Vec3(0, 0, -15.1f))))
                .containsExactly(true, true, false);
    }

    @Test
    void aPlaneNeedsANormal() {
        assertRefused(() -> Fixtures.camera().withClipPlane(new Plane(0, 0, 0, 1)), "plane is", "normal");
        assertThatNullPointerException().isThrownBy(() -> Fixtures.camera().withClipPlane(null));
    }

    /** The water starts 10 ahead, and ends 80 behind the eye. With no slant, the camera looks straight at it. */
    @ParameterizedTest
    @EnumSource
    void aWaterCameraMayCrossItsPlaneAndListsAllThatItsMatrixShows(DepthRange depth) {
        Random random = new Random(1);
        for (int id = 0; id < 200; id++) {
            scene.put(id, Fixtures.shifted(Fixtures.box(random, 20, 0), 0, 0, -20), false);
        }
        int shown = 0;
        for (float slant : new float[] {0, 1e-4f, 0.5f, 5}) {
            for (float ahead : new float[] {10, 1, 1e-3f, 0, -1e-3f, -1, -10, -40, -80}) {
                Mat4 projection = oblique(
                        new Matrix4f().perspective(1.5f, 1, 0.1f, 100), new Vector4f(0, slant, -1, -ahead), depth);
                CullingCamera camera = CullingCamera.of(Mat4.IDENTITY, projection, depth, 64, 64);
                int[] expected = IntStream.range(0, 200)
                        .filter(id -> isInClipSpace(scene.bounds(id), projection, depth))
                        .toArray();

                scene.cull(
                        CullingView.of(camera)
                                .withSun(
                                        new Vec3(1, -2, 0),
                                        ShadowCascades.builder().build()),
                        lists);

                assertThat(sorted(lists.camera()))
                        .as("slant %s, %s ahead", slant, ahead)
                        .isEqualTo(expected);
                assertThat(camera.forward().z()).isEqualTo(-1);
                shown += ahead < 0 ? expected.length : 0;
            }
        }
        assertThat(shown).isGreaterThan(200);
    }

    /** Its depth then falls with distance, so the depth test draws the far box over the wall. */
    @ParameterizedTest
    @EnumSource
    void onceItHasCrossedItsPlaneNothingIsHidden(DepthRange depth) {
        putOccluder(scene, 0, WALL);
        scene.put(1, BEHIND_WALL, false);
        for (float slant : new float[] {0, 0.1f}) {
            Matrix4f lens = new Matrix4f().perspective(1.5f, 1, 0.1f, Fixtures.INF);
            Mat4 before = oblique(lens, new Vector4f(0, slant, -1, -2), depth);
            assertThat(seenBy(CullingCamera.of(Mat4.IDENTITY, before, depth, 64, 64)))
                    .containsExactly(0);
            Mat4 after = oblique(new Matrix4f().perspective(1.5f, 1, 0.1f, 9), new Vector4f(0, slant, -1, 2), depth);
            assertThat(seenBy(CullingCamera.of(Mat4.IDENTITY, after, depth, 64, 64)))
                    .containsExactly(0, 1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void anObliqueOrthographicCameraIsRefusedOnlyEdgeOn(DepthRange depth) {
        Matrix4f lens = new Matrix4f().ortho(-10, 10, -10, 10, 0, 100);
        putOccluder(scene, 0, WALL);
        scene.put(1, BEHIND_WALL, false);
        for (float slant : new float[] {0, 0.1f, 1}) {
            for (float ahead : new float[] {4, 0, -5, -500}) {
                Mat4 projection = oblique(lens, new Vector4f(0, slant, -1, -ahead), depth);
                assertThat(seenBy(CullingCamera.of(Mat4.IDENTITY, projection, depth, 64, 64)))
                        .containsExactly(0);
            }
        }
        Mat4 edgeOn = oblique(lens, new Vector4f(0, 1, 0, 2), depth);
        assertRefused(() -> CullingCamera.of(Mat4.IDENTITY, edgeOn, depth, 64, 64), "projection is", "edge-on");
    }

    private int[] seenBy(CullingCamera camera) {
        scene.cull(CullingView.of(camera), lists);
        return sorted(lists.camera());
    }

    /** Lengyel's method: it makes a plane of view space the near plane of an OpenGL projection, and then maps the depth. */
    private static Mat4 oblique(Matrix4f lens, Vector4f plane, DepthRange depth) {
        Vector4f farCorner = lens.invert(new Matrix4f()).transform(new Vector4f(0, Math.signum(plane.y), 1, 1));
        Vector4f w = lens.getRow(3, new Vector4f());
        float near = Fixtures.isReversed(depth) ? 1 : Fixtures.isZeroToOne(depth) ? 0 : -1;
        float far = !Fixtures.isReversed(depth) ? 1 : Fixtures.isZeroToOne(depth) ? 0 : -1;
        Vector4f z =
                plane.mul((far - near) / plane.dot(farCorner), new Vector4f()).fma(near, w);
        return Fixtures.of(new Matrix4f(lens).setRow(2, z));
    }

    private static boolean isInClipSpace(Aabb point, Mat4 projection, DepthRange depth) {
        Vector4d clip =
                RayCaster.matrix(projection).transform(new Vector4d(point.minX(), point.minY(), point.minZ(), 1));
        return Math.max(Math.abs(clip.x), Math.abs(clip.y)) <= clip.w
                && clip.z <= clip.w
                && clip.z >= (Fixtures.isZeroToOne(depth) ? 0 : -clip.w);
    }
}
