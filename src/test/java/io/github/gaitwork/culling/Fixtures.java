package io.github.gaitwork.culling;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Matrix4f;

/** Cameras, boxes and checks that the culling tests share. */
final class Fixtures {
    static final float INF = Float.POSITIVE_INFINITY;
    static final float NAN = Float.NaN;
    static final float RIGHT_ANGLE = (float) (Math.PI / 2);
    static final Vec3 ORIGIN = new Vec3(0, 0, 0);
    static final Vec3 UP = new Vec3(0, 1, 0);

    /** At the origin, looking down -Z, 90 degrees square, from 1 to 100. */
    static final Mat4 PROJECTION = square(1, 100);

    static final Frustum CAMERA = frustum(PROJECTION);

    private Fixtures() {}

    static Mat4 square(float near, float far) {
        return Mat4.perspective(RIGHT_ANGLE, 1, near, far, DepthRange.ZERO_TO_ONE);
    }

    static Frustum frustum(Mat4 viewProjection) {
        return Frustum.fromMatrix(viewProjection, DepthRange.ZERO_TO_ONE);
    }

    /** With a depth from 0 to 1, and 256 pixels a side. */
    static CullingCamera camera(Mat4 view, Mat4 projection) {
        return CullingCamera.of(view, projection, DepthRange.ZERO_TO_ONE, 256, 256);
    }

    /** The square camera at the origin. */
    static CullingCamera camera() {
        return camera(Mat4.IDENTITY, PROJECTION);
    }

    /** The caster volumes of the cascades that a query fits. */
    static List<Frustum> fittedCascades(CullingCamera camera, Vec3 sunlight, ShadowCascades settings) {
        DrawLists lists = new DrawLists();
        new CullingScene().query(CullingView.of(camera).withSun(sunlight, settings), lists);
        return lists.cascades().stream().map(Cascade::casters).toList();
    }

    /** Whichever way round. The other interval is from -1 to 1. */
    static boolean isZeroToOne(DepthRange depth) {
        return depth == DepthRange.ZERO_TO_ONE || depth == DepthRange.ONE_TO_ZERO;
    }

    static boolean isReversed(DepthRange depth) {
        return depth == DepthRange.ONE_TO_ZERO || depth == DepthRange.ONE_TO_MINUS_ONE;
    }

    /** The range of a projection that has been {@linkplain #reversed(Mat4, DepthRange) reversed} once. */
    static DepthRange reversed(DepthRange depth) {
        return isZeroToOne(depth) ? DepthRange.ONE_TO_ZERO : DepthRange.ONE_TO_MINUS_ONE;
    }

    /** Swaps the two ends of the depth range. */
    static Mat4 reversed(Mat4 projection, DepthRange depth) {
        float sum = isZeroToOne(depth) ? 1 : 0;
        return Mat4.fromRowMajor(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, sum, 0, 0, 0, 1})
                .multiply(projection);
    }

    /** The same projection, since clip coordinates are homogeneous. */
    static Mat4 times(Mat4 projection, float factor) {
        float[] values = projection.toColumnMajor();
        for (int i = 0; i < values.length; i++) {
            values[i] *= factor;
        }
        return Mat4.fromColumnMajor(values);
    }

    /** The square camera with the plane {@code x / 2 - z = 10} as its near plane, as a mirror's has. */
    static Mat4 oblique() {
        return Mat4.fromRowMajor(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0.25f, 0, -0.5f, -5, 0, 0, -1, 0});
    }

    static Aabb cube(float x, float y, float z, float half) {
        return new Aabb(x - half, y - half, z - half, x + half, y + half, z + half);
    }

    static Aabb shifted(Aabb b, float x, float y, float z) {
        return new Aabb(b.minX() + x, b.minY() + y, b.minZ() + z, b.maxX() + x, b.maxY() + y, b.maxZ() + z);
    }

    /** The six faces of a box, as a frustum. */
    static Frustum volume(Aabb box) {
        return Frustum.of(List.of(
                new Plane(1, 0, 0, -box.minX()),
                new Plane(-1, 0, 0, box.maxX()),
                new Plane(0, 1, 0, -box.minY()),
                new Plane(0, -1, 0, box.maxY()),
                new Plane(0, 0, 1, -box.minZ()),
                new Plane(0, 0, -1, box.maxZ())));
    }

    static Mat4 of(Matrix4f matrix) {
        return Mat4.fromColumnMajor(matrix.get(new float[16]));
    }

    static float between(Random random, double min, double max) {
        return (float) (min + random.nextDouble() * (max - min));
    }

    static Vec3 point(Random random, float reach) {
        return new Vec3(between(random, -reach, reach), between(random, -reach, reach), between(random, -reach, reach));
    }

    static Aabb box(Random random, float reach, float half) {
        return Aabb.fromCenterAndHalfSize(
                point(random, reach),
                new Vec3(between(random, 0, half), between(random, 0, half), between(random, 0, half)));
    }

    static float[] bounds(Aabb box) {
        return new float[] {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()};
    }

    static Aabb fromBounds(float[] b) {
        return new Aabb(b[0], b[1], b[2], b[3], b[4], b[5]);
    }

    static int[] sorted(IdList list) {
        return Arrays.stream(list.toArray()).sorted().toArray();
    }

    static IdList idList(int... ids) {
        IdList list = new IdList();
        IntStream.of(ids).forEach(list::add);
        return list;
    }

    static void assertRefused(ThrowingCallable call, String... words) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContainingAll(words);
    }
}
