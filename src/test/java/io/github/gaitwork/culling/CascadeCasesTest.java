package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.CascadeFixtures.DEFAULTS;
import static io.github.gaitwork.culling.CascadeFixtures.DOWN;
import static io.github.gaitwork.culling.CascadeFixtures.SLANTED;
import static io.github.gaitwork.culling.CascadeFixtures.eyeAt;
import static io.github.gaitwork.culling.CascadeFixtures.fit;
import static io.github.gaitwork.culling.CascadeFixtures.reflectedView;
import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.square;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** Cameras and suns that are known to lose shadows. */
class CascadeCasesTest {

    @Test
    void aCasterJustBeforeASplitIsInBothCascadesOnlyWithOverlap() {
        Aabb caster = cube(0, 50, -8.42f, 0.05f);
        ShadowCascades overlapping = DEFAULTS.toBuilder().overlap(0.1f).build();
        assertThat(fit(overlapping, Mat4.IDENTITY, PROJECTION, DOWN))
                .extracting(cascade -> cascade.casters().intersects(caster))
                .containsExactly(true, true, false, false);
        assertThat(fit(DEFAULTS, Mat4.IDENTITY, PROJECTION, DOWN))
                .extracting(cascade -> cascade.casters().intersects(caster))
                .containsExactly(true, false, false, false);
    }

    @Test
    void anOrthographicReflectionThatGrazesTheWaterKeepsEveryVisiblePoint() {
        for (double degreesUp : new double[] {1, 0.001, -0.001, -1, 3, -30}) {
            for (DepthRange depth : DepthRange.values()) {
                Mat4 view = reflectedView(2, degreesUp);
                CascadeOracle oracle = new CascadeOracle(view, clippedAtWater(view, depth), depth, DEFAULTS, SLANTED);
                assertThat(oracle.checkVisiblePoints(new Random(1), 200)).isGreaterThan(100);
            }
        }
    }

    @Test
    void anOrthographicReflectionSeenFromAboveKeepsItsThinSlices() {
        Mat4 view = reflectedView(2, -30);
        ShadowCascades sliced =
                DEFAULTS.toBuilder().splits(15, 43.3f, 71.6f, 99.9f).build();
        List<Cascade> cascades = fit(sliced, view, clippedAtWater(view, ZERO_TO_ONE), DOWN);
        // The bottom of the screen meets the water at (2 - 10 cos 30) / sin 30.
        assertThat(cascades.get(0).near()).isCloseTo(-13.32f, within(0.01f));
        // The sphere around a slice of 40 by 20 by 28.3 is 53 across.
        assertThat(cascades).allMatch(cascade -> cascade.texelSize() * 2048 < 54);
    }

    @Test
    void aNearPlaneSeenEdgeOnIsRefused() {
        Mat4 level = reflectedView(2, 0);
        assertRefused(() -> fit(DEFAULTS, level, clippedAtWater(level, ZERO_TO_ONE), DOWN), "projection", "edge-on");
    }

    @Test
    void aTinySliceFarFromTheOriginIsOnItsMap() {
        ShadowCascades logarithmic = DEFAULTS.toBuilder().splitBlend(1).build();
        Random random = new Random(2);
        for (int i = 0; i < 50; i++) {
            Mat4 view = Mat4.rotationY(i).multiply(eyeAt(10_000 + i, 0, 10_000));
            CascadeOracle oracle = new CascadeOracle(view, square(0.001f, 1000), ZERO_TO_ONE, logarithmic, SLANTED);
            assertThat(oracle.checkVisiblePoints(random, 20)).isGreaterThan(50);
        }
    }

    @Test
    void aMapGrowsOnlyWhereFloatsAreCoarserThanHalfItsTexel() {
        // The first map's texels are 0.012 wide. Floats are 0.004 apart below 65,536, and 0.008 from there to 131,072.
        float atOrigin = firstTexel(Mat4.IDENTITY);
        assertThat(firstTexel(eyeAt(65_000, 0, 0))).isEqualTo(atOrigin);
        float padded = firstTexel(eyeAt(66_000, 0, 0));
        assertThat(padded).isCloseTo(atOrigin + 2 * 8 * 0.0078125f / 2040, within(1e-7f));
        assertThat(firstTexel(Mat4.rotationY(2).multiply(eyeAt(0, 0, 130_000)))).isEqualTo(padded);
    }

    @Test
    void aMapTooWideOrTooNarrowForAFloatIsRefused() {
        ShadowCascades endless = DEFAULTS.toBuilder().distance(Float.MAX_VALUE).build();
        assertThat(fit(endless, Mat4.IDENTITY, square(1, INF), DOWN)).hasSize(4);
        Mat4 shrunk = Mat4.scaling(new Vec3(1e-9f, 1e-9f, 1e-9f));
        assertRefused(() -> fit(endless, shrunk, square(1, INF), DOWN), "width", "float", "distance");
        Mat4 swollen = Mat4.scaling(new Vec3(1e38f, 1e38f, 1e38f));
        assertRefused(() -> fit(DEFAULTS, swollen, square(1e-6f, 1e-5f), DOWN), "width", "scale");
    }

    @Test
    void anOrthographicCameraFarBackHasShadowsOnAllThatItSeesInEqualSlices() {
        Mat4 view = Mat4.lookAt(new Vec3(0, 300, 400), Fixtures.ORIGIN, Fixtures.UP);
        Mat4 flat = Mat4.orthographic(-16, 16, -9, 9, 0, 1024, ZERO_TO_ONE);
        CullingScene scene = new CullingScene();
        for (int id = 0; id < 400; id++) {
            scene.put(id, cube(id % 20 - 10, 0, Math.floorDiv(id, 20) - 10, 0.3f), true);
        }
        DrawLists lists = new DrawLists();

        scene.cull(CullingView.of(Fixtures.camera(view, flat)).withSun(SLANTED, DEFAULTS), lists);

        assertThat(lists.cascades()).extracting(Cascade::far).containsExactly(256f, 512f, 768f, 1024f);
        assertThat(lists.camera().size()).isEqualTo(400);
        assertThat(lists.cascade(1).size()).isEqualTo(400);
    }

    private static Mat4 clippedAtWater(Mat4 view, DepthRange depth) {
        Matrix4f plain = new Matrix4f().ortho(-20, 20, -10, 10, 0, 200, Fixtures.isZeroToOne(depth));
        return CascadeFixtures.clippedAtWater(view, plain, depth);
    }

    private static float firstTexel(Mat4 view) {
        return fit(DEFAULTS, view, PROJECTION, SLANTED).get(0).texelSize();
    }
}
