package io.github.gaitwork.culling.internal.raster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.gaitwork.Allocations;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** How a mesh is merged and sorted decides only speed, so no picture shows it. */
class MeshTest {
    @Test
    void unweldedTrianglesMergeUnlessTheyFoldOrFaceApart() {
        assertThat(polygons(1, 2, 3, 4, 2, 3, 4, 7, 9, 4, 7, 9, 1, 7, 9, 1, 2, 3))
                .isEqualTo(1);
        assertThat(polygons(0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, -0f, 0, 1, 0.15f, -0f, 0, 0))
                .isEqualTo(1);
        assertThat(polygons(0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 0.2f, 0, 0, 0))
                .isEqualTo(2);
        assertThat(polygons(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 1, 1, 0, 0, 0, 0))
                .isEqualTo(2);
        assertThat(polygons(0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1.001f, 0, 0, 1, 0, 0, 0, 0))
                .isEqualTo(2);
    }

    @Test
    void aPolygonMayBeConcaveOnlyIfItIsNotFolded() {
        for (float x : new float[] {-1, 3}) {
            assertThat(polygons(0, 0, 0, 2, 0, 0, x, 1, 0, 2, 0, 0, 0, 0, 0, x, -1, 0))
                    .isEqualTo(1);
            assertThat(polygons(0, 0, 0, 2, 0, 0, x, 1, 0, 2, 0, 0, 0, 0, 0, x, -1, 0.01f))
                    .isEqualTo(2);
        }
    }

    /** Two triangles with a slight fold, whose outline turns by 2x radians at the origin. Under 0.001 is straight. */
    @Test
    void whetherAPolygonIsConcaveDependsOnNeitherItsSizeNorItsAngle() {
        Random random = new Random(3);
        for (int i = 0; i < 200; i++) {
            Matrix4f model = new Matrix4f()
                    .rotateXYZ(random.nextFloat(7), random.nextFloat(7), random.nextFloat(7))
                    .scale((float) Math.pow(10, random.nextInt(-3, 4)));
            for (float x : new float[] {-0.01f, 0.0002f, -0.0002f, 0.01f}) {
                float[] corners = {0, 0, 0, 2, 0, 0, x, 1, 0, 2, 0, 0, 0, 0, 0, x, -1, 0.01f};
                for (int at = 0; at < corners.length; at += 3) {
                    Vector3f corner =
                            model.transformPosition(new Vector3f(corners[at], corners[at + 1], corners[at + 2]));
                    corners[at] = corner.x;
                    corners[at + 1] = corner.y;
                    corners[at + 2] = corner.z;
                }
                assertThat(polygons(corners)).isEqualTo(x == -0.01f ? 2 : 1);
            }
        }
    }

    @Test
    void aFlatStripMergesIntoPolygonsOfTheLargestSize() {
        float[] positions = new float[3 * 602];
        for (int vertex = 0; vertex < 602; vertex++) {
            positions[3 * vertex] = vertex >> 1;
            positions[3 * vertex + 1] = vertex & 1;
        }
        int[] cell = {0, 2, 1, 1, 2, 3};
        int[] indices =
                IntStream.range(0, 1800).map(i -> i / 6 * 2 + cell[i % 6]).toArray();
        assertThat(Mesh.of(positions, indices).polygons.size()).isEqualTo(600 / (Polygons.MAX_CORNERS - 2));
    }

    @Test
    void aSmallMeshOverALargeVertexArrayTakesMemoryOnlyForItself() {
        float[] positions = new float[3_000_000];
        System.arraycopy(new float[] {1, 0, 0, 1, 1, 0, 0, 1, 0}, 0, positions, 2_999_991, 9);
        int[] indices = {0, 999_997, 999_998, 999_998, 999_999, 5};
        assertThat(Mesh.of(positions, indices).polygonCount()).isEqualTo(1);
        assertThat(Allocations.whenWarm(() -> Mesh.of(positions, indices))).isLessThan(4000);
    }

