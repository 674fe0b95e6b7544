package io.github.gaitwork.samples.arena;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Vector3;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PixelTest {
    private static final int POSES = 24;
    private static final Frustum EVERYWHERE = Frustum.of(List.of());

    @Test
    void cullingChangesNoPixelButLeavingOutOffScreenCastersDoes() {
        Window.open(arena -> {
            DrawLists lists = arena.culler.lists;
            int props = arena.props.byId.size();
            assertThat(props).isGreaterThanOrEqualTo(20_000);
            Random random = new Random(1);
            int posesThatLoseShadows = 0;
            for (int pose = 0; pose < POSES; pose++) {
                aim(arena.camera.lens, pose, random);
                // The early poses meet a scene that is still settling, and the later ones a settled one.
                for (int frame = 0; frame < 4; frame++) {
                    arena.culler.cull(arena.camera.lens);
                }
                assertThat(lists.camera().size() + lists.shadowOnly().size()).isLessThan(props / 3);
                int[] culled = draw(arena);
                assertThat(Arrays.stream(culled).distinct().count())
                        .as("colours at pose %d", pose)
                        .isGreaterThan(200);

                refill(arena, EVERYWHERE);
                assertThat(lists.camera().size()).isEqualTo(props);
                assertThat(lists.cascade(0).size()).isGreaterThanOrEqualTo(20_000);
                assertThat(differences(culled, draw(arena)))
                        .as("changed pixels at pose %d", pose)
                        .isZero();

                refill(
                        arena,
                        Frustum.fromMatrix(Mat4.fromColumnMajor(arena.camera.lens.combined.val), MINUS_ONE_TO_ONE));
                assertThat(lists.shadowOnly().size()).isZero();
                posesThatLoseShadows += differences(culled, draw(arena)) > 20 ? 1 : 0;
            }
            assertThat(posesThatLoseShadows).isGreaterThan(POSES / 2);
        });
    }

    @Test
    void freezingKeepsTheListsWhileTheCameraTurnsAway() {
        Window.open(arena -> {
            Camera lens = arena.camera.lens;
            arena.culler.cull(lens);
            int[] ahead = arena.culler.lists.camera().toArray();
            Gdx.input.getInputProcessor().keyDown(Keys.F);
            lens.direction.rotate(Vector3.Y, 180);
            arena.culler.cull(lens);
            assertThat(arena.culler.lists.camera().toArray()).containsExactlyInAnyOrder(ahead);
            int[] frozen = draw(arena);

            Gdx.input.getInputProcessor().keyDown(Keys.F);
            arena.culler.cull(lens);
            assertThat(differences(frozen, draw(arena))).isGreaterThan(frozen.length / 10);
        });
    }

    /** From the yard out into the forest, at eye level and above the trees, all round and up to straight down. */
    private static void aim(Camera lens, int pose, Random random) {
        float range = 4 + 6 * pose;
        lens.position.set(random.nextFloat(-range, range), 1.7f + 7 * (pose % 4), random.nextFloat(-range, range));
        float pitch = pose == POSES - 1 ? -89.9f : random.nextFloat(-10, 10) - 12 * (pose % 4);
        lens.direction.set(0, 0, -1).rotate(Vector3.X, pitch).rotate(Vector3.Y, 105 * pose);
    }

    /** Replaces the lists with what lies in one volume, for the camera and for every cascade. */
    private static void refill(Arena arena, Frustum volume) {
        arena.props.scene.cull(
                CullingView.of(volume, Collections.nCopies(Culler.CASCADES, volume)), arena.culler.lists);
    }

    private static int[] draw(Arena arena) {
        arena.drawWorld();
        return Window.pixels();
    }

    private static long differences(int[] a, int[] b) {
        return IntStream.range(0, a.length).filter(i -> a[i] != b[i]).count();
    }
}
