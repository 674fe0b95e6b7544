package io.github.gaitwork.culling.internal.camera;

/** The line in view space that a projection puts at one corner of the screen. It passes through (x, y, 0). */
record CornerRay(double x, double y, double xPerZ, double yPerZ) {
    /**
     * Intersects two side planes. The projection's w must not depend on x or y.
     *
     * @param screenX -1 for the left and 1 for the right
     * @param screenY -1 for the bottom and 1 for the top
     */
    static CornerRay of(Projection projection, double screenX, double screenY) {
        double ax = projection.get(0, 0);
        double ay = projection.get(0, 1);
        double az = projection.get(0, 2) - screenX * projection.get(3, 2);
        double aw = projection.get(0, 3) - screenX * projection.get(3, 3);
        double bx = projection.get(1, 0);
        double by = projection.get(1, 1);
        double bz = projection.get(1, 2) - screenY * projection.get(3, 2);
        double bw = projection.get(1, 3) - screenY * projection.get(3, 3);
        double determinant = ax * by - ay * bx;
        return new CornerRay(
                (ay * bw - aw * by) / determinant,
                (aw * bx - ax * bw) / determinant,
                (ay * bz - az * by) / determinant,
                (az * bx - ax * bz) / determinant);
    }

    double xAt(double z) {
        return x + xPerZ * z;
    }

    double yAt(double z) {
        return y + yPerZ * z;
    }

    double distanceSquared(double z, double toX, double toY, double toZ) {
        double dx = xAt(z) - toX;
        double dy = yAt(z) - toY;
        double dz = z - toZ;
        return dx * dx + dy * dy + dz * dz;
    }

    /** Clip-space z at the point of this line that has the given z in view space. */
    double clipZ(Projection projection, double z) {
        return projection.get(2, 0) * x + projection.get(2, 1) * y + projection.get(2, 3) + clipZPerZ(projection) * z;
    }

    double clipZPerZ(Projection projection) {
        return projection.get(2, 0) * xPerZ + projection.get(2, 1) * yPerZ + projection.get(2, 2);
    }

    /** The z that the projection maps to this depth-buffer value, or NaN if an infinite or oblique one never does. */
    double zAtProjectedDepth(Projection projection, double projected) {
        double wPerZ = projection.get(3, 2);
        double wAtZero = projection.get(3, 3);
        double z = (projected * wAtZero - clipZ(projection, 0)) / (clipZPerZ(projection) - projected * wPerZ);
        return Double.isFinite(z) && wAtZero + wPerZ * z > 0 ? z : Double.NaN;
    }
}
