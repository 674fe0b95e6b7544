package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.Vec3d;

/** The way back from a view matrix's space to the world. The view may be scaled, sheared or mirrored. */
final class ViewSpace {
    /** An engine's own matrix inversion leaves the bottom row a few roundings off. */
    private static final double BOTTOM_ROW_TOLERANCE = 1e-4;

    private final Mat4 view;
    private final Vec3d xAxis;
    private final Vec3d yAxis;
    private final Vec3d zAxis;
    private final Vec3d eye;

    ViewSpace(Mat4 view) {
        this.view = Arguments.finite("view", view);
        double determinant =
                view.get(0, 0) * cofactor(0, 0) + view.get(0, 1) * cofactor(0, 1) + view.get(0, 2) * cofactor(0, 2);
        if (determinant == 0 || !isAffine(view)) {
            throw Arguments.refuse("view", view, "invertible, with a bottom row of (0, 0, 0, 1)");
        }
        xAxis = inverseColumn(0, determinant);
        yAxis = inverseColumn(1, determinant);
        zAxis = inverseColumn(2, determinant);
        eye = pointToWorld(0, 0, 0);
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

    Vec3d eye() {
        return eye;
    }

    Vec3d pointToWorld(double x, double y, double z) {
        double alongX = x - view.get(0, 3);
        double alongY = y - view.get(1, 3);
        double alongZ = z - view.get(2, 3);
        return new Vec3d(
                xAxis.x() * alongX + yAxis.x() * alongY + zAxis.x() * alongZ,
                xAxis.y() * alongX + yAxis.y() * alongY + zAxis.y() * alongZ,
                xAxis.z() * alongX + yAxis.z() * alongY + zAxis.z() * alongZ);
    }

    /** A plane's normal in the world, of any length. */
    Vec3d normalToWorld(double x, double y, double z) {
        return new Vec3d(
                x * view.get(0, 0) + y * view.get(1, 0) + z * view.get(2, 0),
                x * view.get(0, 1) + y * view.get(1, 1) + z * view.get(2, 1),
                x * view.get(0, 2) + y * view.get(1, 2) + z * view.get(2, 2));
    }

    /** At least the world length of any unit vector in view space, by Gershgorin's bound. */
    double maxScale() {
        return Math.sqrt(Math.max(gershgorinSum(xAxis), Math.max(gershgorinSum(yAxis), gershgorinSum(zAxis))));
    }

    /** The most that view depth changes over one world unit. */
    double depthPerUnit() {
        return length(view, 2);
    }

    private double gershgorinSum(Vec3d axis) {
        return Math.abs(axis.dot(xAxis)) + Math.abs(axis.dot(yAxis)) + Math.abs(axis.dot(zAxis));
    }

    private Vec3d inverseColumn(int column, double determinant) {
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
        return (double) view.get(row1, column1) * view.get(row2, column2)
                - (double) view.get(row1, column2) * view.get(row2, column1);
    }

    private static boolean isAffine(Mat4 view) {
        return length(view, 3) <= BOTTOM_ROW_TOLERANCE && Math.abs(view.get(3, 3) - 1.0) <= BOTTOM_ROW_TOLERANCE;
    }

    /** Of the first three entries in a row. */
    private static double length(Mat4 view, int row) {
        double x = view.get(row, 0);
        double y = view.get(row, 1);
        double z = view.get(row, 2);
        return Math.sqrt(x * x + y * y + z * z);
    }
}
