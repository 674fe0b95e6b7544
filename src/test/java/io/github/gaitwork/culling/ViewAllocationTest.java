package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.Allocations;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The limit holds in the interpreter too, since a phone's runtime removes few allocations. */
class ViewAllocationTest {
    private final Random random = new Random(3);
    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final ShadowCascades shadows =
            ShadowCascades.builder().overlap(0.1f).build();
    private final float[] projection =
            Mat4.perspective(1, 16 / 9f, 0.1f, 500, ZERO_TO_ONE).toColumnMajor();
    private final List<ShadowLight> lights = IntStream.range(0, 32)
            .mapToObj(i -> ShadowLight.point(Fixtures.point(random, 40), 10))
            .toList();

    /** The number of planes, and so the garbage, depends on how the sun meets the camera. */
    @Test
    void aWholeFrameTakesAtMostFiveKilobytesUnderAnySun() {
        IntStream.range(0, 2000).forEach(id -> scene.put(id, Fixtures.box(random, 100, 2), true));
        OcclusionFixtures.putOccluder(scene, 2000, OcclusionFixtures.WALL);
        IntStream.range(0, 40).forEach(i -> scene.update());
        long most = 0;
        for (int i = 0; i < 100; i++) {
            float[] view = RandomCamera.pose(random, 20).toColumnMajor();
            Vec3 sun = Fixtures.point(random, 1);
            most = Math.max(most, Allocations.whenWarm(() -> frame(view, sun)));
        }
        assertThat(most).isLessThanOrEqualTo(5000);
    }

    private void frame(float[] view, Vec3 sun) {
        CullingCamera camera =
                CullingCamera.of(Mat4.fromColumnMajor(view), Mat4.fromColumnMajor(projection), ZERO_TO_ONE, 320, 180);
        scene.cull(
                CullingView.of(camera).withSun(sun, shadows).withLights(lights).withShadowOcclusion(true), lists);
    }
}
