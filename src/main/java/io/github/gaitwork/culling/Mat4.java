package io.github.gaitwork.culling;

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

    private final float[] columns = new float[16];
    private final boolean finite;

    private Mat4(double... rows) {
        boolean allFinite = true;
        for (int i = 0; i < 16; i++) {
            // Adding 0 turns -0 into 0, which equals would otherwise tell apart.
            columns[i] = (float) rows[transposed(i)] + 0f;
            allFinite &= Float.isFinite(columns[i]);
        }
        finite = allFinite;
    }

    /** Copies 16 floats with the translation at 12 to 14, as OpenGL, libGDX and JOML store them. */
    public static Mat4 fromColumnMajor(float[] values) {
        return copy(values, true);
    }

    /** Copies 16 floats with the translation at 3, 7 and 11, as jMonkeyEngine's {@code get(float[])} gives them. */
    public static Mat4 fromRowMajor(float[] values) {
        return copy(values, false);
    }

    /** Moves by {@code offset}. */
    public static Mat4 translation(Vec3 offset) {
        return fromScaleRotationTranslation(new Vec3(1, 1, 1), new Quat(0, 0, 0, 1), offset);
    }

    /** Scales about the origin. A negative factor mirrors. */
    public static Mat4 scaling(Vec3 factors) {
        return new Mat4(factors.x(), 0, 0, 0, 0, factors.y(), 0, 0, 0, 0, factors.z(), 0, 0, 0, 0, 1);
    }

    /** Turns +Y towards +Z. */
    public static Mat4 rotationX(float radians) {
        double sin = StrictMath.sin(radians);
        double cos = StrictMath.cos(radians);
        return new Mat4(1, 0, 0, 0, 0, cos, -sin, 0, 0, sin, cos, 0, 0, 0, 0, 1);
    }

    /** Turns +Z towards +X. */
    public static Mat4 rotationY(float radians) {
        double sin = StrictMath.sin(radians);
        double cos = StrictMath.cos(radians);
        return new Mat4(cos, 0, sin, 0, 0, 1, 0, 0, -sin, 0, cos, 0, 0, 0, 0, 1);
    }

    /** Turns +X towards +Y. */
    public static Mat4 rotationZ(float radians) {
        double sin = StrictMath.sin(radians);
        double cos = StrictMath.cos(radians);
        return new Mat4(cos, -sin, 0, 0, sin, cos, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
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
        Vec3d a = new Vec3d(1 - k * (y * y + z * z), k * (x * y + z * w), k * (x * z - y * w)).times(scale.x());
        Vec3d b = new Vec3d(k * (x * y - z * w), 1 - k * (x * x + z * z), k * (y * z + x * w)).times(scale.y());
        Vec3d c = new Vec3d(k * (x * z + y * w), k * (y * z - x * w), 1 - k * (x * x + y * y)).times(scale.z());
        return affine(
                new Plane3d(new Vec3d(a.x(), b.x(), c.x()), translation.x()),
                new Plane3d(new Vec3d(a.y(), b.y(), c.y()), translation.y()),
                new Plane3d(new Vec3d(a.z(), b.z(), c.z()), translation.z()));
    }

    /** A view matrix that looks down -Z. Looking straight along {@code up} picks some roll rather than failing. */
    public static Mat4 lookAt(Vec3 eye, Vec3 target, Vec3 up) {
        Vec3d from = Vec3d.of(Arguments.finite("eye", eye));
        Vec3d gaze = Vec3d.of(Arguments.finite("target", target)).minus(from);
        if (gaze.length() == 0) {
            throw Arguments.refuse("target", target, "away from the eye");
        }
        Vec3d back = gaze.unit().times(-1);
        Vec3d right = gaze.unit().rightOf(Arguments.direction("up", up));
        Vec3d above = back.cross(right);
        return affine(
                new Plane3d(right, -right.dot(from)),
                new Plane3d(above, -above.dot(from)),
                new Plane3d(back, -back.dot(from)));
    }

    /**
     * A perspective projection.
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
        double stretch = (1 - depth.low) / (1 - (double) near / far);
        return new Mat4(
                focal / aspect, 0, 0, 0, 0, focal, 0, 0, 0, 0, -depth.low - stretch, -stretch * near, 0, 0, -1, 0);
    }

    /** An orthographic projection. Swapping a pair of bounds flips that axis. */
    public static Mat4 orthographic(
            float left, float right, float bottom, float top, float near, float far, DepthRange depth) {
        Objects.requireNonNull(depth, "depth");
        double x = 2 / span("left", left, "right", right);
        double y = 2 / span("bottom", bottom, "top", top);
        double z = (1 - depth.low) / span("near", near, "far", far);
        return affine(
                new Plane3d(new Vec3d(x, 0, 0), -x * ((double) left + right) / 2),
                new Plane3d(new Vec3d(0, y, 0), -y * ((double) bottom + top) / 2),
                new Plane3d(new Vec3d(0, 0, -z), depth.low - z * near));
    }

    /** Returns {@code this * right}, which applies {@code right} first: {@code projection.multiply(view)}. */
    public Mat4 multiply(Mat4 right) {
        double[] rows = new double[16];
        for (int i = 0; i < 16; i++) {
            for (int k = 0; k < 4; k++) {
                rows[i] += (double) get(i / 4, k) * right.get(k, i % 4);
            }
        }
        return new Mat4(rows);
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

    static Mat4 affine(Plane3d x, Plane3d y, Plane3d z) {
        double[] rows = new double[16];
        int next = 0;
        for (Plane3d row : new Plane3d[] {x, y, z, new Plane3d(Vec3d.ZERO, 1)}) {
            rows[next++] = row.normal().x();
            rows[next++] = row.normal().y();
            rows[next++] = row.normal().z();
            rows[next++] = row.offset();
        }
        return new Mat4(rows);
    }

    float get(int row, int column) {
        return columns[4 * column + row];
    }

    /** The matrix's own column-major array, not a copy: never write to it. */
    float[] columns() {
        return columns;
    }

    Plane3d row(int row) {
        return new Plane3d(new Vec3d(get(row, 0), get(row, 1), get(row, 2)), get(row, 3));
    }

    boolean isFinite() {
        return finite;
    }

    /** The inward-facing left, right, bottom, top, low-depth and high-depth planes, after Gribb and Hartmann. */
    Plane3d[] clipPlanes(DepthRange depth) {
        Plane3d w = row(3);
        return new Plane3d[] {
            w.plus(row(0)),
            w.minus(row(0)),
            w.plus(row(1)),
            w.minus(row(1)),
            row(2).minus(w.times(depth.low)),
            w.minus(row(2))
        };
    }

    private static Mat4 copy(float[] values, boolean columnMajor) {
        if (values.length != 16) {
            throw Arguments.refuse("values.length", values.length, "16");
        }
        double[] rows = new double[16];
        for (int i = 0; i < 16; i++) {
            rows[i] = values[columnMajor ? transposed(i) : i];
        }
        return new Mat4(rows);
    }

    private static int transposed(int index) {
        return index % 4 * 4 + index / 4;
    }

    private static double span(String fromName, float from, String toName, float to) {
        if (Arguments.finite(fromName, from) == Arguments.finite(toName, to)) {
            throw Arguments.refuse(toName, to, "different from " + fromName);
        }
        return (double) to - from;
    }
}
