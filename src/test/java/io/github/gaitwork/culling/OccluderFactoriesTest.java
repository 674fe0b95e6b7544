package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.OcclusionFixtures.BEHIND_WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.at;
import static io.github.gaitwork.culling.OcclusionFixtures.coveredPixels;
import static io.github.gaitwork.culling.OcclusionFixtures.depths;
import static io.github.gaitwork.culling.OcclusionFixtures.placed;
import static io.github.gaitwork.culling.OcclusionFixtures.render;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** What {@code inside}, {@code heightMap} and {@code voxels} make of plain, extreme and bad arguments. */
class OccluderFactoriesTest {
    private final float[] rock = Shapes.rock(8, 0.05f, 1);

    private static Occluder inside(float[] shape) {
        return Occluder.inside(shape, Shapes.indices(shape));
    }

    private static Occluder mesh(float[] shape) {
        return Occluder.mesh(shape, Shapes.indices(shape));
    }

    /** In open air. */
    private static Occluder fullChunk(int sizeX, int sizeY, int sizeZ) {
        return Occluder.voxels(
                (x, y, z) -> x >= 0 && x < sizeX && y >= 0 && y < sizeY && z >= 0 && z < sizeZ, sizeX, sizeY, sizeZ);
    }

    @Test
    void polygonsAreCountedAfterMerging() {
        assertThat(Occluder.box(Fixtures.cube(0, 0, 0, 1)).polygonCount()).isEqualTo(6);
        assertThat(OcclusionFixtures.WALL.twoSided().polygonCount()).isEqualTo(1);
        assertThat(mesh(new float[0]).polygonCount()).isZero();
    }

    @Test
    void aClosedMeshBecomesAFewBoxesThatHideWhatIsBehindIt() {
        Occluder boxes = inside(rock);
        assertThat(mesh(rock).polygonCount()).isGreaterThan(200);
        assertThat(boxes.polygonCount()).isBetween(6, 96);
        Arrays.fill(rock, NAN);
        assertThat(render(placed(boxes, at(0, 0, -4))).hides(BEHIND_WALL)).isTrue();
    }

    @Test
    void theBoxesAreLeftOutWhileTheNearPlaneIsWithinTheBoundsOfTheMesh() {
        float[] withSpike = Shapes.join(rock, Shapes.moved(rock, new Matrix4f().scaling(0.02f, 0.02f, 4)));
        Occluder boxes = inside(withSpike);
        assertThat(boxes.bounds().maxZ()).isLessThan(1);
        assertThat(coveredPixels(render(placed(boxes, at(0, 0, -4))))).isZero();
        assertThat(coveredPixels(render(placed(boxes.twoSided(), at(0, 0, -4)))))
                .isZero();
        assertThat(coveredPixels(render(placed(boxes, at(0, 0, -7))))).isPositive();
    }

    @Test
    void aMeshThatIsOpenThinInsideOutOrSimpleStaysAsItIs() {
        float[] shell = Shapes.join(rock, Shapes.insideOut(Shapes.moved(rock, new Matrix4f().scaling(0.97f))));
        for (float[] shape :
                List.of(Shapes.without(rock, 5), shell, Shapes.insideOut(rock), Shapes.rock(2, 0, 1), new float[0])) {
            assertThat(inside(shape).polygonCount()).isEqualTo(mesh(shape).polygonCount());
            assertThat(inside(shape).bounds()).isEqualTo(mesh(shape).bounds());
        }
    }

    @Test
    void aMeshIsSimpleIfItHasNoMorePolygonsThanSixteenBoxes() {
        float[] sixteen = {};
        for (int i = 0; i < 16; i++) {
            sixteen = Shapes.join(sixteen, Shapes.moved(Shapes.cube(1), new Matrix4f().scaling(i + 1)));
        }
        assertThat(inside(sixteen).polygonCount()).isEqualTo(96);
        float[] seventeen = Shapes.join(sixteen, Shapes.moved(Shapes.cube(1), new Matrix4f().scaling(8.5f)));
        assertThat(inside(seventeen).polygonCount()).isLessThan(96);
    }

