package io.github.gaitwork.samples.engines;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.math.collision.BoundingBox;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import java.util.ArrayList;
import java.util.List;

final class GdxCuller {
    final List<ModelInstance> instances = new ArrayList<>(); // an instance's index is its id
    final DrawLists lists = new DrawLists();
    private final List<Aabb> localBounds = new ArrayList<>();
    private final CullingScene scene = new CullingScene();

    int add(ModelInstance instance, BoundingBox box) {
        int id = instances.size();
        Aabb local = new Aabb(box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z);
        instances.add(instance);
        localBounds.add(local);
        scene.put(id, local.transform(Mat4.fromColumnMajor(instance.transform.val)), true); // true: casts a shadow
        return id;
    }

    void moved(int id) {
        scene.move(id, localBounds.get(id), instances.get(id).transform.val, 0);
    }

    boolean cull(Camera camera) {
        if (!(camera.viewportWidth > 0 && camera.viewportHeight > 0)) {
            return false; // the window is minimised, so skip this frame
        }
        camera.update();
        Frustum frustum = Frustum.fromMatrix(Mat4.fromColumnMajor(camera.combined.val), DepthRange.MINUS_ONE_TO_ONE);
        scene.cull(CullingView.of(frustum, List.of()), lists);
        return true;
    }
}
