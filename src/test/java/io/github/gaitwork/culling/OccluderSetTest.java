package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.OcclusionFixtures.BEHIND_WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.at;
import static io.github.gaitwork.culling.OcclusionFixtures.coveredPixels;
import static io.github.gaitwork.culling.OcclusionFixtures.depths;
import static io.github.gaitwork.culling.OcclusionFixtures.render;
import static io.github.gaitwork.culling.OcclusionFixtures.setOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class OccluderSetTest {
    private final OccluderSet set = setOf(WALL);

    @Test
    void putReplacesAndRemoveAndClearForget() {
        set.put(0, WALL, at(50, 0, 0));
        assertThat(set.size()).isEqualTo(1);
        assertThat(hides()).isFalse();
        set.put(64, WALL, Mat4.IDENTITY);
        assertThat(set.size()).isEqualTo(2);
        assertThat(hides()).isTrue();
        assertThat(set.remove(64)).isTrue();
        assertThat(set.remove(64)).isFalse();
        assertThat(set.remove(16_777_215)).isFalse();
        assertThat(set.size()).isEqualTo(1);
        assertThat(hides()).isFalse();
        set.put(1, WALL, Mat4.IDENTITY);
        set.clear();
        assertThat(set.size()).isZero();
        assertThat(set.remove(1)).isFalse();
        assertThat(hides()).isFalse();
    }

    @Test
    void moveReadsSixteenFloatsFromTheOffset() {
        float[] models = new float[19];
        System.arraycopy(at(50, 0, 0).toColumnMajor(), 0, models, 3, 16);
        set.move(0, models, 3);
        assertThat(render(set).hides(BEHIND_WALL)).isFalse();
        assertThat(render(set, at(-50, 0, 0), PROJECTION).hides(BEHIND_WALL.transform(at(50, 0, 0))))
                .isTrue();
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void occludersMayLeaveAndReturnInAnyOrderEvenAllAtOnce() {
        Random random = new Random(5);
        boolean[] placed = {true, true, true};
        for (int id = 0; id < placed.length; id++) {
            set.put(id, WALL, at(0, 0, -10 * id));
        }
        for (int step = 0; step < 300; step++) {
            int id = random.nextInt(placed.length);
            placed[id] = !placed[id];
            set.move(id, at(placed[id] ? 0 : NAN, 0, -10 * id).toColumnMajor(), 0);
            OcclusionBuffer buffer = render(set);
            boolean wallInFront = false;
            for (int wall = 0; wall < placed.length; wall++) {
                wallInFront |= placed[wall];
                assertThat(buffer.hides(Fixtures.cube(0, 0, -15 - 10 * wall, 1)))
                        .isEqualTo(wallInFront);
            }
        }
    }

    @Test
    void anObliqueOrthographicCameraFacesTheWayThatItsRangeSays() {
        Aabb inFront = Fixtures.cube(0, 0, -5, 0.5f);
        Aabb behind = Fixtures.cube(0, 0, -15, 0.5f);
        OccluderSet slab = setOf(Occluder.box(new Aabb(-5, -3, -12, 5, 3, -11)));
        OcclusionBuffer buffer = new OcclusionBuffer();
        for (float tilt : new float[] {0.1f, 0.25f}) {
            Mat4 projection =
                    Fixtures.of(new Matrix4f().ortho(-10, 10, -10, 10, 0, 20).m12(tilt));
            buffer.render(slab, CullingCamera.of(Mat4.IDENTITY, projection, DepthRange.MINUS_ONE_TO_ONE, 64, 64));
            assertThat(buffer.hides(inFront)).isFalse();
            assertThat(buffer.hides(behind)).isTrue();
        }
    }

    @Test
    void aSceneSkipsHiddenClustersAndStillListsExactlyWhatTheBufferDoesNotHide() {
        Random random = new Random(6);
        CullingScene scene = new CullingScene();
        for (int id = 0; id < 20_000; id++) {
            Aabb box = Fixtures.shifted(Fixtures.box(random, 45, 0.5f), 0, 0, -50);
            scene.put(id, box, true);
            if (id % 4 == 0) {
                scene.move(id, box);
            }
        }
        OcclusionFixtures.putOccluder(scene, 20_000, WALL);
        IntStream.range(0, 40).forEach(unused -> scene.update());
        OcclusionBuffer buffer = render(set, Fixtures.camera());
        DrawLists lists = new DrawLists();
        ShadowCascades one = ShadowCascades.builder().count(1).build();
        scene.query(CullingView.of(Fixtures.camera()).withSun(new Vec3(0, -1, 0), one), lists);
        int[] inFrustum = IntStream.rangeClosed(0, 20_000)
                .filter(id -> Fixtures.CAMERA.intersects(scene.bounds(id)))
                .toArray();
        Frustum casters = lists.cascades().get(0).casters();
        assertThat(Fixtures.sorted(lists.cascade(0)))
                .hasSizeGreaterThanOrEqualTo(inFrustum.length - 1)
                .isEqualTo(IntStream.range(0, 20_000)
                        .filter(id -> casters.intersects(scene.bounds(id)))
                        .toArray());
        assertThat(Fixtures.sorted(lists.camera()))
                .hasSizeBetween(1000, inFrustum.length - 1000)
                .isEqualTo(IntStream.of(inFrustum)
                        .filter(id -> !buffer.hides(scene.bounds(id)))
                        .toArray());
    }

    @Test
    void anOccluderUnderANonFiniteMatrixHidesNothingUntilItMovesAgain() {
        set.put(1, WALL, at(10, 0, 0));
        for (int i = 0; i < 32; i++) {
            float[] model = Mat4.IDENTITY.toColumnMajor();
            model[i / 2] = i % 2 == 0 ? NAN : INF;
            set.move(0, model, 0);
            assertThat(set.size()).isEqualTo(2);
            assertThat(hides()).isFalse();
            assertThat(render(set).hides(Fixtures.cube(15, 0, -20, 1))).isTrue();
            set.move(0, Mat4.IDENTITY.toColumnMajor(), 0);
            assertThat(hides()).isTrue();
        }
    }

    @Test
    void aWrongArgumentIsRefusedAndChangesNothing() {
        assertRefused(() -> set.put(-1, WALL, Mat4.IDENTITY), "id is -1");
        assertRefused(() -> set.put(16_777_216, WALL, Mat4.IDENTITY), "id is 16777216");
        assertRefused(() -> set.move(1, new float[16], 0), "id is 1", "in the set", "unknown");
        assertRefused(() -> set.move(0, new float[16], 1), "offset is 1", "16 of model's 16");
        assertRefused(() -> set.move(0, new float[16], -1), "offset is -1");
        assertRefused(() -> set.shiftOrigin(new Vec3(50, NAN, 0)), "newOrigin", "finite");
        assertThatNullPointerException().isThrownBy(() -> set.put(0, WALL, null));
        assertThatNullPointerException().isThrownBy(() -> set.put(0, null, Mat4.IDENTITY));
        assertThat(set.size()).isEqualTo(1);
        assertThat(hides()).isTrue();
    }

    /** Each wall is one pixel of an orthographic view, so the picture says just which walls are where. */
    @Test
    void afterAnyEditsEveryOccluderIsWhereItWasLastPut() {
        Random random = new Random(1);
        Occluder pixel = OcclusionFixtures.wall(0, 1, 0, 1, 0);
        Mat4 projection = Mat4.orthographic(0, 40, 0, 40, 0, 100, DepthRange.ZERO_TO_ONE);
        OcclusionBuffer buffer = new OcclusionBuffer();
        Map<Integer, Vec3> places = new TreeMap<>();
        set.clear();
        for (int step = 0; step < 6000; step++) {
            int id = random.nextInt(300);
            Vec3 place = new Vec3(random.nextInt(40), random.nextInt(40), -1 - random.nextInt(90));
            if (step % 500 == 499) {
                Vec3 shift = new Vec3(random.nextInt(-5, 6), random.nextInt(-5, 6), random.nextInt(-5, 6));
                set.shiftOrigin(shift);
                places.replaceAll((unused, p) -> new Vec3(p.x() - shift.x(), p.y() - shift.y(), p.z() - shift.z()));
            } else if (random.nextInt(5) == 0) {
                assertThat(set.remove(id)).isEqualTo(places.remove(id) != null);
            } else if (places.put(id, place) != null && random.nextInt(4) > 0) {
                set.move(id, Mat4.translation(place).toColumnMajor(), 0);
            } else {
                set.put(id, pixel, Mat4.translation(place));
            }
            if (step % 50 == 49) {
                buffer.render(set, CullingCamera.of(Mat4.IDENTITY, projection, DepthRange.ZERO_TO_ONE, 40, 40));
                assertShows(buffer, places);
            }
        }
    }

    @Test
    void aSlowMoverIsSeenAtEveryStepInEveryDirection() {
        Occluder cube = Occluder.box(Fixtures.cube(0, 0, 0, 1));
        for (int direction = 0; direction < 6; direction++) {
            float[] model = at(0, 0, -4).toColumnMajor();
            set.put(0, cube, Mat4.fromColumnMajor(model));
            for (int step = 0; step < 80; step++) {
                model[12 + direction / 2] += direction % 2 == 0 ? 0.1f : -0.1f;
                set.move(0, model, 0);
                assertThat(depths(render(set, 32, 32)))
                        .isEqualTo(depths(render(OcclusionFixtures.placed(cube, Mat4.fromColumnMajor(model)), 32, 32)));
            }
        }
    }

    @Test
    void aPileOfOccludersAtOnePlaceIsOneOccluder() {
        int covered = coveredPixels(render(set, 16, 16));
        for (int id = 1; id < 20_000; id++) {
            set.put(id, WALL, Mat4.IDENTITY);
        }
        assertThat(coveredPixels(render(set, 16, 16))).isEqualTo(covered).isPositive();
    }

    private void assertShows(OcclusionBuffer buffer, Map<Integer, Vec3> places) {
        boolean[] expected = new boolean[1600];
        for (Vec3 p : places.values()) {
            if (p.x() >= 0 && p.x() < 40 && p.y() >= 0 && p.y() < 40 && p.z() <= 0 && p.z() >= -100) {
                expected[(int) (40 * p.y() + p.x())] = true;
            }
        }
        float[] depths = depths(buffer);
        boolean[] covered = new boolean[1600];
        for (int i = 0; i < covered.length; i++) {
            covered[i] = Float.isFinite(depths[i]);
        }
        assertThat(covered).isEqualTo(expected);
        assertThat(set.size()).isEqualTo(places.size());
    }

    private boolean hides() {
        return render(set).hides(BEHIND_WALL);
    }
}
