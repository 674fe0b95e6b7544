package io.github.gaitwork.culling;

import io.github.gaitwork.culling.RayCaster.Ray;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** The oracle for shadow occlusion: the visible stretch of each ray, clipped against a volume's planes in double. */
final class ShadowOracle {
    private final List<Ray> rays;

    /** Each ray must end at its first occluder. */
    ShadowOracle(List<Ray> rays) {
        this.rays = rays;
    }

    /** Whether a box, grown on each side, shadows a visible point between two view depths. */
    boolean shadows(Aabb box, double grown, Vec3 sunlight, double near, double far) {
        List<Vector4d> planes = sunShadow(box, grown, LightOracle.vector(sunlight));
        return rays.stream().map(ray -> clip(ray, planes, near, far)).anyMatch(part -> part.from() <= part.to());
    }

    /** Whether a box shadows a visible point over an orthographic map, at any depth. */
    boolean shadows(Aabb box, Vec3 sunlight, Matrix4d map) {
        List<Vector4d> planes = sunShadow(box, 0, LightOracle.vector(sunlight));
        planes.addAll(sides(map));
        return rays.stream()
                .map(ray -> clip(ray, planes, ray.from(), ray.to()))
                .anyMatch(part -> part.from() <= part.to());
    }

    /** Whether a face's pyramid holds a visible point within the light's range. */
    boolean lights(ShadowLight light, int face) {
        return meetsInRange(light, sides(light, face));
    }

    /** Whether a box shadows a visible point that a face lights. */
    boolean shadows(Aabb box, ShadowLight light, int face) {
        List<Vector4d> planes = lampShadow(box, LightOracle.vector(light.position()));
        planes.addAll(sides(light, face));
        return meetsInRange(light, planes);
    }

    static Ray clip(Ray ray, Plane plane) {
        Vector4d inward = new Vector4d(plane.normalX(), plane.normalY(), plane.normalZ(), plane.offset());
        return clip(ray, List.of(inward), ray.from(), ray.to());
    }

    static Vector3d pointOn(Ray ray, double depth) {
        return new Vector3d(ray.origin()).fma(depth, ray.direction());
    }

    private boolean meetsInRange(ShadowLight light, List<Vector4d> planes) {
        Vector3d apex = LightOracle.vector(light.position());
        return rays.stream()
                .map(ray -> clip(ray, planes, ray.from(), ray.to()))
                .anyMatch(part -> part.from() <= part.to() && distance(part, apex) <= light.range());
    }

    private static List<Vector4d> sides(ShadowLight light, int face) {
        Vector3d apex = LightOracle.vector(light.position());
        return sides(LightOracle.faceAtOrigin(light, face).translate(-apex.x, -apex.y, -apex.z));
    }

    private static List<Vector4d> sides(Matrix4d map) {
        List<Vector4d> sides = new ArrayList<>();
        for (int side = Matrix4d.PLANE_NX; side <= Matrix4d.PLANE_PY; side++) {
            sides.add(map.frustumPlane(side, new Vector4d()));
        }
        return sides;
    }

    private static List<Vector4d> sunShadow(Aabb box, double grown, Vector3d light) {
        float[] bounds = Fixtures.bounds(box);
        List<Vector3d> inward = new ArrayList<>();
        for (int side = 0; side < 6; side++) {
            Vector3d normal = new Vector3d().setComponent(side / 2, side % 2 == 0 ? 1 : -1);
            inward.add(normal.cross(light, new Vector3d()));
            if (normal.dot(light) >= 0) {
                inward.add(normal);
            }
        }
        List<Vector4d> planes = new ArrayList<>();
        for (Vector3d normal : inward) {
            double least = 0;
            for (int axis = 0; axis < 3; axis++) {
                double n = normal.get(axis);
                least += Math.min(n * (bounds[axis] - grown), n * (bounds[axis + 3] + grown));
            }
            planes.add(new Vector4d(normal, -least));
        }
        return planes;
    }

    /** Each side that the lamp is outside, and each plane through the lamp and an edge that has the whole box in front. */
    private static List<Vector4d> lampShadow(Aabb box, Vector3d lamp) {
        List<Vector4d> planes = new ArrayList<>();
        List<Vector3d> corners = LightOracle.corners(box, lamp);
        for (int side = 0; side < 6; side++) {
            Vector3d axis = new Vector3d().setComponent(side / 2, side % 2 == 0 ? 1 : -1);
            double gap = corners.stream().mapToDouble(axis::dot).min().orElseThrow();
            if (gap > 0) {
                planes.add(new Vector4d(axis, -axis.dot(lamp) - gap));
            }
            for (Vector3d corner : corners) {
                Vector3d normal = axis.cross(corner, new Vector3d());
                if (corners.stream().allMatch(other -> normal.dot(other) >= -1e-12)) {
                    planes.add(new Vector4d(normal, -normal.dot(lamp)));
                }
            }
        }
        return planes;
    }

    private static double distance(Ray part, Vector3d point) {
        double nearest = new Vector3d(point).sub(part.origin()).dot(part.direction())
                / part.direction().lengthSquared();
        return pointOn(part, Math.max(part.from(), Math.min(nearest, part.to())))
                .distance(point);
    }

    /** The result ends before it begins if nothing is left. */
    private static Ray clip(Ray ray, List<Vector4d> planes, double near, double far) {
        double from = Math.max(ray.from(), near);
        double to = Math.min(ray.to(), far);
        for (Vector4d plane : planes) {
            double height = ray.origin().dot(plane.x, plane.y, plane.z) + plane.w;
            double climb = ray.direction().dot(plane.x, plane.y, plane.z);
            if (climb > 0) {
                from = Math.max(from, -height / climb);
            } else if (climb < 0) {
                to = Math.min(to, -height / climb);
            } else if (height < 0) {
                to = Double.NEGATIVE_INFINITY;
            }
        }
        return new Ray(ray.origin(), ray.direction(), from, to);
    }
}
