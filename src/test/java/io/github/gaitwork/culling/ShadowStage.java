package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A scene with one camera and one sun, for the tests of shadow occlusion. Until a test changes them, the eye is at the
 * origin and looks down -Z, the sun is overhead, and the cascades end at 40 and 100.
 */
final class ShadowStage {
    /** The objects that own the occluders have ids from here on, and cast no shadow. */
    static final int FIRST_WALL = 10_000;

    final CullingScene scene = new CullingScene();
    final DrawLists lists = new DrawLists();

    Mat4 view = Mat4.IDENTITY;
    Mat4 projection = Fixtures.PROJECTION;
    int width = 256;
    int height = 256;
    Vec3 sunlight = new Vec3(0, -1, 0);
    ShadowCascades shadows = ShadowCascades.builder().splits(40, 100).build();
    List<ShadowLight> lights = List.of();

    /** It fills the screen. */
    static Occluder wallAt(float depth) {
        return OcclusionFixtures.wall(-500, 500, -500, 500, -depth);
    }

    /** They take the lowest free ids. */
    void addCasters(Aabb... boxes) {
        int id = 0;
        for (Aabb box : boxes) {
            while (scene.contains(id)) {
                id++;
            }
            scene.put(id, box, true);
        }
    }

    /** Replaces the occluders. */
    void setWalls(Occluder... occluders) {
        for (int id = FIRST_WALL; scene.contains(id); id++) {
            scene.remove(id);
        }
        for (int i = 0; i < occluders.length; i++) {
            OcclusionFixtures.putOccluder(scene, FIRST_WALL + i, occluders[i]);
        }
    }

    List<Cascade> cascades() {
        return CascadeFixtures.fit(shadows, camera(), sunlight, new DrawLists());
    }

    CullingCamera camera() {
        return CullingCamera.of(view, projection, ZERO_TO_ONE, width, height);
    }

    /** With no shadow occlusion. */
    CullingView plainView() {
        return CullingView.of(camera()).withSun(sunlight, shadows).withLights(lights);
    }

    /** With shadow occlusion. */
    CullingView tightView() {
        return plainView().withShadowOcclusion(true);
    }

    void cullBehind(Occluder... occluders) {
        setWalls(occluders);
        cull(tightView());
    }

    void cull(CullingView cullingView) {
        scene.cull(cullingView, lists);
    }

    /** The camera's list, less the walls. */
    int[] drawn() {
        return IntStream.of(Fixtures.sorted(lists.camera()))
                .filter(id -> id < FIRST_WALL)
                .toArray();
    }

    int[] casters(int cascade) {
        return Fixtures.sorted(lists.cascade(cascade));
    }

    int[] casters(int light, int face) {
        return Fixtures.sorted(lists.light(light, face));
    }

    int[] neededFaces(int light) {
        return IntStream.range(0, lights.get(light).faces())
                .filter(face -> lists.faceNeeded(light, face))
                .toArray();
    }
}
