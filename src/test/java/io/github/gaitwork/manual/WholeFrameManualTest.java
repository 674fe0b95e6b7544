package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.DrawOrder;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.Lods;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.ShadowLight;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Draws every pass of "A frame with everything" in docs/culling.md. */
class WholeFrameManualTest {
    private static final int WALL = 0;
    private static final int BEHIND_WALL = 1;
    private static final int TREE = 2;
    private static final int CART = 3;
    private static final int NEAR_GLASS = 4;
    private static final int FAR_GLASS = 5;

    final CullingScene scene = new CullingScene();
    final DrawLists lists = new DrawLists();
    final ShadowCascades shadows = ShadowCascades.builder().splits(15, 100).build();
    final Vec3 sunlight = new Vec3(0, -1, 0);
    final List<ShadowLight> lights = List.of(
            ShadowLight.point(new Vec3(0, 0, 50), 10), // behind the camera
            ShadowLight.spot(new Vec3(0, 4, -20), sunlight, 0.5f, 8), // behind the wall
            ShadowLight.spot(new Vec3(4, 6, -5), sunlight, 0.5f, 10)); // over the cart
    final Entity[] movers = {new Entity(CART, 4, 0, -5, true)};
    final boolean[] transparent = {false, false, false, false, true, true};
    final Gpu gpu = new Gpu();

    static final class Gpu {
        final List<String> log = new ArrayList<>();
        final List<Mat4> matrices = new ArrayList<>();
        String pass = "";

        void beginCascade(int index, Mat4 viewProjection) {
            begin("cascade " + index, viewProjection);
        }

        void beginFace(int light, int face, Mat4 viewProjection) {
            begin("light " + light + " face " + face, viewProjection);
        }

        void beginScreen(Mat4 viewProjection) {
            begin("screen", viewProjection);
        }

        void draw(int id, int level) {
            log.add(pass + ": " + id + " at " + level);
        }

        private void begin(String name, Mat4 viewProjection) {
            pass = name;
            matrices.add(viewProjection);
        }
    }

    void frame(CullingCamera camera) {
        for (Entity entity : movers) {
            scene.move(entity.id, entity.localBox, entity.model, 0);
        }

        CullingView everything = CullingView.of(camera)
                .withSun(sunlight, shadows)
                .withLights(lights)
                .withShadowOcclusion(true)
                .withOrder(DrawOrder.NEAR_FIRST);
        scene.cull(everything, lists);

        for (int i = 0; i < lists.cascadeCount(); i++) {
            gpu.beginCascade(i, lists.cascades().get(i).viewProjection());
            drawOpaque(lists.cascade(i));
        }
        for (int i = 0; i < lights.size(); i++) {
            for (int face = 0; face < lights.get(i).faces(); face++) {
                if (lists.faceNeeded(i, face)) {
                    gpu.beginFace(i, face, lights.get(i).viewProjection(face, 0.1f, camera.depthRange()));
                    drawOpaque(lists.light(i, face));
                }
            }
        }
        gpu.beginScreen(camera.viewProjection());
        drawOpaque(lists.camera());
        for (int i = lists.camera().size() - 1; i >= 0; i--) {
            int id = lists.camera().get(i);
            if (transparent[id]) {
                gpu.draw(id, lists.lod(id));
            }
        }
    }

    void drawOpaque(IdList ids) {
        for (int i = 0; i < ids.size(); i++) {
            int id = ids.get(i);
            if (!transparent[id]) {
                gpu.draw(id, lists.lod(id));
            }
        }
    }

    @Test
    void oneCullFeedsEveryPass() {
        Aabb wall = new Aabb(-4, -4, -11, 4, 4, -10);
        scene.put(WALL, wall, true);
        scene.setOccluder(WALL, Occluder.box(wall), Mat4.IDENTITY);
        scene.put(BEHIND_WALL, Entity.cube(0, 0, -20), true);
        scene.put(TREE, Entity.cube(50, 0, -70), true);
        scene.put(CART, Entity.cube(0, 0, 500), true);
        scene.put(NEAR_GLASS, Entity.cube(0, 0, -3), false);
        scene.put(FAR_GLASS, Entity.cube(0, 0, -8), false);
        scene.setLods(TREE, Lods.of(60, 200));

        DepthRange depth = DepthRange.MINUS_ONE_TO_ONE;
        frame(CullingCamera.of(Mat4.IDENTITY, Mat4.perspective(1.5f, 1, 0.5f, 500, depth), depth, 128, 128));

        assertThat(gpu.matrices).hasSize(4).doesNotHaveDuplicates();
        assertThat(gpu.log.subList(0, 4))
                .containsExactlyInAnyOrder(
                        "cascade 0: 0 at 0", "cascade 0: 3 at 0", "cascade 1: 1 at 0", "cascade 1: 2 at 1");
        assertThat(gpu.log.subList(4, gpu.log.size()))
                .containsExactly(
                        "light 2 face 0: 3 at 0",
                        "screen: 3 at 0",
                        "screen: 0 at 0",
                        "screen: 2 at 1",
                        "screen: 5 at 0",
                        "screen: 4 at 0");
    }
}
