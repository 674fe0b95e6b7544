package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ONE_TO_ZERO;
import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.RIGHT_ANGLE;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.OcclusionFixtures.at;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Under the square camera, the screen is twice as high as it is far. */
class ScreenHeightLodsTest {
    private static final Lods LEVELS = Lods.byScreenHeight(0.25f, 0.05f, 0.002f);
    private static final Mat4 LENS = Fixtures.square(0.1f, 1e5f);
    private static final CullingView VIEW = CullingView.of(Fixtures.camera(Mat4.IDENTITY, LENS));

    private final CullingScene scene = new CullingScene();

    @ParameterizedTest
    @CsvSource({"0.5, 0", "9.99, 0", "10.01, 1", "49.9, 1", "50.1, 2", "1249, 2", "1251, -1"})
    void aLevelIsUsedWhileTheDiagonalIsAtLeastItsShareAtTheNearestPoint(float distance, int level) {
        put(new Aabb(0, 0, -distance - 4, 0, 3, -distance), LEVELS);
        assertThat(level(VIEW)).isEqualTo(level);
    }

    @Test
    void exactlyAnEndIsStillThatLevel() {
        put(plate(10), LEVELS);
        assertThat(level(orthographic(20))).isZero();
        assertThat(level(orthographic(20.01f))).isEqualTo(1);
    }

    @Test
    void aLastEndOfZeroKeepsEvenAPoint() {
        put(cube(0, 0, -9e4f, 0), Lods.byScreenHeight(0.1f, 0));
        assertThat(level(VIEW)).isEqualTo(1);
    }

    @Test
    void aTreeAt505StaysUnderAZoomOf8() {
        put(new Aabb(-1, 0, -507, 1, 10, -505), Lods.byScreenHeight(0.25f, 0.05f, 0.02f));
        float zoomed = 2 * (float) Math.atan(1.0 / 8);
        assertThat(level(VIEW)).isEqualTo(-1);
        assertThat(level(CullingView.of(
                        Fixtures.camera(Mat4.IDENTITY, Mat4.perspective(zoomed, 1, 1, 1000, ZERO_TO_ONE)))))
                .isEqualTo(1);
    }

    @Test
    void aRockScaled40TimesStaysWhetherItIsScaledBeforeOrAfterItGetsItsLevels() {
        Aabb small = cube(0, 0, -500, 0.5f);
        Aabb large = cube(0, 0, -500, 20);
        put(small, LEVELS);
        assertThat(level(VIEW)).isEqualTo(-1);
        scene.move(0, large);
        assertThat(level(VIEW)).isEqualTo(2);
        put(large, LEVELS);
        assertThat(level(VIEW)).isEqualTo(1);
        scene.move(0, cube(0, 0, -500, 0.25f));
        assertThat(level(VIEW)).isEqualTo(-1);
    }

    @Test
    void anOrthographicCameraGoesByItsHeightAtAnyDistance() {
        for (float distance : new float[] {2, 900}) {
            put(plate(distance), LEVELS);
            assertThat(Stream.of(19f, 99f, 2490f, 2510f).map(height -> level(orthographic(height))))
                    .containsExactly(0, 1, 2, -1);
        }
    }

    @Test
    void onlyTheVerticalAngleCountsAndNotTheCamerasSizeRangeScaleOrTurn() {
        Mat4 upsideDown = Mat4.scaling(new Vec3(1, -1, 1)).multiply(LENS);
        Mat4 wide = Mat4.perspective(RIGHT_ANGLE, 3, 1, INF, ONE_TO_ZERO);
        List<CullingCamera> cameras = List.of(
                CullingCamera.of(Mat4.IDENTITY, wide, ONE_TO_ZERO, 3000, 1000),
                Fixtures.camera(Mat4.IDENTITY, upsideDown),
                Fixtures.camera(Mat4.IDENTITY, Fixtures.times(LENS, 3)),
                Fixtures.camera(Mat4.IDENTITY, at(0.3f, 0.3f, 0).multiply(LENS)),
                Fixtures.camera(Mat4.scaling(new Vec3(5, 5, 5)), LENS),
                Fixtures.camera(Mat4.rotationY(0.7f), LENS),
                Fixtures.camera(Mat4.rotationX(-0.7f), LENS));
        for (CullingCamera camera : cameras) {
            put(plate(9.99f), LEVELS);
            assertThat(level(CullingView.of(camera))).as("%s", camera).isZero();
            put(plate(10.01f), LEVELS);
            assertThat(level(CullingView.of(camera))).as("%s", camera).isEqualTo(1);
        }
    }

