package io.github.gaitwork.samples.arena;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Matrix4;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import java.util.List;

/** Fits the cascades to the camera and fills the draw lists, once a frame. */
final class Culler {
    static final int CASCADES = 3;
    static final int MAP_SIZE = 2048;

    /** The way that the light travels. */
    static final Vec3 SUNLIGHT = new Vec3(-0.7f, -0.75f, -0.45f);

    final DrawLists lists = new DrawLists();

    /** The view matrix that was culled for, which stays behind while frozen. */
    final Matrix4 view = new Matrix4();

    List<Cascade> cascades = List.of();
    boolean frozen;

    private final Matrix4 projection = new Matrix4();
    private final CullingScene scene;
    private final ShadowCascades shadows = ShadowCascades.builder()
            .count(CASCADES)
            .mapSize(MAP_SIZE)
            .distance(110)
            .splitBlend(0.6f)
            .build();

    Culler(CullingScene scene) {
        this.scene = scene;
    }

    void toggleFrozen() {
        // Before the first frame there is no view to keep.
        frozen = !frozen && !cascades.isEmpty();
    }

    void cull(Camera camera) {
        camera.update();
        if (!frozen) {
            view.set(camera.view);
            projection.set(camera.projection);
        }
        Mat4 toView = Mat4.fromColumnMajor(view.val);
        Mat4 toClip = Mat4.fromColumnMajor(projection.val);
        Frustum frustum = Frustum.fromMatrix(toClip.multiply(toView), MINUS_ONE_TO_ONE);
        cascades = shadows.fit(toView, toClip, MINUS_ONE_TO_ONE, SUNLIGHT);
        scene.cull(CullingView.ofCascades(frustum, cascades), lists);
    }
}
