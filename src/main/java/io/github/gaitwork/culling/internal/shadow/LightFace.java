package io.github.gaitwork.culling.internal.shadow;

import io.github.gaitwork.culling.internal.Floats;
import io.github.gaitwork.culling.internal.Vec3d;

/**
 * The square pyramid that one shadow map of a light sees, with its apex at the origin.
 *
 * @param slope the tangent of half its angle
 * @param inCube whether it has neighbours, from which a filter's lookups can stray into it
 */
public record LightFace(Vec3d right, Vec3d up, Vec3d forward, double slope, boolean inCube) {
    /** The texels along a side of the smallest map that a filter's reach is allowed for. */
    private static final int MAP_SIZE = 256;

    /** Far above the rounding of a double, so that a box that only touches a side is kept. */
    private static final double WIDENING = 1 + 1e-9;

    public static LightFace ofCube(Vec3d forward, Vec3d up) {
        return new LightFace(forward.cross(up), up, forward, 1, true);
    }

    public static LightFace ofSpot(Vec3d forward, float coneAngle) {
        Vec3d right = forward.rightOf(new Vec3d(0, 1, 0));
        return new LightFace(right, right.cross(forward), forward, StrictMath.tan(coneAngle / 2.0), false);
    }

    /** As 16 column-major floats. The depths are the depth-buffer values of the near and far planes. */
    public float[] viewProjection(Vec3d apex, float near, float far, int nearDepth, int farDepth) {
        double stretch = (farDepth - nearDepth) / (1 - (double) near / far);
        float[] m = new float[16];
        setRow(m, 0, right.times(1 / slope), apex, 0);
        setRow(m, 1, up.times(1 / slope), apex, 0);
        setRow(m, 2, forward.times(nearDepth + stretch), apex, -stretch * near);
        setRow(m, 3, forward, apex, 0);
        return m;
    }

    /** How far from a point its shadow may be looked up, as a share of its distance. A square reaches farthest at its corners. */
    double lookupReach(float filterTexels) {
        return Math.sqrt(2) * filterTexels * 2 * slope / MAP_SIZE;
    }

    /**
     * The slope of the wider pyramid that holds every point whose lookups can land in this one. It is infinite if they
     * may come from behind the apex, where no pyramid holds them.
     */
    public double lookupSlope(float filterTexels) {
        if (!inCube) {
            return slope;
        }
        // A side swings about an axis from 45 degrees, and farthest for the cube's corner, whose distance from the
        // apex is root 1.5 times that from the axis.
        double sine = Math.sqrt(1.5) * lookupReach(filterTexels);
        double cosine = Math.sqrt(1 - sine * sine);
        return sine < cosine ? (cosine + sine) / (cosine - sine) : Double.POSITIVE_INFINITY;
    }

    /**
     * The largest dot product of a vector with a point within 1 of the apex, in this pyramid opened to another slope.
     * That point lies along the vector if the vector is inside, and otherwise on the nearest side, on the nearest edge,
     * or at the apex. An infinite slope stands for all of space.
     */
    public double extent(double x, double y, double z, double slope) {
        double across = Math.abs(right.dot(x, y, z));
        double above = Math.abs(up.dot(x, y, z));
        double wide = Math.max(across, above);
        double narrow = Math.min(across, above);
        double ahead = forward.dot(x, y, z);
        if (wide <= slope * ahead || slope == Double.POSITIVE_INFINITY) {
            return Math.sqrt(x * x + y * y + z * z);
        }
        double depthOnSide = (wide * slope + ahead) / (1 + slope * slope);
        if (narrow <= slope * depthOnSide) {
            return Math.sqrt(depthOnSide * depthOnSide * (1 + slope * slope) + narrow * narrow);
        }
        return Math.max(0, (wide + narrow) * slope + ahead) / Math.sqrt(1 + 2 * slope * slope);
    }

    /** False if a finite box is wholly behind the apex or one of the four sides. */
    public boolean touches(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        boolean touches = farthest(forward.x(), minX, maxX)
                        + farthest(forward.y(), minY, maxY)
                        + farthest(forward.z(), minZ, maxZ)
                >= 0;
        double open = slope * WIDENING;
        for (int side = 0; side < 4; side++) {
            Vec3d axis = side < 2 ? right : up;
            double sign = side % 2 == 0 ? 1 : -1;
            double alongX = farthest(open * forward.x() + sign * axis.x(), minX, maxX);
            double alongY = farthest(open * forward.y() + sign * axis.y(), minY, maxY);
            double alongZ = farthest(open * forward.z() + sign * axis.z(), minZ, maxZ);
            touches &= alongX + alongY + alongZ >= 0;
        }
        return touches;
    }

    /** One axis's share of the dot product of a normal with the box's corner that lies farthest along it. */
    private static double farthest(double normal, double min, double max) {
        return normal * (normal < 0 ? min : max);
    }

    private static void setRow(float[] m, int row, Vec3d normal, Vec3d apex, double offset) {
        m[row] = Floats.round(normal.x());
        m[4 + row] = Floats.round(normal.y());
        m[8 + row] = Floats.round(normal.z());
        // From the rounded normal, so that the apex stays in place however far it is from the origin.
        m[12 + row] = (float) (offset - apex.dot(m[row], m[4 + row], m[8 + row]));
    }
}
