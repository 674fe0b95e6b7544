package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.OcclusionFixtures.BEHIND_WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.SIZE;
import static io.github.gaitwork.culling.OcclusionFixtures.WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.at;
import static io.github.gaitwork.culling.OcclusionFixtures.coveredPixels;
import static io.github.gaitwork.culling.OcclusionFixtures.placed;
import static io.github.gaitwork.culling.OcclusionFixtures.quad;
import static io.github.gaitwork.culling.OcclusionFixtures.render;
import static io.github.gaitwork.culling.OcclusionFixtures.setOf;
import static io.github.gaitwork.culling.OcclusionFixtures.triangle;
import static io.github.gaitwork.culling.OcclusionFixtures.wall;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Scenes whose answer is plain from their geometry. Many are kinds of bug that engines have shipped. */
class OcclusionCasesTest {
    private static final Occluder WALL_FACING_AWAY = wall(5, -5, -5, 5, -10);
    private static final Mat4 MIRROR = Mat4.scaling(new Vec3(-1, 1, 1));

    @Test
    void aWallHidesABoxBehindItsDiagonalAndKeepsOneInFront() {
        assertThat(render(WALL).hides(BEHIND_WALL)).isTrue();
        assertThat(render(WALL).hides(cube(0, 0, -5, 1))).isFalse();
    }

    @Test
    void aBoxThatPeepsPastAnEdgeIsKeptAtEveryBufferSize() {
        OccluderSet set = setOf(WALL);
        for (int size = 2; size <= 2048; size += size < 600 ? 1 : 181) {
            OcclusionBuffer buffer = render(set, size, size);
            assertThat(List.of(
                            cube(9, 0, -21, 1.05f),
                            cube(-9, 0, -21, 1.05f),
                            cube(0, 9, -21, 1.05f),
                            cube(0, -9, -21, 1.05f)))
                    .as("at %d pixels", size)
                    .noneMatch(buffer::hides);
        }
    }

    @Test
    void aBoxThatStopsAPixelShortOfAnEdgeIsHidden() {
        // The wall ends at 10 on this plane, where a pixel is 0.078 wide.
        assertThat(render(WALL).hides(new Aabb(-9.95f, -9.95f, -20, 9.95f, 9.95f, -20)))
                .isTrue();
    }

    @Test
    void aBoxBehindASlitOfOneAndAHalfPixelsIsKeptWhereverTheSlitIs() {
        float slit = 1.5f * 20 / SIZE;
        for (int i = 0; i < 100; i++) {
            float at = -0.4f + 0.0073f * i;
            assertThat(render(wall(-5, at, -5, 5, -10), wall(at + slit, 5, -5, 5, -10))
                            .hides(BEHIND_WALL))
                    .isFalse();
            assertThat(render(wall(-5, 5, -5, at, -10), wall(-5, 5, at + slit, 5, -10))
                            .hides(BEHIND_WALL))
                    .isFalse();
        }
    }

    @Test
    void aWallThatFacesAwayHidesOnlyIfItIsTwoSided() {
        assertThat(render(WALL_FACING_AWAY).hides(BEHIND_WALL)).isFalse();
        assertThat(render(WALL_FACING_AWAY.twoSided()).hides(BEHIND_WALL)).isTrue();
        assertThat(render(WALL.twoSided()).hides(BEHIND_WALL)).isTrue();
    }

    @Test
    void aMirroredModelOrCameraKeepsAWallsFront() {
        for (Occluder wall : List.of(WALL, WALL_FACING_AWAY)) {
            assertThat(List.of(
                            render(placed(wall, MIRROR)),
                            render(setOf(wall), MIRROR, PROJECTION),
                            render(setOf(wall), Mat4.IDENTITY, MIRROR.multiply(PROJECTION))))
                    .allMatch(buffer -> buffer.hides(BEHIND_WALL) == wall.equals(WALL));
        }
    }

    @Test
    void aModelThatFlattensAWallKeepsItsFront() {
        Mat4 flatten = at(0, 0, -10).multiply(Mat4.scaling(new Vec3(1, 1, 0)));
        assertThat(render(placed(WALL, flatten)).hides(BEHIND_WALL)).isTrue();
        assertThat(render(placed(WALL_FACING_AWAY, flatten)).hides(BEHIND_WALL)).isFalse();
    }

    @Test
    void aWallBeforeTheNearPlaneOrBeyondTheFarPlaneHidesNothing() {
        assertThat(render(wall(-5, 5, -5, 5, -0.5f)).hides(BEHIND_WALL)).isFalse();
        assertThat(coveredPixels(render(wall(-5, 5, -5, 5, -0.5f)))).isZero();
        assertThat(coveredPixels(render(wall(-50, 50, -50, 50, -101)))).isZero();
    }

