package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.OcclusionFixtures.BEHIND_WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.at;
import static io.github.gaitwork.culling.OcclusionFixtures.coveredPixels;
import static io.github.gaitwork.culling.OcclusionFixtures.placed;
import static io.github.gaitwork.culling.OcclusionFixtures.render;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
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

    private static BitSet bits(int from, int to) {
        BitSet bits = new BitSet();
        bits.set(from, to);
        return bits;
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
        assertRefused(() -> Occluder.inside(rock, new int[4]), "indices.length is 4", "up to 12582912");
        assertRefused(() -> Occluder.inside(new float[3], new int[] {0, 0, 1}), "indices[2] is 1", "[0, 1)");
        rock[100] = NAN;
        assertRefused(() -> inside(rock), "positions[100] is NaN", "finite");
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
        assertRefused(() -> Occluder.heightMap(new float[4097 * 514], 4097, 514, 1), "step is 1", "4194304", "4202496");
        // The heights are checked last, so this refusal shows that the size passed, without the time to build it.
        float[] largest = new float[4097 * 513];
        largest[0] = NAN;
        assertRefused(() -> Occluder.heightMap(largest, 4097, 513, 1), "heights[0]");
    }

    @Test
    void aFullChunkIsABoxAndAnEmptyOneHidesNothing() {
        BitSet all = bits(0, 64 * 64 * 64);
        Occluder full = Occluder.voxels(all, 64, 64, 64);
        assertThat(all.cardinality()).isEqualTo(64 * 64 * 64);
        assertThat(full.bounds()).isEqualTo(new Aabb(0, 0, 0, 64, 64, 64));
        assertThat(full.polygonCount()).isEqualTo(6);
        assertThat(Occluder.voxels(bits(0, 24), 2, 3, 4).bounds()).isEqualTo(new Aabb(0, 0, 0, 2, 3, 4));
        Occluder empty = Occluder.voxels(new BitSet(), 1, 1, 1);
        assertThat(empty.polygonCount()).isZero();
        assertThat(coveredPixels(render(placed(empty, at(0, 0, -5))))).isZero();
    }

    @Test
    void aFloorOfBlocksThatTheNearPlaneCutsCoversWhatABoxCovers() {
        Occluder slab = Occluder.box(new Aabb(0, 0, 0, 16, 2, 16));
        int expected = coveredPixels(render(placed(slab, at(-7, -3, -12))));
        assertThat(coveredPixels(render(placed(Occluder.voxels(bits(0, 512), 16, 2, 16), at(-7, -3, -12)))))
                .isPositive()
                .isEqualTo(expected);
    }

    @Test
    void aBadChunkIsRefused() {
        BitSet none = new BitSet();
        for (int size : new int[] {0, 65}) {
            assertRefused(() -> Occluder.voxels(none, size, 1, 1), "sizeX is " + size, "[1, 64]");
            assertRefused(() -> Occluder.voxels(none, 1, size, 1), "sizeY is " + size, "[1, 64]");
            assertRefused(() -> Occluder.voxels(none, 1, 1, size), "sizeZ is " + size, "[1, 64]");
        }
        assertRefused(() -> Occluder.voxels(bits(0, 25), 2, 3, 4), "opaque is 24", "which is 24");
    }
}
