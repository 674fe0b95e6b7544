package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.CascadeFixtures.DEFAULTS;
import static io.github.gaitwork.culling.CascadeFixtures.DOWN;
import static io.github.gaitwork.culling.CascadeFixtures.SLANTED;
import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.cube;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How far a map's near plane is pulled towards the sun. The first map is about 24 wide, and its middle is 8.5 ahead. */
class CascadeDepthTest {
    private static final Aabb OVERHEAD = cube(0, 200, -5, 1);

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    @ParameterizedTest
    @EnumSource(DepthRange.class)
    void aCasterHighOverheadIsInsideTheMapAndBeforeWhatItShades(DepthRange depth) {
        scene.put(0, OVERHEAD, true);

        CascadeDepthOracle map = firstMap(view(depth, DOWN, DEFAULTS), depth);

        assertThat(map.leastDepth(OVERHEAD)).isBetween(0.0, 0.5);
        assertThat(map.depth(new Vector3d(0, -2, -5))).isBetween(0.9, 1.0);
    }

    @Test
    void withADepthClampTheMapSpansItsSliceAndStillListsTheCaster() {
        scene.put(0, OVERHEAD, true);

        CascadeDepthOracle map = firstMap(
                view(ZERO_TO_ONE, DOWN, DEFAULTS.toBuilder().depthClamp(true).build()), ZERO_TO_ONE);

        assertThat(map.widthsDeep()).isCloseTo(1, within(1e-6));
        assertThat(lists.cascade(0).toArray()).containsExactly(0);
    }

    /** The near plane of a map that is n widths deep is 24 n - 12 up. */
    @ParameterizedTest
    @CsvSource({
        "0, 1",
        "10, 1",
        "13, 2",
        "34, 2",
        "38, 4",
        "300, 16",
        "9e4, 4096",
        "1.5e5, 8192",
        "1e9, 8192",
        "3e38, 8192"
    })
    void thePullIsTheLeastPowerOfTwoThatHoldsTheCasterUpTo8192(float height, int widths) {
        scene.put(0, new Aabb(-1, -1, -6, 1, height, -4), true);

        assertThat(widthsDeep(DOWN)).isCloseTo(widths, withinPercentage(1e-4));
    }

    /** The floor's far edge is 100,000 nearer the sun than the eye is, but it is not over the map. */
    @ParameterizedTest
    @ValueSource(floats = {0.01f, 0.03f, 0.1f, 0.3f, 1})
    void aWideFloorUnderALowSunPullsNoMoreThanItMust(float slope) {
        Aabb floor = new Aabb(-1e5f, -3, -1e5f, 1e5f, -2, 1e5f);
        scene.put(0, floor, true);
        for (float turn = 0; turn < 6; turn += 0.7f) {
            Vec3 sun = new Vec3((float) Math.cos(turn), -slope, (float) Math.sin(turn));

            scene.cull(view(ZERO_TO_ONE, sun, DEFAULTS), lists);

            for (Cascade cascade : lists.cascades()) {
                CascadeDepthOracle map = new CascadeDepthOracle(cascade, ZERO_TO_ONE);
                assertThat(map.leastDepth(floor)).isBetween(0.0, 0.505);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 40})
    void anUnboundedCasterIsListedAndNeitherPullsNorStopsItsNeighbourPulling(int updates) {
        scene.put(0, new Aabb(-1, 0, -6, 1, INF, -4), true);
        scene.put(1, new Aabb(-INF, 500, -INF, INF, 501, INF), true);
        scene.put(2, new Aabb(NAN, 500, NAN, NAN, 501, NAN), true);
        update(updates);
        for (Vec3 sun : new Vec3[] {DOWN, SLANTED}) {
            assertThat(widthsDeep(sun)).isCloseTo(1, within(1e-6));
            assertThat(lists.cascade(0).size()).isEqualTo(3);
        }

        scene.put(3, OVERHEAD, true);
        update(updates);

        assertThat(widthsDeep(DOWN)).isCloseTo(16, within(1e-4));
    }

    @Test
    void onlyAListedCasterPullsAndThePlaneComesBackWhenItGoes() {
        scene.put(0, OVERHEAD, true);
        assertThat(widthsDeep(DOWN)).isCloseTo(16, within(1e-4));

        scene.setLayers(0, 2);
        scene.put(1, OVERHEAD, false);
        scene.put(2, OVERHEAD, true);
        scene.setDistanceRange(2, 0, 100);
        scene.put(3, cube(0, 200, -8, 0.1f), true);
        OcclusionFixtures.putOccluder(scene, 4, ShadowStage.wallAt(7));
        CullingView view = view(ZERO_TO_ONE, DOWN, DEFAULTS).withLayers(1).withShadowOcclusion(true);

        assertThat(firstMap(view, ZERO_TO_ONE).widthsDeep()).isCloseTo(1, within(1e-6));
    }

    private static CullingView view(DepthRange depth, Vec3 sun, ShadowCascades settings) {
        Mat4 projection = Mat4.perspective(Fixtures.RIGHT_ANGLE, 1, 1, 100, depth);
        return CullingView.of(CullingCamera.of(Mat4.IDENTITY, projection, depth, 256, 256))
                .withSun(sun, settings);
    }

    private double widthsDeep(Vec3 sun) {
        return firstMap(view(ZERO_TO_ONE, sun, DEFAULTS), ZERO_TO_ONE).widthsDeep();
    }

    private CascadeDepthOracle firstMap(CullingView view, DepthRange depth) {
        scene.query(view, lists);
        return new CascadeDepthOracle(lists.cascades().get(0), depth);
    }

    private void update(int times) {
        for (int i = 0; i < times; i++) {
            scene.update();
        }
    }
}
