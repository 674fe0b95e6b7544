package io.github.gaitwork.samples.arena;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.DrawOrder;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Vec3;
import java.util.Collections;
import java.util.stream.IntStream;

/** Draws frames of the arena and reads them back. */
final class Frames {
    /** Desktop OpenGL has it, but libGDX, which keeps to OpenGL ES, has no name for it. */
    private static final int GL_DEPTH_CLAMP = 0x864F;

    /** It looks down from so high that it sees every prop. */
    private static final CullingCamera OVERHEAD = CullingCamera.of(
            Mat4.lookAt(new Vec3(0, 1000, 0), new Vec3(0, 0, 0), new Vec3(0, 0, -1)),
            Mat4.perspective(2, 1, 1, 2000, MINUS_ONE_TO_ONE),
            MINUS_ONE_TO_ONE,
            64,
            64);

    private final Arena arena;
    private final Camera lens;

    Frames(Arena arena) {
        this.arena = arena;
        lens = arena.camera.lens;
    }

    /** Places the camera. A yaw of 0 looks along -Z, and a positive one turns left. */
    void aim(float x, float y, float z, float yawDegrees, float pitchDegrees) {
        lens.position.set(x, y, z);
        lens.direction.set(0, 0, -1).rotate(Vector3.X, pitchDegrees).rotate(Vector3.Y, yawDegrees);
    }

    /** The game's own frame. */
    int[] culled() {
        arena.culler.cull(lens);
        arena.drawWorld();
        return Window.pixels();
    }

    /** The game's own frame with shadow occlusion off. It is on again afterwards. */
    int[] withoutShadowOcclusion() {
        arena.culler.shadowOcclusion = false;
        int[] frame = culled();
        arena.culler.shadowOcclusion = true;
        return frame;
    }

    /** The last culled frame again, with every needed face of the lamps but one. */
    int[] withoutFace(int droppedLamp, int droppedFace) {
        DrawLists lists = arena.culler.lists;
        arena.renderer.lampShadows.begin();
        for (int lamp = 0; lamp < Lamps.COUNT; lamp++) {
            for (int face = 0; face < arena.level.lamps.lights.get(lamp).faces(); face++) {
                if (lists.faceNeeded(lamp, face) && (lamp != droppedLamp || face != droppedFace)) {
                    arena.renderer.lampShadows.drawFace(lamp, face, lists.light(lamp, face));
                }
            }
        }
        arena.renderer.drawScreen(lens, arena.culler, lists);
        return Window.pixels();
    }

    /**
     * The last culled frame again, with every prop drawn to the screen, and every caster into every cascade and every
     * face of every lamp, all of which are lit. Each prop that was listed keeps its level of detail.
     */
    int[] complete() {
        Renderer renderer = arena.renderer;
        DrawLists all = query(everything());
        assertThat(all.camera().size()).isEqualTo(arena.props.byId.size()).isGreaterThan(20_000);
        renderer.instancer.chooseMeshes(all);
        renderer.instancer.chooseMeshes(arena.culler.lists);
        assertThat(all.cascade(0).size()).isGreaterThan(20_000);
        // The matrices hold only the casters that were listed, so without this a wrongly dropped one could be clipped.
        Gdx.gl.glEnable(GL_DEPTH_CLAMP);
        renderer.sunShadows.draw(arena.culler.lists.cascades(), all);
        Gdx.gl.glDisable(GL_DEPTH_CLAMP);

        IdList casters = query(everything().withShadowLayers(~Layers.FITTINGS)).cascade(0);
        assertThat(casters.size()).isGreaterThan(20_000);
        renderer.lampShadows.begin();
        for (int lamp = 0; lamp < Lamps.COUNT; lamp++) {
            for (int face = 0; face < arena.level.lamps.lights.get(lamp).faces(); face++) {
                renderer.lampShadows.drawFace(lamp, face, casters);
            }
        }
        renderer.drawScreen(lens, arena.culler, all);
        return Window.pixels();
    }

    /** The last culled frame again, with only the props in the camera's frustum in the sun's maps. */
    int[] withoutOffScreenCasters() {
        CullingScene onScreen = new CullingScene();
        for (int id : query(everything()).cascade(0).toArray()) {
            Aabb box = arena.props.scene.bounds(id);
            onScreen.put(id, box, arena.culler.camera.frustum().intersects(box));
        }
        DrawLists lists = new DrawLists();
        onScreen.query(everything(), lists);
        arena.renderer.sunShadows.draw(arena.culler.lists.cascades(), lists);
        arena.renderer.drawScreen(lens, arena.culler, arena.culler.lists);
        return Window.pixels();
    }

    /** The last culled frame again, with every prop on the screen at its finest level of detail. */
    int[] atFinestDetail() {
        arena.renderer.instancer.chooseMeshes(query(everything().withDistanceScale(0.01f)));
        arena.renderer.drawScreen(lens, arena.culler, arena.culler.lists);
        return Window.pixels();
    }

    /** The red, from 0 to 255, of the pixel that shows a point. */
    int redAt(int[] frame, Vector3 world) {
        Vector3 at = lens.project(world.cpy());
        int row = (int) at.y;
        return frame[row * Gdx.graphics.getBackBufferWidth() + (int) at.x] >>> 24;
    }

    static long differences(int[] a, int[] b) {
        return IntStream.range(0, a.length).filter(i -> a[i] != b[i]).count();
    }

    /** Lists every prop for the camera, in the order of the game's own list, and every caster for each cascade. */
    private CullingView everything() {
        Mat4 world = Mat4.orthographic(-1000, 1000, -1000, 1000, 0, 2000, MINUS_ONE_TO_ONE)
                .multiply(OVERHEAD.view());
        return CullingView.of(OVERHEAD)
                .withSunMaps(OVERHEAD.forward(), Collections.nCopies(SunShadows.SETTINGS.count(), world), 16)
                .withLights(arena.level.lamps.lights)
                .withOcclusion(false)
                .withEye(arena.culler.camera.eye())
                .withOrder(DrawOrder.NEAR_FIRST);
    }

    private DrawLists query(CullingView view) {
        DrawLists lists = new DrawLists();
        arena.props.scene.query(view, lists);
        return lists;
    }
}
