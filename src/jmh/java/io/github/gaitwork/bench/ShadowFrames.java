package io.github.gaitwork.bench;

import io.github.gaitwork.bench.ShadowWorld.Camera;
import io.github.gaitwork.culling.DrawLists;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** The mean time to cull, over a scene's 64 views, with and without shadow occlusion. */
@Warmup(iterations = 6, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public abstract class ShadowFrames extends Timed {
    static final int VIEWS = 64;

    private final DrawLists lists = new DrawLists();
    private ShadowWorld world;

    abstract ShadowWorld build() throws IOException;

    @Setup
    public void load() throws IOException {
        world = build();
    }

    /** The oracle is slow, so it runs once for each scene, after the timing. */
    @TearDown
    public void report(BenchmarkParams params) {
        if (params.getBenchmark().endsWith("withShadowOcclusion")) {
            System.out.printf(
                    "%nTime, in turns: %.2f times that without shadow occlusion%n",
                    ratioInTurns(this::withShadowOcclusion, this::gaitwork));
            ShadowTally.printAndCheck(world);
        }
    }

    /** With occlusion for the camera alone, which is the unit of time. */
    @Benchmark
    @OperationsPerInvocation(VIEWS)
    public int gaitwork() {
        return everyFrame(false);
    }

    @Benchmark
    @OperationsPerInvocation(VIEWS)
    public int withShadowOcclusion() {
        return everyFrame(true);
    }

    private int everyFrame(boolean shadowOcclusion) {
        int listed = 0;
        for (Camera camera : world.cameras) {
            world.scene.cull(world.view(camera).withShadowOcclusion(shadowOcclusion), lists);
            listed += lists.shadowOnly().size();
        }
        return listed;
    }
}
