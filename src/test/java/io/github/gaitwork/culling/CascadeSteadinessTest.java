package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.CascadeFixtures.DEFAULTS;
import static io.github.gaitwork.culling.CascadeFixtures.SLANTED;
import static io.github.gaitwork.culling.CascadeFixtures.eyeAt;
import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.between;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Shadows shimmer unless a map keeps its size and its grid of texels from one frame to the next. */
class CascadeSteadinessTest {
    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    /** Sizes come in steps of 1%, so these fields of view put some slice at every place within a step. */
    @Test
    void mapsKeepTheirSizeWhileAnOffCentreCameraTurnsAndJitters() {
        Random random = new Random(1);
        for (float fieldOfView = 0.5f; fieldOfView < 2; fieldOfView *= 1.035f) {
            Set<List<Float>> sizes = new HashSet<>();
            for (int frame = 0; frame < 30; frame++) {
                float[] jittered = Mat4.perspective(fieldOfView, 16 / 9f, 0.1f, 500, ZERO_TO_ONE)
                        .toColumnMajor();
                jittered[8] = 0.2f + between(random, -1, 1) / 1280;
                jittered[9] = between(random, -1, 1) / 720;
                sizes.add(texelSizes(Fixtures.camera(RandomCamera.pose(random, 500), Mat4.fromColumnMajor(jittered))));
            }
            assertThat(sizes).as("at %s radians", fieldOfView).hasSize(1);
        }
    }

    @ParameterizedTest
    @EnumSource(DepthRange.class)
    void mapsKeepTheirSizeWhileAWaterCameraPitchesAndDives(DepthRange depth) {
        Set<List<Float>> sizes = new HashSet<>();
        for (float height : new float[] {2, 0.05f, -0.5f}) {
            for (int degreesUp = -40; degreesUp <= 20; degreesUp++) {
                sizes.add(texelSizes(waterCamera(height, degreesUp, depth)));
            }
        }
        assertThat(sizes).hasSize(1);
    }

    @Test
    void aWaterCameraIsSlicedAsIfItsNearPlaneWereAThousandthOfTheDistance() {
        List<Cascade> cascades = fit(waterCamera(2, -20, ZERO_TO_ONE), SLANTED);

        assertThat(cascades.get(0).near()).isZero();
        for (int i = 1; i <= 4; i++) {
            double expected = 0.75 * 0.1 * Math.pow(1000, i / 4.0) + 0.25 * (0.1 + 99.9 * i / 4);
            assertThat((double) cascades.get(i - 1).far()).isCloseTo(expected, within(1e-4));
        }
    }

    @Test
    void mapsFollowAZoomInAndOut() {
        Set<List<Float>> sizes = new HashSet<>();
        for (int frame = -200; frame <= 200; frame++) {
            Mat4 projection = Mat4.perspective(0.1f + Math.abs(frame) / 150f, 1.5f, 0.1f, 500, ZERO_TO_ONE);
            CullingCamera camera = Fixtures.camera(Mat4.IDENTITY, projection);
            List<Float> kept = texelSizes(camera);
            List<Cascade> fresh = CascadeFixtures.fit(DEFAULTS, camera, SLANTED, new DrawLists());
            for (int i = 0; i < 4; i++) {
                assertThat(kept.get(i) / fresh.get(i).texelSize()).isBetween(0.985f, 1.03f);
            }
            sizes.add(kept);
        }
        assertThat(sizes).hasSizeGreaterThan(50);
    }

    /** About the origin, the grid would slip by 0.37 of a texel a frame at 100 from it. */
    @ParameterizedTest
    @ValueSource(floats = {0, 100, 1000})
    void aGridHoldsStillAboutAWalkingEyeThroughATwentyMinuteDay(float start) {
        List<Cascade> before = fit(eyeAt(start, 2, start), sunAt(0));
        for (int frame = 1; frame < 600; frame++) {
            float x = start + frame / 10f;
            List<Cascade> after = fit(eyeAt(x, 2, start), sunAt(frame));
            assertStill(before, new Vector3d(x, 2, start), after, new Vector3d(x, 2, start), 0.02);
            assertStill(before, new Vector3d(x, 0, start - 5), after, new Vector3d(x, 0, start - 5), 0.06);
            before = after;
        }
    }

