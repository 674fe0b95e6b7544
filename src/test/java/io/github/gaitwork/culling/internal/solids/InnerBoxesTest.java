package io.github.gaitwork.culling.internal.solids;

import static io.github.gaitwork.culling.Shapes.insideOut;
import static io.github.gaitwork.culling.Shapes.join;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.Shapes;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class InnerBoxesTest {
    private static float[] box(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        float[] box = Shapes.cube(1);
        float[] bounds = {minX, minY, minZ, maxX, maxY, maxZ};
        for (int i = 0; i < box.length; i++) {
            box[i] = bounds[i % 3 + (box[i] < 0 ? 0 : 3)];
        }
        return box;
    }

    private static float[] fit(float[] shape) {
        int[] indices = Shapes.indices(shape);
        Aabb all = Occluder.mesh(shape, indices).bounds();
        return InnerBoxes.of(
                shape, 3, indices, new float[] {all.minX(), all.minY(), all.minZ(), all.maxX(), all.maxY(), all.maxZ()
                });
    }

    private static void assertBoxes(float[] shape, float[]... boxes) {
        assertThat(Face.all(fit(shape)))
                .containsExactlyInAnyOrderElementsOf(Stream.of(boxes)
                        .flatMap(box -> Face.ofBox(box).stream())
                        .toList());
    }

    @Test
    void flatEndsOnTheBoundsAreKeptExactly() {
        assertBoxes(
                box(0.1f, -7.3f, 1000.7f, 4.2f, -0.9f, 1001), new float[] {0.1f, -7.3f, 1000.7f, 4.2f, -0.9f, 1001});
    }

    @Test
    void boxesOverlapAndSoMayThePartsOfTheMesh() {
        assertBoxes(join(box(0, 0, 0, 32, 8, 4), box(0, 0, 0, 5, 32, 4)), new float[] {0, 0, 0, 32, 8, 4}, new float[] {
            0, 0, 0, 5, 32, 4
        });
    }

    @Test
    void aCellThatTheSurfaceEntersIsLeftOut() {
        assertBoxes(
                join(box(0, 0, 0, 32, 32, 10.9f), box(0, 0, 20.1f, 32, 32, 32)),
                new float[] {0, 0, 0, 32, 32, 10},
                new float[] {0, 0, 21, 32, 32, 32});
    }

    @Test
    void aBallGetsSixteenBoxesThatReachNearlyToItsSurface() {
        float[] corners = fit(Shapes.rock(8, 0, 1));
        assertThat(corners).hasSize(12 * InnerBoxes.MAX_FACES);
        // A cell's diagonal is 0.11, and the flat facets are up to 0.02 within the ball.
        assertThat(IntStream.range(0, corners.length / 3)
                        .mapToObj(i -> Vector3f.length(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2])))
                .allMatch(distance -> distance > 0.8 && distance < 1);
    }

    @Test
    void aMeshThatLacksAnyOneTriangleOrHasOneReversedIsOpen() {
        float[] cube = Shapes.cube(2);
        assertThat(fit(cube)).isNotNull();
        for (int triangle = 0; triangle < cube.length / 9; triangle++) {
            assertThat(fit(Shapes.without(cube, triangle))).isNull();
        }
        float[] reversed = cube.clone();
        System.arraycopy(insideOut(cube), cube.length - 9, reversed, 0, 9);
        assertThat(fit(reversed)).isNull();
    }

    /** A weaker hash would let some open meshes pass as closed. The JDK's generator adds a constant, and then mixes. */
    @Test
    void edgesAreHashedWithSplitMix64() {
        for (long seed = -5; seed < 5; seed++) {
            assertThat(EdgeBalance.mix(seed + 0x9E3779B97F4A7C15L)).isEqualTo(new SplittableRandom(seed).nextLong());
        }
    }

    @Test
    void aFlatOrInsideOutMeshHasNoInside() {
        for (float[] shape : List.of(
                box(0, 0, 0, 0, 1, 1), box(0, 0, 0, 1, 0, 1), box(0, 0, 0, 1, 1, 0), insideOut(Shapes.cube(1)))) {
            assertThat(fit(shape)).isNull();
        }
    }

    /**
     * Along the three axes, a block of 16 by 16 by n shows 256 + 32n cells. With a thin sheet under it, the whole shows
     * 1,088 + 32n. The block is exactly half of that when n is 18.
     */
    @Test
    void boxesMustFillMoreThanHalfOfTheOutline() {
        for (int turns = 0; turns < 3; turns++) {
            float[] sheet = box(0, 0, 0, 32, 32, 0.5f);
            assertThat(fit(turned(join(sheet, box(0, 0, 14, 16, 16, 32)), turns)))
                    .isNull();
            assertThat(fit(turned(join(sheet, box(0, 0, 13, 16, 16, 32)), turns)))
                    .isNotNull();
        }
    }

    /** Swaps the axes around, which keeps the winding. */
    private static float[] turned(float[] shape, int turns) {
        Matrix4f swap = new Matrix4f(0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 1);
        return turns == 0 ? shape : turned(Shapes.moved(shape, swap), turns - 1);
    }

    /** Floats are 1 apart here, and the planes between cells 1.25 apart. */
    @Test
    void farFromTheOriginABoxIsRoundedInwardsAndDroppedIfNothingIsLeft() {
        float far = 1 << 23;
        float[] shape = join(
                join(box(far, 0, 0, far + 14, 1, 1), box(far + 16, 0, 0, far + 18, 1, 1)),
                box(far + 21, 0, 0, far + 40, 1, 1));
        assertBoxes(shape, new float[] {far, 0, 0, far + 13, 1, 1}, new float[] {far + 22, 0, 0, far + 40, 1, 1});
    }
}
