package io.github.gaitwork.samples.arena;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;

import com.badlogic.gdx.graphics.Camera;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.DrawOrder;
import io.github.gaitwork.culling.Mat4;

/** Once a frame, fills the lists for the screen and every shadow map. */
final class Culler {
    final DrawLists lists = new DrawLists();

    /** The player and the ground, as the live camera sees them. It is filled only while frozen. */
    final DrawLists landmarks = new DrawLists();

    /** The camera that was culled for, which stays behind while frozen. */
    CullingCamera camera = CullingCamera.of(Mat4.IDENTITY, Mat4.IDENTITY, MINUS_ONE_TO_ONE, 0, 0);

    boolean frozen;
    boolean shadowOcclusion = true;

    private final Props props;
    private final Lamps lamps;
    private final DrawLists unoccluded = new DrawLists();

    Culler(Props props, Lamps lamps) {
        this.props = props;
        this.lamps = lamps;
    }

    /** The lens's viewport is in real pixels. In a minimised window it is 0, and every list comes out empty. */
    static CullingCamera cameraOf(Camera lens) {
        lens.update();
        return CullingCamera.of(
                Mat4.fromColumnMajor(lens.view.val),
                Mat4.fromColumnMajor(lens.projection.val),
                MINUS_ONE_TO_ONE,
                (int) lens.viewportWidth,
                (int) lens.viewportHeight);
    }

    /** Shadow occlusion makes the shadow lists good for this frame alone, so no map may be kept for the next. */
    CullingView viewFrom(CullingCamera camera) {
        return CullingView.of(camera)
                .withSun(SunShadows.SUNLIGHT, SunShadows.SETTINGS)
                .withLights(lamps.lights)
                .withShadowOcclusion(shadowOcclusion)
                .withOrder(DrawOrder.NEAR_FIRST);
    }

    void cull(Camera lens) {
        CullingCamera live = cameraOf(lens);
        if (!frozen) {
            camera = live;
        }
        CullingView view = viewFrom(camera);
        props.scene.cull(view, lists);

        // A game needs neither of these two queries, which feed the overlay and the frozen view.
        props.scene.query(view.withOcclusion(false).withShadowOcclusion(false), unoccluded);
        if (frozen) {
            props.scene.query(CullingView.of(live).withLayers(Layers.LANDMARKS), landmarks);
        }
    }

    void toggleFrozen() {
        // Before the first frame there is no view to keep.
        frozen = !frozen && camera.width() > 0 && camera.height() > 0;
    }

    Draws draws() {
        return Draws.of(lists, lamps.lights);
    }

    Draws drawsWithoutOcclusion() {
        return Draws.of(unoccluded, lamps.lights);
    }
}
