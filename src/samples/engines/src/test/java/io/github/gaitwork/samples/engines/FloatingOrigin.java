package io.github.gaitwork.samples.engines;

import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Vec3;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

final class FloatingOrigin {
    private final Vector3d origin = new Vector3d();
    private final Matrix4d relative = new Matrix4d();
    private final float[] columns = new float[16];

    void follow(Vector3dc eye, CullingScene scene) {
        if (eye.distance(origin) < 1_000) {
            return;
        }
        Vector3d step = eye.sub(origin, new Vector3d());
        Vec3 shift = new Vec3((float) step.x, (float) step.y, (float) step.z);
        origin.add(shift.x(), shift.y(), shift.z());
        scene.shiftOrigin(shift);
    }

    float[] model(Matrix4dc world) { // for scene.move; the next call overwrites it
        return relative.translation(-origin.x, -origin.y, -origin.z).mul(world).get(columns);
    }

    Mat4 viewMatrix(Matrix4dc worldView) {
        return Mat4.fromColumnMajor(worldView.translate(origin, relative).get(columns));
    }
}
