package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.OcclusionFixtures.wall;
import static io.github.gaitwork.culling.ShadowStage.wallAt;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which casters shadow occlusion takes out of a cascade. */
class CascadeOcclusionTest {
    private static final Mat4 ORTHOGRAPHIC = Mat4.orthographic(-50, 50, -50, 50, 1, 100, ZERO_TO_ONE);

    private final ShadowStage stage = new ShadowStage();

    @Test
    void aCasterStaysIfItThrowsItsShadowPastTheEndOfTheWallThatHidesIt() {
        Occluder leftHalf = wall(-50, 0, -50, 50, -10);
        stage.addCasters(cube(-15, 0, -30, 1));

        stage.sunlight = new Vec3(1, 0, 0);
        stage.cullBehind(leftHalf);
        assertThat(stage.drawn()).isEmpty();
        assertThat(stage.casters(0)).containsExactly(0);

        stage.sunlight = new Vec3(-1, 0, 0);
        stage.cullBehind(leftHalf);
        assertThat(stage.casters(0)).isEmpty();
    }

    @Test
    void aShadowThatCrossesOnlyVisibleAirKeepsItsCaster() {
        stage.addCasters(cube(0, 200, -20, 1), cube(0, 200, -50, 1), cube(0, 200, -70, 1));

        stage.cullBehind(wallAt(60));

        assertThat(stage.casters(0)).containsExactly(0);
        assertThat(stage.casters(1)).containsExactly(1);
    }

    @Test
    void theGroundHidesTheSpaceUnderIt() {
        stage.addCasters(cube(0, -20, -35, 1), cube(0, -1, -35, 1));

        stage.cullBehind();
        assertThat(stage.casters(0)).containsExactly(0, 1);

        stage.cullBehind(Occluder.box(new Aabb(-500, -3, -500, 500, -2, 500)));
        assertThat(stage.casters(0)).containsExactly(1);
    }

    /** The suns run along the wall, and then across it. The corner of a filter of 3 texels is 4.24 away. */
    @ParameterizedTest
    @CsvSource({"0, -1, 0", "0, 1, 0", "1, 0, 0", "-1, 0, 0", "0, 0, -1"})
    void aShadowMayMissVisibleSpaceByTheCornerOfTheFilter(float x, float y, float z) {
        stage.sunlight = new Vec3(x, y, z);
        for (int mapSize : new int[] {16, 2048}) {
            stage.shadows =
                    ShadowCascades.builder().splits(100).mapSize(mapSize).build();
            stage.projection = Mat4.perspective(0.2f, 1, 1, 100, ZERO_TO_ONE);
            float texel = stage.cascades().get(0).texelSize();
            stage.scene.clear();
            for (float texels : new float[] {2, 4.2f, 4.3f}) {
                stage.addCasters(cube(0, 0, -10 - texels * texel, 0));
            }

            stage.cullBehind(wallAt(10));

            assertThat(stage.casters(0)).as("a map of %d", mapSize).containsExactly(0, 1);
        }
    }

    @Test
    void aDoorThatOpensBringsBackTheShadowsAndFacesBehindItOnThatFrame() {
        Occluder left = wall(-50, -1, -50, 50, -10);
        Occluder right = wall(1, 50, -50, 50, -10);
        stage.addCasters(cube(0, 60, -30, 1), cube(0, 150, -70, 1));
        stage.lights = List.of(ShadowLight.point(new Vec3(0, 0, -50), 10));

        stage.cullBehind(left, right, wall(-1, 1, -50, 50, -10));
        assertThat(stage.lists.shadowOnly().size()).isZero();
        assertThat(stage.neededFaces(0)).isEmpty();

        stage.cullBehind(left, right);
        assertThat(stage.casters(0)).containsExactly(0);
        assertThat(stage.casters(1)).containsExactly(1);
        assertThat(stage.neededFaces(0)).hasSize(6);
    }