    @Test
    void aWallBeforeAnObliqueNearPlaneHidesNothing() {
        // The near plane crosses the wall at x = 0.
        OcclusionBuffer buffer = render(setOf(WALL), Mat4.IDENTITY, Fixtures.oblique());
        assertThat(buffer.hides(cube(4, 0, -20, 1))).isTrue();
        assertThat(buffer.hides(cube(-4, 0, -20, 1))).isFalse();
    }

    @Test
    void aFloorFromBehindTheEyeHidesWhatIsUnderItAndKeepsWhatStandsOnIt() {
        for (float reach : new float[] {90, 1000, 1e8f}) {
            OcclusionBuffer buffer =
                    render(quad(-reach, -1, reach, reach, -1, reach, reach, -1, -reach, -reach, -1, -reach));
            assertThat(buffer.hides(cube(0, -10, -30, 1))).isTrue();
            assertThat(buffer.hides(cube(0, 0, -30, 1))).isFalse();
        }
    }

    @Test
    void aBoxOccluderKeepsAnObjectWithTheSameBoxAndHidesOneBehindIt() {
        Aabb solid = cube(0, 0, -10, 3);
        OcclusionBuffer buffer = render(Occluder.box(solid));
        assertThat(buffer.hides(solid)).isFalse();
        assertThat(buffer.hides(BEHIND_WALL)).isTrue();
    }

