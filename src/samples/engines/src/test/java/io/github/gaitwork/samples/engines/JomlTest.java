package io.github.gaitwork.samples.engines;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.samples.engines.Comparison.Cullers;
import io.github.gaitwork.samples.engines.Comparison.Pose;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

class JomlTest {
    static Frustum frustum(Matrix4fc viewProjection, boolean zZeroToOne) {
        DepthRange depth = zZeroToOne ? DepthRange.ZERO_TO_ONE : DepthRange.MINUS_ONE_TO_ONE;
        return Frustum.fromMatrix(Mat4.fromColumnMajor(viewProjection.get(new float[16])), depth);
    }

    static Aabb bounds(Vector3fc min, Vector3fc max) {
        return new Aabb(min.x(), min.y(), min.z(), max.x(), max.y(), max.z());
    }

    @Test
    void keepsWhatTestAabKeeps() {
        compare(false, false).assertAgreement();
    }

    @Test
    void keepsTheSameWithDepthFromZeroToOne() {
        compare(true, true).assertAgreement();
    }

    @Test
    void theWrongDepthRangeCullsVisibleBoxes() {
        assertThat(compare(false, true).wronglyCulled()).isPositive();
    }

    /** FrustumIntersection knows only -1 to 1, so it always gets that form of the camera. */
    private static Comparison compare(boolean builtZeroToOne, boolean declaredZeroToOne) {
        return Comparison.of(pose -> {
            Frustum frustum = frustum(viewProjection(pose, builtZeroToOne), declaredZeroToOne);
            FrustumIntersection joml = new FrustumIntersection(viewProjection(pose, false));
            return new Cullers(
                    box -> frustum.intersects(bounds(box.min(), box.max())), box -> joml.testAab(box.min(), box.max()));
        });
    }

    static Matrix4f projection(Pose pose, boolean zZeroToOne) {
        float fovY = (float) Math.toRadians(pose.degrees());
        return pose.orthographic()
                ? new Matrix4f().orthoSymmetric(64, 36, pose.near(), pose.far(), zZeroToOne)
                : new Matrix4f().perspective(fovY, 16f / 9, pose.near(), pose.far(), zZeroToOne);
    }

    private static Matrix4f viewProjection(Pose pose, boolean zZeroToOne) {
        Vector3f target = pose.eye().add(pose.direction(), new Vector3f());
        return projection(pose, zZeroToOne).lookAt(pose.eye(), target, new Vector3f(0, 1, 0));
    }
}
