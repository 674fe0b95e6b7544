package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.square;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

/** Cameras and suns that are known to lose shadows or make them swim. */
class CascadeCasesTest {
    private static final Vec3 DOWN = new Vec3(0, -1, 0);
    private static final Vec3 SLANTED = new Vec3(1, -3, 2);
    private static final ShadowCascades DEFAULTS = ShadowCascades.builder().build();

    @Test
    void aCasterJustBeforeASplitIsInBothCascadesOnlyWithOverlap() {
        Aabb caster = cube(0, 50, -8.42f, 0.05f);
        ShadowCascades overlapping = DEFAULTS.toBuilder().overlap(0.1f).build();
        assertThat(overlapping.fit(Mat4.IDENTITY, PROJECTION, ZERO_TO_ONE, DOWN))
                .extracting(cascade -> cascade.casters().intersects(caster))
                .containsExactly(true, true, false, false);
        assertThat(DEFAULTS.fit(Mat4.IDENTITY, PROJECTION, ZERO_TO_ONE, DOWN))
                .extracting(cascade -> cascade.casters().intersects(caster))
                .containsExactly(true, false, false, false);
    }

    @Test
    void anOrthographicReflectionThatGrazesTheWaterKeepsEveryVisiblePoint() {
        for (double degreesUp : new double[] {1, 0.001, -0.001, -1, 3, -30}) {
            for (DepthRange depth : DepthRange.values()) {
                Mat4 view = reflectedView(degreesUp);
                CascadeOracle oracle =
                        new CascadeOracle(view, clippedAtWater(view, depth), depth, -1, DEFAULTS, SLANTED, ORIGIN);
                assertThat(oracle.checkVisiblePoints(new Random(1), 200)).isGreaterThan(100);
            }
        }
    }

    @Test
    void anObliqueOrthographicCameraThatCouldFaceEitherWayIsCoveredBothWays() {
        Mat4 view = reflectedView(1);
        Mat4 projection = clippedAtWater(view, ZERO_TO_ONE);
        CascadeOracle leftHanded = new CascadeOracle(view, projection, ZERO_TO_ONE, 1, DEFAULTS, SLANTED, ORIGIN);
        assertThat(leftHanded.checkVisiblePoints(new Random(1), 200)).isGreaterThan(100);
        assertThat(new CameraVolume(view, projection, ZERO_TO_ONE).forward()).isEqualTo(-1);
    }

    @Test
    void anOrthographicReflectionSeenFromAboveKeepsItsThinSlices() {
        Mat4 view = reflectedView(-30);
        List<Cascade> cascades = DEFAULTS.fit(view, clippedAtWater(view, ZERO_TO_ONE), ZERO_TO_ONE, DOWN);
        // The bottom of the screen meets the water at (2 - 10 cos 30) / sin 30.
        assertThat(cascades.get(0).near()).isCloseTo(-13.32f, within(0.01f));
        // The sphere around a slice of 40 by 20 by 28.3 is 53 across.
        assertThat(cascades).allMatch(cascade -> cascade.texelSize() * 2048 < 54);
    }

    @Test
    void aNearPlaneSeenEdgeOnIsRefused() {
        Mat4 level = reflectedView(0);
        assertRefused(
                () -> DEFAULTS.fit(level, clippedAtWater(level, ZERO_TO_ONE), ZERO_TO_ONE, DOWN),
                "projection",
                "edge-on");
    }

    @Test
    void underATurningSunTheGridSlipsNoMoreAtAFarAnchorThanAtTheOrigin() {
        Vec3 farOut = new Vec3(1000, 0, 1000);
        double atOrigin = worstSlip(ORIGIN, ORIGIN);
        // A float holds the far grid's offset to about a hundredth of a texel.
        assertThat(worstSlip(farOut, farOut)).isLessThan(atOrigin + 0.02).isLessThan(0.1);
        assertThat(worstSlip(farOut, ORIGIN)).as("with no anchor").isGreaterThan(0.4);
    }

    @Test
    void anAnchorThatShiftsWithTheOriginKeepsTheGrid() {
        List<Cascade> before = DEFAULTS.fit(at(1003, 2, 998), PROJECTION, ZERO_TO_ONE, SLANTED, new Vec3(990, 1, 1010));
        List<Cascade> after = DEFAULTS.fit(at(3, 2, -2), PROJECTION, ZERO_TO_ONE, SLANTED, new Vec3(-10, 1, 10));
        for (int i = 0; i < 4; i++) {
            Vector3d was = CascadeOracle.texels(before.get(i), 2048, new Vector3d(1003, 0, 993));
            Vector3d is = CascadeOracle.texels(after.get(i), 2048, new Vector3d(3, 0, -7));
            assertThat(slip(was, is)).isLessThan(0.02);
            Vector3d anchor = CascadeOracle.texels(after.get(i), 2048, new Vector3d(-10, 1, 10));
            assertThat(slip(anchor, new Vector3d())).isLessThan(0.001);
        }
    }

