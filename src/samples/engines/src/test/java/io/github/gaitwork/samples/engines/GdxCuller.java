package io.github.gaitwork.samples.engines;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.utils.IntMap;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Mat4;
import java.util.function.Consumer;

final class GdxCuller {
    final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final IntMap<ModelInstance> instances = new IntMap<>();
    private final BoundingBox world = new BoundingBox();
    private final BoundingBox local = new BoundingBox();
    private final Matrix4 matrix = new Matrix4();

    void put(int id, ModelInstance instance) {
        scene.put(id, Aabb.EMPTY, true); // true: casts a shadow
        instances.put(id, instance);
        moved(id);
    }

    void moved(int id) {
        ModelInstance instance = instances.get(id);
        world.inf();
        enclose(instance.nodes, instance.transform);
        scene.move(id, world.min.x, world.min.y, world.min.z, world.max.x, world.max.y, world.max.z);
    }

    void remove(int id) {
        scene.remove(id);
        instances.remove(id);
    }

    void draw(Camera camera, int width, int height, Consumer<ModelInstance> render) {
        Mat4 viewMatrix = Mat4.fromColumnMajor(camera.view.val);
        Mat4 projection = Mat4.fromColumnMajor(camera.projection.val);
        scene.cull(
                CullingView.of(CullingCamera.of(viewMatrix, projection, DepthRange.MINUS_ONE_TO_ONE, width, height)),
                lists);
        for (int i = 0; i < lists.camera().size(); i++) {
            render.accept(instances.get(lists.camera().get(i)));
        }
    }

    private void enclose(Iterable<Node> nodes, Matrix4 transform) {
        for (Node node : nodes) {
            for (NodePart part : node.parts) {
                if (part.bones == null) {
                    enclose(part.meshPart, transform, node.globalTransform);
                } else {
                    for (Matrix4 bone : part.bones) {
                        enclose(part.meshPart, transform, bone);
                    }
                }
            }
            enclose(node.getChildren(), transform);
        }
    }

    private void enclose(MeshPart part, Matrix4 transform, Matrix4 pose) {
        if (part.radius < 0 && part.size > 0) {
            part.update(); // it has not been measured yet
        }
        local.min.set(part.center).sub(part.halfExtents);
        local.max.set(part.center).add(part.halfExtents);
        world.ext(local, matrix.set(transform).mul(pose));
    }
}
