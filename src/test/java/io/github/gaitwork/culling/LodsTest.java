package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.List;
import org.junit.jupiter.api.Test;

class LodsTest {
    private static final CullingView BLIND = CullingView.of(Fixtures.frustum(Fixtures.square(1, 1000)), List.of());
    private static final CullingView VIEW = BLIND.withEye(ORIGIN);

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    @Test
    void anEyeThatSwaysAboutAnEndChangesTheLevelAtMostOnce() {
        for (Lods lods : List.of(Lods.of(60, 500), Lods.of(60))) {
            assertThat(changesWhileSwaying(lods, 0.02f)).isLessThanOrEqualTo(1);
            assertThat(changesWhileSwaying(lods, -0.02f)).isLessThanOrEqualTo(1);
            assertThat(changesWhileSwaying(lods.withHysteresis(0), 0.02f)).isEqualTo(99);
        }
    }

    @Test
    void aScopeBringsBackTheFinestLevel() {
        put(Lods.of(60, 500));
        assertThat(levelsAt(200)).containsExactly(1);

        scene.cull(VIEW.withDistanceScale(1 / 8f), lists);

        assertThat(lists.lod(0)).isZero();
    }

    @Test
    void anEyeInsideAHugeBoxSeesItsFinestLevel() {
        scene.put(0, new Aabb(-200, -200, -395, 200, 200, 5), true);
        scene.setLods(0, Lods.of(50, 150));

        scene.cull(VIEW, lists);

        assertThat(lists.visibility(0)).isEqualTo(Visibility.CAMERA);
        assertThat(lists.lod(0)).isZero();
    }

    @Test
    void withNothingRememberedALevelEndsExactlyAtItsEnd() {
        put(Lods.of(10, 20));

        assertThat(levelsAt(Math.nextDown(10f), 99, 10, 99, Math.nextDown(20f), 99, 20))
                .containsExactly(0, -1, 1, -1, 1, -1, -1);
    }

    @Test
    void aLevelHoldsUntilTheDistanceIsPastAnEndByMoreThanTheFraction() {
        put(Lods.of(16, 32).withHysteresis(0.25f));

        assertThat(levelsAt(5, 20, Math.nextUp(20f), 12, Math.nextDown(12f))).containsExactly(0, 0, 1, 1, 0);
        assertThat(levelsAt(30, 40, Math.nextUp(40f), 33, 31)).containsExactly(1, 1, -1, -1, 1);
    }

    @Test
    void eightLevelsMayReachToInfinityUnderTheHighestId() {
        int id = 16_777_215;
        Lods eight = Lods.of(1, 2, 3, 4, 5, 6, 7, INF);
        scene.put(id, cube(0, 0, -900, 1), false);
        scene.setLods(id, eight);

        scene.cull(VIEW.withOrder(DrawOrder.NEAR_FIRST), lists);

        assertThat(lists.camera().toArray()).containsExactly(id);
        assertThat(lists.lod(id)).isEqualTo(7);
    }

    @Test
    void aRememberedLevelThatNoLongerExistsIsIgnored() {
        put(Lods.of(10, 20, 30));
        assertThat(levelsAt(25)).containsExactly(2);

        scene.setLods(0, Lods.of(10, 26));

        assertThat(levelsAt(25)).containsExactly(1);
    }

    @Test
    void anObjectThatLeftTheListsHasNoLevelToKeep() {
        put(Lods.of(100, 200));
        assertThat(levelsAt(99, 102)).containsExactly(0, 0);

        scene.cull(VIEW.withCameraFilter(id -> false), lists);

        assertThat(lists.lod(0)).isEqualTo(-1);
        assertThat(levelsAt(102)).containsExactly(1);
    }

    @Test
    void anObjectWithoutLevelsIsAtLevel0WhileListed() {
        put(Lods.of(10, 100));
        assertThat(levelsAt(50)).containsExactly(1);

        scene.setLods(0, null);

        assertThat(levelsAt(50, 500, 5000)).containsExactly(0, 0, -1);
        assertThat(lists.lod(12_345)).isEqualTo(-1);
    }

