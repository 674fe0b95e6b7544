package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.between;
import static io.github.gaitwork.culling.Fixtures.bounds;
import static io.github.gaitwork.culling.Fixtures.box;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.fromBounds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class AabbTest {
    private static final Aabb BOX = new Aabb(1, 2, 3, 5, 8, 11);

    @Test
    void bothFactoriesGiveTheSameBox() {
        assertThat(Aabb.of(new Vec3(1, 2, 3), new Vec3(5, 8, 11))).isEqualTo(BOX);
        assertThat(Aabb.fromCenterAndHalfSize(new Vec3(3, 5, 7), new Vec3(2, 3, 4)))
                .isEqualTo(BOX);
        assertThat(Aabb.fromCenterAndHalfSize(ORIGIN, ORIGIN)).isEqualTo(cube(0, 0, 0, 0));
    }

    @Test
    void aMirroredHalfSizeGivesTheSameBox() {
        assertThat(List.of(new Vec3(-2, 3, 4), new Vec3(2, -3, 4), new Vec3(2, 3, -4)))
                .allMatch(half ->
                        Aabb.fromCenterAndHalfSize(new Vec3(3, 5, 7), half).equals(BOX));
    }

    @Test
    void aMinAboveItsMaxOnAnyAxisIsEmptyAndStaysSo() {
        for (int axis = 0; axis < 3; axis++) {
            float[] bounds = bounds(cube(0, 0, -10, 1));
            bounds[axis] += 3;
            Aabb empty = fromBounds(bounds);
            assertThat(empty.isEmpty()).isTrue();
            assertThat(empty.transform(Mat4.scaling(new Vec3(-1, -1, NAN))).isEmpty())
                    .isTrue();
            assertThat(Fixtures.CAMERA.intersects(empty)).isFalse();
            assertThat(empty.union(BOX)).isEqualTo(BOX);
            assertThat(BOX.union(empty)).isEqualTo(BOX);
        }
        assertThat(cube(1, 1, 1, 0).isEmpty()).isFalse();
        assertThat(cube(NAN, NAN, NAN, 0).isEmpty()).isFalse();
    }

    @Test
    void unionTakesTheOuterBoundsAndKeepsAnOpenSideOpen() {
        assertThat(BOX.union(new Aabb(0, 3, NAN, 6, 4, 4))).isEqualTo(new Aabb(0, 2, NAN, 6, 8, 11));
    }

    @Test
    void anUnboundedAxisDoesNotLeakIntoTheOthers() {
        Aabb floor = new Aabb(-INF, 0, NAN, INF, 0, 1);
        assertThat(floor.transform(Mat4.translation(new Vec3(1, 2, 3)))).isEqualTo(new Aabb(-INF, 2, NAN, INF, 2, 4));
    }

    @Test
    void aHugeBoxKeepsItsNearBoundExactly() {
        Aabb deep = new Aabb(-1e30f, -1e20f, -3e38f, 1, 2, 3);
        assertThat(deep.transform(Mat4.translation(new Vec3(1, 1, 1))))
                .isEqualTo(new Aabb(-1e30f, -1e20f, -3e38f, 2, 3, 4));
        for (int axis = 0; axis < 3; axis++) {
            float[] bounds = bounds(BOX);
            bounds[axis] = -1e20f;
            assertThat(fromBounds(bounds).transform(Mat4.IDENTITY)).isEqualTo(fromBounds(bounds));
        }
    }

    @Test
    void anyNonFiniteElementOfTheMatrixLeavesTheBoxUnbounded() {
        for (int i = 0; i < 3 * 16; i++) {
            float[] values = Mat4.IDENTITY.toColumnMajor();
            values[i % 16] = new float[] {NAN, INF, -INF}[i / 16];
            for (Aabb box : List.of(BOX, cube(0, 0, 0, 0))) {
                assertThat(box.transform(Mat4.fromColumnMajor(values))).isEqualTo(cube(0, 0, 0, INF));
            }
        }
    }

    @Property(seed = "20", tries = 2000)
    void aMoveByMatrixStoresExactlyTheTransformedBox(@ForAll long seed) {
        Random random = new Random(seed);
        float[] odd = {0, -0f, 0, -0f, NAN, INF, -INF, 3e38f, -3e38f, Float.MIN_VALUE};
        int oddOneIn = 1 + random.nextInt(30);
        float[] values = new float[6 + 16];
        System.arraycopy(bounds(box(random, 10, 5)), 0, values, 0, 6);
        for (int i = 0; i < values.length; i++) {
            values[i] = i < 6 ? values[i] : between(random, -3, 3);
            values[i] = random.nextInt(oddOneIn) > 0 ? values[i] : odd[random.nextInt(oddOneIn < 3 ? 2 : odd.length)];
        }
        CullingScene scene = new CullingScene();
        scene.put(0, BOX, true);
        scene.move(0, fromBounds(values), values, 6);
        assertThat(scene.bounds(0))
                .isEqualTo(fromBounds(values).transform(Mat4.fromColumnMajor(Arrays.copyOfRange(values, 6, 22))));
    }

    @Property(seed = "4")
    void transformIsTheBoxAroundTheEightCornersUnderAnyAffineMatrix(@ForAll long seed) {
        Random random = new Random(seed);
        float[] values = Mat4.IDENTITY.toColumnMajor();
        IntStream.range(0, 16).filter(i -> i % 4 != 3).forEach(i -> values[i] = between(random, -3, 3));
        float[] b = bounds(box(random, 10, 5));
        Vector3d min = new Vector3d(INF);
        Vector3d max = new Vector3d(-INF);
        for (int i = 0; i < 8; i++) {
            Vector3d corner = new Vector3d(b[i % 2 * 3], b[1 + i / 2 % 2 * 3], b[2 + i / 4 * 3]);
            new Matrix4d().set(values).transformPosition(corner);
            min.min(corner);
            max.max(corner);
        }
        float[] expected = {(float) min.x, (float) min.y, (float) min.z, (float) max.x, (float) max.y, (float) max.z};
        assertThat(bounds(fromBounds(b).transform(Mat4.fromColumnMajor(values))))
                .containsExactly(expected, within(1e-5f));
        // A NaN is open, and makes the box take the long formula without changing the axes that it does not touch.
        values[8] = 0;
        values[9] = 0;
        float[] closed = bounds(fromBounds(b).transform(Mat4.fromColumnMajor(values)));
        b[2] = NAN;
        float[] open = bounds(fromBounds(b).transform(Mat4.fromColumnMajor(values)));
        assertThat(new float[] {open[0], open[1], open[3], open[4]})
                .containsExactly(new float[] {closed[0], closed[1], closed[3], closed[4]}, within(1e-5f));
    }
}
