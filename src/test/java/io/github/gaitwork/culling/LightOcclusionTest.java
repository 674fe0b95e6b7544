package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.RIGHT_ANGLE;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.OcclusionFixtures.wall;
import static io.github.gaitwork.culling.ShadowStage.wallAt;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which faces and casters of a light shadow occlusion leaves out. Face 4 looks towards the eye, and face 5 away from it. */
class LightOcclusionTest {
    private final ShadowStage stage = new ShadowStage();

    @Test
    void aLightFarBehindAWallNeedsNoFace() {
        stage.lights = List.of(ShadowLight.point(new Vec3(0, 0, -52), 10));
        stage.addCasters(cube(0, 0, -52, 1));

        stage.cullBehind();
        assertThat(stage.neededFaces(0)).hasSize(6);

        stage.cullBehind(wallAt(2));
        assertThat(stage.neededFaces(0)).isEmpty();
        assertThat(stage.lists.light(0, 4).size()).isZero();
    }

    @Test
    void aLightWhoseRangeReachesThroughTheWallNeedsTheFacesThatDo() {
        Vec3 behind = new Vec3(0, 0, -15.6f);
        stage.lights = List.of(ShadowLight.point(behind, 6), ShadowLight.point(behind, 12));

        stage.cullBehind(wallAt(10));

        assertThat(stage.neededFaces(0)).containsExactly(4);
        assertThat(stage.neededFaces(1)).containsExactly(0, 1, 2, 3, 4);
    }

    /** The four side faces end 4.24 from the light, and the wall is 5 from it. */
    @Test
    void aSideFaceIsNotNeededForWhatOnlyItsNeighbourReaches() {
        stage.lights = List.of(ShadowLight.point(new Vec3(0, 0, -15), 6));

        stage.cullBehind(wallAt(10));

        assertThat(stage.neededFaces(0)).containsExactly(4);
    }

    @Test
    void aVeryNarrowSpotAlongAnAxisIsNeeded() {
        stage.lights = List.of(ShadowLight.spot(new Vec3(0, 0, -15), new Vec3(0, 0, 1), 1e-5f, 10));

        stage.cullBehind(wallAt(10));

        assertThat(stage.neededFaces(0)).containsExactly(0);
    }

    /** The wall covers all of the screen but a strip along one side. */
    @ParameterizedTest
    @CsvSource({"-50, 2.2, -50, 50, 0", "-2.2, 50, -50, 50, 1", "-50, 50, -50, 2.2, 2", "-50, 50, -2.2, 50, 3"})
    void onlyTheFaceThatReachesPastTheEndOfAWallIsNeeded(float left, float right, float bottom, float top, int face) {
        stage.projection = Mat4.orthographic(-4, 4, -4, 4, 1, 100, DepthRange.ZERO_TO_ONE);
        stage.lights = List.of(ShadowLight.point(new Vec3(0, 0, -50), 2.3f));

        stage.cullBehind(wall(left, right, bottom, top, -10));

        assertThat(stage.neededFaces(0)).containsExactly(face);
    }

    @Test
    void aSpotBehindAWallIsNeededOnlyIfItShinesThrough() {
        Vec3 behind = new Vec3(0, 0, -15);
        stage.lights = List.of(
                ShadowLight.spot(behind, new Vec3(0, 0, 1), 0.5f, 10),
                ShadowLight.spot(behind, new Vec3(0, 0, -1), 0.5f, 10),
                ShadowLight.spot(behind, new Vec3(0, -1, 0), 0.5f, 10));

        stage.cullBehind(wallAt(10));

        assertThat(stage.neededFaces(0)).containsExactly(0);
        assertThat(stage.neededFaces(1)).isEmpty();
        assertThat(stage.neededFaces(2)).isEmpty();
    }

    /** Nothing is lit beyond the range, so the filter does not lengthen it. */
    @ParameterizedTest
    @CsvSource({"-25.99, 1", "-26.01, 0"})
    void aFaceIsNeededOnlyIfItsRangeReachesVisibleSpace(float z, int needed) {
        Vec3 at = new Vec3(0, 0, z);
        Vec3 towardsEye = new Vec3(0, 0, 1);
        stage.lights = List.of(
                ShadowLight.point(at, 16),
                ShadowLight.spot(at, towardsEye, RIGHT_ANGLE, 16),
                ShadowLight.spot(at, towardsEye, 2 * (float) Math.atan(2), 16));

        stage.cullBehind(wallAt(10));

        for (int light = 0; light < 3; light++) {
            assertThat(stage.neededFaces(light)).hasSize(needed);
        }
    }

