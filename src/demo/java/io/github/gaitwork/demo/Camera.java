package io.github.gaitwork.demo;

import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.ShadowLight;
import io.github.gaitwork.culling.Vec3;
import java.util.List;

/** A lens and sun shadows that suit the size of a world, carried along its route. */
final class Camera {
    static final Vec3 SUNLIGHT = new Vec3(0.7f, -0.6f, 0.4f);
    static final DepthRange DEPTH = DepthRange.MINUS_ONE_TO_ONE;

    /** The screen, in pixels. */
    static final int WIDTH = 1280;

    static final int HEIGHT = 720;

    private static final float FOV_Y = (float) Math.toRadians(50);
    private static final float ASPECT = (float) WIDTH / HEIGHT;

    /** The half-width of the view at a depth of 1. */
    static final double SPREAD = Math.tan(FOV_Y / 2) * ASPECT;

    /** As in most games, only the lights near the eye cast shadows. In metres. */
    private static final float LIGHT_DISTANCE = 110;

    /** The heading is in radians from +X towards +Z. */
    record Pose(Vec3 eye, double heading, CullingCamera camera, List<ShadowLight> lights) {}

    final Extent extent;
    final float near;
    final float far;
    final ShadowCascades shadows;
    private final Mat4 projection;
    private final World world;

    Camera(World world) {
        this.world = world;
        extent = Extent.of(world.objects());
        far = extent.size() / 2;
        near = far / 500;
        projection = Mat4.perspective(FOV_Y, ASPECT, near, far, DEPTH);
        shadows = ShadowCascades.builder().distance(far * 0.7f).splitBlend(0.5f).build();
    }

    Pose pose(double lap) {
        Vec3 eye = world.route().eye(lap);
        double heading = world.route().heading(lap);
        Vec3 target = new Vec3(
                (float) (eye.x() + far * Math.cos(heading)), eye.y(), (float) (eye.z() + far * Math.sin(heading)));
        Mat4 view = Mat4.lookAt(eye, target, new Vec3(0, 1, 0));
        return new Pose(eye, heading, CullingCamera.of(view, projection, DEPTH, WIDTH, HEIGHT), lightsNear(eye));
    }

    private List<ShadowLight> lightsNear(Vec3 eye) {
        return world.lights().stream()
                .filter(light -> Math.hypot(
                                light.position().x() - eye.x(), light.position().z() - eye.z())
                        < LIGHT_DISTANCE)
                .toList();
    }
}