    @Test
    void aTinySliceFarFromTheOriginIsOnItsMap() {
        ShadowCascades logarithmic = DEFAULTS.toBuilder().splitBlend(1).build();
        Random random = new Random(2);
        for (int i = 0; i < 50; i++) {
            Mat4 view = Mat4.rotationY(i).multiply(at(10_000 + i, 0, 10_000));
            CascadeOracle oracle =
                    new CascadeOracle(view, square(0.001f, 1000), ZERO_TO_ONE, -1, logarithmic, SLANTED, ORIGIN);
            assertThat(oracle.checkVisiblePoints(random, 20)).isGreaterThan(50);
        }
    }

    @Test
    void aMapGrowsOnlyWhereFloatsAreCoarserThanHalfItsTexel() {
        // The first map's texels are 0.012 wide. Floats are 0.004 apart below 65,536, and 0.008 from there to 131,072.
        float atOrigin = firstTexel(Mat4.IDENTITY);
        assertThat(firstTexel(at(65_000, 0, 0))).isEqualTo(atOrigin);
        float padded = firstTexel(at(66_000, 0, 0));
        assertThat(padded).isCloseTo(atOrigin + 2 * 8 * 0.0078125f / 2040, within(1e-7f));
        assertThat(firstTexel(Mat4.rotationY(2).multiply(at(0, 0, 130_000)))).isEqualTo(padded);
    }

    @Test
    void aMapTooWideOrTooNarrowForAFloatIsRefused() {
        ShadowCascades endless = DEFAULTS.toBuilder().distance(Float.MAX_VALUE).build();
        assertThat(endless.fit(Mat4.IDENTITY, square(1, INF), ZERO_TO_ONE, DOWN))
                .hasSize(4);
        Mat4 shrunk = Mat4.scaling(new Vec3(1e-9f, 1e-9f, 1e-9f));
        assertRefused(() -> endless.fit(shrunk, square(1, INF), ZERO_TO_ONE, DOWN), "width", "float", "distance");
        Mat4 swollen = Mat4.scaling(new Vec3(1e38f, 1e38f, 1e38f));
        assertRefused(() -> DEFAULTS.fit(swollen, square(1e-6f, 1e-5f), ZERO_TO_ONE, DOWN), "width", "scale");
    }

    @Test
    void anAnchorMustBeFinite() {
        assertRefused(
                () -> DEFAULTS.fit(Mat4.IDENTITY, PROJECTION, ZERO_TO_ONE, DOWN, new Vec3(0, NAN, 0)),
                "anchor",
                "finite");
    }

    /** The eye is 2 above water at y = 0. */
    private static Mat4 reflectedView(double degreesUp) {
        return Mat4.rotationX((float) Math.toRadians(-degreesUp))
                .multiply(at(0, 2, 0))
                .multiply(Mat4.scaling(new Vec3(1, -1, 1)));
    }

    private static Mat4 clippedAtWater(Mat4 view, DepthRange depth) {
        Vector4f water =
                new Matrix4f().set(view.toColumnMajor()).invert().transpose().transform(new Vector4f(0, 1, 0, 0));
        Matrix4f plain = new Matrix4f().ortho(-20, 20, -10, 10, 0, 200, depth == ZERO_TO_ONE);
        return Fixtures.of(CascadeCoverageProperties.oblique(plain, water, depth == ZERO_TO_ONE));
    }

    /** The most texels that the first grid moves in a frame under a point 5 ahead, as the sun turns in 20 minutes. */
    private static double worstSlip(Vec3 eye, Vec3 anchor) {
        Vector3d point = new Vector3d(eye.x(), eye.y(), eye.z() - 5);
        Vector3d[] texels = new Vector3d[600];
        double worst = 0;
        for (int frame = 0; frame < texels.length; frame++) {
            double angle = 0.7 + 2 * Math.PI * frame / (20 * 60 * 60);
            Vec3 sun = new Vec3((float) Math.cos(angle), (float) -Math.sin(angle), 0.3f);
            List<Cascade> cascades = DEFAULTS.fit(at(eye.x(), eye.y(), eye.z()), PROJECTION, ZERO_TO_ONE, sun, anchor);
            texels[frame] = CascadeOracle.texels(cascades.get(0), 2048, point);
            worst = Math.max(worst, slip(texels[Math.max(0, frame - 1)], texels[frame]));
        }
        return worst;
    }

    /** A move by whole texels leaves the grid where it was. */
    private static double slip(Vector3d a, Vector3d b) {
        return Math.max(Math.abs(Math.IEEEremainder(a.x - b.x, 1)), Math.abs(Math.IEEEremainder(a.y - b.y, 1)));
    }

    private static float firstTexel(Mat4 view) {
        return DEFAULTS.fit(view, PROJECTION, ZERO_TO_ONE, SLANTED).get(0).texelSize();
    }

    private static Mat4 at(float x, float y, float z) {
        return Mat4.translation(new Vec3(-x, -y, -z));
    }
}
