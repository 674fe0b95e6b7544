package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.between;

import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** A camera of any kind, built by JOML, that knows its own shape without reading its matrices. */
record RandomCamera(
        Mat4 view,
        Mat4 projection,
        DepthRange depth,
        boolean orthographic,
        boolean leftHanded,
        float near,
        float far,
        float left,
        float right,
        float bottom,
        float top) {

    /** The sides are at depth 1 for a perspective camera. */
    static RandomCamera next(Random random, float reach) {
        DepthRange depth = random.nextBoolean() ? DepthRange.ZERO_TO_ONE : DepthRange.MINUS_ONE_TO_ONE;
        boolean zeroToOne = depth == DepthRange.ZERO_TO_ONE;
        boolean orthographic = random.nextInt(3) == 0;
        boolean leftHanded = random.nextInt(4) == 0;
        float near = orthographic ? new float[] {-400, -5, 0, 5}[random.nextInt(4)] : between(random, 0.2, 2);
        float far = !orthographic && random.nextInt(3) == 0 ? Fixtures.INF : between(random, 30, 300);
        float size = orthographic ? 40 : 1.5f;
        float right = between(random, 0.2, 1) * size;
        float top = between(random, 0.2, 1) * size;
        float left = random.nextBoolean() ? -right : between(random, -1, 0.1) * size;
        float bottom = random.nextBoolean() ? -top : between(random, -1, 0.1) * size;
        Matrix4f matrix = orthographic
                ? new Matrix4f().ortho(left, right, bottom, top, near, far, zeroToOne)
                : new Matrix4f().frustum(left * near, right * near, bottom * near, top * near, near, far, zeroToOne);
        Mat4 projection = Fixtures.of(leftHanded ? matrix.scale(1, 1, -1) : matrix);
        if (random.nextBoolean()) {
            projection = Fixtures.reversed(projection, depth);
            depth = Fixtures.reversed(depth);
        }
        return new RandomCamera(
                pose(random, reach), projection, depth, orthographic, leftHanded, near, far, left, right, bottom, top);
    }

    /** One in four is axis-aligned, which gives planes with zeros in their normals. */
    static Mat4 pose(Random random, float reach) {
        Vec3 eye = Fixtures.point(random, reach);
        Matrix4f view = new Matrix4f();
        if (random.nextInt(4) > 0) {
            view.rotateXYZ(between(random, -4, 4), between(random, -4, 4), between(random, -4, 4));
        }
        return Fixtures.of(view.translate(-eye.x(), -eye.y(), -eye.z()));
    }

    RandomCamera withView(Mat4 other) {
        return new RandomCamera(
                other, projection, depth, orthographic, leftHanded, near, far, left, right, bottom, top);
    }

    CullingCamera ofSize(int width, int height) {
        return CullingCamera.of(view, projection, depth, width, height);
    }

    Mat4 viewProjection() {
        return projection.multiply(view);
    }

    Frustum frustum() {
        return Frustum.fromMatrix(viewProjection(), depth);
    }

    /** The world position of a point on screen, with {@code u} and {@code v} from 0 to 1. */
    Vector3d visiblePoint(double u, double v, double viewDepth) {
        double spread = orthographic ? 1 : viewDepth;
        Vector3d point = new Vector3d(
                (left + u * (right - left)) * spread,
                (bottom + v * (top - bottom)) * spread,
                leftHanded ? viewDepth : -viewDepth);
        return new Matrix4d().set(view.toColumnMajor()).invert().transformPosition(point);
    }
}
