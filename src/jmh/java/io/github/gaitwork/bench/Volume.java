package io.github.gaitwork.bench;

import com.jme3.renderer.Camera;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** One camera or light box, in the form that each library culls with. The half-sizes are at the near plane. */
record Volume(
        Vector3f eye,
        Vector3f forward,
        Vector3f up,
        boolean orthographic,
        float halfWidth,
        float halfHeight,
        float near,
        float far) {

    /** How far a light's box is stretched towards the light: past the top of every scene here. */
    private static final float CASTER_REACH = 200;

    static Volume camera(Vector3f eye, Vector3f forward, float fovY, float near, float far) {
        float halfHeight = near * (float) Math.tan(fovY / 2);
        return new Volume(eye, forward, new Vector3f(0, 1, 0), false, halfHeight * 16 / 9, halfHeight, near, far);
    }

    /** The box that a cascade's map covers, which is what a six-plane culler tests casters against. */
    static Volume lightBox(Cascade cascade) {
        Matrix4f toWorld =
                new Matrix4f().set(cascade.viewProjection().toColumnMajor()).invertAffine();
        Vector3f up = toWorld.getColumn(1, new Vector3f());
        Vector3f forward = toWorld.getColumn(2, new Vector3f()).normalize();
        float half = up.length();
        Vector3f eye = toWorld.getTranslation(new Vector3f()).fma(-half - CASTER_REACH, forward);
        return new Volume(eye, forward, up.normalize(), true, half, half, 0, 2 * half + CASTER_REACH);
    }

    /** The same perspective camera, with its near plane moved. */
    Volume beginningAt(float depth) {
        return new Volume(eye, forward, up, false, halfWidth * depth / near, halfHeight * depth / near, depth, far);
    }

    Matrix4f view() {
        return new Matrix4f().lookAlong(forward, up).translate(-eye.x, -eye.y, -eye.z);
    }

    Matrix4f projection() {
        return orthographic
                ? new Matrix4f().ortho(-halfWidth, halfWidth, -halfHeight, halfHeight, near, far)
                : new Matrix4f().frustum(-halfWidth, halfWidth, -halfHeight, halfHeight, near, far);
    }

    static Mat4 toMat4(Matrix4f matrix) {
        return Mat4.fromColumnMajor(matrix.get(new float[16]));
    }

    Frustum gaitwork() {
        return Frustum.fromMatrix(toMat4(projection().mul(view())), DepthRange.MINUS_ONE_TO_ONE);
    }

    FrustumIntersection joml() {
        return new FrustumIntersection(projection().mul(view()), false);
    }

    /** Fills the planes in libGDX's own order, since its update method needs a native library. */
    com.badlogic.gdx.math.Frustum libgdx() {
        com.badlogic.gdx.math.Frustum frustum = new com.badlogic.gdx.math.Frustum();
        int[] nearFarLeftRightTopBottom = {4, 5, 0, 1, 3, 2};
        for (int i = 0; i < 6; i++) {
            Vector4f plane = projection().mul(view()).frustumPlane(nearFarLeftRightTopBottom[i], new Vector4f());
            frustum.planes[i].set(plane.x, plane.y, plane.z, plane.w);
        }
        return frustum;
    }

    Camera jme() {
        Camera camera = new Camera(16, 9);
        camera.setParallelProjection(orthographic);
        camera.setFrustum(near, far, -halfWidth, halfWidth, halfHeight, -halfHeight);
        camera.setLocation(toJme(eye));
        camera.lookAtDirection(toJme(forward), toJme(up));
        return camera;
    }

    private static com.jme3.math.Vector3f toJme(Vector3f v) {
        return new com.jme3.math.Vector3f(v.x, v.y, v.z);
    }
}
