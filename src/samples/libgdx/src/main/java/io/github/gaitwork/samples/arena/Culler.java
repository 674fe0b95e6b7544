package io.github.gaitwork.samples.arena;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;

import com.badlogic.gdx.graphics.Camera;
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
    Mat4 view = Mat4.IDENTITY;

    OcclusionBuffer occlusion = new OcclusionBuffer(1, 1);
    List<Cascade> cascades = List.of();
    boolean frozen;
    boolean shadowOcclusion = true;

    private final Props props;
    private final Lamps lamps;
    private final DrawLists unoccluded = new DrawLists();
    private Mat4 projection = Mat4.IDENTITY;
    private Vec3 eye = new Vec3(0, 0, 0);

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
        CullingView everyPass = fit(camera);
        renderOccluders();
        props.scene.cull(occluded(everyPass), lists);

        // A game needs neither of these two queries, which feed the overlay and the frozen view.
        props.scene.query(everyPass, unoccluded);
        if (frozen) {
            CullingView everywhere = CullingView.of(Frustum.of(List.of()), List.of());
            props.scene.query(everywhere.withEye(eye).withLayers(Layers.LANDMARKS), landmarks);
        }
    }

    /** Fits the cascades to the camera, and returns the view of every pass, with no occlusion. */
    CullingView fit(Camera camera) {
        camera.update();
        if (!frozen) {
            view = Mat4.fromColumnMajor(camera.view.val);
            projection = Mat4.fromColumnMajor(camera.projection.val);
            eye = new Vec3(camera.position.x, camera.position.y, camera.position.z);
        }
        cascades = SunShadows.SETTINGS.fit(view, projection, MINUS_ONE_TO_ONE, SunShadows.SUNLIGHT);
        return CullingView.ofCascades(Frustum.fromMatrix(projection.multiply(view), MINUS_ONE_TO_ONE), cascades)
                .withEye(eye)
                .withLights(lamps.lights)
                .withOrder(DrawOrder.NEAR_FIRST);
    }

    void renderOccluders() {
        occlusion.render(props.occluders, view, projection, MINUS_ONE_TO_ONE);
    }

    /** Shadow occlusion makes a cascade's list good for this frame alone, so no map may be kept for the next. */
    CullingView occluded(CullingView everyPass) {
        CullingView occluded = everyPass.withOcclusion(occlusion);
        return shadowOcclusion ? occluded.withShadowOcclusion(occlusion) : occluded;
    }

    Draws draws() {
        return Draws.of(lists, lamps.lights);
    }

    Draws drawsWithoutOcclusion() {
        return Draws.of(unoccluded, lamps.lights);
    }
}
