package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.sorted;
import static io.github.gaitwork.culling.ShadowStage.wallAt;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.Allocations;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** How shadow occlusion meets a view's other settings. A wall at 10 hides the second caster and the light. */
class ShadowOcclusionTest {
    private static final int BEFORE_WALL = 0;
    private static final int BEHIND_WALL = 1;

    private final ShadowStage stage = new ShadowStage();
    private final DrawLists lists = stage.lists;

    @BeforeEach
    void buildTheScene() {
        stage.addCasters(cube(0, 0, -5, 1), cube(0, 0, -30, 1));
        stage.lights = List.of(ShadowLight.point(new Vec3(0, 0, -33), 8));
    }

    @Test
    void aCasterThatNoPassNeedsIsCulledAndHasNoLevel() {
        stage.scene.setLods(BEHIND_WALL, Lods.of(10, 50));
        stage.cullBehind();
        assertThat(lists.lod(BEHIND_WALL)).isOne();

        stage.cullBehind(wallAt(10));

        assertThat(lists.shadowOnly().size()).isZero();
        assertThat(lists.visibility(BEHIND_WALL)).isEqualTo(Visibility.CULLED);
        assertThat(lists.lod(BEHIND_WALL)).isEqualTo(-1);
    }

    @Test
    void occlusionAloneRemovesNoShadow() {
        stage.setWalls(wallAt(10));

        stage.cull(stage.plainView());

        assertNoShadowIsRemoved();
        assertThat(lists.visibility(BEHIND_WALL)).isEqualTo(Visibility.SHADOW_ONLY);
    }

    @Test
    void shadowOcclusionAloneLeavesTheCamerasListAndOutlastsLaterSettings() {
        stage.setWalls(wallAt(10));

        stage.cull(stage.tightView().withOcclusion(false).withOrder(DrawOrder.BY_ID));

        assertThat(lists.camera().toArray()).containsExactly(BEFORE_WALL, BEHIND_WALL, ShadowStage.FIRST_WALL);
        assertThat(stage.casters(0)).containsExactly(BEFORE_WALL);
        assertThat(stage.neededFaces(0)).isEmpty();
    }

    @Test
    void aNeededFaceOfALightWithKeptMapsKeepsItsHiddenCasters() {
        stage.lights = List.of(ShadowLight.point(new Vec3(0, 0, -33), 25).withKeptMaps(true));
        stage.addCasters(cube(14, 0, -18, 0.5f));

        stage.cullBehind(wallAt(10));

        assertThat(sorted(lists.light(0, 4))).containsExactly(BEHIND_WALL, 2);
    }

    @Test
    void layersAndObjectsThatCastNoShadowStillCount() {
        stage.scene.put(2, cube(0, 0, -5, 1), false);
        stage.scene.put(3, cube(0, 0, -5, 1), true);
        stage.scene.setLayers(3, 2);
        stage.setWalls(wallAt(10));

        stage.cull(stage.plainView().withShadowLayers(~2).withShadowOcclusion(true));

        assertThat(stage.casters(0)).containsExactly(BEFORE_WALL);
    }

    @Test
    void aViewOfBareVolumesLosesNothing() {
        List<Frustum> volumes = stage.cascades().stream().map(Cascade::casters).toList();
        stage.setWalls(wallAt(10));

        stage.cull(CullingView.of(stage.camera().frustum(), volumes)
                .withLights(stage.lights)
                .withShadowOcclusion(true));

        assertNoShadowIsRemoved();
    }

    @Test
    void aViewSeesTheOccludersAsTheyAreAtEachQuery() {
        CullingView view = stage.tightView();
        stage.setWalls(wallAt(10));

        stage.cull(view);

        assertThat(stage.casters(0)).containsExactly(BEFORE_WALL);
    }

    @Test
    void oneSetOfListsServesScreensOfAnySize() {
        for (int size : new int[] {8, 600, 20}) {
            stage.width = size;
            stage.height = size;
            stage.cullBehind();
            assertNoShadowIsRemoved();
            stage.cullBehind(wallAt(10));
            assertThat(stage.casters(0)).containsExactly(BEFORE_WALL);
        }
    }

