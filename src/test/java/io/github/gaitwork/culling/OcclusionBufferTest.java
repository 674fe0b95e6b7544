package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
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
    void sizesRunFromOneTo8192() {
        OcclusionBuffer wide = render(setOf(WALL), 8192, 1);
        assertThat(List.of(wide.width(), wide.height())).containsExactly(8192, 1);
        assertThat(OcclusionFixtures.coveredPixels(wide)).isEqualTo(4096);
        assertThat(OcclusionFixtures.coveredPixels(render(setOf(WALL), 1, 8192)))
                .isEqualTo(4096);
        assertRefused(() -> new OcclusionBuffer(0, 1), "width is 0", "[1, 8192]");
        assertRefused(() -> new OcclusionBuffer(1, 8193), "height is 8193", "[1, 8192]");
        assertRefused(() -> wide.depthAt(8192, 0), "x is 8192", "[0, 8191]");
        assertRefused(() -> wide.depthAt(0, 1), "y is 1", "[0, 0]");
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
    void aBadCameraIsRefusedAndLeavesTheLastFrame() {
        OcclusionBuffer buffer = render(WALL);
        OccluderSet none = new OccluderSet();
        Mat4 withView = PROJECTION.multiply(Mat4.rotationY(1));
        assertRefused(() -> buffer.render(none, at(NAN, 0, 0), PROJECTION, ZERO_TO_ONE), "view");
        assertRefused(() -> buffer.render(none, Mat4.IDENTITY, withView, ZERO_TO_ONE), "projection");
        assertThat(buffer.hides(BEHIND_WALL)).isTrue();
    }

    @Test
    void aFrameOwesNothingToEarlierOnes() {
        OccluderSet set = rubble(300);
        OcclusionBuffer reused = new OcclusionBuffer(100, 70);
        for (int frame = 0; frame < 30; frame++) {
            assertThat(picture(set, frame, reused)).isEqualTo(picture(set, frame, new OcclusionBuffer(100, 70)));
        }
    }

    @Test
    void threadsMayRenderOneSetIntoTheirOwnBuffers() throws InterruptedException, ExecutionException {
        OccluderSet set = rubble(300);
        assertSameOnFourThreads(frame -> picture(set, frame, new OcclusionBuffer(200, 150)));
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
    void renderingAllocatesNothingForEachOccluder() {
        OcclusionBuffer buffer = new OcclusionBuffer(256, 256);
        OccluderSet none = new OccluderSet();
        OccluderSet many = rubble(3000);
        long forTheCamera = Allocations.whenWarm(() -> buffer.render(none, Mat4.IDENTITY, PROJECTION, ZERO_TO_ONE));
        assertThat(Allocations.whenWarm(() -> buffer.render(many, Mat4.IDENTITY, PROJECTION, ZERO_TO_ONE)))
                .isLessThanOrEqualTo(forTheCamera + 512);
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

    private static int picture(OccluderSet set, int frame, OcclusionBuffer buffer) {
        buffer.render(set, Mat4.rotationY(frame), PROJECTION, ZERO_TO_ONE);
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