    @Test
    void verticesThatNoTriangleUsesAreNotRead() {
        float[] shared = Shapes.join(rock, new float[] {NAN, INF, 1e30f});
        assertThat(Occluder.inside(shared, Shapes.indices(rock)).bounds())
                .isEqualTo(inside(rock).bounds());
        assertThat(Occluder.mesh(shared, Shapes.indices(rock)).bounds())
                .isEqualTo(mesh(rock).bounds());
    }

    @Test
    void insideRefusesWhatMeshRefuses() {
        assertRefused(() -> Occluder.inside(new float[4], new int[3]), "positions.length is 4", "multiple of 3");
        assertRefused(() -> Occluder.inside(rock, new int[4]), "indices.length is 4", "up to 6291456");
        assertRefused(() -> Occluder.inside(new float[3], new int[] {0, 0, 1}), "indices[2] is 1", "[0, 1)");
        rock[100] = NAN;
        assertRefused(() -> inside(rock), "positions[100] is NaN", "finite");
    }

    @Test
    void interleavedVerticesGiveWhatTheirPositionsGive() {
        int[] indices = Shapes.indices(rock);
        for (int stride : new int[] {3, 4, 6, 8}) {
            float[] vertices = new float[stride * indices.length];
            // A packed colour can be NaN when it is read as a float.
            Arrays.fill(vertices, NAN);
            for (int vertex : indices) {
                System.arraycopy(rock, 3 * vertex, vertices, stride * vertex, 3);
            }
            assertAlike(Occluder.mesh(vertices, stride, indices), mesh(rock));
            assertAlike(Occluder.inside(vertices, stride, indices), inside(rock));
        }
    }

    private static void assertAlike(Occluder actual, Occluder expected) {
        assertThat(actual.polygonCount()).isEqualTo(expected.polygonCount());
        assertThat(actual.bounds()).isEqualTo(expected.bounds());
        assertThat(depths(render(placed(actual, at(0, 0, -4)))))
                .isEqualTo(depths(render(placed(expected, at(0, 0, -4)))));
    }

    @Test
    void badInterleavedVerticesAreRefused() {
        float[] vertices = new float[24];
        int[] indices = {0, 1, 2};
        for (int stride : new int[] {2, 0, -3}) {
            assertRefused(() -> Occluder.mesh(vertices, stride, indices), "stride is " + stride, "at least 3");
            assertRefused(() -> Occluder.inside(vertices, stride, indices), "stride is " + stride, "at least 3");
        }
        assertRefused(() -> Occluder.mesh(vertices, 32, indices), "vertices.length is 24", "of 32, the floats");
        assertRefused(() -> Occluder.mesh(vertices, 12, indices), "indices[2] is 2", "[0, 2)");
        vertices[18] = INF;
        assertRefused(() -> Occluder.inside(vertices, 8, indices), "vertices[18] is Infinity", "finite");
    }

    @Test
    void aHeightMapLiesAlongXAndZ() {
        float[] slope = {0, 1, 2, 5, 6, 7};
        Occluder ground = Occluder.heightMap(slope, 3, 2, 1 << 30);
        assertThat(slope).containsExactly(0, 1, 2, 5, 6, 7);
        assertThat(ground.bounds()).isEqualTo(new Aabb(0, 0, 0, 2, 7, 1));
        assertThat(ground.polygonCount()).isEqualTo(1);
        assertThat(Occluder.heightMap(new float[2 * 4097], 4097, 2, 64).bounds())
                .isEqualTo(new Aabb(0, 0, 0, 4096, 0, 1));
        assertThat(Occluder.heightMap(new float[2 * 4097], 2, 4097, 64).bounds())
                .isEqualTo(new Aabb(0, 0, 0, 1, 0, 4096));
    }

    @Test
    void aBadHeightMapIsRefused() {
        float[] four = new float[4];
        assertRefused(() -> Occluder.heightMap(four, 1, 4, 1), "sizeX is 1", "[2, 4097]");
        assertRefused(() -> Occluder.heightMap(four, 4098, 2, 1), "sizeX is 4098", "[2, 4097]");
        assertRefused(() -> Occluder.heightMap(four, 4, 1, 1), "sizeZ is 1", "[2, 4097]");
        assertRefused(() -> Occluder.heightMap(four, 2, 4098, 1), "sizeZ is 4098", "[2, 4097]");
        assertRefused(() -> Occluder.heightMap(four, 2, 3, 1), "heights.length is 4", "which is 6");
        assertRefused(() -> Occluder.heightMap(new float[5], 2, 2, 1), "heights.length is 5", "which is 4");
        for (int step : new int[] {0, 3, -2, Integer.MIN_VALUE}) {
            assertRefused(() -> Occluder.heightMap(four, 2, 2, step), "step is " + step, "a power of two");
        }
        assertRefused(() -> Occluder.heightMap(new float[] {0, 0, 0, NAN}, 2, 2, 1), "heights[3] is NaN", "finite");
        assertRefused(() -> Occluder.heightMap(new float[] {-INF, 0, 0, 0}, 2, 2, 1), "heights[0] is -Infinity");
    }

