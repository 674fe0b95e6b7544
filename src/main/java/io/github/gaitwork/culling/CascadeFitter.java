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
    private final Vec3d light;
    private final int mapSize;
    private final DepthRange depth;
    private final List<Vec3d> sweptNormals;

    CascadeFitter(CameraVolume camera, Vec3d light, int mapSize, DepthRange depth) {
        this.camera = camera;
        this.light = light;
        this.mapSize = mapSize;
        this.depth = depth;
        sweptNormals = sweep(camera.faceNormals(), light);
    }

    /** The map spans a sphere found in view space, so its size cannot depend on where the camera looks. */
    Cascade fit(float near, float far) {
        List<Vec3d> corners = camera.corners(near, far);
        Vec3d center = sphereCenter(corners);
        double radius = 0;
        for (Vec3d corner : corners) {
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
    private static Vec3d sphereCenter(List<Vec3d> corners) {
        Vec3d from = corners.get(0).plus(corners.get(3)).times(0.5);
        Vec3d to = corners.get(4).plus(corners.get(7)).times(0.5);
        Vec3d nearDiagonal = corners.get(0).minus(from);
        Vec3d farDiagonal = corners.get(4).minus(to);
        Vec3d axis = to.minus(from);
        double widening = farDiagonal.dot(farDiagonal) - nearDiagonal.dot(nearDiagonal);
        return widening >= axis.dot(axis) ? to : from.plus(axis.times(0.5 + widening / (2 * axis.dot(axis))));
    }

    private Mat4 lightMatrix(Vec3d center, double halfWidth) {
        Vec3d right = light.rightOf(new Vec3d(0, 1, 0));
        Plane3d z = snapped(light, center, halfWidth).plus(new Plane3d(Vec3d.ZERO, 1));
        return Mat4.affine(
                snapped(right, center, halfWidth),
                snapped(right.cross(light), center, halfWidth),
                z.times((1 - depth.low) / 2.0).plus(new Plane3d(Vec3d.ZERO, depth.low)));
    }

    /** Maps an axis to -1..1 about the centre. The offset is whole texels of the row as float will hold it. */
    private Plane3d snapped(Vec3d axis, Vec3d center, double halfWidth) {
        Vec3d exact = axis.times(1 / halfWidth);
        Vec3d rounded = new Vec3d((float) exact.x(), (float) exact.y(), (float) exact.z());
        return new Plane3d(rounded, -Math.rint(rounded.dot(center) * mapSize / 2) * 2 / mapSize);
    }

    /** Each plane is pushed out past every corner, so a nearly degenerate normal is merely loose, never wrong. */
    private Frustum casters(List<Vec3d> corners, double margin) {
        List<Vec3d> world = new ArrayList<>();
        for (Vec3d corner : corners) {
            world.add(camera.toWorld(corner));
        }
        // Far from the origin, rounding the planes to float would use up the margin.
        double rounding = 1e-6 * world.get(0).length();
        List<Plane> planes = new ArrayList<>();
        for (Vec3d normal : sweptNormals) {
            double least = Double.POSITIVE_INFINITY;
            for (Vec3d corner : world) {
                least = Math.min(least, normal.dot(corner));
            }
            planes.add(new Plane3d(normal, margin + rounding - least).toPlane());
        }
        return Frustum.of(planes);
    }

    /**
     * Sweeping towards the light keeps the faces that light leaves through, and adds a wall along the light at each
     * edge where such a face meets one that light enters through.
     */
    private static List<Vec3d> sweep(List<Vec3d> faces, Vec3d light) {
        List<Vec3d> normals = new ArrayList<>();
        for (int i = 0; i < faces.size(); i++) {
            Vec3d exit = faces.get(i);
            if (exit.dot(light) > 0) {
                continue;
            }
            normals.add(exit);
            for (int j = 0; j < faces.size(); j++) {
                Vec3d entry = faces.get(j);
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