    @Test
    void theDistanceScaleDividesTheShareAndWithEyeMovesThePointThatItIsSeenFrom() {
        put(plate(6), LEVELS);
        assertThat(Stream.of(1.6f, 1.7f).map(scale -> level(VIEW.withDistanceScale(scale))))
                .containsExactly(0, 1);
        assertThat(Stream.of(1.9f, 2.1f).map(scale -> level(orthographic(10).withDistanceScale(scale))))
                .containsExactly(0, 1);
        assertThat(Stream.of(3.9f, 4.1f).map(z -> level(VIEW.withEye(new Vec3(0, 0, z)))))
                .containsExactly(0, 1);
    }

    /** The ends lie a hundredth to each side of its share, and the camera is orthographic so that only size counts. */
    @Test
    void spinningChangesNoLevelWhicheverWayItFacedAtFirst() {
        Random random = new Random(1);
        for (int i = 0; i < 30; i++) {
            Aabb local = i % 2 == 0 ? cube(0, 0, 0, 1) : Fixtures.box(random, 0, 2);
            Aabb first = local.transform(at(0, 0, -50).multiply(RandomCamera.pose(random, 0)));
            float share = new Vector3f(first.maxX(), first.maxY(), first.maxZ())
                            .distance(first.minX(), first.minY(), first.minZ())
                    / 20;
            put(first, Lods.byScreenHeight(1.01f * share, 0.99f * share));
            for (int turn = 0; turn < 20; turn++) {
                scene.move(
                        0,
                        local,
                        at(0, 0, -50).multiply(RandomCamera.pose(random, 0)).toColumnMajor(),
                        0);
                assertThat(level(orthographic(20))).isEqualTo(1);
            }
        }
    }

    /** Its diagonal starts at 5, of a height of 20. */
    @ParameterizedTest
    @CsvSource({"1.7, 0.25", "0.6, 0.25", "4, 0.57735", "0.25, 0.108253"})
    void aScaledObjectsSizeIsKeptWithinRootThreeOfItsDiagonal(float scale, float share) {
        put(plate(10), Lods.byScreenHeight(1.001f * share, 0.999f * share));
        scene.move(0, plate(10).transform(Mat4.scaling(new Vec3(scale, scale, 1))));
        assertThat(level(orthographic(20))).isEqualTo(1);
    }

    @Test
    void anUnboundedBoxAndOneAroundTheEyeAreAtLevelZero() {
        for (Aabb box : List.of(
                new Aabb(0, 0, -INF, 0, 0, -5000),
                new Aabb(-INF, 0, -5000, INF, 0, -5000),
                new Aabb(0, NAN, -5000, 0, 0, -5000),
                cube(0, 0, 0, 0.2f))) {
            put(plate(100), LEVELS);
            scene.move(0, box);
            assertThat(level(VIEW)).as("%s", box).isZero();
            put(box, LEVELS);
            assertThat(level(VIEW)).as("%s", box).isZero();
        }
    }

    @Test
    void aBoxThatWasEmptyOrUnboundedWhenItGotItsLevelsGoesByItsDiagonalOfToday() {
        for (Aabb box : List.of(Aabb.EMPTY, new Aabb(0, 0, -INF, 1, 1, 0), cube(NAN, 0, 0, 1))) {
            put(plate(10), LEVELS);
            put(box, LEVELS);
            scene.move(0, plate(9.99f));
            assertThat(level(VIEW)).isZero();
            scene.move(0, plate(9.99f).transform(Mat4.scaling(new Vec3(0.99f, 0.99f, 1))));
            assertThat(level(VIEW)).isEqualTo(1);
        }
    }

