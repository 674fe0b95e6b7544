package io.github.gaitwork.samples.teavm;

import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Plane;
import io.github.gaitwork.culling.Vec3;
import java.util.List;

/** Every kind of camera in turn. The screen is small, since JavaScript's long is slow. */
final class Cameras {
    private static final List<DepthRange> DEPTHS = List.of(DepthRange.values());

    private Cameras() {}

    /** Sixty frames in a row hold each depth range under both projections, with and without a clip plane. */
    static CullingCamera onFrame(int frame, Vec3 eye, Vec3 target) {
        DepthRange depth = DEPTHS.get(frame % DEPTHS.size());
        Mat4 projection = frame % 5 == 0
                ? Mat4.orthographic(-48, 48, -27, 27, -10, 200, depth)
                : Mat4.perspective(1, 1.75f, 0.25f, 200, depth);
        CullingCamera camera =
                CullingCamera.of(Mat4.lookAt(eye, target, new Vec3(0, 1, 0)), projection, depth, 160, 90);
        return frame % 3 == 0 ? camera.withClipPlane(mirror(eye, target)) : camera;
    }

    /** Upright, an eighth of the way to the target, with the eye behind it. */
    private static Plane mirror(Vec3 eye, Vec3 target) {
        float x = target.x() - eye.x();
        float z = target.z() - eye.z();
        double offset = -x * (eye.x() + x / 8.0) - z * (eye.z() + z / 8.0);
        return new Plane(x, 0, z, Rounding.round((float) offset));
    }
}
