package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.CAMERA;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.sorted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Shadow layers, the camera filter and occlusion, where they meet levels and lights. */
class ViewSettingsTest {
    private static final ShadowLight LAMP = ShadowLight.spot(new Vec3(0, 10, -20), new Vec3(0, -1, 0), 1, 15);
    private static final CullingView PLAIN = CullingView.of(Fixtures.camera());
    private static final CullingView SHADOWED =
            CullingView.of(CAMERA, List.of(CAMERA)).withEye(ORIGIN).withLights(List.of(LAMP));

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final List<Integer> asked = new ArrayList<>();

    @Test
    void shadowsFollowTheViewsLayersUntilTheyHaveTheirOwn() {
        for (int id = 0; id < 3; id++) {
            scene.put(id, cube(0, 0, -20, 1), true);
        }
        scene.setLayers(0, 3);
        scene.setLayers(2, 2);

        assertLists(SHADOWED.withLayers(1), new int[] {0, 1}, new int[] {0, 1});
        assertLists(SHADOWED.withLayers(1).withShadowLayers(2), new int[] {0, 1}, new int[] {0, 2});
        assertLists(SHADOWED.withShadowLayers(2).withLayers(1), new int[] {0, 1}, new int[] {0, 2});
        assertLists(SHADOWED.withShadowLayers(0), new int[] {0, 1, 2}, new int[0]);
        assertLists(SHADOWED.withLayers(0).withShadowLayers(-1), new int[0], new int[] {0, 1, 2});
    }

    @Test
    void anObjectStartsOnLayerZeroAlone() {
        scene.put(0, cube(0, 0, -20, 1), true);

        assertLists(SHADOWED, new int[] {0}, new int[] {0});
        assertLists(SHADOWED.withLayers(1), new int[] {0}, new int[] {0});
        assertLists(SHADOWED.withLayers(~1), new int[0], new int[0]);
        assertLists(SHADOWED.withLayers(0), new int[0], new int[0]);
    }

    @Test
    void aCasterThatTheFilterRejectsStillCasts() {
        scene.put(0, cube(0, 0, -20, 1), true);
        scene.put(1, cube(0, 0, -20, 1), false);
        scene.put(2, cube(0, 0, -20, 1), true);

        assertLists(SHADOWED.withCameraFilter(id -> id == 2), new int[] {2}, new int[] {0, 2});

        assertThat(lists.shadowOnly().toArray()).containsExactly(0);
        assertThat(List.of(lists.visibility(0), lists.visibility(1), lists.visibility(2)))
                .containsExactly(Visibility.SHADOW_ONLY, Visibility.CULLED, Visibility.CAMERA);
    }

    @Test
    void theFilterIsAskedOnceAndOnlyAboutObjectsThatTheCameraWouldList() {
        for (int id = 0; id < 7; id++) {
            scene.put(id, cube(0, 0, -5, 1), true);
        }
        scene.move(1, cube(0, 0, 5, 1));
        scene.setLayers(2, 2);
        scene.setDistanceRange(3, 0, 2);
        scene.setLods(4, Lods.of(2));
        scene.move(5, OcclusionFixtures.BEHIND_WALL);
        OcclusionFixtures.putOccluder(scene, 7, OcclusionFixtures.WALL);
        CullingView view = PLAIN.withSun(
                        new Vec3(0, -1, 0), ShadowCascades.builder().build())
                .withLights(List.of(LAMP));

        scene.cull(view.withLayers(1).withShadowLayers(-1).withCameraFilter(asked::add), lists);

        assertThat(asked).containsExactlyInAnyOrder(0, 6, 7);
    }

    @Test
    void aFilterThatThrowsLeavesTheLastResultAndItsLevels() {
        scene.put(0, cube(0, 0, -20, 1), true);
        scene.setLods(0, Lods.of(19.5f, 100));
        scene.cull(SHADOWED, lists);
        scene.put(1, cube(0, 0, -20, 1), true);
        scene.move(0, cube(0, 0, -50, 1));
        CullingView broken = PLAIN.withLights(List.of(ShadowLight.point(new Vec3(0, 0, 50), 1)))
                .withCameraFilter(id -> {
                    throw new IllegalStateException("no such room");
                });

        assertThatIllegalStateException()
                .isThrownBy(() -> scene.cull(broken, lists))
                .withMessage("no such room");

        assertThat(List.of(lists.camera(), lists.cascade(0), lists.light(0, 0))).hasToString("[[0], [0], [0]]");
        assertThat(lists.faceNeeded(0, 0)).isTrue();
        assertThat(List.of(lists.lod(0), lists.lod(1))).containsExactly(0, -1);
        scene.move(0, cube(0, 0, -21, 1));
        assertLists(SHADOWED, new int[] {0, 1}, new int[] {0, 1});
        assertThat(lists.lod(0)).isZero();
    }

    @Test
    void anOccludedCasterKeepsItsShadowAndItsLevel() {
        for (int id = 0; id < 2; id++) {
            scene.put(id, OcclusionFixtures.BEHIND_WALL, id == 0);
            scene.setLods(id, Lods.of(10, 50));
        }
        OcclusionFixtures.putOccluder(scene, 2, OcclusionFixtures.WALL);
        CullingView view = PLAIN.withLights(List.of(LAMP));

        scene.cull(view, lists);

        assertThat(List.of(lists.camera(), lists.shadowOnly(), lists.light(0, 0)))
                .hasToString("[[2], [0], [0]]");
        assertThat(List.of(lists.lod(0), lists.lod(1))).containsExactly(1, -1);

        scene.remove(2);
        scene.cull(view, lists);

        assertThat(sorted(lists.camera())).containsExactly(0, 1);
    }

    @Test
    void aViewCopiesItsLightsAndNoWithMethodChangesIt() {
        scene.put(0, cube(0, 0, -20, 1), true);
        scene.setLods(0, Lods.of(30));
        List<ShadowLight> lights = new ArrayList<>(List.of(LAMP));
        CullingView view = SHADOWED.withLights(lights);
        lights.clear();

        assertThat(List.of(
                        view.withLayers(0),
                        view.withShadowLayers(0),
                        view.withEye(new Vec3(0, 0, 500)),
                        view.withLights(List.of()),
                        view.withCameraFilter(id -> false),
                        view.withOcclusion(false),
                        view.withDistanceScale(10),
                        view.withOrder(DrawOrder.BY_ID)))
                .doesNotContain(view);

        assertLists(view, new int[] {0}, new int[] {0});
    }

    @Test
    void refusesAScaleOutOfRangeAndNull() {
        for (float scale : new float[] {0, -1, NAN, INF}) {
            assertRefused(() -> PLAIN.withDistanceScale(scale), "scale is " + scale, "finite and above 0");
        }
        assertThatNullPointerException().isThrownBy(() -> PLAIN.withLights(null));
        assertThatNullPointerException()
                .isThrownBy(() -> PLAIN.withLights(Arrays.asList(LAMP, null)))
                .withMessage("light");
        assertThatNullPointerException()
                .isThrownBy(() -> PLAIN.withCameraFilter(null))
                .withMessage("keep");

        assertThatNullPointerException().isThrownBy(() -> PLAIN.withOrder(null)).withMessage("order");
    }

    private void assertLists(CullingView view, int[] camera, int[] casters) {
        scene.cull(view, lists);
        assertThat(sorted(lists.camera())).isEqualTo(camera);
        assertThat(sorted(lists.cascade(0))).isEqualTo(casters);
        assertThat(sorted(lists.light(0, 0))).isEqualTo(casters);
    }
}
