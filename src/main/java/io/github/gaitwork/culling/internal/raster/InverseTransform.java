package io.github.gaitwork.culling.internal.raster;

import static io.github.gaitwork.culling.internal.raster.ScreenTransform.Q;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.W;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.X;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.Y;

/** The way back from a {@link ScreenTransform}: from a place on the screen and a nearness to the world. */
public final class InverseTransform {
    /** For each of X, Y, W and Q: the homogeneous point at which it is 1 and the others are 0. */
    private final double[] points = new double[16];

    /** Takes the camera that the transform now holds. */
    public void set(ScreenTransform transform) {
        transform.invert(points);
    }

    /** One of the four homogeneous coordinates of a point in the world. */
    public double unproject(int column, double x, double y, double nearness) {
        return x * points[X + column] + y * points[Y + column] + points[W + column] + nearness * points[Q + column];
    }

    /** How much the value of a plane in the world changes with one of X, Y, W and Q. */
    public double slope(int row, double x, double y, double z, double offset) {
        return x * points[row] + y * points[row + 1] + z * points[row + 2] + offset * points[row + 3];
    }
}
