package io.github.gaitwork.culling.internal.camera;

/** What a projection matrix shows of view space. Immutable. Only one that {@link #hasVolume} may be used. */
public final class Projection {
    /** A plane within this share of the depth range from the eye is at the eye, but for rounding. */
    private static final double AT_THE_EYE = 1e-5;

    /** A depth from 1 to 0 ends in the middle of the range from -1 to 1, or a rounding beyond it. */
    private static final double PAST_THE_MIDDLE = 0.501;

    private final float[] columns;
    private final int nearDepth;
    private final int farDepth;

    /** Through the screen's bottom left, bottom right, top left and top right corners. */
    private final CornerRay[] rays;

    private final double forward;
    private final double near;
    private final double far;

    /**
     * @param columns 16 finite floats, which are kept and never written to
     * @param nearDepth the depth-buffer value of the near plane
     */
    public Projection(float[] columns, int nearDepth, int farDepth) {
        this.columns = columns;
        this.nearDepth = nearDepth;
        this.farDepth = farDepth;
        rays = new CornerRay[] {
            CornerRay.of(this, -1, -1), CornerRay.of(this, 1, -1), CornerRay.of(this, -1, 1), CornerRay.of(this, 1, 1)
        };
        forward = Math.signum(isPerspective() ? get(3, 2) : rays[0].clipZPerZ(this) * (farDepth - nearDepth));
        double nearest = Double.POSITIVE_INFINITY;
        double farthest = Double.NEGATIVE_INFINITY;
        for (CornerRay ray : rays) {
            nearest = Math.min(nearest, viewDepth(ray, nearDepth));
            farthest = Math.max(farthest, viewDepth(ray, farDepth));
        }
        near = isObliquePerspective() ? forward * apexZ() : nearest;
        far = isObliquePerspective() ? Double.POSITIVE_INFINITY : farthest;
    }

    public double get(int row, int column) {
        return columns[4 * column + row];
    }

    /** The depth-buffer value of the near plane. */
    public int nearDepth() {
        return nearDepth;
    }

    public int farDepth() {
        return farDepth;
    }

    public boolean isPerspective() {
        return get(3, 2) != 0;
    }

    /** Whether it looks along another line than view-space z. Nothing else that it says is then true. */
    public boolean isTurned() {
        return get(3, 0) != 0 || get(3, 1) != 0;
    }

    /** False if it flattens space, or if its depth planes enclose nothing, as when they are seen edge-on. */
    public boolean hasVolume() {
        return Double.isFinite(rays[0].xPerZ() + rays[0].yPerZ()) && near < far;
    }

    /** Whether its matrix shows that the near and far depths were given the wrong way round. */
    public boolean isBackwards() {
        if (isTilted()) {
            return false;
        }
        if (isPerspective()) {
            return !depthGrowsWithDistance() && !isPastItsMirror();
        }
        return near < far && far <= AT_THE_EYE * (far - near);
    }

    /** The depth-buffer value that a perspective projection nears at an infinite distance. */
    public double depthAtInfinity() {
        return get(2, 2) / get(3, 2);
    }

    /** False once a water camera has crossed its plane. A depth test then no longer shows the nearest surface. */
    public boolean depthGrowsWithDistance() {
        return !isPerspective() || rays[0].clipZ(this, apexZ()) * (farDepth - nearDepth) < 0;
    }

    /** Whether it is a mirror's perspective. Its depth planes change with every pitch, so its slices ignore them. */
    public boolean isObliquePerspective() {
        return isPerspective() && (isTilted() || !depthGrowsWithDistance());
    }

    /** The sign of view-space z in front of the camera: -1 if it is right-handed, and 1 if left-handed. */
    public double forward() {
        return forward;
    }

    /** No visible point has a lower view depth. */
    public double near() {
        return near;
    }

    /** No visible point has a higher view depth. It may be infinite. */
    public double far() {
        return far;
    }

    /** The view-space z of the point between the middles of a slice's two ends that is equally far from their corners. */
    public double sphereCenterZ(double from, double to) {
        CornerRay a = rays[0];
        CornerRay b = rays[3];
        double xPerZ = (a.xPerZ() + b.xPerZ()) / 2;
        double yPerZ = (a.yPerZ() + b.yPerZ()) / 2;
        double lengthSquared = (to - from) * (to - from) * (xPerZ * xPerZ + yPerZ * yPerZ + 1);
        double widening = halfDiagonalSquared(forward * to) - halfDiagonalSquared(forward * from);
        // The sphere around the far end of a wide slice already holds the near end.
        double share = widening >= lengthSquared ? 1 : 0.5 + widening / (2 * lengthSquared);
        return forward * (from + share * (to - from));
    }

    /** In view space, where the middle of the screen is at some z. */
    public double middleX(double z) {
        return (rays[0].xAt(z) + rays[3].xAt(z)) / 2;
    }

    public double middleY(double z) {
        return (rays[0].yAt(z) + rays[3].yAt(z)) / 2;
    }

    /** In view space, the distance from a point to the farthest corner of a slice. */
    public double sphereRadius(double x, double y, double z, double from, double to) {
        double squared = 0;
        for (CornerRay ray : rays) {
            squared = Math.max(squared, ray.distanceSquared(forward * from, x, y, z));
            squared = Math.max(squared, ray.distanceSquared(forward * to, x, y, z));
        }
        return Math.sqrt(squared);
    }

    /** The least dot product of a view-space direction with any point of the slice between two view depths. */
    double leastAlong(double x, double y, double z, double from, double to) {
        double least = Double.POSITIVE_INFINITY;
        for (CornerRay ray : rays) {
            double perDepth = forward * (x * ray.xPerZ() + y * ray.yPerZ() + z);
            least = Math.min(least, x * ray.x() + y * ray.y() + perDepth * (perDepth > 0 ? from : to));
        }
        return least;
    }

    private boolean isTilted() {
        return get(2, 0) != 0 || get(2, 1) != 0;
    }

    /**
     * A camera that looks straight at its mirror has no tilt, and its depth runs backwards once it has crossed the
     * mirror. While it is nearer to the mirror than its far distance, that depth still ends past the middle of the range,
     * which a reversed projection's never does.
     */
    private boolean isPastItsMirror() {
        return (depthAtInfinity() - nearDepth) / (farDepth - nearDepth) > PAST_THE_MIDDLE;
    }

    /** Where a perspective's sides meet: at 0, unless a translation was multiplied into it. */
    private double apexZ() {
        return -get(3, 3) / get(3, 2);
    }

    private double halfDiagonalSquared(double z) {
        return rays[0].distanceSquared(z, rays[3].xAt(z), rays[3].yAt(z), z) / 4;
    }

    private double viewDepth(CornerRay ray, double projected) {
        double z = ray.zAtProjectedDepth(this, projected);
        return Double.isNaN(z) ? Double.POSITIVE_INFINITY : forward * z;
    }
}
