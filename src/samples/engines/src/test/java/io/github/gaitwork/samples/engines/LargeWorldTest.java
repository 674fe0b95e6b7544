package io.github.gaitwork.samples.engines;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.samples.engines.Comparison.Cullers;
import java.util.function.UnaryOperator;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

/** Plays 30 million units out, where floats are 2 apart. JOML's double matrices are the judge. */
class LargeWorldTest {
    static Frustum frustum(Matrix4dc viewProjection, Vector3dc origin) {
        float[] columns = viewProjection.translate(origin, new Matrix4d()).get(new float[16]);
        return Frustum.fromMatrix(Mat4.fromColumnMajor(columns), DepthRange.MINUS_ONE_TO_ONE);
    }

    static Aabb bounds(Vector3dc min, Vector3dc max, Vector3dc origin) {
        return Aabb.of(relative(min, origin), relative(max, origin));
    }

    static Vec3 relative(Vector3dc point, Vector3dc origin) {
        return new Vec3(
                (float) (point.x() - origin.x()), (float) (point.y() - origin.y()), (float) (point.z() - origin.z()));
    }

    @Test
    void theEyeAsOriginKeepsWhatDoublesKeep() {
        compare(eye -> eye).assertAgreement();
    }

    @Test
    void soDoesAnOriginAThousandUnitsAway() {
        compare(eye -> eye.add(600, 0, -800, new Vector3d())).assertAgreement();
    }

    @Test
    void worldCoordinatesCullVisibleBoxes() {
        assertThat(compare(eye -> new Vector3d()).wronglyCulled()).isPositive();
    }

    private static Comparison compare(UnaryOperator<Vector3dc> originForEye) {
        return Comparison.of(pose -> {
            Vector3d eye = farOut(pose.eye());
            Matrix4d viewProjection = new Matrix4d(JomlTest.projection(pose, false))
                    .lookAt(eye, eye.add(pose.direction(), new Vector3d()), new Vector3d(0, 1, 0));
            Vector3dc origin = originForEye.apply(eye);
            Frustum frustum = frustum(viewProjection, origin);
            return new Cullers(box -> frustum.intersects(bounds(farOut(box.min()), farOut(box.max()), origin)), box -> {
                Vector3d min = farOut(box.min());
                Vector3d max = farOut(box.max());
                return viewProjection.testAab(min.x, min.y, min.z, max.x, max.y, max.z);
            });
        });
    }

    private static Vector3d farOut(Vector3fc offset) {
        return new Vector3d(30_000_000, 64, -30_000_000).add(offset);
    }
}
