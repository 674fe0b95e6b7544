package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.Vec3d;

/** A camera's shape, recovered from its matrices, so that it can be cut into slices by view depth. */
final class CameraVolume {
    /** Left, right, bottom, top and the two ends of a slice. Opposite faces are next to each other. */
    static final int FACES = 6;

    /** A plane within this share of the depth range from the eye is at the eye, but for rounding. */
    private static final double AT_THE_EYE = 1e-5;

    private final ViewSpace space;
    private final Mat4 projection;
    /** Through the screen's bottom left, bottom right, top left and top right corners. */
    private final CornerRay[] rays;

    private final double forward;
    private final boolean facingKnown;
    private final double near;
    private final double far;

    CameraVolume(Mat4 view, Mat4 projection, DepthRange depth) {
        space = new ViewSpace(view);
        this.projection = Arguments.finite("projection", projection);
        rays = new CornerRay[] {
            CornerRay.of(projection, -1, -1),
            CornerRay.of(projection, 1, -1),
            CornerRay.of(projection, -1, 1),
            CornerRay.of(projection, 1, 1)
        };
        if (isPerspective()) {
            forward = Math.signum(projection.get(3, 2));
            facingKnown = true;
        } else {
            // An orthographic matrix does not record its facing: reversed depth and left-handedness look alike. The
            // camera is taken to face the plane of depth 1, or away from it if it is at the eye, as a reversed one's
            // may be. An oblique plane can lie on both sides of the eye, and then this is only the likelier reading.
            double span = rays[0].zAtProjectedDepth(projection, 1) - rays[0].zAtProjectedDepth(projection, depth.low);
            int cornersAhead = cornersEndingAhead(span);
            forward = cornersAhead == rays.length ? Math.signum(span) : -Math.signum(span);
            facingKnown = cornersAhead == 0 || cornersAhead == rays.length;
        }

        double nearest = Double.POSITIVE_INFINITY;
        double farthest = Double.NEGATIVE_INFINITY;
        for (CornerRay ray : rays) {
            double low = viewDepth(ray, depth.low);
            double high = viewDepth(ray, 1);
            nearest = Math.min(nearest, Math.min(low, high));
            farthest = Math.max(farthest, Math.max(low, high));
        }
        if (!(nearest < farthest) || projection.get(3, 0) != 0 || projection.get(3, 1) != 0) {
            throw Arguments.refuse(
                    "projection",
                    projection,
                    "perspective or orthographic, without the view, with a near plane in sight and not edge-on");
        }
        near = facingKnown ? nearest : Math.min(nearest, -farthest);
        far = facingKnown ? farthest : -near;
    }

    ViewSpace space() {
        return space;
    }

    boolean isPerspective() {
        return projection.get(3, 2) != 0;
    }

    /** The sign of view-space z in front of the camera: -1 if it is right-handed, and 1 if left-handed. */
    double forward() {
        return forward;
    }

    /** False if {@link #forward} is a guess. Then {@link #near} and {@link #far} hold for either facing. */
    boolean isFacingKnown() {
        return facingKnown;
    }

    /** No visible point has a lower view depth. */
    double near() {
        return near;
    }

    /** No visible point has a higher view depth. It may be infinite. */
    double far() {
        return far;
    }

    /** The inward normal of a face of any slice, in the world and of any length. */
    Vec3d faceNormal(int face) {
        int axis = face / 2;
        double sign = face % 2 == 0 ? 1 : -1;
        if (axis == 2) {
            return space.normalToWorld(0, 0, sign);
        }
        return space.normalToWorld(
                sign * projection.get(axis, 0),
                sign * projection.get(axis, 1),
                sign * projection.get(axis, 2) + projection.get(3, 2));
    }

    /** The least dot product of a world direction with any world point of the slice between two view depths. */
    double leastAlong(double x, double y, double z, double from, double to) {
        double perX = space.xAxis().dot(x, y, z);
        double perY = space.yAxis().dot(x, y, z);
        double perZ = space.zAxis().dot(x, y, z);
        double least = Double.POSITIVE_INFINITY;
        for (CornerRay ray : rays) {
            double perDepth = forward * (perX * ray.xPerZ() + perY * ray.yPerZ() + perZ);
            least = Math.min(least, perX * ray.x() + perY * ray.y() + perDepth * (perDepth > 0 ? from : to));
        }
        return least + space.eye().dot(x, y, z);
    }

    /**
     * The dot product of a world direction with the way from the eye to a corner of the view at one depth.
     *
     * @param corner 0 for the bottom left, 1 for the bottom right and 2 for the top left
     */
    double cornerAlong(Vec3d direction, int corner, double depth) {
        double z = forward * depth;
        return direction.dot(space.xAxis()) * rays[corner].xAt(z)
                + direction.dot(space.yAxis()) * rays[corner].yAt(z)
                + direction.dot(space.zAxis()) * z;
    }

    /** The view-space z of the point between the middles of a slice's two ends that is equally far from their corners. */
    double sphereCenterZ(double from, double to) {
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
    double middleX(double z) {
        return (rays[0].xAt(z) + rays[3].xAt(z)) / 2;
    }

    double middleY(double z) {
        return (rays[0].yAt(z) + rays[3].yAt(z)) / 2;
    }

    /** In view space, the distance from a point to the farthest corner of a slice. */
    double sphereRadius(double x, double y, double z, double from, double to) {
        double squared = 0;
        for (CornerRay ray : rays) {
            squared = Math.max(squared, ray.distanceSquared(forward * from, x, y, z));
            squared = Math.max(squared, ray.distanceSquared(forward * to, x, y, z));
        }
        return Math.sqrt(squared);
    }

    private double halfDiagonalSquared(double z) {
        return rays[0].distanceSquared(z, rays[3].xAt(z), rays[3].yAt(z), z) / 4;
    }

    /** How many rays reach projected depth 1 beyond the eye, going the way that projected depth grows. */
    private int cornersEndingAhead(double span) {
        int count = 0;
        for (CornerRay ray : rays) {
            if (ray.zAtProjectedDepth(projection, 1) / span > AT_THE_EYE) {
                count++;
            }
        }
        return count;
    }

    private double viewDepth(CornerRay ray, double projected) {
        double z = ray.zAtProjectedDepth(projection, projected);
        return Double.isNaN(z) ? Double.POSITIVE_INFINITY : forward * z;
    }
}
