package io.github.gaitwork.culling.internal.camera;

import io.github.gaitwork.culling.internal.Vec3d;

/**
 * The way back from a view matrix's space to the world. The view may be scaled, sheared or mirrored. Immutable. Only
 * one that {@link #isInvertibleAndAffine} may be used.
 */
public final class ViewSpace {
    /** An engine's own matrix inversion leaves the bottom row a few roundings off. */
    private static final double BOTTOM_ROW_TOLERANCE = 1e-4;

    private final float[] columns;
    private final double determinant;
    private final Vec3d xAxis;
    private final Vec3d yAxis;
    private final Vec3d zAxis;
    private final Vec3d eye;

    /** Keeps the 16 floats, and never writes to them. */
    public ViewSpace(float[] columns) {
        this.columns = columns;
        determinant = get(0, 0) * cofactor(0, 0) + get(0, 1) * cofactor(0, 1) + get(0, 2) * cofactor(0, 2);
        xAxis = inverseColumn(0);
        yAxis = inverseColumn(1);
        zAxis = inverseColumn(2);
        eye = pointToWorld(0, 0, 0);
    }

    /** Whether the bottom row of 16 column-major floats is (0, 0, 0, 1), but for rounding. */
    public static boolean isAffine(float[] columns) {
        return length(columns, 3) <= BOTTOM_ROW_TOLERANCE && Math.abs(columns[15] - 1.0) <= BOTTOM_ROW_TOLERANCE;
    }

    public boolean isInvertibleAndAffine() {
        return determinant != 0 && isAffine(columns);
    }

    public double get(int row, int column) {
        return columns[4 * column + row];
    }

    /** One step along view-space x, in the world. */
    Vec3d xAxis() {
        return xAxis;
    }

    Vec3d yAxis() {
        return yAxis;
    }

    Vec3d zAxis() {
        return zAxis;
    }

    public Vec3d eye() {
        return eye;
    }

    public Vec3d pointToWorld(double x, double y, double z) {
        double alongX = x - get(0, 3);
        double alongY = y - get(1, 3);
        double alongZ = z - get(2, 3);
        return new Vec3d(
                xAxis.x() * alongX + yAxis.x() * alongY + zAxis.x() * alongZ,
                xAxis.y() * alongX + yAxis.y() * alongY + zAxis.y() * alongZ,
                xAxis.z() * alongX + yAxis.z() * alongY + zAxis.z() * alongZ);
    }

    /** A plane's normal in the world, of any length. */
    Vec3d normalToWorld(double x, double y, double z) {
        return new Vec3d(
                x * get(0, 0) + y * get(1, 0) + z * get(2, 0),
                x * get(0, 1) + y * get(1, 1) + z * get(2, 1),
                x * get(0, 2) + y * get(1, 2) + z * get(2, 2));
    }

    /** At least the world length of any unit vector in view space, by Gershgorin's bound. */
    public double maxScale() {
        return Math.sqrt(Math.max(gershgorinSum(xAxis), Math.max(gershgorinSum(yAxis), gershgorinSum(zAxis))));
    }

    /** The most that view depth changes over one world unit. */
    public double depthPerUnit() {
        return length(columns, 2);
    }

    private double gershgorinSum(Vec3d axis) {
        return Math.abs(axis.dot(xAxis)) + Math.abs(axis.dot(yAxis)) + Math.abs(axis.dot(zAxis));
    }

    private Vec3d inverseColumn(int column) {
        return new Vec3d(
                cofactor(column, 0) / determinant,
                cofactor(column, 1) / determinant,
                cofactor(column, 2) / determinant);
    }

    /** Of the upper-left 3x3. Taking the other rows and columns in cyclic order supplies the sign. */
    private double cofactor(int row, int column) {
        int row1 = (row + 1) % 3;
        int row2 = (row + 2) % 3;
        int column1 = (column + 1) % 3;
        int column2 = (column + 2) % 3;
        return get(row1, column1) * get(row2, column2) - get(row1, column2) * get(row2, column1);
    }

    /** Of the first three entries in a row. */
    private static double length(float[] columns, int row) {
        double x = columns[row];
        double y = columns[4 + row];
        double z = columns[8 + row];
        return Math.sqrt(x * x + y * y + z * z);
    }
}
