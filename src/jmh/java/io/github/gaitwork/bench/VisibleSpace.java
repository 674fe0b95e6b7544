package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.ShadowLight;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * The oracle for shadow occlusion: the ray through each pixel's centre, as far as its first occluder, against a shadow
 * volume or a face's pyramid. It works in view space, in double, and shares no code with the library.
 */
final class VisibleSpace {
    private final RayDepths depths;
    private final Matrix4d view;
    private final Matrix4d planesToView;

    VisibleSpace(RayDepths depths, Mat4 view) {
        this.depths = depths;
        this.view = matrix(view);
        planesToView = matrix(view).invert().transpose();
    }

    static Matrix4d matrix(Mat4 matrix) {
        return new Matrix4d().set(matrix.toColumnMajor());
    }

    /** Whether a box holds a visible point. One that is an occluder's own surface counts, so the box grows a little. */
    boolean shows(Aabb box) {
        List<Vector4d> planes = new ArrayList<>();
        for (int side = 0; side < 6; side++) {
            planes.add(touching(box, inward(side)).add(0, 0, 0, 1e-6));
        }
        return reaches(planes, ShadowWorld.NEAR, Double.POSITIVE_INFINITY, (x, y, from, to) -> true);
    }

    /** Whether a box shadows a visible point in a cascade's slice. */
    boolean isShadowedBy(Aabb box, Vec3 sunlight, Cascade cascade) {
        Vector3d light = new Vector3d(sunlight.x(), sunlight.y(), sunlight.z());
        List<Vector4d> planes = new ArrayList<>();
        for (int side = 0; side < 6; side++) {
            Vector3d inward = inward(side);
            planes.add(touching(box, inward.cross(light, new Vector3d())));
            if (inward.dot(light) >= 0) {
                planes.add(touching(box, inward));
            }
        }
        return reaches(planes, cascade.near(), cascade.far(), (x, y, from, to) -> true);
    }

    /** Whether a face's pyramid holds a visible point within the light's range. */
    boolean isLitBy(ShadowLight light, int face) {
        return reachesInFace(new ArrayList<>(), light, face);
    }

    /** Whether a box shadows such a point. Its outline is those of its edges that have all of it on one side. */
    boolean isShadowedBy(Aabb box, ShadowLight light, int face) {
        Vector3d lamp = new Vector3d(
                light.position().x(), light.position().y(), light.position().z());
        Vector4d lampInView = view.transform(new Vector4d(lamp, 1));
        List<Vector4d> planes = new ArrayList<>();
        for (int side = 0; side < 6; side++) {
            Vector4d plane = touching(box, inward(side));
            if (plane.dot(lampInView) < 0) {
                planes.add(plane);
            }
            for (int corner = 0; corner < 8; corner++) {
                if (((corner >> (side / 2)) & 1) != 0) {
                    continue;
                }
                Vector3d normal = new Vector3d(
                                (corner & 1) == 0 ? box.minX() : box.maxX(),
                                (corner & 2) == 0 ? box.minY() : box.maxY(),
                                (corner & 4) == 0 ? box.minZ() : box.maxZ())
                        .sub(lamp)
                        .cross(inward(side));
                Vector4d outline = touching(box, normal);
                if (Math.abs(outline.dot(lampInView)) < 1e-9) {
                    planes.add(outline);
                }
            }
        }
        return reachesInFace(planes, light, face);
    }

    private static Vector3d inward(int side) {
        return new Vector3d().setComponent(side / 2, side % 2 == 0 ? 1 : -1);
    }

    private boolean reachesInFace(List<Vector4d> planes, ShadowLight light, int face) {
        Matrix4d map = matrix(light.viewProjection(face, light.range() / 1000, DepthRange.MINUS_ONE_TO_ONE));
        for (int side = Matrix4d.PLANE_NX; side <= Matrix4d.PLANE_PZ; side++) {
            planes.add(planesToView.transform(map.frustumPlane(side, new Vector4d())));
        }
        Vec3 at = light.position();
        Vector3d apex = view.transformPosition(new Vector3d(at.x(), at.y(), at.z()));
        return reaches(planes, ShadowWorld.NEAR, Double.POSITIVE_INFINITY, (x, y, from, to) -> {
            double nearest = Math.max(from, Math.min(apex.dot(x, y, -1) / (x * x + y * y + 1), to));
            return apex.distance(x * nearest, y * nearest, -nearest) <= light.range();
        });
    }

    /** The plane with this inward normal that just has the whole box before it. */
    private Vector4d touching(Aabb box, Vector3d normal) {
        double least = Math.min(normal.x * box.minX(), normal.x * box.maxX())
                + Math.min(normal.y * box.minY(), normal.y * box.maxY())
                + Math.min(normal.z * box.minZ(), normal.z * box.maxZ());
        return planesToView.transform(new Vector4d(normal, -least));
    }

    /** A question about the stretch between two depths of the ray through (x, y, -1). */
    private interface Stretch {
        boolean counts(double x, double y, double from, double to);
    }

    private boolean reaches(List<Vector4d> planes, double near, double far, Stretch stretch) {
        return reaches(planes, near, far, stretch, depths.levels() - 1, 0, 0);
    }

    /** Clips a square of rays at once, taking for each plane the ray that it favours. That is exact for one pixel. */
    private boolean reaches(List<Vector4d> planes, double near, double far, Stretch stretch, int level, int x, int y) {
        double left = depths.rayX(x << level);
        double right = depths.rayX(((x + 1) << level) - 1);
        double bottom = depths.rayY(y << level);
        double top = depths.rayY(((y + 1) << level) - 1);
        double from = near;
        double to = Math.min(far, depths.farthest(level, x, y));
        for (Vector4d plane : planes) {
            double climb = plane.x * (plane.x > 0 ? right : left) + plane.y * (plane.y > 0 ? top : bottom) - plane.z;
            if (climb > 0) {
                from = Math.max(from, -plane.w / climb);
            } else if (plane.w < 0) {
                return false;
            } else if (climb < 0) {
                to = Math.min(to, -plane.w / climb);
            }
        }
        if (from > to || level == 0) {
            return from <= to && stretch.counts(left, bottom, from, to);
        }
        for (int part = 0; part < 4; part++) {
            if (reaches(planes, from, to, stretch, level - 1, 2 * x + part % 2, 2 * y + part / 2)) {
                return true;
            }
        }
        return false;
    }
}
