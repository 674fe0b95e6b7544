package io.github.gaitwork.culling;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** The geometry of lights and boxes, by brute force in double. */
final class LightOracle {
    /** Stands in for an open bound. */
    private static final double FAR = 1e12;

    private LightOracle() {}

    static Vector3d vector(Vec3 v) {
        return new Vector3d(v.x(), v.y(), v.z());
    }

    static Matrix4d matrix(Mat4 m) {
        return new Matrix4d().set(m.toColumnMajor());
    }

    /** OpenGL picks the face by the axis of the largest magnitude. */
    static int cubeFace(Vector3d direction) {
        int axis = direction.maxComponent();
        return 2 * axis + (direction.get(axis) < 0 ? 1 : 0);
    }

    /** The point at depth 1 that a face draws at (u, v), each from -1 to 1, relative to the light. */
    static Vector3d throughMap(Matrix4d faceAtOrigin, double u, double v) {
        return new Vector3d(faceAtOrigin.m03(), faceAtOrigin.m13(), faceAtOrigin.m23())
                .fma(u, reciprocal(faceAtOrigin.getRow(0, new Vector3d())))
                .fma(v, reciprocal(faceAtOrigin.getRow(1, new Vector3d())));
    }

    /** The matrix of the same light at the origin, where it has no rounding to speak of. */
    static Matrix4d faceAtOrigin(ShadowLight light, int face) {
        ShadowLight moved = light.faces() == 1
                ? ShadowLight.spot(Fixtures.ORIGIN, light.direction(), light.coneAngle(), 2)
                : ShadowLight.point(Fixtures.ORIGIN, 2);
        return matrix(moved.viewProjection(face, 1, DepthRange.ZERO_TO_ONE));
    }

    static double distance(Aabb box, Vec3 point) {
        Vector3d p = vector(point);
        return new Vector3d(p).max(min(box)).min(max(box)).distance(p);
    }

    static double distance(Plane plane, Vector3d point) {
        return point.dot(plane.normalX(), plane.normalY(), plane.normalZ()) + plane.offset();
    }

    static boolean segmentHits(Vector3d from, Vector3d step, Aabb box) {
        Vector3d a = min(box).sub(from).div(step);
        Vector3d b = max(box).sub(from).div(step);
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 3; axis++) {
            enter = Math.max(enter, Math.min(a.get(axis), b.get(axis)));
            leave = Math.min(leave, Math.max(a.get(axis), b.get(axis)));
        }
        return !box.isEmpty() && enter <= leave;
    }

    /** Whether a corner of the box is within the light's range and clearly on the face's map. */
    static boolean hasCornerOnMap(Matrix4d faceAtOrigin, ShadowLight light, Aabb box) {
        Vector3d apex = vector(light.position());
        for (Vector3d corner : corners(box, apex)) {
            Vector4d clip = faceAtOrigin.transform(new Vector4d(corner, 1));
            if (corner.length() < light.range() && Math.max(Math.abs(clip.x), Math.abs(clip.y)) < clip.w - 1e-4) {
                return !box.isEmpty();
            }
        }
        return false;
    }

    /** Whether one of the face's four sides has all eight corners more than the margin behind it. */
    static boolean behindASide(Matrix4d faceAtOrigin, Vec3 light, Aabb box, double margin) {
        List<Vector3d> corners = corners(box, vector(light));
        for (int side = Matrix4d.PLANE_NX; side <= Matrix4d.PLANE_PY; side++) {
            Vector4d plane = faceAtOrigin.frustumPlane(side, new Vector4d());
            if (corners.stream().allMatch(corner -> corner.dot(plane.x, plane.y, plane.z) < -margin)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Where a face's lookups may come from, on a map that ends at 1. The corner of a filter of 3 texels is 3 root 2 of
     * 128 of a point's distance away, which matters most at the cube's corner. Nothing outside a spot is lit.
     */
    static double lookupSide(ShadowLight light) {
        double swing = Math.asin(3 * Math.sqrt(2) / 128 * Math.sqrt(3) / Math.sqrt(2));
        return light.faces() == 1 ? 1 : Math.tan(Math.PI / 4 + swing);
    }

    /** Whether one of the camera's planes has the light's sphere, or the face's widened pyramid, that far behind it. */
    static boolean behindTheCamera(Frustum camera, ShadowLight light, int face, double margin) {
        Vector3d apex = vector(light.position());
        Matrix4d map = faceAtOrigin(light, face);
        double side = lookupSide(light);
        List<Vector3d> pyramid = new ArrayList<>(List.of(apex));
        for (int corner = 0; corner < 4; corner++) {
            pyramid.add(throughMap(map, corner < 2 ? -side : side, corner % 2 == 0 ? -side : side)
                    .mul(light.range())
                    .add(apex));
        }
        return camera.planes().stream()
                .anyMatch(plane -> distance(plane, apex) < -light.range() - margin
                        || pyramid.stream().allMatch(point -> distance(plane, point) < -margin));
    }

    private static Vector3d reciprocal(Vector3d v) {
        return v.div(v.lengthSquared());
    }

    /** Measured from a point. */
    static List<Vector3d> corners(Aabb box, Vector3d from) {
        Vector3d min = min(box).sub(from);
        Vector3d max = max(box).sub(from);
        List<Vector3d> corners = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            corners.add(new Vector3d(i % 2 == 0 ? min.x : max.x, i % 4 < 2 ? min.y : max.y, i < 4 ? min.z : max.z));
        }
        return corners;
    }

    private static Vector3d min(Aabb box) {
        return new Vector3d(closed(box.minX(), -FAR), closed(box.minY(), -FAR), closed(box.minZ(), -FAR));
    }

    private static Vector3d max(Aabb box) {
        return new Vector3d(closed(box.maxX(), FAR), closed(box.maxY(), FAR), closed(box.maxZ(), FAR));
    }

    private static double closed(float bound, double ifOpen) {
        return Float.isFinite(bound) ? bound : ifOpen;
    }
}