    @Test
    void eachBranchPartsItsPolygonsAtItsSplitAndEachLeafIsSmall() {
        Random random = new Random(1);
        float[] positions = new float[9 * 4000];
        for (int i = 0; i < positions.length; i++) {
            // Each triangle is a point, so that the halves cannot overlap.
            positions[i] = i % 9 < 3 ? random.nextFloat(100, 200) : positions[i - 3];
        }
        Mesh mesh = Mesh.of(positions, IntStream.range(0, 12_000).toArray());
        assertThat(mesh.splits.length).isBetween(500, 1000);
        for (int node = 0; node < mesh.splits.length; node++) {
            int axis = ~mesh.links[2 * node + 1];
            if (axis >= 0) {
                assertThat(mesh.splits[node])
                        .isBetween(mesh.boxes[6 * (node + 1) + 3 + axis], mesh.boxes[6 * mesh.links[2 * node] + axis]);
                for (int other = 0; other < 3; other++) {
                    assertThat(extent(mesh, node, axis)).isGreaterThanOrEqualTo(extent(mesh, node, other));
                }
            } else {
                assertThat(mesh.links[2 * node + 1]).isBetween(1, 16);
            }
        }
    }

    @Test
    void eachBranchsBoxIsTheOneAroundItsChildren() {
        Random random = new Random(2);
        float[] positions = new float[9 * 500];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = random.nextFloat(-100, 100);
        }
        Mesh mesh = Mesh.of(positions, IntStream.range(0, 1500).toArray());
        assertThat(IntStream.range(0, mesh.splits.length).filter(node -> mesh.links[2 * node + 1] < 0))
                .hasSizeGreaterThan(30)
                .allSatisfy(node -> {
                    for (int i = 0; i < 6; i++) {
                        float lower = mesh.boxes[6 * (node + 1) + i];
                        float upper = mesh.boxes[6 * mesh.links[2 * node] + i];
                        assertThat(mesh.boxes[6 * node + i])
                                .isEqualTo(i < 3 ? Math.min(lower, upper) : Math.max(lower, upper));
                    }
                });
    }

    @Test
    void aLeafHoldsItsPolygonsLargestFirst() {
        Random random = new Random(4);
        float[] positions = new float[9 * 500];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = random.nextFloat(-100, 100);
        }
        Mesh mesh = Mesh.of(positions, IntStream.range(0, 1500).toArray());
        List<Double> given = areas(positions, 0, 500);
        assertThat(areas(mesh.polygons.corners, 0, 500)).containsExactlyInAnyOrderElementsOf(given);
        assertThat(mesh.polygons.area(7))
                .isCloseTo(areas(mesh.polygons.corners, 7, 1).get(0), withinPercentage(1e-6));
        assertThat(IntStream.range(0, mesh.splits.length).filter(node -> mesh.links[2 * node + 1] > 1))
                .hasSizeGreaterThan(30)
                .allSatisfy(node -> assertThat(
                                areas(mesh.polygons.corners, mesh.links[2 * node], mesh.links[2 * node + 1]))
                        .isSortedAccordingTo(Comparator.reverseOrder()));
    }

    private static List<Double> areas(float[] corners, int firstTriangle, int count) {
        return IntStream.range(firstTriangle, firstTriangle + count)
                .mapToObj(triangle -> {
                    Vector3d a = corner(corners, 3 * triangle);
                    Vector3d b = corner(corners, 3 * triangle + 1);
                    Vector3d c = corner(corners, 3 * triangle + 2);
                    return b.sub(a).cross(c.sub(a)).length() / 2;
                })
                .toList();
    }

    private static Vector3d corner(float[] corners, int corner) {
        return new Vector3d(corners[3 * corner], corners[3 * corner + 1], corners[3 * corner + 2]);
    }

    private static float extent(Mesh mesh, int node, int axis) {
        return mesh.boxes[6 * node + 3 + axis] - mesh.boxes[6 * node + axis];
    }

    private static int polygons(float... corners) {
        return Mesh.of(corners, IntStream.range(0, corners.length / 3).toArray())
                .polygons
                .size();
    }
}