    @Test
    void aPosterOnAWallIsKeptAlsoFarFromTheOrigin() {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            Vec3 eye = Fixtures.point(random, i % 2 == 0 ? 1 : 1e5f);
            Mat4 model = at(eye.x(), eye.y(), eye.z());
            float z = Fixtures.between(random, -30, -5);
            OcclusionBuffer buffer =
                    render(placed(wall(-5, 5, -5, 5, z), model), at(-eye.x(), -eye.y(), -eye.z()), PROJECTION);
            assertThat(buffer.hides(new Aabb(-1, -1, z, 1, 1, z).transform(model)))
                    .isFalse();
            assertThat(buffer.hides(new Aabb(-1, -1, z - 1, 1, 1, z - 0.2f).transform(model)))
                    .isTrue();
        }
    }

    @Test
    void anEyeInsideABoxOccluderSeesOut() {
        assertThat(coveredPixels(render(Occluder.box(cube(0, 0, 0, 10))))).isZero();
    }

    @Test
    void aBoxOccluderHidesFromAllSixSides() {
        OccluderSet set = setOf(Occluder.box(cube(0, 0, 0, 3)));
        for (int side = 0; side < 6; side++) {
            float[] eye = new float[3];
            eye[side / 2] = side % 2 == 0 ? 10 : -10;
            Mat4 view = Mat4.lookAt(new Vec3(eye[0], eye[1], eye[2]), Fixtures.ORIGIN, Fixtures.UP);
            assertThat(render(set, view, PROJECTION).hides(cube(0, 0, 0, 2.9f))).isTrue();
        }
    }

    @Test
    void aWallThatOverhangsTheScreenHidesABoxThatDoesToo() {
        OccluderSet set = setOf(wall(0, 50, 0, 50, -10));
        assertThat(render(set).hides(cube(20, 20, -20, 3))).isTrue();
        assertThat(render(set, 509, 251).hides(cube(20, 20, -20, 3))).isTrue();
    }

    @Test
    void anOrthographicCameraHidesOnlyWhatIsStraightBehindAWallAlsoWithReversedDepth() {
        Mat4 plain = Mat4.orthographic(-10, 10, -10, 10, 0, 100, DepthRange.ZERO_TO_ONE);
        for (DepthRange depth : List.of(DepthRange.ZERO_TO_ONE, DepthRange.ONE_TO_ZERO)) {
            Mat4 projection = Fixtures.isReversed(depth) ? Fixtures.reversed(plain, depth) : plain;
            OcclusionBuffer buffer =
                    render(setOf(WALL), CullingCamera.of(Mat4.IDENTITY, projection, depth, SIZE, SIZE));
            assertThat(buffer.hides(BEHIND_WALL)).isTrue();
            assertThat(buffer.hides(cube(7, 0, -20, 1))).isFalse();
            assertThat(buffer.hides(cube(0, 0, -5, 1))).isFalse();
        }
    }

    @Test
    void theRoomBehindADoorIsListedOnTheFrameThatTheDoorMovesAway() {
        CullingScene scene = new CullingScene();
        scene.put(7, BEHIND_WALL, true);
        OcclusionFixtures.putOccluder(scene, 1, WALL);
        CullingView view = CullingView.of(Fixtures.camera());
        DrawLists lists = new DrawLists();
        scene.cull(view, lists);
        assertThat(lists.visibility(7)).isEqualTo(Visibility.CULLED);

        scene.move(1, WALL.bounds(), at(10, 0, 0).toColumnMajor(), 0);
        scene.cull(view, lists);
        assertThat(Fixtures.sorted(lists.camera())).containsExactly(1, 7);
    }

    @Test
    void aCasterBehindAWallStaysInItsCascadeAndIsShadowOnly() {
        CullingScene scene = new CullingScene();
        scene.put(7, BEHIND_WALL, true);
        OcclusionFixtures.putOccluder(scene, 1, WALL);
        ShadowCascades one = ShadowCascades.builder().count(1).build();
        DrawLists lists = new DrawLists();
        scene.cull(CullingView.of(Fixtures.camera()).withSun(new Vec3(0, -1, 0), one), lists);
        assertThat(lists.visibility(7)).isEqualTo(Visibility.SHADOW_ONLY);
        assertThat(lists.camera().toArray()).containsExactly(1);
        assertThat(lists.cascade(0).toArray()).containsExactly(7);
        assertThat(lists.shadowOnly().toArray()).containsExactly(7);
    }

    @Test
    void aMeshThatRepeatsItsTrianglesHasNoHoles() {
        float[] fan = {0, 0, -10, 20, 0, -10, 0, 20, -10, -20, 0, -10, 0, -20, -10};
        Random random = new Random(2);
        for (int i = 0; i < 50; i++) {
            List<Integer> order = new ArrayList<>(List.of(1, 2, 3, 4, 1, 2, 3, 4));
            Collections.shuffle(order, random);
            int[] indices = order.stream()
                    .flatMapToInt(rim -> IntStream.of(0, rim, rim % 4 + 1))
                    .toArray();
            assertThat(coveredPixels(render(setOf(Occluder.mesh(fan, indices)), 16, 16)))
                    .isEqualTo(256);
        }
    }

    @Test
    void aWallThatEndsLevelWithTheEyeStillHides() {
        Random random = new Random(3);
        for (int i = 0; i < 300; i++) {
            float length = Fixtures.between(random, 30, 90);
            Mat4 model = Mat4.scaling(new Vec3(1, 1, Fixtures.between(random, 0.7, 1.1)));
            Occluder side = Occluder.box(new Aabb(2, -20, -length, 3, 20, -1e-15f * i));
            assertThat(render(placed(side, model), 64, 64).hides(cube(12, 0, -20, 1)))
                    .isTrue();
        }
    }

    @Test
    void aThinPostInAConcaveCornerIsKeptWhereverTheCornerIs() {
        for (int i = 0; i < 100; i++) {
            float x = 0.0041f * i;
            OcclusionBuffer buffer = render(
                    quad(x - 2, -5, -5, x, -5, -10, x, 5, -10, x - 2, 5, -5),
                    quad(x, -5, -10, x + 2, -5, -5, x + 2, 5, -5, x, 5, -10));
            assertThat(buffer.hides(new Aabb(x, -1, -10, x, 1, -9.999f))).isFalse();
            assertThat(buffer.hides(new Aabb(x, -1, -11, x, 1, -10.5f))).isTrue();
        }
    }

    @Test
    void twoMeshesLeaveNoCrackOnAnEdgeThroughPixelCentres() {
        OcclusionBuffer buffer = render(
                triangle(-20, -20, -10, 20, -20, -10, 20, 20, -10), triangle(-20, -20, -10, 20, 20, -10, -20, 20, -10));
        assertThat(coveredPixels(buffer)).isEqualTo(SIZE * SIZE);
        assertThat(buffer.hides(BEHIND_WALL)).isTrue();
    }

    @Test
    void oddBoxesAreNeverHidden() {
        OcclusionBuffer buffer = render(wall(-50, 50, -50, 50, -2));
        assertThat(buffer.hides(BEHIND_WALL)).isTrue();
        assertThat(buffer.hides(cube(0, 0, -20, 0))).isTrue();
        assertThat(List.of(
                        new Aabb(-1, -1, -20, 1, 1, -0.5f),
                        new Aabb(-1, -1, -20, 1, 1, 20),
                        cube(0, 0, 20, 1),
                        Aabb.EMPTY,
                        new Aabb(1, -1, -21, -1, 1, -19),
                        new Aabb(-1, 1, -21, 1, -1, -19),
                        new Aabb(-1, -1, -19, 1, 1, -21),
                        cube(20.02f, 0, -20, 0),
                        cube(-20.02f, 0, -20, 0),
                        cube(0, 20.02f, -20, 0),
                        cube(0, -20.02f, -20, 0)))
                .noneMatch(buffer::hides);
        for (int bound = 0; bound < 6; bound++) {
            for (float odd : new float[] {NAN, INF, -INF}) {
                float[] bounds = Fixtures.bounds(BEHIND_WALL);
                bounds[bound] = odd;
                assertThat(buffer.hides(Fixtures.fromBounds(bounds))).isFalse();
            }
        }
    }

    @Test
    void aBufferThatWasNeverRenderedHidesNothing() {
        OcclusionBuffer buffer = new OcclusionBuffer();
        assertThat(buffer.hides(BEHIND_WALL)).isFalse();
        assertThat(List.of(buffer.width(), buffer.height())).containsExactly(0, 0);
    }
}
