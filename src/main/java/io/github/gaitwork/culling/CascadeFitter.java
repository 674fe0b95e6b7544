package io.github.gaitwork.culling;

import java.util.ArrayList;
import java.util.List;

/** Fits a shadow map and a caster volume to each slice of one camera under one light. */
final class CascadeFitter {
    /** Room for a 5x5 filter and its bilinear taps. */
    private static final int FILTER_TEXELS = 3;
    /** The filter's room, and a texel for snapping. */
    private static final int BORDER_TEXELS = FILTER_TEXELS + 1;

    private final CameraVolume camera;
    private final Vector light;
    private final int mapSize;
    private final DepthRange depth;
    private final List<Vector> sweptNormals;

    CascadeFitter(CameraVolume camera, Vector light, int mapSize, DepthRange depth) {
        this.camera = camera;
        this.light = light;
        this.mapSize = mapSize;
        this.depth = depth;
        sweptNormals = sweep(camera.faceNormals(), light);
    }

    /** The map spans a sphere found in view space, so its size cannot depend on where the camera looks. */
    Cascade fit(float near, float far) {
        List<Vector> corners = camera.corners(near, far);
        Vector center = sphereCenter(corners);
        double radius = 0;
        for (Vector corner : corners) {
            radius = Math.max(radius, corner.minus(center).length());
        }
        double halfWidth = steadied(radius) * steadied(camera.worldScale()) * mapSize / (mapSize - 2 * BORDER_TEXELS);
        double texel = 2 * halfWidth / mapSize;
        return new Cascade(
                near, far, lightMatrix(camera.toWorld(center), halfWidth), casters(corners, FILTER_TEXELS * texel));
    }

    /** Rounds up in steps of 1%, so that neither rounding noise nor a jittered projection resizes the texels. */
    private static double steadied(double size) {
        // No step lies at 1, where a rigid view's scale does.
        return StrictMath.exp((Math.ceil(StrictMath.log(size) * 100 - 0.05) + 0.05) / 100);
    }

    /** The point between the middles of the two end faces that is equally far from the corners of both. */
    private static Vector sphereCenter(List<Vector> corners) {
        Vector from = corners.get(0).plus(corners.get(3)).times(0.5);
        Vector to = corners.get(4).plus(corners.get(7)).times(0.5);
        Vector nearDiagonal = corners.get(0).minus(from);
        Vector farDiagonal = corners.get(4).minus(to);
        Vector axis = to.minus(from);
        double widening = farDiagonal.dot(farDiagonal) - nearDiagonal.dot(nearDiagonal);
        return widening >= axis.dot(axis) ? to : from.plus(axis.times(0.5 + widening / (2 * axis.dot(axis))));
    }

    private Mat4 lightMatrix(Vector center, double halfWidth) {
        Vector right = light.rightOf(new Vector(0, 1, 0));
        Row z = snapped(light, center, halfWidth).plus(new Row(Vector.ZERO, 1));
        return Mat4.affine(
                snapped(right, center, halfWidth),
                snapped(right.cross(light), center, halfWidth),
                z.times((1 - depth.low) / 2.0).plus(new Row(Vector.ZERO, depth.low)));
    }

    /** Maps an axis to -1..1 about the centre. The offset is whole texels of the row as float will hold it. */
    private Row snapped(Vector axis, Vector center, double halfWidth) {
        Vector exact = axis.times(1 / halfWidth);
        Vector rounded = new Vector((float) exact.x(), (float) exact.y(), (float) exact.z());
        return new Row(rounded, -Math.rint(rounded.dot(center) * mapSize / 2) * 2 / mapSize);
    }

    /** Each plane is pushed out past every corner, so a nearly degenerate normal is merely loose, never wrong. */
    private Frustum casters(List<Vector> corners, double margin) {
        List<Vector> world = new ArrayList<>();
        for (Vector corner : corners) {
            world.add(camera.toWorld(corner));
        }
        // Far from the origin, rounding the planes to float would use up the margin.
        double rounding = 1e-6 * world.get(0).length();
        List<Plane> planes = new ArrayList<>();
        for (Vector normal : sweptNormals) {
            double least = Double.POSITIVE_INFINITY;
            for (Vector corner : world) {
                least = Math.min(least, normal.dot(corner));
            }
            planes.add(new Row(normal, margin + rounding - least).toPlane());
        }
        return Frustum.of(planes);
    }

    /**
     * Sweeping towards the light keeps the faces that light leaves through, and adds a wall along the light at each
     * edge where such a face meets one that light enters through.
     */
    private static List<Vector> sweep(List<Vector> faces, Vector light) {
        List<Vector> normals = new ArrayList<>();
        for (int i = 0; i < faces.size(); i++) {
            Vector exit = faces.get(i);
            if (exit.dot(light) > 0) {
                continue;
            }
            normals.add(exit);
            for (int j = 0; j < faces.size(); j++) {
                Vector entry = faces.get(j);
                if (i / 2 != j / 2 && exit.dot(light) < 0 && entry.dot(light) > 0) {
                    normals.add(exit.times(entry.dot(light))
                            .minus(entry.times(exit.dot(light)))
                            .unit());
                }
            }
        }
        return normals;
    }
}
