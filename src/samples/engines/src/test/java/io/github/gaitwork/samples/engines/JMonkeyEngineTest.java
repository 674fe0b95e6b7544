package io.github.gaitwork.samples.engines;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.bounding.BoundingBox;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.samples.engines.Comparison.Box;
import io.github.gaitwork.samples.engines.Comparison.Cullers;
import io.github.gaitwork.samples.engines.Comparison.Pose;
import java.util.function.Function;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class JMonkeyEngineTest {
    static Frustum frustum(Camera camera) {
        float[] rows = new float[16];
        camera.getViewProjectionMatrix().get(rows);
        return Frustum.fromMatrix(Mat4.fromRowMajor(rows), DepthRange.MINUS_ONE_TO_ONE);
    }

    static Aabb bounds(BoundingBox world) {
        Vector3f center = world.getCenter();
        return Aabb.fromCenterAndHalfSize(
                new Vec3(center.x, center.y, center.z),
                new Vec3(world.getXExtent(), world.getYExtent(), world.getZExtent()));
    }

    @Test
    void keepsWhatContainsKeeps() {
        compare(JMonkeyEngineTest::frustum).assertAgreement();
    }

    @Test
    void readingTheRowsAsColumnsCullsVisibleBoxes() {
        Comparison transposed = compare(camera -> {
            float[] rows = new float[16];
            camera.getViewProjectionMatrix().get(rows);
            return Frustum.fromMatrix(Mat4.fromColumnMajor(rows), DepthRange.MINUS_ONE_TO_ONE);
        });
        assertThat(transposed.wronglyCulled()).isPositive();
    }

    private static Comparison compare(Function<Camera, Frustum> recipe) {
        return Comparison.of(pose -> {
            Camera camera = camera(pose);
            Frustum frustum = recipe.apply(camera);
            return new Cullers(box -> frustum.intersects(bounds(volume(box))), box -> {
                // Otherwise it skips the planes that held the previous box.
                camera.setPlaneState(0);
                return camera.contains(volume(box)) != Camera.FrustumIntersect.Outside;
            });
        });
    }

    private static Camera camera(Pose pose) {
        Camera camera = new Camera(64, 36);
        if (pose.orthographic()) {
            camera.setParallelProjection(true);
            camera.setFrustum(pose.near(), pose.far(), -32, 32, 18, -18);
        } else {
            camera.setFrustumPerspective(pose.degrees(), 16f / 9, pose.near(), pose.far());
        }
        camera.setLocation(vector(pose.eye()));
        camera.lookAtDirection(vector(pose.direction()), Vector3f.UNIT_Y);
        return camera;
    }

    private static BoundingBox volume(Box box) {
        return new BoundingBox(vector(box.center()), box.half().x, box.half().y, box.half().z);
    }

    private static Vector3f vector(Vector3fc v) {
        return new Vector3f(v.x(), v.y(), v.z());
    }
}
