package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.Allocations;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
    private @Nullable Plane clipPlane;
    private int frames;

    /** The number of planes, and so the garbage, depends on how the sun meets the camera. A moving sun adds some. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWholeFrameTakesAtMostFiveKilobytesUnderAnyMovingSun(boolean clipped) {
        clipPlane = clipped ? new Plane(0, 1, 0, 30) : null;
        IntStream.range(0, 300).forEach(id -> scene.put(id, Fixtures.box(random, 50, 2), true));
        OcclusionFixtures.putOccluder(scene, 300, OcclusionFixtures.WALL);
        IntStream.range(0, 40).forEach(i -> scene.update());
        long most = 0;
        for (int i = 0; i < 60; i++) {
            float[] view = RandomCamera.pose(random, 20).toColumnMajor();
            Vec3 sun = Fixtures.point(random, 1);
            most = Math.max(
                    most,
                    Allocations.whenWarm(
                            () -> frame(view, new Vec3(sun.x() + frames++ % 2 * 1e-4f, sun.y(), sun.z()))));
        }
        assertThat(most).isLessThanOrEqualTo(5000);
    }

    private void frame(float[] view, Vec3 sun) {
        CullingCamera camera =
                CullingCamera.of(Mat4.fromColumnMajor(view), Mat4.fromColumnMajor(projection), ZERO_TO_ONE, 320, 180);
        scene.cull(
                CullingView.of(clipPlane == null ? camera : camera.withClipPlane(clipPlane))
                        .withSun(sun, shadows)
                        .withLights(lights)
                        .withShadowOcclusion(true),
                lists);
    }
}