    @Test
    void threadsShareOneScene() {
        addCrowd();
        stage.setWalls(OcclusionFixtures.WALL);
        CullingView[] views = new CullingView[4];
        int[][] expected = new int[views.length][];
        for (int i = 0; i < views.length; i++) {
            stage.sunlight = new Vec3(i - 2, -1, -1);
            views[i] = stage.tightView();
            stage.cull(views[i]);
            expected[i] = stage.casters(1);
        }

        assertThat(IntStream.range(0, 40).parallel().allMatch(i -> {
                    DrawLists own = new DrawLists();
                    stage.scene.query(views[i % 4], own);
                    return Arrays.equals(sorted(own.cascade(1)), expected[i % 4]);
                }))
                .isTrue();
    }

    @Test
    void aWarmQueryWithNoCascadesToFitAllocatesNothing() {
        addCrowd();
        stage.setWalls(OcclusionFixtures.WALL);
        List<Mat4> maps = stage.cascades().stream().map(Cascade::viewProjection).toList();
        CullingView view = stage.tightView().withSunMaps(stage.sunlight, maps, 2048);

        assertThat(Allocations.whenWarm(() -> stage.scene.query(view, lists))).isZero();
    }

    @Test
    void withNoOccluderTheFrustumStillCountsAndNoBufferIsHeld() throws IllegalAccessException {
        stage.width = 3840;
        stage.height = 2160;
        stage.shadows = ShadowCascades.builder().splits(100).build();
        CullingView clipped = CullingView.of(stage.camera().withClipPlane(new Plane(0, 0, 1, 10)))
                .withSun(stage.sunlight, stage.shadows)
                .withLights(stage.lights);

        stage.cull(clipped);
        assertThat(stage.casters(0)).containsExactly(BEFORE_WALL, BEHIND_WALL);

        stage.cull(clipped.withShadowOcclusion(true));
        assertThat(stage.casters(0)).containsExactly(BEFORE_WALL);
        assertThat(stage.neededFaces(0)).isEmpty();
        assertThat(Footprint.of(lists)).isLessThan(100_000);
    }

    @Test
    void aWallThatTheCameraDoesNotDrawRemovesNoShadow() {
        stage.setWalls(wallAt(10));
        stage.scene.setLayers(ShadowStage.FIRST_WALL, 2);

        stage.cull(stage.tightView().withLayers(1).withShadowLayers(3));
        assertNoShadowIsRemoved();

        stage.cull(stage.tightView().withCameraFilter(id -> id != ShadowStage.FIRST_WALL));
        assertNoShadowIsRemoved();
    }

    @Test
    void aCameraOfSizeZeroHasNoCascadeAndNeedsNoLight() {
        stage.addCasters(cube(0, 0, 0, Fixtures.INF));
        stage.cullBehind(wallAt(50));
        stage.height = 0;
        stage.projection = Fixtures.times(stage.projection, Fixtures.NAN);

        for (CullingView view : List.of(stage.plainView(), stage.tightView())) {
            stage.cull(view);

            assertThat(lists.cascades()).isEmpty();
            assertThat(lists.cascadeCount()).isZero();
            assertThat(lists.lightNeeded(0)).isFalse();
            assertThat(stage.casters(0, 4)).isEmpty();
            assertThat(lists.shadowOnly().size()).isZero();
        }
    }

    private void addCrowd() {
        Random random = new Random(1);
        IntStream.range(0, 2000).forEach(i -> stage.addCasters(Fixtures.box(random, 100, 2)));
        IntStream.range(0, 40).forEach(i -> stage.scene.update());
        stage.lights = IntStream.range(0, 32)
                .mapToObj(i -> ShadowLight.point(Fixtures.point(random, 40), 10))
                .toList();
    }

    private void assertNoShadowIsRemoved() {
        assertThat(stage.casters(0)).containsExactly(BEFORE_WALL, BEHIND_WALL);
        assertThat(stage.neededFaces(0)).hasSize(6);
    }
}
