package io.github.gaitwork.samples.arena;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class ViewTest {
    @Test
    void aWholeFrameHasTheOverlayOnItAndOneKeyAddsTheOcclusionBuffer() {
        Window.open(arena -> {
            Frames frames = new Frames(arena);
            assertThat(Gdx.input.getInputProcessor()).isSameAs(arena.controls);
            arena.render();
            int[] withOverlay = Window.pixels();
            assertThat(Frames.differences(withOverlay, frames.culled())).isGreaterThan(50_000);

            frames.aim(0, 2, 15, 180, 0);
            assertThat(redInBuffer(arena, frames)).as("only forest ahead").isZero();
            frames.aim(6, 2, Keep.FRONT + 2, 0, 0);
            assertThat(redInBuffer(arena, frames)).as("a wall 2 m ahead").isGreaterThan(240);
        });
    }

    @Test
    void theOverlayCountsThePropsInTheFrustumThatTheBufferHides() {
        Window.open(arena -> {
            Camera lens = arena.camera.lens;
            arena.culler.cull(lens);
            Frustum frustum = Frustum.fromMatrix(Mat4.fromColumnMajor(lens.combined.val), MINUS_ONE_TO_ONE);
            long hidden = arena.props.byId.stream()
                    .map(prop -> arena.props.scene.bounds(prop.id()))
                    .filter(box -> frustum.intersects(box) && arena.culler.occlusion.hides(box))
                    .count();
            assertThat(hidden).isGreaterThan(100);
            assertThat(Status.of(arena))
                    .containsSequence("Saved by occlusion", String.format(Locale.ROOT, "%,d", hidden));
        });
    }

    @Test
    void aTreeGetsCoarserWithDistance() {
        Window.open(arena -> {
            Prop pine = arena.props.byId.stream()
                    .filter(prop -> prop.shape() == Shape.PINE)
                    .findFirst()
                    .orElseThrow();
            Vector3 at = pine.transform().getTranslation(new Vector3());
            for (int level = 0; level < Shape.LEVELS; level++) {
                new Frames(arena).aim(at.x, at.y, at.z + 20 + 50 * level, 0, 0);
                arena.culler.cull(arena.camera.lens);
                assertThat(arena.culler.lists.lod(pine.id())).isEqualTo(level);
            }
        });
    }

    @Test
    void theForestIsDrawnWithItsCoarserMeshes() {
        Window.open(arena -> {
            Frames frames = new Frames(arena);
            frames.aim(90, 16, 70, 50, -15);
            assertThat(Frames.differences(frames.culled(), frames.atFinestDetail()))
                    .isGreaterThan(1000);
        });
    }

    @Test
    void freezingKeepsTheListsWhileTheCameraTurnsAway() {
        Window.open(arena -> {
            Frames frames = new Frames(arena);
            Pilot pilot = new Pilot(arena);
            arena.culler.cull(arena.camera.lens);
            int[] ahead = arena.culler.lists.camera().toArray();
            pilot.down(Keys.F);
            arena.camera.lens.direction.rotate(Vector3.Y, 180);
            int[] frozen = frames.culled();
            assertThat(arena.culler.lists.camera().toArray()).containsExactly(ahead);

            pilot.down(Keys.F);
            assertThat(Frames.differences(frozen, frames.culled())).isGreaterThan(frozen.length / 10);
        });
    }

    /** Shows the buffer for one frame, and reads a pixel of the screen's bottom right corner, where it is drawn. */
    private static int redInBuffer(Arena arena, Frames frames) {
        Pilot pilot = new Pilot(arena);
        frames.culled();
        pilot.down(Keys.B);
        arena.overlay.draw(arena);
        pilot.down(Keys.B);
        return Window.pixels()[60 * Gdx.graphics.getBackBufferWidth() - 60] >>> 24;
    }
}
