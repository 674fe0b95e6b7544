package io.github.gaitwork.culling.internal.raster;

/**
 * Takes points of one space, the world's or a mesh's, to the screen. Each of its rows is a linear function of the point.
 * X / W and Y / W are in pixels, with pixel centres at whole numbers.
 *
 * <p>Q / W is the <em>nearness</em>: the reciprocal of W in perspective, and minus the view depth otherwise. It grows
 * towards the eye and is linear across a triangle on the screen, whatever the projection does with its own depth.
 */
final class ScreenTransform {
    static final int X = 0;
    static final int Y = 4;
    static final int W = 8;
    static final int Q = 12;
    /** Positive beyond the near plane. */
    static final int NEAR = 16;
    /** Positive before the far plane. */
    static final int FAR = 20;

    static final int ROWS = 6;

    final double[] rows = new double[4 * ROWS];
    /** Homogeneous: an orthographic eye is a direction, with 0 in the last place. */
    final double[] eye = new double[4];

    /** 1 or -1, whichever turns the cross product of X, Y and W into the eye rather than its opposite. */
    private double handedness;

    /** Both matrices are column-major. For the other arguments, see {@link Rasteriser#render}. */
    void setCamera(float[] view, float[] projection, int lowDepth, double forward, int width, int height) {
        boolean perspective = projection[11] != 0;
        double lowPlaneSlope = ((double) projection[10] - lowDepth * projection[11]) * forward;
        double lowPlaneAtEye = projection[14] - (double) projection[10] / projection[11] * projection[15];
        boolean lowIsNear = perspective ? lowPlaneAtEye < 0 : lowPlaneSlope > 0;
        for (int column = 0; column < 4; column++) {
            double z = product(projection, 2, view, column);
            double w = product(projection, 3, view, column);
            rows[X + column] = (product(projection, 0, view, column) * width + w * (width - 1)) / 2;
            rows[Y + column] = (product(projection, 1, view, column) * height + w * (height - 1)) / 2;
            rows[W + column] = w;
            rows[Q + column] = perspective ? view[4 * column + 3] : -forward * view[4 * column + 2] * projection[15];
            rows[(lowIsNear ? NEAR : FAR) + column] = z - lowDepth * w;
            rows[(lowIsNear ? FAR : NEAR) + column] = w - z;
        }
        findEye(1);
        handedness = rows[Q] * eye[0] + rows[Q + 1] * eye[1] + rows[Q + 2] * eye[2] + rows[Q + 3] * eye[3] < 0 ? -1 : 1;
        findEye(handedness);
    }

    /** Becomes the transform of a mesh under {@code m}, the top three rows of its model matrix. */
    void setModel(ScreenTransform world, double[] m) {
        for (int row = 0; row < 4 * ROWS; row += 4) {
            double x = world.rows[row];
            double y = world.rows[row + 1];
            double z = world.rows[row + 2];
            rows[row] = x * m[0] + y * m[4] + z * m[8];
            rows[row + 1] = x * m[1] + y * m[5] + z * m[9];
            rows[row + 2] = x * m[2] + y * m[6] + z * m[10];
            rows[row + 3] = x * m[3] + y * m[7] + z * m[11] + world.rows[row + 3];
        }
        findEye(determinant(m, 0, 1, 2) < 0 ? -world.handedness : world.handedness);
    }

    double at(int row, double x, double y, double z) {
        return rows[row] * x + rows[row + 1] * y + rows[row + 2] * z + rows[row + 3];
    }

    /** How far a row strays from its value at the centre of a box with these half-sizes. */
    double spread(int row, double halfX, double halfY, double halfZ) {
        return Math.abs(rows[row]) * halfX + Math.abs(rows[row + 1]) * halfY + Math.abs(rows[row + 2]) * halfZ;
    }

    /** The eye is the point at which X, Y and W are all 0. Finding it so needs no inverse, which a flat model lacks. */
    private void findEye(double sign) {
        meet(rows, sign, eye);
    }

    /** Finds the homogeneous point at which the first three rows of {@code planes} are all 0. */
    static void meet(double[] planes, double sign, double[] point) {
        point[0] = -sign * determinant(planes, 1, 2, 3);
        point[1] = sign * determinant(planes, 0, 2, 3);
        point[2] = -sign * determinant(planes, 0, 1, 3);
        point[3] = sign * determinant(planes, 0, 1, 2);
    }

    /** Of three columns in the first three rows. */
    private static double determinant(double[] m, int a, int b, int c) {
        return m[a] * (m[4 + b] * m[8 + c] - m[4 + c] * m[8 + b])
                - m[b] * (m[4 + a] * m[8 + c] - m[4 + c] * m[8 + a])
                + m[c] * (m[4 + a] * m[8 + b] - m[4 + b] * m[8 + a]);
    }

    private static double product(float[] left, int row, float[] right, int column) {
        double sum = 0;
        for (int k = 0; k < 4; k++) {
            sum += (double) left[4 * k + row] * right[4 * column + k];
        }
        return sum;
    }
}