    /** The sun misses the zenith by a few degrees, by a hair, or not at all. */
    @ParameterizedTest
    @ValueSource(floats = {0.05f, 0.001f, 0})
    void aGridDoesNotSpinAtNoon(float south) {
        Vector3d ahead = new Vector3d(100, 0, 95);
        List<Cascade> before = List.of();
        for (int frame = -300; frame < 300; frame++) {
            double angle = 2 * Math.PI * frame / (20 * 60 * 60);
            Vec3 sun = new Vec3((float) Math.sin(angle), (float) -Math.cos(angle), south);
            List<Cascade> after = fit(eyeAt(100, 2, 100), sun);
            assertStill(before.isEmpty() ? after : before, ahead, after, ahead, 0.05);
            before = after;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aGridHoldsStillAcrossShiftsOfTheOrigin(int sunSpeed) {
        List<Cascade> before = fit(eyeAt(1003, 2, 998), sunAt(0));
        for (int frame = 1; frame < 20; frame++) {
            Vec3 eye = frame == 1 ? new Vec3(1003, 2, 998) : new Vec3(3 + frame - 1, 2, -2);
            scene.shiftOrigin(new Vec3(eye.x() - 3 - frame, 7, 0));
            scene.shiftOrigin(new Vec3(0, -7, eye.z() + 2));

            List<Cascade> after = fit(eyeAt(3 + frame, 2, -2), sunAt(sunSpeed * frame));

            assertStill(before, LightOracle.vector(eye), after, new Vector3d(3 + frame, 2, -2), 0.02);
            before = after;
        }
    }

    @Test
    void aGridOutlastsFramesWithAMinimisedWindowOrNoSun() {
        fit(eyeAt(100, 2, 100), sunAt(0));
        List<Cascade> before = fit(eyeAt(100, 2, 100), sunAt(5000));

        fit(CullingCamera.of(Mat4.IDENTITY, PROJECTION, ZERO_TO_ONE, 0, 0), SLANTED);
        scene.shiftOrigin(new Vec3(90, 0, 90));
        scene.query(CullingView.of(Fixtures.camera(Mat4.IDENTITY, PROJECTION)), lists);

        List<Cascade> after = fit(eyeAt(10, 2, 10), sunAt(5000));
        assertStill(before, new Vector3d(100, 0, 80), after, new Vector3d(10, 0, -10), 0.01);
    }

    @Test
    void aLaterQueryLeavesTheCascadesOfAnEarlierOneAlone() {
        List<Cascade> first = fit(Mat4.IDENTITY, SLANTED);
        float[] matrix = first.get(0).viewProjection().toColumnMajor();

        fit(eyeAt(50, 0, 0), sunAt(0));

        assertThat(first.get(0).viewProjection().toColumnMajor()).isEqualTo(matrix);
        assertThat(first.get(0).casters().contains(new Vec3(0, 0, -2))).isTrue();
    }

    /** A move by whole texels leaves a grid where it was. */
    private static void assertStill(
            List<Cascade> before, Vector3d was, List<Cascade> after, Vector3d is, double texels) {
        for (int i = 0; i < 4; i++) {
            Vector3d move =
                    CascadeOracle.texels(after.get(i), 2048, is).sub(CascadeOracle.texels(before.get(i), 2048, was));
            assertThat(Math.max(Math.abs(Math.IEEEremainder(move.x, 1)), Math.abs(Math.IEEEremainder(move.y, 1))))
                    .isLessThan(texels);
        }
    }

    /** At 60 frames a second. */
    private static Vec3 sunAt(int frame) {
        double angle = 0.7 + 2 * Math.PI * frame / (20 * 60 * 60);
        return new Vec3((float) Math.cos(angle), (float) -Math.sin(angle), 0.3f);
    }

    private static CullingCamera waterCamera(float height, double degreesUp, DepthRange depth) {
        Mat4 view = CascadeFixtures.reflectedView(height, degreesUp);
        Matrix4f plain = new Matrix4f().perspective(1, 1.5f, 0.3f, 500, Fixtures.isZeroToOne(depth));
        return CullingCamera.of(view, CascadeFixtures.clippedAtWater(view, plain, depth), depth, 300, 200);
    }

    private List<Float> texelSizes(CullingCamera camera) {
        return fit(camera, SLANTED).stream().map(Cascade::texelSize).toList();
    }

    private List<Cascade> fit(Mat4 view, Vec3 sun) {
        return fit(Fixtures.camera(view, PROJECTION), sun);
    }

    private List<Cascade> fit(CullingCamera camera, Vec3 sun) {
        scene.query(CullingView.of(camera).withSun(sun, DEFAULTS), lists);
        return lists.cascades();
    }
}
