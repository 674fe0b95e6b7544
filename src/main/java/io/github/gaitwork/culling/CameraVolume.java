package io.github.gaitwork.culling;

import java.util.ArrayList;
import java.util.List;

/** A camera's shape, recovered from its matrices, so that it can be cut into slices by view depth. */
final class CameraVolume {
    private final Mat4 view;
    private final Plane3d[] clip;
    /** The columns of the view matrix's inverse, without its translation. */
    private final Vec3d[] axes;

    private final double forward;

    final boolean perspective;
    final double near;
    /** May be infinite. */
    final double far;

    CameraVolume(Mat4 view, Mat4 projection, DepthRange depth) {
        this.view = Arguments.finite("view", view);
        clip = Arguments.finite("projection", projection).clipPlanes(depth);
        axes = inverseAxes(view);
        double wPerZ = projection.get(3, 2);
        perspective = wPerZ != 0;
        forward = perspective ? Math.signum(wPerZ) : orthographicForward();

        double nearest = Double.POSITIVE_INFINITY;
        double farthest = Double.NEGATIVE_INFINITY;
        for (int edge = 0; edge < 4; edge++) {
            double low = crossing(edge, clip[4]);
            double high = crossing(edge, clip[5]);
            nearest = Math.min(nearest, Math.min(low, high));
            farthest = Math.max(farthest, Math.max(low, high));
        }
        near = nearest;
        far = farthest;
        if (!(near < far) || projection.get(3, 0) != 0 || projection.get(3, 1) != 0) {
            throw Arguments.refuse("projection", projection, "perspective or orthographic, without the view");
        }
    }

    /** The sign of view-space z in front of the camera: -1 if it is right-handed, and 1 if left-handed. */
    double forward() {
        return forward;
    }

    /** The eight corners of a slice in view space: four at one depth, then four at the other. */
    List<Vec3d> corners(double from, double to) {
        List<Vec3d> corners = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            corners.add(corner(i % 4, i < 4 ? from : to));
        }
        return corners;
    }

    /** The inward unit normals of any slice's faces in world space. Opposite faces are next to each other. */
    List<Vec3d> faceNormals() {
        List<Vec3d> normals = new ArrayList<>();
        for (int face = 0; face < 6; face++) {
            Vec3d n = face < 4 ? clip[face].normal() : new Vec3d(0, 0, face == 4 ? 1 : -1);
            Plane3d world = view.row(0)
                    .times(n.x())
                    .plus(view.row(1).times(n.y()))
                    .plus(view.row(2).times(n.z()));
            normals.add(world.normal().unit());
        }
        return normals;
    }

    Vec3d toWorld(Vec3d point) {
        return axes[0].times(point.x() - view.get(0, 3))
                .plus(axes[1].times(point.y() - view.get(1, 3)))
                .plus(axes[2].times(point.z() - view.get(2, 3)));
    }

    /** At least the world length of any unit vector in view space. */
    double worldScale() {
        double squared = 0;
        for (Vec3d a : axes) {
            squared = Math.max(squared, Math.abs(a.dot(axes[0])) + Math.abs(a.dot(axes[1])) + Math.abs(a.dot(axes[2])));
        }
        return Math.sqrt(squared);
    }

    /** Where one of the four long edges, the meeting of two side planes, reaches a view depth. */
    private Vec3d corner(int edge, double depth) {
        Plane3d a = clip[edge % 2];
        Plane3d b = clip[2 + edge / 2];
        Vec3d onAxis = new Vec3d(0, 0, forward * depth);
        double determinant = a.normal().cross(b.normal()).z();
        return new Vec3d(
                (b.at(onAxis) * a.normal().y() - a.at(onAxis) * b.normal().y()) / determinant,
                (a.at(onAxis) * b.normal().x() - b.at(onAxis) * a.normal().x()) / determinant,
                onAxis.z());
    }

    /** The view depth at which an edge meets a plane. An infinite or oblique plane may never meet it. */
    private double crossing(int edge, Plane3d plane) {
        double atEye = plane.at(corner(edge, 0));
        double slope = plane.at(corner(edge, 1)) - atEye;
        double depth = -atEye / slope;
        return slope == 0 || (perspective && depth <= 0) ? Double.POSITIVE_INFINITY : depth;
    }

    /**
     * Reversed depth and left-handedness look alike in an orthographic matrix. The camera is taken to face the way that
     * depth grows, unless that would leave nothing in front of it.
     */
    private double orthographicForward() {
        double lowZ = -clip[4].offset() / clip[4].normal().z();
        double highZ = -clip[5].offset() / clip[5].normal().z();
        return (highZ / (highZ - lowZ) > 1e-5 ? 1 : -1) * Math.signum(highZ - lowZ);
    }

    private static Vec3d[] inverseAxes(Mat4 view) {
        Vec3d x = view.row(0).normal();
        Vec3d y = view.row(1).normal();
        Vec3d z = view.row(2).normal();
        double determinant = x.dot(y.cross(z));
        Plane3d w = view.row(3);
        // An engine's own matrix inversion leaves the bottom row a few roundings off.
        if (determinant == 0 || w.normal().length() > 1e-4 || Math.abs(w.offset() - 1) > 1e-4) {
            throw Arguments.refuse("view", view, "invertible, with a bottom row of (0, 0, 0, 1)");
        }
        return new Vec3d[] {
            y.cross(z).times(1 / determinant),
            z.cross(x).times(1 / determinant),
            x.cross(y).times(1 / determinant)
        };
    }
}
