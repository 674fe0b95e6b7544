package io.github.gaitwork.samples.engines;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.utils.GdxNativesLoader;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.samples.engines.Comparison.Box;
import io.github.gaitwork.samples.engines.Comparison.Cullers;
import io.github.gaitwork.samples.engines.Comparison.Pose;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class LibGdxTest {
    static Frustum frustum(Camera camera) {
        return Frustum.fromMatrix(Mat4.fromColumnMajor(camera.combined.val), DepthRange.MINUS_ONE_TO_ONE);
    }

    static Aabb bounds(BoundingBox local, Matrix4 transform) {
        return new Aabb(local.min.x, local.min.y, local.min.z, local.max.x, local.max.y, local.max.z)
                .transform(Mat4.fromColumnMajor(transform.val));
    }

    @BeforeAll
    static void loadNatives() {
        GdxNativesLoader.load();
    }

    @Test
    void keepsWhatBoundsInFrustumKeeps() {
        Comparison.of(pose -> {
                    Camera camera = camera(pose);
                    Frustum frustum = frustum(camera);
                    return new Cullers(
                            box -> frustum.intersects(bounds(local(box), transform(box))),
                            box -> camera.frustum.boundsInFrustum(local(box).mul(transform(box))));
                })
                .assertAgreement();
    }

    private static Camera camera(Pose pose) {
        Camera camera =
                pose.orthographic() ? new OrthographicCamera(64, 36) : new PerspectiveCamera(pose.degrees(), 64, 36);
        camera.position.set(vector(pose.eye()));
        camera.lookAt(vector(pose.direction()).add(camera.position));
        camera.near = pose.near();
        camera.far = pose.far();
        camera.update();
        return camera;
    }

    private static BoundingBox local(Box box) {
        return new BoundingBox(vector(box.half()).scl(-1), vector(box.half()));
    }

    /** Turned and mirrored too, as a model instance may be. */
    private static Matrix4 transform(Box box) {
        return new Matrix4()
                .translate(vector(box.center()))
                .rotate(1, 2, 3, 10 * box.center().x)
                .scale(1, -1, 2);
    }

    private static Vector3 vector(Vector3f v) {
        return new Vector3(v.x, v.y, v.z);
    }
}