    @Test
    void aLevelIsKeptUntilTheShareIsPastItsEndByTheHysteresis() {
        put(plate(10), LEVELS.withHysteresis(0.1f));
        DrawLists lists = new DrawLists();
        List<Integer> levels = new ArrayList<>();
        for (float share :
                new float[] {0.26f, 0.226f, 0.224f, 0.274f, 0.276f, 0.01f, 0.00181f, 0.00179f, 0.00199f, 0.00201f}) {
            scene.cull(orthographic(5 / share), lists);
            levels.add(lists.lod(0));
        }
        assertThat(levels).containsExactly(0, 0, 1, 1, 0, 2, 2, -1, -1, 2);
    }

    @Test
    void aViewOfBareVolumesIsRefusedOnlyWhileAnObjectHasSuchLevels() {
        CullingView bare = CullingView.of(Fixtures.CAMERA, List.of()).withEye(ORIGIN);
        List<Runnable> cures = List.of(
                () -> scene.setLods(0, null), () -> scene.setLods(0, Lods.of(50)), () -> scene.remove(0), scene::clear);
        for (Runnable cure : cures) {
            put(plate(10), LEVELS);
            scene.setLods(0, LEVELS);
            assertRefused(() -> level(bare), "CullingCamera", "levels by screen height");
            cure.run();
            scene.put(0, plate(10), false);
            assertThat(level(bare)).isZero();
        }
    }

    @Test
    void theEndsMustDescendToZeroOrAbove() {
        assertRefused(Lods::byScreenHeight, "the number of ends is 0", "[1, 8]");
        assertRefused(() -> Lods.byScreenHeight(9, 8, 7, 6, 5, 4, 3, 2, 1), "the number of ends is 9");
        assertRefused(() -> Lods.byScreenHeight(0.05f, 0.25f), "ends[1] is 0.25", "below 0.05");
        assertRefused(() -> Lods.byScreenHeight(0, 0), "ends[1] is 0.0");
        assertRefused(() -> Lods.byScreenHeight(1, -0.1f), "ends[1] is -0.1", "at least 0");
        assertRefused(() -> Lods.byScreenHeight(NAN), "ends[0] is NaN");
        assertRefused(() -> Lods.byScreenHeight(INF, 1), "ends[0] is Infinity");
    }

    @Test
    void itIsAnImmutableValueThatKnowsItsKind() {
        float[] ends = {0.5f, -0f};
        Lods lods = Lods.byScreenHeight(ends);
        ends[0] = 9;
        assertThat(lods).isEqualTo(Lods.byScreenHeight(0.5f, 0)).hasSameHashCodeAs(Lods.byScreenHeight(0.5f, 0));
        assertThat(Lods.byScreenHeight(0.5f)).isNotEqualTo(Lods.of(0.5f));
        assertThat(Stream.of(lods, lods.withHysteresis(0), Lods.of(5)).map(Lods::isByScreenHeight))
                .containsExactly(true, true, false);
        assertThat(lods).hasToString("Lods[screenHeights=[0.5, 0.0], hysteresis=0.05]");
    }

    /** Straight ahead, with a diagonal of 5. */
    private static Aabb plate(float distance) {
        return new Aabb(-2, -1.5f, -distance, 2, 1.5f, -distance);
    }

    private static CullingView orthographic(float height) {
        Mat4 projection = Mat4.orthographic(-8, 8, -height / 2, height / 2, 0, 1000, ZERO_TO_ONE);
        return CullingView.of(Fixtures.camera(Mat4.IDENTITY, projection));
    }

    private void put(Aabb box, Lods lods) {
        scene.put(0, box, false);
        scene.setLods(0, lods);
    }

    /** New lists remember no level. */
    private int level(CullingView view) {
        DrawLists lists = new DrawLists();
        scene.cull(view, lists);
        return lists.lod(0);
    }
}
