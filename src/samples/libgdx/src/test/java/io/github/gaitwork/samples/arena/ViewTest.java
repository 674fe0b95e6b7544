package io.github.gaitwork.samples.arena;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.g3d.utils.MeshBuilder;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ViewTest {
    @Test
    void aWholeFrameHasTheOverlayOnItAndOneKeyAddsTheOcclusionBuffer() {
        Window.open(arena -> {
            Frames frames = new Frames(arena);
            assertThat(Gdx.input.getInputProcessor()).isSameAs(arena.controls);
            arena.render();
            int[] withOverlay = Window.pixels();
            assertThat(Frames.differences(withOverlay, frames.culled())).isGreaterThan(50_000);

            frames.aim(0, 2, 15, 180, 40);
            assertThat(redInBuffer(arena, frames)).as("only sky ahead").isZero();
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
                    .containsSequence(
                            "Camera draws", saving(arena.culler.lists.camera().size(), hidden));
        });
    }

    @Test
    void theOverlayCountsTheShadowDrawsAndFacesThatComeBackWhenShadowOcclusionIsOff() {
        Window.open(arena -> {
            new Frames(arena).aim(2, 1.7f, -40, -140, -5);
            arena.culler.cull(arena.camera.lens);
            List<String> overlay = Status.of(arena);
            Draws on = arena.culler.draws();
            new Pilot(arena).tap(Keys.O);
            arena.culler.cull(arena.camera.lens);
            Draws off = arena.culler.draws();

            assertThat(off.cascades()).isGreaterThan(on.cascades());
            assertThat(off.lampFaces()).isGreaterThan(on.lampFaces());
            assertThat(overlay)
                    .containsSequence("Cascade draws", saving(on.cascades(), off.cascades() - on.cascades()))
                    .containsSequence("Lamp faces", saving(on.lampFaces(), off.lampFaces() - on.lampFaces()))
                    .containsSequence("Lamp draws", saving(on.lamps(), off.lamps() - on.lamps()));
        });
    }

    /** A box that misses part of its mesh would let culling drop a prop that is on the screen. */
    @ParameterizedTest
    @EnumSource
    void everyMeshLiesWithinTheBoxThatItIsCulledBy(Shape shape) {
        for (int level = 0; level < Shape.LEVELS; level++) {
            MeshBuilder mesh = shape.build(level);
            float[] vertices = new float[mesh.getNumVertices() * mesh.getFloatsPerVertex()];
            mesh.getVertices(vertices, 0);
            assertThat(vertices).isNotEmpty();
            for (int i = 0; i < vertices.length; i += mesh.getFloatsPerVertex()) {
                for (int axis = 0; axis < 3; axis++) {
                    assertThat(Math.abs(vertices[i + axis])).isLessThanOrEqualTo(Props.SHAPE_BOUNDS.maxX() + 1e-6f);
                }
            }
        }
    }

    @Test
    void thePlayerStaysInSightOutsideAFrozenView() {
        Window.open(arena -> {
            Frames frames = new Frames(arena);
            frames.aim(90, 16, 70, -130, -15);
            arena.culler.cull(arena.camera.lens);
            new Pilot(arena).tap(Keys.F);
            frames.aim(0, 1, 8, 0, 0);
            assertThat(frames.redAt(frames.culled(), new Vector3(0, 1, 5)))
                    .as("his blue tunic")
                    .isLessThan(100);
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

    private static String saving(int left, long saved) {
        return String.format(Locale.ROOT, "%,d (%,d saved)", left, saved);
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
