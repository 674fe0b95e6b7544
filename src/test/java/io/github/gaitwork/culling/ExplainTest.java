package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.CullReason.DRAWN;
import static io.github.gaitwork.culling.CullReason.EDITED_SINCE;
import static io.github.gaitwork.culling.CullReason.EMPTY_BOX;
import static io.github.gaitwork.culling.CullReason.FILTERED;
import static io.github.gaitwork.culling.CullReason.NOT_IN_SCENE;
import static io.github.gaitwork.culling.CullReason.OCCLUDED;
import static io.github.gaitwork.culling.CullReason.OTHER_LAYER;
import static io.github.gaitwork.culling.CullReason.OUTSIDE_FRUSTUM;
import static io.github.gaitwork.culling.CullReason.OUT_OF_RANGE;
import static io.github.gaitwork.culling.CullReason.PAST_LAST_LEVEL;
import static io.github.gaitwork.culling.DepthRange.ONE_TO_ZERO;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.UP;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.OcclusionFixtures.BEHIND_WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.at;
import static io.github.gaitwork.culling.OcclusionFixtures.putOccluder;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What a game can ask or print when an object is missing. */
class ExplainTest {
    private static final int WALL_ID = 9;
    private static final Aabb AHEAD = cube(0, 0, -5, 1);
    private static final CullingView VIEW = CullingView.of(Fixtures.camera());

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    /** The object starts with every cause, and loses one at a time. */
    @Test
    void itGivesTheFirstCauseThatHolds() {
        Set<Integer> rejected = new HashSet<>(Set.of(0));
        CullingView view = VIEW.withLayers(1).withCameraFilter(id -> !rejected.contains(id));
        putOccluder(scene, WALL_ID, WALL);
        assertThat(reason(view)).isEqualTo(NOT_IN_SCENE);
        scene.put(0, Aabb.EMPTY, true);
        scene.setLayers(0, 2);
        scene.setDistanceRange(0, 0, 5);
        scene.setLods(0, Lods.of(5));
        assertThat(reason(view)).isEqualTo(EMPTY_BOX);
        scene.move(0, cube(0, 0, 20, 1));
        assertThat(reason(view)).isEqualTo(OUTSIDE_FRUSTUM);
        scene.move(0, BEHIND_WALL);
        assertThat(reason(view)).isEqualTo(OTHER_LAYER);
        scene.setLayers(0, 3);
        assertThat(reason(view)).isEqualTo(OUT_OF_RANGE);
        scene.setDistanceRange(0, 0, INF);
        assertThat(reason(view)).isEqualTo(PAST_LAST_LEVEL);
        scene.setLods(0, Lods.byScreenHeight(0.5f));
        assertThat(reason(view)).isEqualTo(PAST_LAST_LEVEL);
        scene.setLods(0, null);
        assertThat(reason(view)).isEqualTo(OCCLUDED);
        scene.remove(WALL_ID);
        assertThat(reason(view)).isEqualTo(FILTERED);
        rejected.clear();
        assertThat(scene.explain(0, lists)).isEqualTo(EDITED_SINCE);
        assertThat(reason(view)).isEqualTo(DRAWN);
    }

    @Test
    void anObjectInTheListIsDrawnWhateverHasHappenedToItSince() {
        scene.put(0, AHEAD, false);
        scene.cull(VIEW, lists);
        scene.shiftOrigin(new Vec3(0, 0, -500));
        assertThat(scene.explain(0, lists)).isEqualTo(DRAWN);
        scene.remove(0);
        assertThat(scene.explain(0, lists)).isEqualTo(DRAWN);
    }

    @Test
    void anObjectThatCameOrMovedIntoViewAfterTheQueryWasEditedSince() {
        scene.put(0, cube(0, 0, 20, 1), false);
        scene.cull(VIEW, lists);
        scene.move(0, AHEAD);
        scene.put(1, AHEAD, false);
        assertThat(List.of(scene.explain(0, lists), scene.explain(1, lists))).containsOnly(EDITED_SINCE);
    }

    /** The last view is in the old coordinates, where it would give a false cause. */
    @Test
    void afterAShiftTheListsAreOutOfDateUntilTheNextQuery() {
        putOccluder(scene, WALL_ID, WALL);
        scene.put(0, BEHIND_WALL, false);
        scene.cull(VIEW, lists);
        scene.shiftOrigin(new Vec3(500, 0, 0));
        assertThat(scene.explain(0, lists)).isEqualTo(EDITED_SINCE);
        assertThat(reason(CullingView.of(Fixtures.camera(at(500, 0, 0), PROJECTION))))
                .isEqualTo(OCCLUDED);
    }

    @Test
    void listsThatThisSceneDidNotFillLastExplainNothing() {
        scene.put(0, AHEAD, false);
        assertThat(scene.explain(0, lists)).isEqualTo(EDITED_SINCE);
        scene.cull(VIEW, lists);
        CullingScene other = new CullingScene();
        other.put(0, AHEAD, false);
        other.put(1, AHEAD, false);
        other.cull(VIEW, lists);
        assertThat(List.of(scene.explain(0, lists), scene.explain(1, lists)))
                .containsExactly(EDITED_SINCE, NOT_IN_SCENE);
    }

    @Test
    void aCasterThatOnlyAShadowNeedsStillHasTheCamerasCause() {
        scene.put(0, cube(0, 0, 5, 1), true);
        assertThat(reason(VIEW.withLights(List.of(ShadowLight.point(new Vec3(0, 0, 8), 30)))))
                .isEqualTo(OUTSIDE_FRUSTUM);
        assertThat(lists.visibility(0)).isEqualTo(Visibility.SHADOW_ONLY);
    }

