package io.github.gaitwork.culling;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** The oracle for occlusion: rays against every triangle, in double precision. It projects and rasterises nothing. */
final class RayCaster {
    /** A ray's parameter is the view depth, and the camera draws the stretch from {@code from} to {@code to}. */
    record Ray(Vector3d origin, Vector3d direction, double from, double to) {
        /** The depth at which the camera first sees a solid box along the ray, or infinity. */
        double depthOf(Aabb box) {
            float[] bounds = Fixtures.bounds(box);
            double enter = from;
            double leave = to;
            for (int axis = 0; axis < 3; axis++) {
                double a = (bounds[axis] - origin.get(axis)) / direction.get(axis);
                double b = (bounds[axis + 3] - origin.get(axis)) / direction.get(axis);
                enter = Math.max(enter, Math.min(a, b));
                leave = Math.min(leave, Math.max(a, b));
            }
            return enter <= leave ? enter : Double.POSITIVE_INFINITY;
        }

        /** The stretch of this ray that a clip plane keeps. */
        Ray inFrontOf(Plane plane) {
            double start = origin.dot(plane.normalX(), plane.normalY(), plane.normalZ()) + plane.offset();
            double perDepth = direction.dot(plane.normalX(), plane.normalY(), plane.normalZ());
            double crossing = -start / perDepth;
            return perDepth >= 0
                    ? new Ray(origin, direction, Math.max(from, crossing), to)
                    : new Ray(origin, direction, from, Math.min(to, crossing));
        }
    }

    /** In the world. {@code front} is 1 if the edges' cross product points to the front, -1 if not, and 0 for both. */
    private record Triangle(Vector3d corner, Vector3d first, Vector3d second, Vector3d normal, double front) {}

    private final RandomCamera camera;
    private final Matrix4d toWorld;
    private final Matrix4d projection;
    private final List<Triangle> triangles = new ArrayList<>();

    RayCaster(RandomCamera camera) {
        this.camera = camera;
        toWorld = matrix(camera.view()).invert();
        projection = matrix(camera.projection());
    }

    static Matrix4d matrix(Mat4 matrix) {
        return new Matrix4d().set(matrix.toColumnMajor());
    }

    /** Takes three corners for each triangle. */
    void add(float[] positions, Mat4 model, boolean twoSided) {
        Matrix4d matrix = matrix(model);
        for (int at = 0; at < positions.length; at += 9) {
            Vector3d[] corners = new Vector3d[3];
            for (int i = 0; i < 3; i++) {
                int p = at + 3 * i;
                corners[i] = matrix.transformPosition(new Vector3d(positions[p], positions[p + 1], positions[p + 2]));
            }
            Vector3d first = corners[1].sub(corners[0]);
            Vector3d second = corners[2].sub(corners[0]);
            double front = twoSided ? 0 : Math.signum(matrix.determinant3x3());
            triangles.add(new Triangle(corners[0], first, second, first.cross(second, new Vector3d()), front));
        }
    }

    /** Through a point on the screen, with {@code u} and {@code v} from 0 to 1. */
    Ray ray(double u, double v) {
        Vector3d start = viewPoint(u, v, 0);
        Vector3d end = viewPoint(u, v, 1);
        Vector4d atStart = projection.transform(new Vector4d(start, 1));
        Vector4d perDepth = projection.transform(new Vector4d(end.sub(start), 0));
        int low = Fixtures.isZeroToOne(camera.depth()) ? 0 : -1;
        double[][] planes = {
            {atStart.z - low * atStart.w, perDepth.z - low * perDepth.w},
            {atStart.w - atStart.z, perDepth.w - perDepth.z}
        };
        double from = Double.NEGATIVE_INFINITY;
        double to = Double.POSITIVE_INFINITY;
        for (double[] plane : planes) {
            if (plane[1] > 0) {
                from = Math.max(from, -plane[0] / plane[1]);
            } else if (plane[1] < 0) {
                to = Math.min(to, -plane[0] / plane[1]);
            } else if (plane[0] < 0) {
                from = Double.POSITIVE_INFINITY;
            }
        }
        return new Ray(toWorld.transformPosition(start), toWorld.transformDirection(end), from, to);
    }

    /** The depth of the first occluder along the ray, or infinity. */
    double depth(Ray ray) {
        double nearest = Double.POSITIVE_INFINITY;
        Vector3d offset = new Vector3d();
        Vector3d moment = new Vector3d();
        for (Triangle triangle : triangles) {
            double approach = -triangle.normal.dot(ray.direction);
            if (approach == 0 || approach * triangle.front < 0) {
                continue;
            }
            ray.origin.sub(triangle.corner, offset).cross(ray.direction, moment);
            double u = triangle.second.dot(moment) / approach;
            double v = -triangle.first.dot(moment) / approach;
            double depth = triangle.normal.dot(offset) / approach;
            if (u >= 0 && v >= 0 && u + v <= 1 && depth >= ray.from && depth <= ray.to) {
                nearest = Math.min(nearest, depth);
            }
        }
        return nearest;
    }

    private Vector3d viewPoint(double u, double v, double depth) {
        double z = camera.leftHanded() ? depth : -depth;
        Vector4d onAxis = projection.transform(new Vector4d(0, 0, z, 1));
        return new Vector3d(
                ((2 * u - 1) * onAxis.w - onAxis.x) / projection.m00(),
                ((2 * v - 1) * onAxis.w - onAxis.y) / projection.m11(),
                z);
    }
}
