package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.Vec3d;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable 4x4 matrix for column vectors. The builders are right-handed and take radians; a matrix of either
 * handedness comes in as 16 floats. Results are worked out in double and rounded once.
 */
public final class Mat4 {
    /** The transform that changes nothing. */
    public static final Mat4 IDENTITY = scaling(new Vec3(1, 1, 1));

    private final float[] columns;
    private final boolean finite;

    /** Takes ownership of the 16 column-major floats. */
    Mat4(float[] columns) {
        boolean allFinite = true;
        for (int i = 0; i < 16; i++) {
            // Adding 0 turns -0 into 0, which equals would otherwise tell apart.
            columns[i] += 0f;
            allFinite &= Float.isFinite(columns[i]);
        }
        this.columns = columns;
        finite = allFinite;
    }

    /** Copies 16 floats with the translation at 12 to 14, as OpenGL, libGDX and JOML store them. */
    public static Mat4 fromColumnMajor(float[] values) {
        return new Mat4(sixteen(values).clone());
    }

    /** Copies 16 floats with the translation at 3, 7 and 11, as jMonkeyEngine's {@code get(float[])} gives them. */
    public static Mat4 fromRowMajor(float[] values) {
        float[] rows = sixteen(values);
        float[] m = new float[16];
        for (int row = 0; row < 4; row++) {
            setRow(m, row, rows[4 * row], rows[4 * row + 1], rows[4 * row + 2], rows[4 * row + 3]);
        }
        return new Mat4(m);
    }

