package io.github.gaitwork.samples.arena;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.DrawOrder;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.OcclusionBuffer;
import io.github.gaitwork.culling.Vec3;
import java.util.List;

/** Once a frame, fits the cascades, draws the occluders, and fills the lists for the screen and every shadow map. */
final class Culler {
    final DrawLists lists = new DrawLists();

    /** The player and the ground, wherever they are. It is filled only while frozen. */
    final DrawLists landmarks = new DrawLists();

    /** The view matrix that was culled for, which stays behind while frozen. */
    final Matrix4 view = new Matrix4();

    OcclusionBuffer occlusion = new OcclusionBuffer(1, 1);
    List<Cascade> cascades = List.of();
    boolean frozen;

    private final Props props;
    private final Lamps lamps;
    private final Matrix4 projection = new Matrix4();
    private final Vector3 eye = new Vector3();
    private final DrawLists inFrustum = new DrawLists();

    Culler(Props props, Lamps lamps) {
        this.props = props;
        this.lamps = lamps;
    }

    /** A buffer as large as the screen hides nothing that covers a pixel's centre. A smaller one is faster. */
    void resize(int width, int height) {
        occlusion = new OcclusionBuffer(width, height);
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
            eye.set(camera.position);
        }
        Mat4 toView = Mat4.fromColumnMajor(view.val);
        Mat4 toClip = Mat4.fromColumnMajor(projection.val);
        Frustum frustum = Frustum.fromMatrix(toClip.multiply(toView), MINUS_ONE_TO_ONE);
        Vec3 from = new Vec3(eye.x, eye.y, eye.z);
        cascades = SunShadows.SETTINGS.fit(toView, toClip, MINUS_ONE_TO_ONE, SunShadows.SUNLIGHT);
        occlusion.render(props.occluders, toView, toClip, MINUS_ONE_TO_ONE);
        CullingView everyPass = CullingView.ofCascades(frustum, cascades)
                .withEye(from)
                .withLights(lamps.lights)
                .withOcclusion(occlusion)
                .withOrder(DrawOrder.NEAR_FIRST);

        props.scene.update();
        props.scene.query(everyPass, lists);
        // This second view only feeds the overlay. A game with one view calls cull in place of update and query.
        props.scene.query(CullingView.of(frustum, List.of()).withEye(from), inFrustum);
        if (frozen) {
            props.scene.query(
                    CullingView.of(Frustum.of(List.of()), List.of())
                            .withEye(from)
                            .withLayers(Layers.LANDMARKS),
                    landmarks);
        }
    }

    /** How many props in the frustum were not drawn, because walls hide them. */
    int savedByOcclusion() {
        return inFrustum.camera().size() - lists.camera().size();
    }
}
