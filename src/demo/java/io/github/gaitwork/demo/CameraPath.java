package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** One lap through a scene of any size and place, with a level camera that pans between the middle and the way ahead. */
final class CameraPath {
    static final Vec3 SUNLIGHT = new Vec3(0.7f, -0.6f, 0.4f);

    private static final float FOV_Y = (float) Math.toRadians(40);
    private static final float ASPECT = 16f / 9;
    private static final DepthRange DEPTH = DepthRange.MINUS_ONE_TO_ONE;

    /** The half-width of the view at a depth of 1. */
    static final double SPREAD = Math.tan(FOV_Y / 2) * ASPECT;

    /** The heading is in radians from +X towards +Z. */
    record Pose(Vec3 eye, double heading, List<Cascade> cascades, CullingView view) {}

    /** Where nearly all the objects are. A sky box or a stray would make the full bounds mostly empty space. */
    final Aabb core;

    final float size;
    final float far;
    private final float eyeHeight;
    private final Mat4 projection;
    private final ShadowCascades shadows;

    CameraPath(List<SceneObject> objects) {
        core = new Aabb(
                quantile(objects, Aabb::minX, 0.01),
                quantile(objects, Aabb::minY, 0.01),
                quantile(objects, Aabb::minZ, 0.01),
                quantile(objects, Aabb::maxX, 0.99),
                quantile(objects, Aabb::maxY, 0.99),
                quantile(objects, Aabb::maxZ, 0.99));
        eyeHeight = quantile(objects, box -> (box.minY() + box.maxY()) / 2, 0.5);
        // A scene that is one point, or too small for the floats at its place, still needs room for a camera.
        float least = Math.max(1e-3f, (Math.abs(core.maxX()) + Math.abs(eyeHeight) + Math.abs(core.maxZ())) / 1000);
        size = Math.max(least, Math.max(core.maxX() - core.minX(), core.maxZ() - core.minZ()));
        far = size / 2;
        projection = Mat4.perspective(FOV_Y, ASPECT, far / 500, far, DEPTH);
        shadows = ShadowCascades.builder().distance(far * 0.7f).splitBlend(0.5f).build();
    }

    /** The lap runs from 0 to 1. */
    Vec3 eye(double lap) {
        double angle = 2 * Math.PI * lap;
        return new Vec3((float) ((core.minX() + core.maxX()) / 2 + Math.cos(angle) * size / 4), eyeHeight, (float)
                ((core.minZ() + core.maxZ()) / 2 + Math.sin(angle) * size / 4));
    }

    Pose pose(double lap) {
        Vec3 eye = eye(lap);
        double heading = 2 * Math.PI * lap + Math.toRadians(160 - 50 * Math.sin(6 * Math.PI * lap));
        Vec3 target = new Vec3(
                (float) (eye.x() + far * Math.cos(heading)), eye.y(), (float) (eye.z() + far * Math.sin(heading)));
        Mat4 view = Mat4.lookAt(eye, target, new Vec3(0, 1, 0));
        List<Cascade> cascades = shadows.fit(view, projection, DEPTH, SUNLIGHT);
        Frustum camera = Frustum.fromMatrix(projection.multiply(view), DEPTH);
        return new Pose(eye, heading, cascades, CullingView.ofCascades(camera, cascades));
    }

    private static float quantile(List<SceneObject> objects, ToDoubleFunction<Aabb> measure, double fraction) {
        double[] sorted = objects.stream()
                .map(SceneObject::bounds)
                .mapToDouble(measure)
                .sorted()
                .toArray();
        return (float) sorted[(int) Math.round(fraction * (sorted.length - 1))];
    }
}