    @Test
    void aBufferThatWasRenderedOnlyForShadowsIsNoCause() {
        putOccluder(scene, WALL_ID, WALL);
        scene.put(0, BEHIND_WALL, false);
        assertThat(reason(VIEW.withOcclusion(false).withShadowOcclusion(true).withCameraFilter(id -> id != 0)))
                .isEqualTo(FILTERED);
        assertThat(lists.occlusion().hides(BEHIND_WALL)).isTrue();
    }

    @Test
    void aRangeOrLevelsThatTheLastViewCannotMeasureAreNoCause() {
        CullingView bare = CullingView.of(Fixtures.CAMERA, List.of());
        scene.cull(bare, lists);
        scene.put(0, AHEAD, false);
        scene.setDistanceRange(0, 0, 1);
        scene.setLods(0, Lods.of(1));
        assertThat(scene.explain(0, lists)).isEqualTo(EDITED_SINCE);

        scene.setDistanceRange(0, 0, INF);
        assertThat(reason(bare.withEye(ORIGIN))).isEqualTo(PAST_LAST_LEVEL);
        scene.setLods(0, Lods.byScreenHeight(100));
        assertThat(scene.explain(0, lists)).isEqualTo(EDITED_SINCE);
    }

    @Test
    void itRefusesAnIdOutOfRangeAndNull() {
        assertRefused(() -> scene.explain(-1, lists), "id is -1");
        assertRefused(() -> scene.explain(16_777_216, lists), "id is 16777216");
        assertThatNullPointerException().isThrownBy(() -> scene.explain(0, null));
    }

    @Test
    void theListsPrintTheFramesCounts() {
        assertThat(lists)
                .hasToString("DrawLists[camera=0, shadowOnly=0, cascades=[], lights=0, neededFaces=0, faceDraws=0]");
        scene.put(0, AHEAD, true);
        scene.put(1, AHEAD, true);
        scene.put(2, AHEAD, false);
        scene.put(3, cube(0, 0, 20, 1), true);
        List<Frustum> volumes = List.of(Fixtures.volume(AHEAD), Fixtures.volume(cube(0, 0, 0, 50)));
        List<ShadowLight> lamps =
                List.of(ShadowLight.spot(ORIGIN, new Vec3(0, 0, -1), 1, 10), ShadowLight.point(new Vec3(0, 0, 500), 1));
        scene.cull(CullingView.of(Fixtures.CAMERA, volumes).withLights(lamps), lists);
        assertThat(lists)
                .hasToString(
                        "DrawLists[camera=3, shadowOnly=1, cascades=[2, 3], lights=2, neededFaces=1, faceDraws=2]");
    }

    @Test
    void theScenePrintsHowManyObjectsHaveEachSetting() {
        for (int id = 0; id < 6; id++) {
            scene.put(id, AHEAD, true);
            scene.setLayers(id, id < 2 ? 2 : 1);
            scene.setDistanceRange(id, 0, id < 3 ? 9 : INF);
            scene.setLods(id, id < 4 ? Lods.of(9) : null);
            scene.setOccluder(id, id < 5 ? WALL : null, Mat4.IDENTITY);
        }
        scene.remove(0);
        assertThat(scene)
                .hasToString("CullingScene[objects=5, withLayers=1, withRanges=2, withLods=3, withOccluders=4]");
    }

    @Test
    void theCameraPrintsItsShapeAndPlace() {
        Mat4 projection = Mat4.orthographic(-8, 8, -4, 4, 2, 66, ONE_TO_ZERO);
        CullingCamera camera = CullingCamera.of(at(-1, -2, -3), projection, ONE_TO_ZERO, 1920, 1080);
        assertThat(camera)
                .hasToString("CullingCamera[orthographic, 1920 x 1080, ONE_TO_ZERO, eye=" + new Vec3(1, 2, 3)
                        + ", forward=" + new Vec3(0, 0, -1) + ", near=2.0, far=66.0]");
        Plane water = new Plane(0, 1, 0, -0.1f);
        assertThat(Fixtures.camera().withClipPlane(water).toString())
                .contains("perspective", "near=1.0", "clipPlane=" + water);
    }

    @Test
    void theViewPrintsItsSettings() {
        assertThat(VIEW.toString())
                .contains(
                        Fixtures.camera().toString(),
                        "sun=none",
                        "lights=0",
                        "layers=0xffffffff",
                        "order=ANY",
                        "cameraFilter=false",
                        " occlusion=true",
                        "shadowOcclusion=false");
        ShadowCascades shadows = ShadowCascades.builder().build();
        CullingView view = VIEW.withSun(UP, shadows)
                .withLights(List.of(ShadowLight.point(ORIGIN, 1)))
                .withLayers(0x12)
                .withShadowLayers(0x34)
                .withEye(new Vec3(7, 8, 9))
                .withDistanceScale(2)
                .withSortAxis(UP)
                .withCameraFilter(id -> true)
                .withOcclusion(false)
                .withShadowOcclusion(true);
        assertThat(view.toString())
                .contains(
                        shadows.toString(),
                        "lights=1",
                        " layers=0x12",
                        "shadowLayers=0x34",
                        "eye=" + new Vec3(7, 8, 9),
                        "distanceScale=2.0",
                        "order=NEAR_FIRST",
                        "sortAxis=" + UP,
                        "cameraFilter=true",
                        " occlusion=false",
                        "shadowOcclusion=true");
        assertThat(CullingView.of(Fixtures.CAMERA, List.of(Fixtures.CAMERA)).toString())
                .contains(Fixtures.CAMERA.toString(), "sun=1 volumes", " occlusion=false");
    }

    private CullReason reason(CullingView view) {
        scene.cull(view, lists);
        return scene.explain(0, lists);
    }
}