    @Test
    void spaceOffTheScreenIsNotVisibleThoughNothingHidesIt() {
        stage.lights = List.of(ShadowLight.point(new Vec3(50, 0, -50), 10));

        stage.cullBehind(wall(-10, 10, -10, 10, -10));

        assertThat(stage.neededFaces(0)).isEmpty();
    }

    /** The visible corner lies in the cube around the light, but 13 from the light itself. */
    @Test
    void spaceBeyondTheRangeNeedsNoFace() {
        stage.projection = Mat4.orthographic(-20, 20, -20, 20, 1, 100, DepthRange.ZERO_TO_ONE);
        stage.lights = List.of(ShadowLight.point(new Vec3(0, 0, -50), 10));

        stage.cullBehind(wall(-50, 9.5f, -50, 50, -10), wall(-50, 50, -50, 9.5f, -10));

        assertThat(stage.neededFaces(0)).isEmpty();
    }

    @Test
    void aLightOfTheLargestRangeKeepsItsFaces() {
        stage.lights = List.of(ShadowLight.point(new Vec3(0, 0, -5), Float.MAX_VALUE));

        stage.cullBehind(wallAt(10));

        assertThat(stage.neededFaces(0)).hasSize(6);
    }

    /** The lamp is 20 behind the wall, and its range reaches 5 past it. */
    @Test
    void aNeededFaceLosesTheCastersWhoseShadowsEndBehindTheWallUnlessItsMapsAreKept() {
        ShadowLight lamp = ShadowLight.point(new Vec3(0, 0, -40), 25);
        stage.lights = List.of(lamp, lamp.withKeptMaps(true));
        stage.addCasters(cube(0, 0, -30, 0.2f), cube(9.5f, 9.5f, -30, 0.2f), cube(0, 0, -17, 0.2f));

        stage.cullBehind(wallAt(20));

        assertThat(stage.casters(0, 4)).containsExactly(0, 2);
        assertThat(stage.casters(1, 4)).containsExactly(0, 1, 2);
        assertThat(stage.neededFaces(1)).isEqualTo(stage.neededFaces(0)).doesNotContain(5);
    }

    /** The lamp is 10 to the right of the screen's edge, so the second caster's shadow leaves the screen behind. */
    @Test
    void withNoOccluderAFaceStillLosesTheCastersWhoseShadowsMissTheFrustum() {
        stage.projection = Mat4.orthographic(-20, 20, -20, 20, 1, 100, DepthRange.ZERO_TO_ONE);
        stage.lights = List.of(ShadowLight.spot(new Vec3(30, 0, -10), new Vec3(0, 0, -1), RIGHT_ANGLE, 50));
        stage.addCasters(cube(25, 0, -20, 1), cube(32, 0, -20, 1));

        stage.cullBehind();

        assertThat(stage.casters(0, 0)).containsExactly(0);
    }

    @Test
    void aLightIsNeededIfAnyOfItsFacesIs() {
        stage.lights = List.of(
                ShadowLight.point(new Vec3(0, 0, -15), 6),
                ShadowLight.point(new Vec3(0, 0, -15), 4),
                ShadowLight.spot(new Vec3(0, 0, -5), Fixtures.UP, 1, 2),
                ShadowLight.point(new Vec3(0, 0, 15), 4));
        stage.setWalls(wallAt(10));

        stage.cull(stage.tightView());
        assertThat(List.of(0, 1, 2, 3)).filteredOn(stage.lists::lightNeeded).containsExactly(0, 2);

        stage.cull(stage.plainView());
        assertThat(List.of(0, 1, 2, 3)).filteredOn(stage.lists::lightNeeded).containsExactly(0, 1, 2);
        Fixtures.assertRefused(() -> stage.lists.lightNeeded(4), "light is 4", "[0, 4)");
        Fixtures.assertRefused(() -> stage.lists.lightNeeded(-1), "light is -1");
    }
}
