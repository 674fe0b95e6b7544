package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A scene with one camera and one sun, for the tests of shadow occlusion. Until a test changes them, the eye is at the
 * origin and looks down -Z, the sun is overhead, and the cascades end at 40 and 100.
 */
final class ShadowStage {
    final CullingScene scene = new CullingScene();
    final DrawLists lists = new DrawLists();

    Mat4 view = Mat4.IDENTITY;
    Mat4 projection = Fixtures.PROJECTION;
    Vec3 sunlight = new Vec3(0, -1, 0);
    ShadowCascades shadows = ShadowCascades.builder().splits(40, 100).build();
    OcclusionBuffer buffer = new OcclusionBuffer(256, 256);
    List<ShadowLight> lights = List.of();

    /** It fills the screen. */
    static Occluder wallAt(float depth) {
        return OcclusionFixtures.wall(-500, 500, -500, 500, -depth);
    }

    /** Their ids count on from the last ones. */
    void addCasters(Aabb... boxes) {
        for (Aabb box : boxes) {
            scene.put(scene.size(), box, true);
        }
    }

    List<Cascade> cascades() {
        return shadows.fit(view, projection, ZERO_TO_ONE, sunlight);
    }

    Frustum camera() {
        return Fixtures.frustum(projection.multiply(view));
    }

    /** With no occlusion of either kind. */
    CullingView plainView() {
        return CullingView.ofCascades(camera(), cascades()).withLights(lights).withEye(Fixtures.ORIGIN);
    }

    void render(Occluder... occluders) {
        buffer.render(OcclusionFixtures.setOf(occluders), view, projection, ZERO_TO_ONE);
    }

    void cullBehind(Occluder... occluders) {
        render(occluders);
        cull(plainView().withOcclusion(buffer).withShadowOcclusion(buffer));
    }

    void cull(CullingView cullingView) {
        scene.cull(cullingView, lists);
    }

    int[] casters(int cascade) {
        return Fixtures.sorted(lists.cascade(cascade));
    }

    int[] neededFaces(int light) {
        return IntStream.range(0, lights.get(light).faces())
                .filter(face -> lists.faceNeeded(light, face))
                .toArray();
    }
}
