package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.ShadowLight;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Runs the code in docs/lights.md. The eye is at the origin, and looks down -Z. */
class LightsManualTest {
    private static final int LAMPS = 4;
    private static final DepthRange DEPTH = DepthRange.MINUS_ONE_TO_ONE;
    private static final Mat4 PROJECTION = Mat4.perspective(0.5f, 1, 1, 100, DEPTH);
    private static final CullingCamera AHEAD = CullingCamera.of(Mat4.IDENTITY, PROJECTION, DEPTH, 256, 256);

    final CullingScene scene = new CullingScene();
    final DrawLists lists = new DrawLists();
    final Vec3 torchPosition = new Vec3(0, 0, 12);
    final Vec3 lampPosition = new Vec3(0, 10, -40);
    final List<String> maps = new ArrayList<>();

    List<ShadowLight> lights = List.of(
            ShadowLight.point(torchPosition, 15),
            ShadowLight.spot(lampPosition, new Vec3(0, -1, 0), (float) Math.toRadians(60), 25));

    void drawLightShadows(CullingCamera camera) {
        scene.cull(CullingView.of(camera).withLights(lights), lists);

        for (int i = 0; i < lights.size(); i++) {
            ShadowLight light = lights.get(i);
            for (int face = 0; face < light.faces(); face++) {
                if (lists.faceNeeded(i, face)) {
                    Mat4 viewProjection = light.viewProjection(face, 0.1f, camera.depthRange());
                    clearAndDrawMap(i, face, lists.light(i, face), viewProjection);
                }
            }
        }
    }

    float depthInCubeMap(float x, float y, float z, float near, float range) {
        float alongFace = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
        return range / (range - near) * (1 - near / alongFace);
    }

    @Test
    void onlyTheNeededFacesAreDrawn() {
        scene.put(0, Entity.cube(0, 0, 6), true);
        scene.put(1, Entity.cube(0, 0, -40), true);
        scene.put(2, Entity.cube(0, 0, 18), true);

        drawLightShadows(AHEAD);

        assertThat(maps).containsExactly("light 0 face 5 [0]", "light 1 face 0 [1]");
    }

    @Test
    void aMinimisedWindowNeedsNoLight() {
        scene.put(0, Entity.cube(0, 0, -40), true);

        drawLightShadows(CullingCamera.of(Mat4.IDENTITY, PROJECTION, DEPTH, 0, 0));

        assertThat(maps).isEmpty();
        assertThat(List.of(lists.lightNeeded(0), lists.lightNeeded(1))).containsOnly(false);
    }

    @Test
    void aLampBehindAWallIsNeededOnlyWithoutShadowOcclusion() {
        Aabb wall = new Aabb(-50, -50, -6, 50, 50, -5);
        scene.put(0, wall, true);
        scene.setOccluder(0, Occluder.box(wall), Mat4.IDENTITY);

        drawLightShadows(AHEAD);
        assertThat(lists.lightNeeded(1)).isTrue();

        scene.cull(CullingView.of(AHEAD).withLights(lights).withShadowOcclusion(true), lists);
        assertThat(lists.lightNeeded(1)).isFalse();
    }

    @Test
    void aLanternBlocksOtherLightsButNotItsOwnFlame() {
        int lantern = 0;
        scene.put(lantern, Entity.cube(0, 0, 12), true);

        scene.setLayers(lantern, LAMPS);
        ShadowLight flame = ShadowLight.point(torchPosition, 15).withLayers(~LAMPS);

        scene.cull(CullingView.of(AHEAD).withLights(List.of(flame, ShadowLight.point(new Vec3(0, 0, 15), 30))), lists);
        assertThat(lists.faceNeeded(0, 5)).isTrue();
        assertThat(lists.light(0, 5).toArray()).isEmpty();
        assertThat(lists.light(1, 5).toArray()).containsExactly(lantern);
    }

    @Test
    void theLookUpsDepthIsTheOneThatTheFaceWrote() {
        for (DepthRange depth : DepthRange.values()) {
            Matrix4f minusY = new Matrix4f()
                    .set(lights.get(0).viewProjection(3, 0.5f, depth).toColumnMajor());
            float z = minusY.transformProject(new Vector3f(2, -7, 12 + 3)).z;

            boolean fromMinusOne = depth == DepthRange.MINUS_ONE_TO_ONE || depth == DepthRange.ONE_TO_MINUS_ONE;
            boolean reversed = depth == DepthRange.ONE_TO_ZERO || depth == DepthRange.ONE_TO_MINUS_ONE;
            float lookedUp = depthInCubeMap(2, -7, 3, 0.5f, 15);
            assertThat(reversed ? 1 - lookedUp : lookedUp).isCloseTo(fromMinusOne ? (z + 1) / 2 : z, within(1e-6f));
        }
    }

    private void clearAndDrawMap(int light, int face, IdList ids, Mat4 viewProjection) {
        Frustum map = Frustum.fromMatrix(viewProjection, DEPTH);
        assertThat(IntStream.of(ids.toArray()).allMatch(id -> map.intersects(scene.bounds(id))))
                .isTrue();
        maps.add("light " + light + " face " + face + " " + ids);
    }
}