    @Test
    void aHeightMapMayHaveAsManyTrianglesAsAMesh() {
        assertRefused(() -> Occluder.heightMap(new float[4097 * 258], 4097, 258, 1), "step is 1", "2097152", "2105344");
        // The heights are checked last, so this refusal shows that the size passed, without the time to build it.
        float[] largest = new float[4097 * 257];
        largest[0] = NAN;
        assertRefused(() -> Occluder.heightMap(largest, 4097, 257, 1), "heights[0]");
    }

    @Test
    void aFullChunkIsABoxAndAnEmptyOneHidesNothing() {
        Occluder full = fullChunk(64, 64, 64);
        assertThat(full.bounds()).isEqualTo(new Aabb(0, 0, 0, 64, 64, 64));
        assertThat(full.polygonCount()).isEqualTo(6);
        assertThat(fullChunk(2, 3, 4).bounds()).isEqualTo(new Aabb(0, 0, 0, 2, 3, 4));
        Occluder empty = Occluder.voxels((x, y, z) -> false, 1, 1, 1);
        assertThat(empty.polygonCount()).isZero();
        assertThat(coveredPixels(render(placed(empty, at(0, 0, -5))))).isZero();
    }

    @Test
    void aFloorOfBlocksThatTheNearPlaneCutsCoversWhatABoxCovers() {
        Occluder slab = Occluder.box(new Aabb(0, 0, 0, 16, 2, 16));
        int expected = coveredPixels(render(placed(slab, at(-7, -3, -12))));
        assertThat(coveredPixels(render(placed(fullChunk(16, 2, 16), at(-7, -3, -12)))))
                .isPositive()
                .isEqualTo(expected);
    }

    @Test
    void aBadChunkIsRefused() {
        Occluder.Blocks none = (x, y, z) -> false;
        for (int size : new int[] {0, 65}) {
            assertRefused(() -> Occluder.voxels(none, size, 1, 1), "sizeX is " + size, "[1, 64]");
            assertRefused(() -> Occluder.voxels(none, 1, size, 1), "sizeY is " + size, "[1, 64]");
            assertRefused(() -> Occluder.voxels(none, 1, 1, size), "sizeZ is " + size, "[1, 64]");
        }
        assertThatNullPointerException().isThrownBy(() -> Occluder.voxels(null, 1, 1, 1));
    }

    @Test
    void aBuriedChunkHasNoPolygonsAndEachBlockIsAskedAboutOnce() {
        Set<List<Integer>> asked = new HashSet<>();
        Occluder.Blocks solidRock = (x, y, z) -> {
            assertThat(x).isBetween(-1, 2);
            assertThat(y).isBetween(-1, 3);
            assertThat(z).isBetween(-1, 4);
            assertThat(asked.add(List.of(x, y, z))).isTrue();
            return true;
        };
        assertThat(Occluder.voxels(solidRock, 2, 3, 4).polygonCount()).isZero();
        assertThat(asked).hasSize(2 * 3 * 4 + 2 * (2 * 3 + 3 * 4 + 2 * 4));
    }

    @Test
    void whatTheBlocksThrowReachesTheGameAndSpoilsNoLaterBuild() {
        RuntimeException unloaded = new IllegalStateException("not loaded");
        Occluder.Blocks failing = (x, y, z) -> {
            if (z == 4) {
                throw unloaded;
            }
            return true;
        };
        assertThatThrownBy(() -> Occluder.voxels(failing, 4, 4, 4)).isSameAs(unloaded);
        assertThat(fullChunk(4, 4, 4).polygonCount()).isEqualTo(6);
    }
}