    /** Moves by {@code offset}. */
    public static Mat4 translation(Vec3 offset) {
        return new Mat4(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, offset.x(), offset.y(), offset.z(), 1});
    }

    /** Scales about the origin. A negative factor mirrors. */
    public static Mat4 scaling(Vec3 factors) {
        return new Mat4(new float[] {factors.x(), 0, 0, 0, 0, factors.y(), 0, 0, 0, 0, factors.z(), 0, 0, 0, 0, 1});
    }

    /** Turns +Y towards +Z. */
    public static Mat4 rotationX(float radians) {
        return rotation(1, 2, radians);
    }

    /** Turns +Z towards +X. */
    public static Mat4 rotationY(float radians) {
        return rotation(2, 0, radians);
    }

    /** Turns +X towards +Y. */
    public static Mat4 rotationZ(float radians) {
        return rotation(0, 1, radians);
    }

    /** Scales, then rotates, then translates. The quaternion is normalised, and refused if it is all zeros. */
    public static Mat4 fromScaleRotationTranslation(Vec3 scale, Quat rotation, Vec3 translation) {
        double x = rotation.x();
        double y = rotation.y();
        double z = rotation.z();
        double w = rotation.w();
        double norm = x * x + y * y + z * z + w * w;
        if (norm == 0) {
            throw Arguments.refuse("rotation", rotation, "non-zero; no rotation is (0, 0, 0, 1)");
        }
        double k = 2 / norm;
        double sx = scale.x();
        double sy = scale.y();
        double sz = scale.z();
        float[] m = identity();
        setRow(
                m,
                0,
                (1 - k * (y * y + z * z)) * sx,
                k * (x * y - z * w) * sy,
                k * (x * z + y * w) * sz,
                translation.x());
        setRow(
                m,
                1,
                k * (x * y + z * w) * sx,
                (1 - k * (x * x + z * z)) * sy,
                k * (y * z - x * w) * sz,
                translation.y());
        setRow(
                m,
                2,
                k * (x * z - y * w) * sx,
                k * (y * z + x * w) * sy,
                (1 - k * (x * x + y * y)) * sz,
                translation.z());
        return new Mat4(m);
    }

    /** A view matrix that looks down -Z. Looking straight along {@code up} picks some roll rather than failing. */
    public static Mat4 lookAt(Vec3 eye, Vec3 target, Vec3 up) {
        Vec3d from = Arguments.finite("eye", eye).toDouble();
        Vec3d gaze = Arguments.finite("target", target).toDouble().minus(from);
        if (gaze.length() == 0) {
            throw Arguments.refuse("target", target, "away from the eye");
        }
        Vec3d ahead = gaze.unit();
        Vec3d right = ahead.rightOf(Arguments.direction("up", up));
        Vec3d above = right.cross(ahead);
        float[] m = identity();
        setRow(m, 0, right.x(), right.y(), right.z(), -right.dot(from));
        setRow(m, 1, above.x(), above.y(), above.z(), -above.dot(from));
        setRow(m, 2, -ahead.x(), -ahead.y(), -ahead.z(), ahead.dot(from));
        return new Mat4(m);
    }

    /**
     * A perspective projection, which is reversed for a reversed range.
     *
     * @param fovY the full vertical angle, in radians
     * @param aspect width over height
     * @param far beyond {@code near}, and possibly infinite
     */
    public static Mat4 perspective(float fovY, float aspect, float near, float far, DepthRange depth) {
        if (!(fovY > 0 && fovY < Math.PI)) {
            String hint = fovY > Math.PI && fovY <= 360 ? "; this looks like degrees" : "";
            throw Arguments.refuse("fovY", fovY, "in (0, pi) radians" + hint);
        }
        Arguments.positive("aspect", aspect);
        Arguments.positive("near", near);
        if (!(far > near)) {
            throw Arguments.refuse("far", far, "above near, " + near);
        }
        double focal = 1 / StrictMath.tan(fovY / 2.0);
        double stretch = (depth.far - depth.near) / (1 - (double) near / far);
        float[] m = new float[16];
        setRow(m, 0, focal / aspect, 0, 0, 0);
        setRow(m, 1, 0, focal, 0, 0);
        setRow(m, 2, 0, 0, -depth.near - stretch, -stretch * near);
        setRow(m, 3, 0, 0, -1, 0);
        return new Mat4(m);
    }

    /** An orthographic projection, which is reversed for a reversed range. Swapping a pair of bounds flips that axis. */
    public static Mat4 orthographic(
            float left, float right, float bottom, float top, float near, float far, DepthRange depth) {
        Objects.requireNonNull(depth, "depth");
        double x = 2 / span("left", left, "right", right);
        double y = 2 / span("bottom", bottom, "top", top);
        double z = (depth.far - depth.near) / span("near", near, "far", far);
        float[] m = identity();
        setRow(m, 0, x, 0, 0, -x * ((double) left + right) / 2);
        setRow(m, 1, 0, y, 0, -y * ((double) bottom + top) / 2);
        setRow(m, 2, 0, 0, -z, depth.near - z * near);
        return new Mat4(m);
    }

    /** Returns {@code this * right}, which applies {@code right} first: {@code projection.multiply(view)}. */
    public Mat4 multiply(Mat4 right) {
        float[] product = new float[16];
        for (int column = 0; column < 4; column++) {
            double x = right.get(0, column);
            double y = right.get(1, column);
            double z = right.get(2, column);
            double w = right.get(3, column);
            for (int row = 0; row < 4; row++) {
                product[4 * column + row] =
                        (float) (get(row, 0) * x + get(row, 1) * y + get(row, 2) * z + get(row, 3) * w);
            }
        }
        return new Mat4(product);
    }

    /** A new array, in the order that OpenGL uploads. */
    public float[] toColumnMajor() {
        return columns.clone();
    }

    @Override
    @SuppressWarnings("exports") // Users need no JSpecify module to compile against this.
    public boolean equals(@Nullable Object other) {
        return other instanceof Mat4 that && Arrays.equals(columns, that.columns);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(columns);
    }

    @Override
    public String toString() {
        return "Mat4[columnMajor=" + Arrays.toString(columns) + "]";
    }

    /** Rounds a row into 16 column-major floats. */
    static void setRow(float[] columns, int row, double x, double y, double z, double w) {
        columns[row] = (float) x;
        columns[4 + row] = (float) y;
        columns[8 + row] = (float) z;
        columns[12 + row] = (float) w;
    }

    float get(int row, int column) {
        return columns[4 * column + row];
    }

    /** The matrix's own column-major array, not a copy: never write to it. */
    float[] columns() {
        return columns;
    }

    boolean isFinite() {
        return finite;
    }

    private static float[] identity() {
        return IDENTITY.toColumnMajor();
    }

    /** Turns one axis towards another, where X is 0, Y is 1 and Z is 2. */
    private static Mat4 rotation(int from, int towards, float radians) {
        float sin = (float) StrictMath.sin(radians);
        float cos = (float) StrictMath.cos(radians);
        float[] m = identity();
        m[4 * from + from] = cos;
        m[4 * from + towards] = sin;
        m[4 * towards + from] = -sin;
        m[4 * towards + towards] = cos;
        return new Mat4(m);
    }

    private static float[] sixteen(float[] values) {
        if (values.length != 16) {
            throw Arguments.refuse("values.length", values.length, "16");
        }
        return values;
    }

    private static double span(String fromName, float from, String toName, float to) {
        if (Arguments.finite(fromName, from) == Arguments.finite(toName, to)) {
            throw Arguments.refuse(toName, to, "different from " + fromName);
        }
        return (double) to - from;
    }
}
