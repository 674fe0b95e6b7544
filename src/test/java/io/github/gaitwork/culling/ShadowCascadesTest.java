package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.CascadeFixtures.DEFAULTS;
import static io.github.gaitwork.culling.CascadeFixtures.DOWN;
import static io.github.gaitwork.culling.CascadeFixtures.fit;
import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.UP;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.square;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ShadowCascadesTest {
    private static final ShadowCascades ONE = ShadowCascades.builder().count(1).build();

    @Test
    void theDefaultsAreFourCascadesOverAHundredUnits() {
        List<Cascade> cascades = fit(DEFAULTS, Mat4.IDENTITY, square(1, INF), DOWN);
        assertThat(cascades).hasSize(4).isUnmodifiable();
        assertThat(cascades.get(1).far()).isCloseTo(0.75f * 10 + 0.25f * 50.5f, within(1e-4f));
        assertThat(cascades.get(3).far()).isEqualTo(100);
        assertThat(cascades.get(3).toString()).contains("far=100.0");
    }

    /** For a wide slice the smallest sphere is its far face's; for a long one it passes through all eight corners. */
    @Test
    void aMapIsHardlyWiderThanTheSmallestSphereAroundItsSlice() {
        assertThat(halfWidth(Mat4.IDENTITY, PROJECTION)).isBetween(141.4, 143.5);
        assertThat(halfWidth(Mat4.IDENTITY, Mat4.orthographic(-4, 20, -16, 16, 0, 30, ZERO_TO_ONE)))
                .isBetween(25.0, 25.4);
        // From 10 to 90 with corners a half of the depth off the axis: centred at 62.5.
        Mat4 narrow = Mat4.perspective(2 * (float) Math.atan(0.3), 4 / 3f, 10, 90, ZERO_TO_ONE);
        assertThat(halfWidth(Mat4.IDENTITY, narrow)).isBetween(52.7, 53.5);
    }

    @Test
    void aScaledViewScalesTheMap() {
        assertThat(halfWidth(Mat4.scaling(new Vec3(0.5f, 0.5f, 0.5f)), PROJECTION))
                .isBetween(282.8, 290.0);
        assertThat(halfWidth(Mat4.scaling(new Vec3(1, 1, 0.25f)), PROJECTION)).isBetween(565.6, 580.0);
    }

    @Test
    void aScaledAndShearedViewStillHasItsSliceInTheMap() {
        Mat4 view = Mat4.fromRowMajor(new float[] {2, 3, 0, 1, 0, 4, 5, 2, 1, 0, 0.5f, 3, 0, 0, 0, 1});
        Cascade cascade = one(view, PROJECTION);
        for (int i = 0; i < 8; i++) {
            double depth = i < 4 ? 1 : 100;
            Vector3d corner = new Vector3d(i % 2 * 2 - 1, i / 2 % 2 * 2 - 1, -1).mul(depth);
            new Matrix4d().set(view.toColumnMajor()).invert().transformPosition(corner);
            Vec3 world = new Vec3((float) corner.x, (float) corner.y, (float) corner.z);
            assertThat(cascade.casters().contains(world)).isTrue();
            assertThat(Fixtures.frustum(cascade.viewProjection()).contains(world))
                    .isTrue();
        }
    }

    @Test
    void anOrthographicCameraIsCoveredToItsFarPlaneAtAnySizeAndInAnyRange() {
        for (float far : new float[] {0.01f, 1, 90_000}) {
            for (DepthRange depth : DepthRange.values()) {
                Mat4 flat = Mat4.orthographic(-9, 9, -9, 9, 0, far, depth);
                CullingCamera camera = CullingCamera.of(Mat4.IDENTITY, flat, depth, 256, 256);
                assertThat(fit(ONE, camera, DOWN, new DrawLists()).get(0).far()).isCloseTo(far, within(1e-6f * far));
            }
        }
    }

    @Test
    void castersAreWiderThanTheSliceByTheCornerOfAFilterOfThreeTexels() {
        Mat4 flat = Mat4.orthographic(-12, 12, -16, 16, 0, 30, ZERO_TO_ONE);
        Frustum casters = one(Mat4.IDENTITY, flat).casters();
        float texel = (float) (2 * halfWidth(Mat4.IDENTITY, flat) / 2048);
        assertThat(casters.contains(new Vec3(12 + 4.2f * texel, 0, -9))).isTrue();
        assertThat(casters.contains(new Vec3(12 + 4.3f * texel, 0, -9))).isFalse();
    }

    @Test
    void anObliqueCameraIsCoveredFromItsEye() {
        assertThat(one(Mat4.IDENTITY, Fixtures.oblique()).near()).isZero();
    }

    @Test
    void anOrthographicCameraCentredOnItsEyeLooksDownMinusZ() {
        List<Cascade> cascades =
                fit(DEFAULTS, Mat4.IDENTITY, Mat4.orthographic(-9, 9, -9, 9, -32, 32, ZERO_TO_ONE), DOWN);
        assertThat(cascades).extracting(Cascade::far).containsExactly(-16f, 0f, 16f, 32f);
        assertThat(cascades.get(3).casters().contains(new Vec3(0, 0, -20))).isTrue();
    }

    @Test
    void aNearPlaneBeyondTheShadowDistanceLeavesASliverRatherThanAnError() {
        List<Cascade> cascades = fit(DEFAULTS, Mat4.IDENTITY, square(200, 900), DOWN);
        assertThat(cascades).hasSize(4).allMatch(c -> c.near() > 199.9 && c.near() < c.far() && c.far() < 203);
    }

    @Test
    void aJitteredProjectionDoesNotResizeTheTexels() {
        float[] jittered = Mat4.perspective(0.8f, 16 / 9f, 1, 100, ZERO_TO_ONE).toColumnMajor();
        double steady = halfWidth(Mat4.IDENTITY, Mat4.fromColumnMajor(jittered));
        jittered[8] = 0.5f / 1920;
        jittered[9] = -0.5f / 1080;
        assertThat(halfWidth(Mat4.IDENTITY, Mat4.fromColumnMajor(jittered))).isEqualTo(steady);
    }

    @Test
    void castersHoldTheirSliceAMillionUnitsOut() {
        Mat4 flat = Mat4.orthographic(-1, 1, -1, 1, 0, 2, ZERO_TO_ONE);
        for (int x = 1_000_000; x < 1_000_100; x++) {
            Mat4 view = Mat4.translation(new Vec3(-x, -x, 0));
            Frustum casters =
                    fit(DEFAULTS, view, flat, new Vec3(1, -3, 2)).get(0).casters();
            assertThat(casters.containment(new Aabb(x - 1, x - 1, -0.5f, x + 1, x + 1, 0)))
                    .isEqualTo(Containment.INSIDE);
        }
    }

    @Test
    void badSettingsAreRefusedByName() {
        ShadowCascades.Builder builder = ShadowCascades.builder().splitBlend(0).splitBlend(1);
        assertRefused(() -> builder.count(0), "count", "[1, 16]");
        assertRefused(() -> builder.count(17), "count", "17");
        assertRefused(() -> builder.mapSize(15), "mapSize", "15");
        assertRefused(() -> builder.distance(INF), "distance", "finite");
        assertRefused(() -> builder.splitBlend(NAN), "splitBlend", "[0, 1]");
        assertRefused(() -> builder.splitBlend(1.5f), "splitBlend", "1.5");
        assertThat(fit(builder.build(), Mat4.IDENTITY, PROJECTION, DOWN)).hasSize(4);
    }

    @Test
    void badCamerasAndLightsAreRefusedByName() {
        assertRefused(() -> fit(DEFAULTS, Mat4.IDENTITY, PROJECTION, ORIGIN), "sunlight", "zero");
        assertRefused(() -> fit(DEFAULTS, Mat4.IDENTITY, PROJECTION, new Vec3(NAN, 1, 0)), "sunlight");
        assertRefused(() -> one(Mat4.IDENTITY, Mat4.fromColumnMajor(new float[16])), "projection");
        assertRefused(() -> one(Mat4.scaling(UP), PROJECTION), "view", "invertible");
        assertRefused(() -> one(Mat4.translation(new Vec3(0, NAN, 0)), PROJECTION), "view", "NaN");
    }

    @Test
    void swappedOrCombinedMatricesAreRefused() {
        Mat4 view = Mat4.lookAt(new Vec3(3, 4, 5), ORIGIN, UP);
        assertRefused(() -> one(PROJECTION, view), "view", "bottom row");
        assertRefused(() -> one(view, PROJECTION.multiply(view)), "projection", "without the view");
    }

    private static Cascade one(Mat4 view, Mat4 projection) {
        return fit(ONE, view, projection, DOWN).get(0);
    }

    private static double halfWidth(Mat4 view, Mat4 projection) {
        float[] m = one(view, projection).viewProjection().toColumnMajor();
        return 1 / Vector3d.length(m[0], m[4], m[8]);
    }
}
