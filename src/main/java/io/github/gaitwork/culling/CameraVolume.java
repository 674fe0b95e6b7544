package io.github.gaitwork.culling;

import java.util.ArrayList;
import java.util.List;

/** A camera's shape, recovered from its matrices, so that it can be cut into slices by view depth. */
final class CameraVolume {
    private final Mat4 view;
    private final Row[] clip;
    /** The columns of the view matrix's inverse, without its translation. */
    private final Vector[] axes;
    /** The sign of view-space z in front of the camera. */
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

    /** The eight corners of a slice in view space: four at one depth, then four at the other. */
    List<Vector> corners(double from, double to) {
        List<Vector> corners = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            corners.add(corner(i % 4, i < 4 ? from : to));
        }
        return corners;
    }

    /** The inward unit normals of any slice's faces in world space. Opposite faces are next to each other. */
    List<Vector> faceNormals() {
        List<Vector> normals = new ArrayList<>();
        for (int face = 0; face < 6; face++) {
            Vector n = face < 4 ? clip[face].normal() : new Vector(0, 0, face == 4 ? 1 : -1);
            Row world = view.row(0)
                    .times(n.x())
                    .plus(view.row(1).times(n.y()))
                    .plus(view.row(2).times(n.z()));
            normals.add(world.normal().unit());
        }
        return normals;
    }

    Vector toWorld(Vector point) {
        return axes[0].times(point.x() - view.get(0, 3))
                .plus(axes[1].times(point.y() - view.get(1, 3)))
                .plus(axes[2].times(point.z() - view.get(2, 3)));
    }

    /** At least the world length of any unit vector in view space. */
    double worldScale() {
        double squared = 0;
        for (Vector a : axes) {
            squared = Math.max(squared, Math.abs(a.dot(axes[0])) + Math.abs(a.dot(axes[1])) + Math.abs(a.dot(axes[2])));
        }
        return Math.sqrt(squared);
    }

    /** Where one of the four long edges, the meeting of two side planes, reaches a view depth. */
    private Vector corner(int edge, double depth) {
        Row a = clip[edge % 2];
        Row b = clip[2 + edge / 2];
        Vector onAxis = new Vector(0, 0, forward * depth);
        double determinant = a.normal().cross(b.normal()).z();
        return new Vector(
                (b.at(onAxis) * a.normal().y() - a.at(onAxis) * b.normal().y()) / determinant,
                (a.at(onAxis) * b.normal().x() - b.at(onAxis) * a.normal().x()) / determinant,
                onAxis.z());
    }

    /** The view depth at which an edge meets a plane. An infinite or oblique plane may never meet it. */
    private double crossing(int edge, Row plane) {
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

    private static Vector[] inverseAxes(Mat4 view) {
        Vector x = view.row(0).normal();
        Vector y = view.row(1).normal();
        Vector z = view.row(2).normal();
        double determinant = x.dot(y.cross(z));
        Row w = view.row(3);
        // An engine's own matrix inversion leaves the bottom row a few roundings off.
        if (determinant == 0 || w.normal().length() > 1e-4 || Math.abs(w.offset() - 1) > 1e-4) {
            throw Arguments.refuse("view", view, "invertible, with a bottom row of (0, 0, 0, 1)");
        }
        return new Vector[] {
            y.cross(z).times(1 / determinant),
            z.cross(x).times(1 / determinant),
            x.cross(y).times(1 / determinant)
        };
    }
}
