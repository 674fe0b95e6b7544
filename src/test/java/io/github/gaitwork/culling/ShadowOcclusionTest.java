package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.sorted;
import static io.github.gaitwork.culling.ShadowStage.wallAt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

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
        stage.render(wallAt(10));

        stage.cull(stage.plainView().withOcclusion(stage.buffer));

        assertNoShadowIsRemoved();
        assertThat(lists.visibility(BEHIND_WALL)).isEqualTo(Visibility.SHADOW_ONLY);
    }

    @Test
    void shadowOcclusionAloneLeavesTheCamerasListAndOutlastsLaterSettings() {
        stage.render(wallAt(10));

        stage.cull(stage.plainView().withShadowOcclusion(stage.buffer).withOrder(DrawOrder.BY_ID));

        assertThat(lists.camera().toArray()).containsExactly(BEFORE_WALL, BEHIND_WALL);
        assertThat(stage.casters(0)).containsExactly(BEFORE_WALL);
        assertThat(stage.neededFaces(0)).isEmpty();
    }

    @Test
    void aFaceThatIsStillNeededKeepsItsHiddenCasters() {
        stage.lights = List.of(ShadowLight.point(new Vec3(0, 0, -33), 25));
        stage.addCasters(cube(14, 0, -18, 0.5f));

        stage.cullBehind(wallAt(10));

        assertThat(sorted(lists.light(0, 4))).containsExactly(BEHIND_WALL, 2);
    }

    @Test
    void layersAndObjectsThatCastNoShadowStillCount() {
        stage.scene.put(2, cube(0, 0, -5, 1), false);
        stage.scene.put(3, cube(0, 0, -5, 1), true);
        stage.scene.setLayers(3, 2);
        stage.render(wallAt(10));

        stage.cull(stage.plainView().withShadowLayers(~2).withShadowOcclusion(stage.buffer));

        assertThat(stage.casters(0)).containsExactly(BEFORE_WALL);
    }

    @Test
    void aBufferThatWasNeverRenderedRemovesNothing() {
        stage.cull(stage.plainView().withShadowOcclusion(stage.buffer));

        assertNoShadowIsRemoved();
    }

    @Test
    void aBufferThatCannotTellItsCamerasFacingRemovesNothing() {
        // This camera is orthographic, and its plane of depth 1 passes the eye at a slant.
        Mat4 grazing = Mat4.fromRowMajor(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0.5f, 0, -0.01f, 1, 0, 0, 0, 1});
        stage.render(wallAt(10));
        stage.buffer.render(OcclusionFixtures.setOf(wallAt(10)), Mat4.IDENTITY, grazing, ZERO_TO_ONE);

        stage.cull(stage.plainView().withShadowOcclusion(stage.buffer));

        assertNoShadowIsRemoved();
    }

    @Test
    void aViewOfBareVolumesLosesFacesButNoCasters() {
        List<Frustum> volumes = stage.cascades().stream().map(Cascade::casters).toList();
        stage.render(wallAt(10));

        stage.cull(
                CullingView.of(stage.camera(), volumes).withLights(stage.lights).withShadowOcclusion(stage.buffer));

        assertThat(stage.casters(0)).containsExactly(BEFORE_WALL, BEHIND_WALL);
        assertThat(stage.neededFaces(0)).isEmpty();
    }

    @Test
    void aViewSeesTheBufferAsItIsAtEachQuery() {
        CullingView view = stage.plainView().withShadowOcclusion(stage.buffer);
        stage.render(wallAt(10));

        stage.cull(view);

        assertThat(stage.casters(0)).containsExactly(BEFORE_WALL);
    }

    @Test
    void oneSetOfListsServesBuffersOfAnySize() {
        for (int size : new int[] {8, 600, 20}) {
            stage.buffer = new OcclusionBuffer(size, size);
            stage.cullBehind();
            assertNoShadowIsRemoved();
            stage.cullBehind(wallAt(10));
            assertThat(stage.casters(0)).containsExactly(BEFORE_WALL);
        }
    }

    @Test
    void refusesNull() {
        assertThatNullPointerException()
                .isThrownBy(() -> stage.plainView().withShadowOcclusion(null))
                .withMessage("buffer");
    }

    @Test
    void threadsShareOneBuffer() {
        addCrowd();
        stage.render(OcclusionFixtures.WALL);
        CullingView[] views = new CullingView[4];
        int[][] expected = new int[views.length][];
        for (int i = 0; i < views.length; i++) {
            stage.sunlight = new Vec3(i - 2, -1, -1);
            views[i] = stage.plainView().withShadowOcclusion(stage.buffer);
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
    void aWarmQueryAllocatesNothing() {
        addCrowd();
        stage.render(OcclusionFixtures.WALL);
        CullingView view = stage.plainView().withOcclusion(stage.buffer).withShadowOcclusion(stage.buffer);

        assertThat(Allocations.whenWarm(() -> stage.scene.query(view, lists))).isZero();
    }

    /** The frame renders the buffer, fits four cascades, builds the view and queries. */
    @Test
    void aFrameTakesAtMostFiveKilobytesUnderAnySun() {
        addCrowd();
        stage.shadows = ShadowCascades.builder().overlap(0.1f).build();
        OccluderSet walls = OcclusionFixtures.setOf(OcclusionFixtures.WALL);
        Random random = new Random(3);
        long most = 0;
        for (int i = 0; i < 30; i++) {
            stage.view = RandomCamera.pose(random, 20);
            stage.sunlight = Fixtures.point(random, 1);
            most = Math.max(most, Allocations.whenWarm(() -> {
                stage.buffer.render(walls, stage.view, stage.projection, ZERO_TO_ONE);
                stage.scene.query(
                        stage.plainView().withOcclusion(stage.buffer).withShadowOcclusion(stage.buffer), lists);
            }));
        }
        assertThat(most).isLessThanOrEqualTo(5000);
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
