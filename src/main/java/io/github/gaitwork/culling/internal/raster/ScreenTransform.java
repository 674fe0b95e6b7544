package io.github.gaitwork.culling.internal.raster;

import io.github.gaitwork.culling.internal.camera.CameraVolume;
import io.github.gaitwork.culling.internal.camera.CameraVolume.ClipPlane;
import io.github.gaitwork.culling.internal.camera.Projection;
import org.jspecify.annotations.Nullable;

/**
 * Takes points of one space, the world's or a mesh's, to the screen. Each of its rows is a linear function of the point.
 * X / W and Y / W are in pixels, with pixel centres at whole numbers.
 *
 * <p>Q / W is the <em>nearness</em>: the reciprocal of W in perspective, and minus the view depth otherwise. It grows
 * towards the eye and is linear across a triangle on the screen, whatever the projection does with its own depth.
 */
public final class ScreenTransform {
    public static final int X = 0;
    public static final int Y = 4;
    public static final int W = 8;
    public static final int Q = 12;
    /** Positive beyond the near plane. */
    public static final int NEAR = 16;
    /** Positive before the far plane. */
    public static final int FAR = 20;
    /** Positive on the side of the clip plane that is seen, or everywhere if there is none. */
    public static final int CLIP = 24;

    static final int ROWS = 7;

    final double[] rows = new double[4 * ROWS];
    /** Homogeneous: an orthographic eye is a direction, with 0 in the last place. */
    final double[] eye = new double[4];

    /** Whether there is a clip plane. Most cameras have none, and the loops then skip its row. */
    boolean clips;

    /** 1 or -1, whichever turns the cross product of X, Y and W into the eye rather than its opposite. */
    private double handedness;

    /** Becomes the world's transform, for a screen of this many pixels. */
    public void setCamera(CameraVolume camera, int width, int height) {
        Projection projection = camera.projection();
        int outwards = Integer.signum(projection.farDepth() - projection.nearDepth());
        for (int column = 0; column < 4; column++) {
            double z = camera.clipRow(2, column);
            double w = camera.clipRow(3, column);
            rows[X + column] = (camera.clipRow(0, column) * width + w * (width - 1)) / 2;
            rows[Y + column] = (camera.clipRow(1, column) * height + w * (height - 1)) / 2;
            rows[W + column] = w;
            rows[Q + column] = projection.isPerspective()
                    ? camera.space().get(3, column)
                    : -camera.depthRow(column) * projection.get(3, 3);
            rows[NEAR + column] = outwards * (z - projection.nearDepth() * w);
            rows[FAR + column] = outwards * (projection.farDepth() * w - z);
        }
        setClipPlane(camera.clipPlane());
        findEye(1);
        handedness = atEye(Q) < 0 ? -1 : 1;
        findEye(handedness);
    }

    /** Columns 0 to 2 of a row multiply x, y and z, and column 3 is added. */
    public double get(int row, int column) {
        return rows[row + column];
    }

    /** Writes the way back: for each of X, Y, W and Q, the homogeneous point at which it is 1 and the others are 0. */
    void invert(double[] points) {
        for (int row = X; row <= Q; row += 4) {
            int a = (row + 4) % 16;
            int b = (row + 8) % 16;
            int c = (row + 12) % 16;
            double atPoint = 0;
            for (int column = 0; column < 4; column++) {
                points[row + column] = cofactor(rows, a, b, c, column);
                atPoint += rows[row + column] * points[row + column];
            }
            for (int column = 0; column < 4; column++) {
                points[row + column] /= atPoint;
            }
        }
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
        clips = world.clips;
        findEye(cofactor(m, 0, 4, 8, 3) < 0 ? -world.handedness : world.handedness);
    }

    public double at(int row, double x, double y, double z) {
        return rows[row] * x + rows[row + 1] * y + rows[row + 2] * z + rows[row + 3];
    }

    /** Only its sign has a meaning. */
    double atEye(int row) {
        return rows[row] * eye[0] + rows[row + 1] * eye[1] + rows[row + 2] * eye[2] + rows[row + 3] * eye[3];
    }

    /** How far a row strays from its value at the centre of a box with these half-sizes. */
    double spread(int row, double halfX, double halfY, double halfZ) {
        return Math.abs(rows[row]) * halfX + Math.abs(rows[row + 1]) * halfY + Math.abs(rows[row + 2]) * halfZ;
    }

    private void setClipPlane(@Nullable ClipPlane plane) {
        clips = plane != null;
        rows[CLIP] = plane == null ? 0 : plane.normal().x();
        rows[CLIP + 1] = plane == null ? 0 : plane.normal().y();
        rows[CLIP + 2] = plane == null ? 0 : plane.normal().z();
        rows[CLIP + 3] = plane == null ? 1 : plane.offset();
    }

    /** The eye is the point at which X, Y and W are all 0. Finding it so needs no inverse, which a flat model lacks. */
    private void findEye(double sign) {
        meet(rows, sign, eye);
    }

    /** Finds the homogeneous point at which the first three rows of {@code planes} are all 0. */
    static void meet(double[] planes, double sign, double[] point) {
        point[0] = sign * cofactor(planes, 0, 4, 8, 0);
        point[1] = sign * cofactor(planes, 0, 4, 8, 1);
        point[2] = sign * cofactor(planes, 0, 4, 8, 2);
        point[3] = sign * cofactor(planes, 0, 4, 8, 3);
    }

    /** The determinant of the three rows that start at a, b and c, without one column, and negated for an even one. */
    private static double cofactor(double[] m, int a, int b, int c, int without) {
        int i = without == 0 ? 1 : 0;
        int j = without <= 1 ? 2 : 1;
        int k = without <= 2 ? 3 : 2;
        double determinant = m[a + i] * (m[b + j] * m[c + k] - m[b + k] * m[c + j])
                - m[a + j] * (m[b + i] * m[c + k] - m[b + k] * m[c + i])
                + m[a + k] * (m[b + i] * m[c + j] - m[b + j] * m[c + i]);
        return without % 2 == 0 ? -determinant : determinant;
    }
}
