package io.github.gaitwork.culling.internal.camera;

import io.github.gaitwork.culling.internal.Vec3d;
import org.jspecify.annotations.Nullable;

/**
 * What a camera sees of the world, which can be cut into slices by view depth.
 *
 * @param clipPlane a plane in the world, behind which the camera sees nothing
 */
public record CameraVolume(
        ViewSpace space, Projection projection, @Nullable ClipPlane clipPlane) {
    /** Left, right, bottom, top and the two ends of a slice. Opposite faces are next to each other. */
    public static final int FACES = 6;

    /** The side that is seen is where {@code normal . p + offset >= 0}. */
    public record ClipPlane(Vec3d normal, double offset) {}

    /** One world axis of the inward normal of a face of any slice. The normal may have any length. */
    public double faceNormal(int face, int axis) {
        int row = face / 2;
        double sign = face % 2 == 0 ? 1 : -1;
        if (row == 2) {
            return sign * space.get(2, axis);
        }
        return sign * projection.get(row, 0) * space.get(0, axis)
                + sign * projection.get(row, 1) * space.get(1, axis)
                + (sign * projection.get(row, 2) + projection.get(3, 2)) * space.get(2, axis);
    }

    /** The least dot product of a world direction with any world point of the slice between two view depths. */
    public double leastAlong(double x, double y, double z, double from, double to) {
        double perX = space.xAxis().dot(x, y, z);
        double perY = space.yAxis().dot(x, y, z);
        double perZ = space.zAxis().dot(x, y, z);
        return projection.leastAlong(perX, perY, perZ, from, to) + space.eye().dot(x, y, z);
    }

    /** A world point's view depth is its dot product with columns 0 to 2 of this row, plus column 3. */
    public double depthRow(int column) {
        return projection.forward() * space.get(2, column);
    }

    /** One entry of the projection times the view, without a float's rounding. */
    public double clipRow(int row, int column) {
        double sum = 0;
        for (int k = 0; k < 4; k++) {
            sum += projection.get(row, k) * space.get(k, column);
        }
        return sum;
    }

    /** How much of the world the screen's height takes in: at a distance of 1 in perspective, and otherwise anywhere. */
    public double viewHeight() {
        double up = space.normalToWorld(projection.get(1, 0), projection.get(1, 1), 0)
                .length();
        double w = projection.isPerspective()
                ? Math.abs(projection.get(3, 2)) * space.depthPerUnit()
                : projection.get(3, 3);
        return 2 * w / up;
    }
}
