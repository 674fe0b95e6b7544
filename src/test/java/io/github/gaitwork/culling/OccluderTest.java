package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.OcclusionFixtures.BEHIND_WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.coveredPixels;
import static io.github.gaitwork.culling.OcclusionFixtures.render;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OccluderTest {
    private final float[] positions = {-9, -8, -10, 7, -6, -11, 0, 5, -12, 99, 99, 99};
    private final int[] indices = {0, 1, 2};

    @Test
    void boundsHoldTheTrianglesAndNoUnusedVertex() {
        Aabb solid = new Aabb(1, 2, 3, 4, 5, 3);
        assertThat(Occluder.box(solid).bounds()).isEqualTo(solid);
        assertThat(Occluder.mesh(positions, indices).twoSided().bounds()).isEqualTo(new Aabb(-9, -8, -12, 7, 5, -10));
    }

    @Test
    void aMeshCopiesItsArraysAndLeavesThemAlone() {
        Occluder mesh = Occluder.mesh(positions, indices);
        assertThat(indices).containsExactly(0, 1, 2);
        Arrays.fill(positions, 0);
        Arrays.fill(indices, 0);
        assertThat(render(mesh).hides(BEHIND_WALL)).isTrue();
    }

    @Test
    void aMeshWithNoTrianglesIsEmptyAndHidesNothing() {
        Occluder mesh = Occluder.mesh(new float[0], new int[0]);
        assertThat(mesh.bounds()).isEqualTo(Aabb.EMPTY);
        assertThat(coveredPixels(render(mesh))).isZero();
    }

    @Test
    void theLargestMeshMayBeOneTriangleOverAndOver() {
        int[] most = IntStream.range(0, 3 * 2_097_152).map(i -> i % 3).toArray();
        assertThat(Occluder.mesh(positions, most).bounds())
                .isEqualTo(Occluder.mesh(positions, indices).bounds());
        assertRefused(() -> Occluder.mesh(positions, new int[most.length + 3]), "indices.length", "up to 6291456");
    }

    @Test
    void aTriangleTooLargeToClipPreciselyHidesNothingInFrontOfIt() {
        Mat4 view = Mat4.lookAt(Fixtures.ORIGIN, new Vec3(1, -1, -3), new Vec3(0.2f, 1, 0));
        for (float reach = 1e3f; reach < INF; reach *= 3) {
            Occluder floor = OcclusionFixtures.triangle(-reach, -5, reach, reach, -5, reach, 0, -5, -reach);
            assertThat(render(OcclusionFixtures.setOf(floor.twoSided()), view, Fixtures.PROJECTION)
                            .hides(Fixtures.cube(5, -4.99f, -15, 0)))
                    .as("reach %s", reach)
                    .isFalse();
        }
    }

    @Test
    void badGeometryIsRefused() {
        assertRefused(() -> Occluder.mesh(new float[4], indices), "positions.length is 4", "multiple of 3");
        assertRefused(() -> Occluder.mesh(positions, new int[2]), "indices.length is 2", "multiple of 3");
        assertRefused(() -> Occluder.mesh(positions, new int[] {0, 1, 4}), "indices[2] is 4", "[0, 4)");
        assertRefused(() -> Occluder.mesh(positions, new int[] {-1, 1, 2}), "indices[0] is -1");
        assertRefused(() -> Occluder.mesh(new float[] {NAN, 0, 0}, new int[3]), "positions[0] is NaN", "finite");
        assertRefused(() -> Occluder.mesh(new float[] {0, 0, -INF}, new int[3]), "positions[2] is -Infinity");
        assertRefused(() -> Occluder.box(new Aabb(1, 0, 0, 0, 1, 1)), "solid", "not empty");
        assertRefused(() -> Occluder.box(new Aabb(NAN, 0, 0, 1, 1, 1)), "solid", "finite");
        assertRefused(() -> Occluder.box(new Aabb(0, 0, 0, 1, 1, INF)), "solid", "finite");
    }
}
