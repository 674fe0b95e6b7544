package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.OccluderSet;
import io.github.gaitwork.culling.OcclusionBuffer;
import io.github.gaitwork.culling.Vec3;
import java.util.List;

/** Finds where a camera can stand among occluders. An occlusion buffer of one pixel serves as a ray cast. */
final class Floors {
    private final OccluderSet occluders = new OccluderSet();
    private final OcclusionBuffer ray = new OcclusionBuffer();
    private final Aabb bounds;
    private final float eyeHeight;

    Floors(List<Occluder> walls, float eyeHeight) {
        this.eyeHeight = eyeHeight;
        walls.forEach(wall -> occluders.put(occluders.size(), wall, Mat4.IDENTITY));
        bounds = walls.stream().map(Occluder::bounds).reduce(Aabb.EMPTY, Aabb::union);
    }

    /**
     * Rises from a point to the ceiling or the sky, and drops from there to eye height above the floor. Faces show only
     * from their front, so a point in a room stays in it, and one in a wall or under a hill comes out on top. A point
     * with no floor is left where it is.
     */
    Vec3 stand(Vec3 point) {
        if (bounds.isEmpty()) {
            return point;
        }
        float toSky = Math.max(0, bounds.maxY() - point.y()) + 2 * eyeHeight;
        // Stopping short keeps the drop from beginning on the floor above a thin ceiling.
        float top = point.y() + Math.min(toSky, 0.9f * cast(point, toSky));
        float drop = cast(new Vec3(point.x(), top, point.z()), Math.min(0, bounds.minY() - top) - eyeHeight);
        return Float.isFinite(drop) ? new Vec3(point.x(), top - drop + Math.min(eyeHeight, drop), point.z()) : point;
    }

    /** The distance to the first face within {@code rise}, which is negative to look down, or infinity. */
    private float cast(Vec3 from, float rise) {
        float radius = eyeHeight / 100;
        Mat4 view = Mat4.lookAt(new Vec3(0, 0, 0), new Vec3(0, rise, 0), new Vec3(0, 0, 1))
                .multiply(Mat4.translation(new Vec3(-from.x(), -from.y(), -from.z())));
        Mat4 projection = Mat4.orthographic(-radius, radius, -radius, radius, 0, Math.abs(rise), Camera.DEPTH);
        ray.render(occluders, CullingCamera.of(view, projection, Camera.DEPTH, 1, 1));
        return ray.depthAt(0, 0);
    }
}
