package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.between;
import static io.github.gaitwork.culling.OcclusionFixtures.at;
import static io.github.gaitwork.culling.OcclusionFixtures.wall;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A box that was rounded to floats far from the origin keeps that rounding after a shift. It can then lie millimetres
 * behind its own occluder, which must not hide it.
 */
class ShiftedOccludersTest {
    private static final int WALLS = 1000;

    private static final float FAR = 100_000;

    private static final Mat4 LENS = Mat4.orthographic(-1, 1, -1, 1, 1, 100, ZERO_TO_ONE);

    private final Random random = new Random(1);
    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final List<Occluder> walls = new ArrayList<>();

    @Test
    void noWallHidesItselfAfterAShiftOf100Kilometres() {
        putWalls(FAR);
        scene.shiftOrigin(new Vec3(0, 0, FAR));
        assertOnlyWhatIsBehindIsHidden();
    }

    @Test
    void norAfterAJourneyOfManyShifts() {
        putWalls(FAR);
        for (int i = 0; i < 100; i++) {
            scene.shiftOrigin(new Vec3(0, 0, FAR / 100));
        }
        assertOnlyWhatIsBehindIsHidden();
    }

    @Test
    void norAfterGoingFarAwayAndBackByUnevenSteps() {
        putWalls(0);
        for (int i = 0; i < 20; i++) {
            float first = random.nextInt(1 << 22) / 128f;
            float second = random.nextInt(1 << 22) / 128f;
            scene.shiftOrigin(new Vec3(0, 0, first));
            scene.shiftOrigin(new Vec3(0, 0, second));
            scene.shiftOrigin(new Vec3(0, 0, -first - second));
        }
        assertOnlyWhatIsBehindIsHidden();
    }

    /** As when a game builds occluders only for what the player has come near. */
    @ParameterizedTest
    @ValueSource(ints = {1, 100})
    void norWhenItGetsItsOccluderAfterTheShifts(int shifts) {
        putWalls(FAR);
        for (int i = 0; i < shifts; i++) {
            scene.shiftOrigin(new Vec3(0, 0, FAR / shifts));
        }
        for (int id = 0; id < WALLS; id++) {
            scene.setOccluder(id, walls.get(id), place(id, 0));
        }
        assertOnlyWhatIsBehindIsHidden();
    }

    @Test
    void aPosterFromBeforeTheShiftIsKeptOnAWallThatMovesOnEveryFrame() {
        putWalls(FAR);
        for (int id = 0; id < WALLS; id++) {
            scene.put(WALLS + id, scene.bounds(id), false);
        }
        scene.shiftOrigin(new Vec3(0, 0, FAR));
        for (int id = 0; id < WALLS; id++) {
            scene.move(id, walls.get(id).bounds(), place(id, 0).toColumnMajor(), 0);
            lookAt(id);
            assertThat(Fixtures.sorted(lists.camera())).containsExactly(id, WALLS + id);
        }
    }

    /** An endless world must not lose its occlusion as the player travels. */
    @Test
    void whatIsPutAfterTheShiftsKeepsANarrowMargin() {

        scene.shiftOrigin(new Vec3(3e7f, 0, 3e7f));
        putWalls(0);
        for (int id = 0; id < WALLS; id++) {
            lookAt(id);
            assertThat(lists.occlusion().hides(Fixtures.shifted(scene.bounds(id), 0, 0, -0.01f)))
                    .isTrue();
        }
    }

    private void putWalls(float z) {
        for (int id = 0; id < WALLS; id++) {
            float depth = between(random, -30, -10);
            walls.add(wall(-2, 2, -2, 2, depth));
            scene.put(id, walls.get(id).bounds().transform(place(id, z)), false);
            scene.setOccluder(id, walls.get(id), place(id, z));
        }
    }

    private static Mat4 place(int id, float z) {
        int row = id / 40;
        return at(5 * (id % 40), 5 * row, z);
    }

    private void assertOnlyWhatIsBehindIsHidden() {
        int listed = 0;
        for (int id = 0; id < WALLS; id++) {
            lookAt(id);
            listed += lists.camera().size();
            assertThat(lists.occlusion().hides(Fixtures.shifted(scene.bounds(id), 0, 0, -1)))
                    .isTrue();
        }
        assertThat(listed).isEqualTo(WALLS);
    }

    /** The wall overhangs the screen, so that only its depth can keep it listed. */
    private void lookAt(int id) {
        Aabb wall = scene.bounds(id);
        Mat4 view = at(-2 - wall.minX(), -2 - wall.minY(), 0);
        scene.cull(CullingView.of(CullingCamera.of(view, LENS, ZERO_TO_ONE, 8, 8)), lists);
    }
}