    @Test
    void theScaleAppliesToRangesToo() {
        scene.put(0, cube(0, 0, -200, 1), true);
        scene.setDistanceRange(0, 25, 50);

        for (float scale : new float[] {0.12f, 0.125f, 0.24f, 0.25f, 1}) {
            scene.cull(VIEW.withDistanceScale(scale), lists);
            assertThat(lists.camera().size()).isEqualTo(scale == 0.125f || scale == 0.24f ? 1 : 0);
        }
    }

    @Test
    void levelsNeedAnEyeOnlyWhileAnObjectHasThem() {
        List<Runnable> waysToLoseThem = List.of(() -> scene.setLods(0, null), () -> scene.remove(0), scene::clear);
        for (Runnable lose : waysToLoseThem) {
            put(Lods.of(1));
            put(Lods.of(2));
            assertRefused(() -> scene.cull(BLIND, lists), "eye", "withEye", "levels of detail");

            lose.run();
            scene.put(0, cube(0, 0, -50, 1), true);
            scene.cull(BLIND, lists);

            assertThat(lists.lod(0)).isZero();
        }
    }

    @Test
    void isAValueThatCopiesItsEnds() {
        float[] ends = {10, INF};
        Lods lods = Lods.of(ends);
        ends[0] = 5;

        assertThat(lods.count()).isEqualTo(2);
        assertThat(List.of(lods.end(0), lods.end(1), lods.hysteresis())).containsExactly(10f, INF, 0.05f);
        assertThat(lods.withHysteresis(0.5f).hysteresis()).isEqualTo(0.5f);
        assertThat(lods).isEqualTo(Lods.of(10, INF)).hasSameHashCodeAs(Lods.of(10, INF));
        assertThat(lods.withHysteresis(-0f)).hasSameHashCodeAs(lods.withHysteresis(0));
        for (Object other : List.of(Lods.of(10), lods.withHysteresis(0), "levels")) {
            assertThat(lods).isNotEqualTo(other).doesNotHaveSameHashCodeAs(other);
        }
        assertThat(lods).hasToString("Lods[ends=[10.0, Infinity], hysteresis=0.05]");
    }

    @Test
    void refusesWhatIsOutOfRange() {
        assertRefused(Lods::of, "the number of ends is 0", "[1, 8]");
        assertRefused(() -> Lods.of(1, 2, 3, 4, 5, 6, 7, 8, 9), "the number of ends is 9");
        assertRefused(() -> Lods.of(0), "ends[0] is 0.0", "above 0");
        assertRefused(() -> Lods.of(5, 5), "ends[1] is 5.0", "above 5.0");
        assertRefused(() -> Lods.of(5, NAN), "ends[1] is NaN");
        assertRefused(() -> Lods.of(INF, INF), "ends[1] is Infinity");
        for (float fraction : new float[] {-0.01f, 1, NAN}) {
            assertRefused(() -> Lods.of(1).withHysteresis(fraction), "fraction is " + fraction, "[0, 1)");
        }
        assertRefused(() -> Lods.of(1, 2).end(2), "level is 2", "[0, 1]");
        assertRefused(() -> Lods.of(1, 2).end(-1), "level is -1");
        assertRefused(() -> scene.setLods(3, Lods.of(1)), "id is 3", "unknown");
        assertRefused(() -> lists.lod(-1), "id is -1");
        assertThatNullPointerException().isThrownBy(() -> Lods.of((float[]) null));
    }

    private void put(Lods lods) {
        scene.put(0, cube(0, 0, -61, 1), true);
        scene.setLods(0, lods);
    }

    /** Puts the box's near side at each distance in turn. */
    private int[] levelsAt(float... distances) {
        int[] levels = new int[distances.length];
        for (int i = 0; i < levels.length; i++) {
            scene.move(0, new Aabb(-1, -1, -distances[i] - 8, 1, 1, -distances[i]));
            scene.cull(VIEW, lists);
            levels[i] = lists.lod(0);
        }
        return levels;
    }

    private int changesWhileSwaying(Lods lods, float first) {
        put(lods);
        DrawLists fresh = new DrawLists();
        int changes = 0;
        for (int frame = 0; frame < 100; frame++) {
            int before = fresh.lod(0);
            scene.cull(VIEW.withEye(new Vec3(0, 0, frame % 2 == 0 ? first : -first)), fresh);
            changes += frame > 0 && fresh.lod(0) != before ? 1 : 0;
        }
        return changes;
    }
}
