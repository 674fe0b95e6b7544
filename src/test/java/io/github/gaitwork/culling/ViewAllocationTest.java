package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.Allocations;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The limit holds in the interpreter too, since a phone's runtime removes few allocations. */
class ViewAllocationTest {
    private final ShadowCascades shadows =
            ShadowCascades.builder().overlap(0.1f).build();

    /** The number of planes, and so the garbage, depends on how the sun meets the camera. */
    @Test
    void aViewWithFourCascadesTakesAtMostFiveKilobytesUnderAnySun() {
        Random random = new Random(3);
        float[] projection =
                Mat4.perspective(1, 16 / 9f, 0.1f, 500, ZERO_TO_ONE).toColumnMajor();
        CullingView[] built = new CullingView[1];
        for (int i = 0; i < 100; i++) {
            float[] view = RandomCamera.pose(random, 100).toColumnMajor();
            Vec3 sun = Fixtures.point(random, 1);
            assertThat(Allocations.whenWarm(() -> built[0] = build(view, projection, sun)))
                    .isLessThanOrEqualTo(5000);
        }
    }

    private CullingView build(float[] viewFloats, float[] projectionFloats, Vec3 sun) {
        Mat4 view = Mat4.fromColumnMajor(viewFloats);
        Mat4 projection = Mat4.fromColumnMajor(projectionFloats);
        Frustum camera = Frustum.fromMatrix(projection.multiply(view), ZERO_TO_ONE);
        List<Cascade> cascades = shadows.fit(view, projection, ZERO_TO_ONE, sun);
        return CullingView.ofCascades(camera, cascades).withEye(Fixtures.ORIGIN);
    }
}
