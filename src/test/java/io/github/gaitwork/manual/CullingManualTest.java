package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.Culling;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.InstanceBatches;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.MaterialType;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.culling.Visibility;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs the code in docs/culling.md. */
class CullingManualTest {
    private static final int FIRST_PERSON = 1;
    private static final int THIRD_PERSON = 2;
    private static final Mat4 PROJECTION = Mat4.perspective(1, 1, 1, 500, DepthRange.MINUS_ONE_TO_ONE);

    final CullingScene scene = new CullingScene();
    final Vec3 sunlight = new Vec3(0, -1, 0);
    final int[] meshOfId = {5, 2, 5, 9};
    final Gpu gpu = new Gpu();

    static final class Gpu {
        final List<String> calls = new ArrayList<>();
        int[] instances = {};
        String pass = "";

        void upload(IdList ids, Mat4 viewProjection) {
            instances = ids.toArray();
            pass = viewProjection.equals(PROJECTION) ? "screen" : "shadow";
        }

        void drawInstances(int mesh, int start, int end) {
            calls.add(pass + " " + mesh + " "
                    + Arrays.stream(instances, start, end).sorted().boxed().toList());
        }
    }

    ShadowCascades shadows = ShadowCascades.builder().count(3).distance(150).build();
    DrawLists lists = new DrawLists();
    InstanceBatches batches = new InstanceBatches();

    void frame(Mat4 view, Mat4 projection, Vec3 eye) {
        DepthRange depth = DepthRange.MINUS_ONE_TO_ONE;
        Frustum camera = Frustum.fromMatrix(projection.multiply(view), depth);
        List<Cascade> cascades = shadows.fit(view, projection, depth, sunlight);
        scene.cull(CullingView.ofCascades(camera, cascades).withEye(eye), lists);

        for (int i = 0; i < cascades.size(); i++) {
            draw(lists.cascade(i), cascades.get(i).viewProjection());
        }
        draw(lists.camera(), projection.multiply(view));
    }

    void draw(IdList ids, Mat4 viewProjection) {
        batches.group(ids, meshOfId);
        gpu.upload(batches.ids(), viewProjection);
        for (int i = 0; i < batches.count(); i++) {
            gpu.drawInstances(batches.batch(i), batches.start(i), batches.end(i));
        }
    }

    @Test
    void aFrameDrawsEachMeshOnceAPass() {
        scene.put(0, cube(0, -5), false);
        scene.put(1, cube(0, -6), true);
        scene.put(2, cube(0, -7), false);
        scene.put(3, cube(400, -100), true);

        frame(Mat4.IDENTITY, PROJECTION, new Vec3(0, 0, 0));

        assertThat(gpu.calls).containsExactly("shadow 2 [1]", "shadow 9 [3]", "screen 2 [1]", "screen 5 [0, 2]");
    }

    @Test
    void aFarTreeIsABillboardAndTheBodyIsHiddenInFirstPerson() {
        int detailedTree = 0;
        int billboard = 1;
        int playerBody = 2;
        scene.put(detailedTree, cube(0, -80), true);
        scene.put(billboard, cube(0, -80), true);
        scene.put(playerBody, cube(0, -2), true);
        CullingView view = CullingView.of(Frustum.fromMatrix(PROJECTION, DepthRange.MINUS_ONE_TO_ONE), List.of());
        Vec3 eye = new Vec3(0, 0, 0);

        scene.setDistanceRange(detailedTree, 0, 60);
        scene.setDistanceRange(billboard, 60, Float.POSITIVE_INFINITY);
        scene.setLayers(playerBody, THIRD_PERSON);
        scene.cull(view.withEye(eye).withLayers(FIRST_PERSON), lists);

        assertThat(lists.camera().toArray()).containsExactly(billboard);
    }

    @Test
    void aBackdropFollowsTheEye() {
        Vec3 eye = new Vec3(0, 0, 900);
        Frustum camera = Frustum.fromMatrix(
                PROJECTION.multiply(Mat4.translation(new Vec3(0, 0, -900))), DepthRange.MINUS_ONE_TO_ONE);
        List<Frustum> cascades = List.of();
        Mat4 model = Mat4.IDENTITY;
        Aabb localBox = cube(0, -10);

        Mat4 drawn = Culling.cameraLockedModel(MaterialType.BACKDROP, model, eye);
        Visibility seen =
                Culling.classifyVisibility(camera, cascades, drawn, localBox, MaterialType.BACKDROP, false, 1);

        assertThat(seen).isEqualTo(Visibility.CAMERA);
    }

    private static Aabb cube(float y, float z) {
        return Aabb.fromCenterAndHalfSize(new Vec3(0, y, z), new Vec3(1, 1, 1));
    }
}
