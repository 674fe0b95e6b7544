package io.github.gaitwork.samples.engines;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.samples.engines.Comparison.Box;
import io.github.gaitwork.samples.engines.Comparison.Cullers;
import io.github.gaitwork.samples.engines.Comparison.Pose;
import java.util.function.Predicate;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class JomlTest {
    private static final Vector3fc MIN = new Vector3f(-1, -1, -1);
    private static final Vector3fc MAX = new Vector3f(1, 1, 1);

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final float[] columns = new float[16];

    void move(int id, Aabb local, Matrix4fc model) {
        scene.move(id, local, model.get(columns), 0);
    }

    void cull(Matrix4fc viewMatrix, Matrix4fc projection, DepthRange depth, int width, int height) {
        CullingCamera camera = CullingCamera.of(matrix(viewMatrix), matrix(projection), depth, width, height);
        scene.cull(CullingView.of(camera), lists);
    }

    static Mat4 matrix(Matrix4fc matrix) {
        return Mat4.fromColumnMajor(matrix.get(new float[16]));
    }

    static Aabb bounds(Vector3fc min, Vector3fc max) {
        return new Aabb(min.x(), min.y(), min.z(), max.x(), max.y(), max.z());
    }

    @Test
    void movingMakesNoGarbage() {
        Aabb local = bounds(MIN, MAX);
        Matrix4f model = new Matrix4f();
        scene.put(0, local, true);
        assertThat(Garbage.bytesPerCall(i -> move(0, local, model.translation(i, 0, 0))))
                .isZero();
        assertThat(Garbage.bytesPerCall(i -> scene.move(0, local.transform(matrix(model)))))
                .isPositive();
    }

    @Test
    void keepsWhatTestAabKeeps() {
        compare(false, DepthRange.MINUS_ONE_TO_ONE).assertAgreement();
    }

    @Test
    void keepsTheSameWithDepthFromZeroToOne() {
        compare(true, DepthRange.ZERO_TO_ONE).assertAgreement();
    }

    @Test
    void theWrongDepthRangeCullsVisibleBoxes() {
        assertThat(compare(false, DepthRange.ZERO_TO_ONE).wronglyCulled()).isPositive();
    }

    /** FrustumIntersection knows only -1 to 1, so it always gets that form of the camera. */
    private Comparison compare(boolean builtZeroToOne, DepthRange declared) {
        scene.put(0, bounds(MIN, MAX), true);
        return Comparison.of(pose -> {
            Matrix4f view = view(pose);
            FrustumIntersection joml =
                    new FrustumIntersection(projection(pose, false).mul(view));
            Predicate<Box> recipe = box -> {
                move(0, bounds(MIN, MAX), model(box));
                cull(view, projection(pose, builtZeroToOne), declared, 64, 36);
                return lists.camera().size() == 1;
            };
            return new Cullers(recipe, box -> {
                Vector3f min = new Vector3f();
                Vector3f max = new Vector3f();
                model(box).transformAab(MIN, MAX, min, max);
                return joml.testAab(min, max);
            });
        });
    }

    private static Matrix4f model(Box box) {
        return new Matrix4f().translation(box.center()).rotateXYZ(box.center()).scale(box.half());
    }

    static Matrix4f projection(Pose pose, boolean zZeroToOne) {
        float fovY = (float) Math.toRadians(pose.degrees());
        return pose.orthographic()
                ? new Matrix4f().orthoSymmetric(64, 36, pose.near(), pose.far(), zZeroToOne)
                : new Matrix4f().perspective(fovY, 16f / 9, pose.near(), pose.far(), zZeroToOne);
    }

    private static Matrix4f view(Pose pose) {
        Vector3f target = pose.eye().add(pose.direction(), new Vector3f());
        return new Matrix4f().lookAt(pose.eye(), target, new Vector3f(0, 1, 0));
    }
}
