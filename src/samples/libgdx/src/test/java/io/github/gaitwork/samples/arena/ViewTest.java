package io.github.gaitwork.samples.arena;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g3d.utils.MeshBuilder;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
                    .filter(box -> frustum.intersects(box)
                            && arena.culler.lists.occlusion().hides(box))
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
    void aTreeGetsFinerAsTheCameraComesCloserOrZoomsIn() {
        Window.open(arena -> {
            PerspectiveCamera lens = arena.camera.lens;
            int pine = arena.props.byId.stream()
                    .filter(prop -> prop.shape() == Shape.PINE && diagonal(arena.props.scene.bounds(prop.id())) < 6)
                    .findFirst()
                    .orElseThrow()
                    .id();
            Aabb box = arena.props.scene.bounds(pine);
            // The share of the screen's height at each level, and the view's height at a distance of 1.
            float[] shares = {0.2f, 0.09f, 0.04f};
            for (float viewHeight : new float[] {1, 0.25f}) {
                lens.fieldOfView = (float) Math.toDegrees(2 * Math.atan(viewHeight / 2));
                lens.far = 170 / viewHeight;
                for (int level = 0; level < Shape.LEVELS; level++) {
                    float distance = diagonal(box) / shares[level] / viewHeight;
                    new Frames(arena).aim(box.minX(), box.maxY(), box.minZ() - distance, 180, 0);
                    arena.culler.cull(lens);
                    assertThat(arena.culler.lists.lod(pine)).isEqualTo(level);
                }
            }
        });
    }

    @Test
    void theOverlaySaysWhyEachPropUnderTheMouseIsDrawnOrNot() {
        Window.open(arena -> {
            Frames frames = new Frames(arena);
            Inspector inspector = new Inspector();
            frames.aim(0, 2.85f, Keep.FRONT + 6, 10, 5);
            int[] world = frames.culled();

            // The hall's flame is behind the shut door.
            pointAt(arena, new Vector3(0, 2.85f, -33));
            List<String> door = inspector.underMouse(arena);
            assertThat(door.get(2)).startsWith("box ");
            assertThat(door.get(3)).isEqualTo("DRAWN");
            assertThat(String.join(" ", door)).containsPattern("flame \\d+ OCCLUDED");
            arena.overlay.draw(arena);
            int secondProp = (Gdx.graphics.getBackBufferHeight() - 70) * Gdx.graphics.getBackBufferWidth() + 15;
            assertThat(Window.pixels()[secondProp]).as("the panel").isNotEqualTo(world[secondProp]);

            new Pilot(arena).tap(Keys.F);
            frames.aim(0, 1.3f, -3, 180, 0);
            frames.culled();
            Aabb torso =
                    arena.props.scene.bounds(arena.level.dummies.get(1).torso.id());
            pointAt(arena, new Vector3(0, (torso.minY() + torso.maxY()) / 2, 0));
            assertThat(String.join(" ", inspector.underMouse(arena)))
                    .contains(" " + arena.level.dummies.get(1).torso.id() + " OUTSIDE_FRUSTUM");

            frames.aim(0, 30, 0, 0, 60);
            frames.culled();
            assertThat(inspector.underMouse(arena)).containsExactly("Under the mouse", "nothing");
        });
    }

    @ParameterizedTest
    @CsvSource({"0, 0, false", "0, 0, true", "640, 0, false", "0, 360, true"})
    void aMinimisedWindowDrawsNothingAndComesBackAsItWas(int width, int height, boolean frozen) {
        Window.open(arena -> {
            arena.overlay.showsBuffer = true;
            Window.resized(Window.WIDTH, Window.HEIGHT, arena::render);
            if (frozen) {
                new Pilot(arena).tap(Keys.F);
                Window.resized(Window.WIDTH, Window.HEIGHT, arena::render);
            }
            int[] before = Window.pixels();

            Window.resized(width, height, arena::render);
            assertThat(arena.culler.draws().equals(new Draws(0, 0, 0, 0))).isNotEqualTo(frozen);

            Window.resized(Window.WIDTH, Window.HEIGHT, arena::render);
            assertThat(Frames.differences(before, Window.pixels())).isZero();
            assertThat(Gdx.gl.glGetError()).isZero();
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

    private static float diagonal(Aabb box) {
        return Vector3.dst(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
    }

    private static void pointAt(Arena arena, Vector3 world) {
        Vector3 screen = arena.camera.lens.project(world);
        Gdx.input.setCursorPosition((int) screen.x, Gdx.graphics.getHeight() - (int) screen.y);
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
