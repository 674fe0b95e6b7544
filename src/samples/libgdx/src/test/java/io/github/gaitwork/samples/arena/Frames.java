package io.github.gaitwork.samples.arena;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.DrawOrder;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Vec3;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Draws frames of the arena and reads them back. */
final class Frames {
    private static final Frustum EVERYWHERE = Frustum.of(List.of());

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
     * face of every lamp. Each prop that was listed keeps its level of detail.
     */
    int[] complete() {
        Renderer renderer = arena.renderer;
        DrawLists all = query(view(EVERYWHERE));
        assertThat(all.camera().size()).isEqualTo(arena.props.byId.size()).isGreaterThan(20_000);
        renderer.instancer.chooseMeshes(all);
        renderer.instancer.chooseMeshes(arena.culler.lists);
        renderer.sunShadows.draw(arena.culler.cascades, all);

        IdList casters =
                query(view(EVERYWHERE).withShadowLayers(~Layers.FITTINGS)).cascade(0);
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
        DrawLists onScreen = query(view(Frustum.fromMatrix(Mat4.fromColumnMajor(lens.combined.val), MINUS_ONE_TO_ONE)));
        arena.renderer.sunShadows.draw(arena.culler.cascades, onScreen);
        arena.renderer.drawScreen(lens, arena.culler, arena.culler.lists);
        return Window.pixels();
    }

    /** The last culled frame again, with every prop on the screen at its finest level of detail. */
    int[] atFinestDetail() {
        arena.renderer.instancer.chooseMeshes(query(view(EVERYWHERE).withDistanceScale(0.01f)));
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

    private CullingView view(Frustum volume) {
        return CullingView.of(volume, Collections.nCopies(SunShadows.SETTINGS.count(), volume))
                .withEye(new Vec3(lens.position.x, lens.position.y, lens.position.z))
                .withOrder(DrawOrder.NEAR_FIRST);
    }

    private DrawLists query(CullingView view) {
        DrawLists lists = new DrawLists();
        arena.props.scene.query(view, lists);
        return lists;
    }
}
