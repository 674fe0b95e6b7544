package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.times;
import static io.github.gaitwork.culling.OcclusionFixtures.BEHIND_WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.WALL;
import static io.github.gaitwork.culling.OcclusionFixtures.at;
import static io.github.gaitwork.culling.OcclusionFixtures.depths;
import static io.github.gaitwork.culling.OcclusionFixtures.render;
import static io.github.gaitwork.culling.OcclusionFixtures.setOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.gaitwork.Allocations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OcclusionBufferTest {
    private final Random random = new Random(1);

    @Test
    void sizesRunUpTo16384() {
        OcclusionBuffer wide = render(setOf(WALL), 16_384, 1);
        assertThat(List.of(wide.width(), wide.height())).containsExactly(16_384, 1);
        assertThat(OcclusionFixtures.coveredPixels(wide)).isEqualTo(8192);
        assertThat(OcclusionFixtures.coveredPixels(render(setOf(WALL), 1, 16_384)))
                .isEqualTo(8192);
        assertRefused(() -> wide.depthAt(16_384, 0), "x is 16384", "[0, 16384)");
        assertRefused(() -> wide.depthAt(0, 1), "y is 1", "[0, 1)");
    }

    @Test
    void depthAtIsTheViewDepthWithYUp() {
        OccluderSet upperLeft = setOf(OcclusionFixtures.wall(-50, 0, 0, 50, -10));
        Mat4 orthographic = Mat4.orthographic(-10, 10, -10, 10, -5, 100, ZERO_TO_ONE);
        Mat4 eyeSetBack = PROJECTION.multiply(at(0, 0, -3));
        for (Mat4 projection : List.of(
                PROJECTION,
                orthographic,
                eyeSetBack,
                times(PROJECTION, 2),
                times(orthographic, 2),
                times(eyeSetBack, 2))) {
            OcclusionBuffer buffer = render(upperLeft, Mat4.IDENTITY, projection);
            assertThat(buffer.depthAt(255, 256)).isBetween(10f, 10.0001f);
            assertThat(buffer.depthAt(256, 256)).isEqualTo(INF);
            assertThat(buffer.depthAt(255, 255)).isEqualTo(INF);
        }
    }

    @Test
    void nullIsRefusedAndLeavesTheLastFrame() {
        OcclusionBuffer buffer = render(WALL);
        assertThatNullPointerException().isThrownBy(() -> buffer.render(new OccluderSet(), null));
        assertThatNullPointerException().isThrownBy(() -> buffer.render(null, Fixtures.camera()));
        assertThat(buffer.hides(BEHIND_WALL)).isTrue();
    }

    @Test
    void aFrameOwesNothingToEarlierOnes() {
        OccluderSet set = rubble(300);
        OcclusionBuffer reused = new OcclusionBuffer();
        for (int frame = 0; frame < 30; frame++) {
            assertThat(picture(set, frame, reused)).isEqualTo(picture(set, frame, new OcclusionBuffer()));
        }
    }

    @Test
    void threadsMayRenderOneSetIntoTheirOwnBuffers() throws InterruptedException, ExecutionException {
        OccluderSet set = rubble(300);
        assertSameOnFourThreads(frame -> picture(set, frame, new OcclusionBuffer()));
    }

    @Test
    void threadsMayReadOneBuffer() throws InterruptedException, ExecutionException {
        OcclusionBuffer buffer = render(rubble(300));
        List<Aabb> boxes =
                Stream.generate(() -> Fixtures.box(random, 90, 4)).limit(3000).toList();
        assertThat(boxes).anyMatch(buffer::hides);
        assertSameOnFourThreads(unused -> boxes.stream().filter(buffer::hides).toList());
    }

    @Test
    void movingAndTestingAllocateNothing() {
        OccluderSet set = rubble(500);
        OcclusionBuffer buffer = render(set);
        float[][] models = Stream.generate(() -> RandomCamera.pose(random, 50).toColumnMajor())
                .limit(2000)
                .toArray(float[][]::new);
        assertThat(Allocations.whenWarm(() -> {
                    for (int i = 0; i < models.length; i++) {
                        set.move(i % 500, models[i], 0);
                        buffer.hides(BEHIND_WALL);
                        buffer.depthAt(i % 500, 7);
                    }
                }))
                .isZero();
    }

    @Test
    void aWarmRenderAllocatesNothing() {
        OcclusionBuffer buffer = new OcclusionBuffer();
        OccluderSet many = rubble(3000);
        CullingCamera camera = Fixtures.camera();
        assertThat(Allocations.whenWarm(() -> buffer.render(many, camera))).isZero();
    }

    private static void assertSameOnFourThreads(IntFunction<Object> job)
            throws InterruptedException, ExecutionException {
        List<Callable<Object>> jobs = IntStream.range(0, 40)
                .<Callable<Object>>mapToObj(i -> () -> job.apply(i))
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(4);
        List<Object> results = new ArrayList<>();
        try {
            for (Future<Object> result : threads.invokeAll(jobs)) {
                results.add(result.get());
            }
        } finally {
            threads.shutdown();
        }
        assertThat(results).isEqualTo(IntStream.range(0, 40).mapToObj(job).toList());
    }

    /** The size changes from frame to frame, in both directions. */
    private static int picture(OccluderSet set, int frame, OcclusionBuffer buffer) {
        buffer.render(
                set,
                CullingCamera.of(
                        Mat4.rotationY(frame), PROJECTION, ZERO_TO_ONE, 60 + frame * 53 % 140, 40 + frame * 31 % 110));
        return Arrays.hashCode(depths(buffer));
    }

    private OccluderSet rubble(int count) {
        OccluderSet set = new OccluderSet();
        for (int id = 0; id < count; id++) {
            set.put(id, Occluder.box(Fixtures.box(random, 1, 6)), RandomCamera.pose(random, 50));
        }
        return set;
    }
}
