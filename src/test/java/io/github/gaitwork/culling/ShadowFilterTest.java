package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.ShadowStage.wallAt;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The room that the lists leave for a shader's normal offset and filter, and no more. */
class ShadowFilterTest {
    private static final float CORNER = (float) Math.sqrt(2);

    private final ShadowStage stage = new ShadowStage();

    @ParameterizedTest
    @CsvSource({"0, 1", "0.5, 1", "1, 1", "2.5, 2.5", "16, 16", "64, 64"})
    void aCascadeKeepsWhatTheCornerOfTheFilterReaches(float filter, float texels) {
        stage.shadows = ShadowCascades.builder().splits(40).mapSize(512).build();
        stage.cull(stage.plainView().withShadowFilter(filter));
        float reach = CORNER * texels * stage.lists.cascades().get(0).texelSize();
        for (float depth : new float[] {10, 40}) {
            stage.addCasters(cube(0, 5, -depth - 0.99f * reach, 0), cube(0, 5, -depth - 1.01f * reach, 0));
        }
        stage.setWalls(wallAt(10));

        stage.cull(stage.plainView().withShadowFilter(filter));
        assertThat(stage.casters(0)).containsExactly(0, 1, 2);

        stage.cull(stage.tightView().withShadowFilter(filter));
        assertThat(stage.casters(0)).containsExactly(0);
    }

    /** The lamp is in the wall and shines along it, and the casters are behind the wall, 20 from the lamp. */
    @ParameterizedTest
    @ValueSource(floats = {1, 3, 16})
    void aLampKeepsACasterThatALookupStraysOnto(float filter) {
        float reach = CORNER * filter * 2 * 20 / 256;
        stage.lights = List.of(ShadowLight.spot(new Vec3(-20, 0, -30), new Vec3(1, 0, 0), Fixtures.RIGHT_ANGLE, 25));
        stage.addCasters(cube(0, 0, -30 - 0.99f * reach, 0), cube(0, 0, -30 - 1.3f * reach, 0));
        stage.setWalls(wallAt(30));

        stage.cull(stage.tightView().withShadowFilter(filter));

        assertThat(stage.casters(0, 0)).containsExactly(0);
    }

    /**
     * All that is seen is a speck in the face that looks along X. The first is 0.61 from face 4, where the filter reaches
     * 0.187 for each texel. The second is 8.6 from face 5 and on the far side of the lamp, where it reaches 0.156.
     */
    @ParameterizedTest
    @CsvSource({"2, 4, false", "3.5, 4, true", "30, 5, false", "64, 5, true"})
    void aCubesFaceOffTheScreenIsNeededIfALookupCanReachIt(float filter, int face, boolean needed) {
        float z = face == 4 ? 9.25f : 0.5f;
        stage.view = CascadeFixtures.eyeAt(10, 10, z);
        stage.projection = Mat4.orthographic(-0.01f, 0.01f, -0.01f, 0.01f, 0, 0.01f, ZERO_TO_ONE);
        stage.lights = List.of(ShadowLight.point(Fixtures.ORIGIN, 20));

        stage.cull(stage.tightView().withShadowFilter(filter));

        assertThat(stage.lists.faceNeeded(0, face)).isEqualTo(needed);
    }

    /** The camera's one plane runs along the side that face 4 shares with face 0, and 0.5 from it. */
    @Test
    void withoutShadowOcclusionTooAWiderFilterNeedsMoreFaces() {
        Frustum beside = Frustum.of(List.of(new Plane(1, 0, -1, -0.5f * CORNER)));
        CullingView view =
                CullingView.of(beside, List.of()).withLights(List.of(ShadowLight.point(Fixtures.ORIGIN, 20)));

        stage.cull(view.withShadowFilter(1));
        assertThat(stage.lists.faceNeeded(0, 4)).isFalse();

        stage.cull(view);
        assertThat(stage.lists.faceNeeded(0, 4)).isTrue();
    }

    @Test
    void aFilterOutsideItsRangeIsRefused() {
        for (float texels : new float[] {-0.1f, 64.1f, Fixtures.NAN, Fixtures.INF}) {
            assertRefused(() -> stage.plainView().withShadowFilter(texels), "texels is " + texels, "[0, 64]");
        }
    }

    @ParameterizedTest
    @CsvSource({"16, 3", "19, 3", "20, 4", "256, 63"})
    void aQueryRefusesAFilterThatAFittedMapHasNoRoomForAndKeepsItsLists(int mapSize, int widest) {
        stage.shadows = stage.shadows.toBuilder().mapSize(mapSize).build();
        stage.addCasters(cube(0, 0, -5, 1));
        stage.cull(stage.plainView().withShadowFilter(widest));
        List<Cascade> cascades = stage.lists.cascades();
        CullingView tooWide = stage.plainView().withShadowFilter(widest + 0.01f);

        assertRefused(() -> stage.cull(tooWide), "shadow filter", "at most " + widest, "mapSize of " + mapSize);
        assertRefused(() -> stage.scene.query(tooWide, stage.lists), "shadow filter");

        assertThat(stage.lists.cascades()).isSameAs(cascades);
        assertThat(stage.casters(0)).containsExactly(0);
    }

    @Test
    void anEnginesMapTakesAnyFilter() {
        stage.addCasters(cube(0, 0, -5, 1));
        List<Mat4> maps = List.of(stage.cascades().get(0).viewProjection());

        stage.cull(stage.tightView().withShadowFilter(64).withSunMaps(stage.sunlight, maps, 16));

        assertThat(stage.casters(0)).containsExactly(0);
    }
}