    @Test
    void aCascadeBeyondTheWallsOfAClosedRoomHoldsNothingHoweverLarge() {
        stage.sunlight = new Vec3(0.3f, -1, 0.2f);
        stage.addCasters(
                cube(0, 0, -70, 1),
                cube(0, 0, 0, 1000),
                cube(0, 0, 0, Float.MAX_VALUE),
                new Aabb(0, 0, -71, 1, INF, -70),
                new Aabb(-INF, -INF, -INF, INF, INF, INF),
                new Aabb(NAN, 0, -71, 1, 1, -70));

        stage.cullBehind(
                Occluder.box(new Aabb(-9, -3, -21, 9, 4, -20)),
                Occluder.box(new Aabb(-9, -3, -21, -8, 4, 5)),
                Occluder.box(new Aabb(8, -3, -21, 9, 4, 5)),
                Occluder.box(new Aabb(-9, -3, -21, 9, -2, 5)),
                Occluder.box(new Aabb(-9, 3, -21, 9, 4, 5)));

        assertThat(stage.casters(0)).containsExactly(1, 2, 4);
        assertThat(stage.casters(1)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(floats = {1e9f, 1e20f, Float.MAX_VALUE})
    void aBoxThatReachesFromVisibleSpaceToFarAwayStays(float far) {
        stage.addCasters(
                new Aabb(0, 0, -far, 1, 1, -9),
                new Aabb(7, 0, -9, far, 1, -8),
                new Aabb(-far, 0, -9, -7, 1, -8),
                new Aabb(0, -far, -9, 1, -7, -8),
                new Aabb(7, 7, -far, far, far, -9));
        for (Vec3 sunlight : new Vec3[] {new Vec3(0, -1, 0), new Vec3(0.3f, -1, -0.7f), new Vec3(1, 0.2f, -0.1f)}) {
            stage.sunlight = sunlight;

            stage.cullBehind(wallAt(10));

            assertThat(stage.casters(0)).containsExactly(0, 1, 2, 3, 4);
        }
    }

    /**
     * Each pixel is 10 wide, and two tiles meet at 30. The wall ends just past a pixel's centre, so the buffer takes
     * the whole pixel for hidden. The first caster peeps past the wall by 1, and the second is 10 short of its end.
     */
    @ParameterizedTest
    @CsvSource({"-60, 25.5, 26.5, 15.5", "34.5, 60, 33.5, 44.5"})
    void aShadowThatPeepsPastAnOutlineOnATinyScreenKeepsItsCaster(float from, float to, float peeping, float hidden) {
        stage.projection = ORTHOGRAPHIC;
        stage.width = 10;
        stage.height = 10;
        stage.sunlight = new Vec3(0, 0, -1);
        stage.addCasters(cube(peeping, 0, -30, 0), cube(hidden, 0, -30, 0));
        stage.cullBehind(wall(from, to, -60, 60, -10));
        assertThat(stage.casters(0)).containsExactly(0);

        stage.scene.clear();
        stage.addCasters(cube(0, peeping, -30, 0), cube(0, hidden, -30, 0));
        stage.cullBehind(wall(-60, 60, from, to, -10));
        assertThat(stage.casters(0)).containsExactly(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {-2, -1, 0, 1, 2})
    void farFromTheOriginAWallWithinRoundingOfASplitKeepsItsCastersInBothCascades(int floats) {
        float eye = 100_000;
        float wall = eye - 40 + floats * Math.ulp(eye);
        stage.view = Mat4.translation(new Vec3(0, 0, -eye));
        stage.addCasters(new Aabb(-1, 50, wall, 1, 51, wall));

        stage.cullBehind(wall(-500, 500, -500, 500, wall));
        assertThat(stage.casters(0)).containsExactly(0);
        assertThat(stage.casters(1)).containsExactly(0);

        stage.cullBehind(wall(-500, 500, -500, 500, wall + 0.25f));
        assertThat(stage.casters(1)).isEmpty();
    }

    /** The view multiplies depths by 16, and so it does their rounding. */
    @Test
    void theRoundingAtASplitIsMeasuredInTheUnitsOfAScaledView() {
        float eye = 100_000;
        float wall = eye - 2.5f + 2 * Math.ulp(eye);
        stage.view = Mat4.scaling(new Vec3(16, 16, 16)).multiply(Mat4.translation(new Vec3(0, 0, -eye)));
        stage.addCasters(new Aabb(-1, 50, wall, 1, 51, wall));

        stage.cullBehind(wall(-500, 500, -500, 500, wall));

        assertThat(stage.casters(1)).containsExactly(0);
    }

    @ParameterizedTest
    @CsvSource({"37, 501", "501, 37", "1, 1", "8192, 3"})
    void aWallThatOnlyJustFillsAnOddScreenRemovesTheCastersBehindIt(int width, int height) {
        stage.width = width;
        stage.height = height;
        stage.addCasters(cube(0, 50, -5, 1), cube(0, 50, -20, 1), cube(30, 50, -35, 1), cube(0, 150, -70, 1));

        stage.cullBehind(wall(-10, 10, -10, 10, -10));

        assertThat(stage.casters(0)).containsExactly(0);
        assertThat(stage.casters(1)).isEmpty();
    }

    @Test
    void aWallInTheOverlapOfTwoCascadesKeepsItsCastersInBoth() {
        stage.shadows = stage.shadows.toBuilder().overlap(0.25f).build();
        stage.addCasters(cube(0, 50, -33, 1), cube(0, 50, -38, 1));

        stage.cullBehind(wallAt(35));

        assertThat(stage.casters(0)).containsExactly(0);
        assertThat(stage.casters(1)).containsExactly(0);
    }

    /** The window is in the top right corner, so a box around its whole beam would hold all three casters. */
    @Test
    void onlyTheShadowsThatCrossTheViewThroughAWindowStay() {
        stage.shadows = ShadowCascades.builder().splits(100).build();
        stage.addCasters(cube(54, 54, -60, 1), cube(20, 90, -80, 1), cube(81, 25, -90, 1));

        stage.cullBehind(wall(-50, 8, -50, 50, -10), wall(-50, 50, -50, 8, -10));

        assertThat(stage.casters(0)).containsExactly(0);
    }

    @Test
    void aCascadeOfNoLengthKeepsTheCastersAtItsDepth() {
        stage.shadows = ShadowCascades.builder().splits(200, 300).build();
        stage.addCasters(cube(0, 150, -100, 1));

        stage.cullBehind();

        assertThat(stage.cascades().get(1).near())
                .isEqualTo(stage.cascades().get(1).far());
        assertThat(stage.casters(1)).containsExactly(0);
    }
}
