package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.CascadeFixtures.DOWN;
import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.ShadowStage.wallAt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An engine's own map. It looks down from 10 up to 10 down, over x from -20 to 20 and z from -40 to 0. */
class SunMapsTest {
    private static final Mat4 MAP = map(ZERO_TO_ONE);

    private final ShadowStage stage = new ShadowStage();

    @Test
    void aMapListsTheCastersOverItFromTheSunToItsFarPlaneOnScreenOrNot() {
        stage.addCasters(cube(0, 1e6f, -20, 1), cube(19, -10.5f, -1, 1), cube(0, -12, -20, 1), cube(22, 0, -30, 1));

        stage.cull(withMaps(MAP));

        assertThat(stage.casters(0)).containsExactly(0, 1);
        assertThat(stage.lists.cascadeCount()).isOne();
        assertThat(stage.lists.cascades()).isEmpty();
    }

    @Test
    void shadowOcclusionLeavesOutWhatShadesOnlyHiddenSpaceOrSpaceOffTheScreen() {
        stage.addCasters(cube(0, 50, -8, 1), cube(0, 50, -30, 1), cube(15, 50, -5, 1));
        CullingView view = withMaps(MAP).withShadowOcclusion(true);

        stage.cull(view);
        assertThat(stage.casters(0)).containsExactly(0, 1);

        stage.setWalls(wallAt(10));
        stage.cull(view);
        assertThat(stage.casters(0)).containsExactly(0);
    }

    /** Under the caster nothing is visible above 29 down, which is in its shadow for a shader that clamps depth. */
    @Test
    void aCasterStaysForAVisiblePointPastTheFarPlane() {
        stage.view = CascadeFixtures.eyeAt(0, -50, 0);
        stage.addCasters(cube(0, 5, -20, 1));

        stage.cull(withMaps(MAP).withShadowOcclusion(true));

        assertThat(stage.casters(0)).containsExactly(0);
    }

    /** Such a lookup keeps its depth, so three texels of 0.625 to the side are also 7.5 farther from the sun. */
    @Test
    void aCasterStaysForALookupAlongADepthThatSlopesToTheLight() {
        Mat4 sloping = Mat4.fromRowMajor(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 4, 0, 1, 0, 0, 0, 0, 1})
                .multiply(MAP);
        stage.projection = Mat4.orthographic(-5, 5, -5, 5, 1, 100, ZERO_TO_ONE);
        stage.addCasters(cube(-6, -12, -20, 0), cube(-6, -19, -20, 0));

        stage.cull(stage.tightView().withSunMaps(DOWN, List.of(sloping), 64));

        assertThat(stage.casters(0)).containsExactly(0);
    }

    @Test
    void theLaterOfASunAndItsMapsWins() {
        stage.cull(withMaps(MAP, MAP, MAP).withSun(DOWN, stage.shadows));
        assertThat(stage.lists.cascadeCount()).isEqualTo(2);
        assertThat(stage.lists.cascades()).hasSize(2);

        stage.cull(stage.plainView().withSunMaps(DOWN, List.of(MAP, MAP, MAP), 64));
        assertThat(stage.lists.cascadeCount()).isEqualTo(3);
        assertThat(stage.lists.cascades()).isEmpty();

        stage.cull(withMaps());
        assertThat(stage.lists.cascadeCount()).isZero();
    }

    @Test
    void aViewKeepsItsOwnCopyOfUpTo16Maps() {
        stage.addCasters(cube(0, 50, -8, 1));
        List<Mat4> maps = new ArrayList<>(Collections.nCopies(16, MAP));
        CullingView view = stage.plainView().withSunMaps(DOWN, maps, 64);
        maps.add(0, Mat4.IDENTITY);

        stage.cull(view);

        assertThat(stage.casters(0)).containsExactly(0);
        assertThat(stage.casters(15)).containsExactly(0);
        assertRefused(() -> view.withSunMaps(DOWN, maps, 64), "viewProjections is 17", "[0, 16]");
    }

    @ParameterizedTest
    @EnumSource(DepthRange.class)
    void aMapWhoseDepthRunsAgainstTheSunlightIsRefused(DepthRange depth) {
        Mat4 projection = Mat4.perspective(1, 1, 1, 100, depth);
        CullingView view = CullingView.of(CullingCamera.of(Mat4.IDENTITY, projection, depth, 9, 9));
        List<Mat4> maps = List.of(map(depth), Fixtures.reversed(map(depth), depth));

        assertRefused(
                () -> view.withSunMaps(DOWN, maps, 64), "viewProjections[1]", "against the sunlight", depth.name());
        assertRefused(() -> view.withSunMaps(Fixtures.UP, maps, 64), "viewProjections[0]", "against the sunlight");
    }

    @Test
    void badMapsAreRefusedByName() {
        for (Mat4 bad : List.of(
                Fixtures.PROJECTION,
                Fixtures.times(MAP, NAN),
                Mat4.translation(new Vec3(Fixtures.INF, 0, 0)).multiply(MAP),
                Mat4.scaling(new Vec3(0, 1, 1)).multiply(MAP),
                Mat4.scaling(new Vec3(1, 1, 0)).multiply(MAP))) {
            assertRefused(() -> withMaps(MAP, bad), "viewProjections[1]", "finite, orthographic and invertible");
        }
        CullingView view = stage.plainView();
        assertRefused(() -> view.withSunMaps(Fixtures.ORIGIN, List.of(MAP), 64), "sunlight", "zero");
        assertRefused(() -> view.withSunMaps(DOWN, List.of(MAP), 15), "mapSize is 15", "[16, 65536]");
        assertRefused(() -> view.withSunMaps(DOWN, List.of(MAP), 65_537), "mapSize is 65537");
        assertRefused(
                () -> CullingView.of(Fixtures.CAMERA, List.of()).withSunMaps(DOWN, List.of(MAP), 64),
                "CullingCamera",
                "withSunMaps");
        assertThatNullPointerException().isThrownBy(() -> withMaps(MAP, null));
    }

    @Test
    void underACameraOfSizeZeroTheMapsMayBeNanAndTheirListsAreEmpty() {
        stage.addCasters(cube(0, 0, -20, 1), cube(0, 0, 0, Fixtures.INF));
        stage.cull(withMaps(MAP, MAP));
        stage.width = 0;

        for (boolean shadowOcclusion : new boolean[] {false, true}) {
            stage.cull(withMaps(MAP, Fixtures.times(MAP, NAN)).withShadowOcclusion(shadowOcclusion));

            assertThat(stage.casters(0)).isEmpty();
            assertThat(stage.casters(1)).isEmpty();
        }
    }

    private CullingView withMaps(Mat4... maps) {
        return stage.plainView().withSunMaps(DOWN, Arrays.asList(maps), 1024);
    }

    private static Mat4 map(DepthRange depth) {
        return Mat4.orthographic(-20, 20, -20, 20, 0, 20, depth)
                .multiply(Mat4.lookAt(new Vec3(0, 10, -20), new Vec3(0, 0, -20), new Vec3(0, 0, -1)));
    }
}
