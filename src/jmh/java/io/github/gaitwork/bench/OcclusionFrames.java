package io.github.gaitwork.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;

/** The mean frame over a scene's 64 views, with and without occlusion, beside the baseline that is the unit of time. */
public abstract class OcclusionFrames extends Timed {
    /** Of the screen, which is 16:9. */
    @Param("1920")
    public int width;

    private final World uniform = World.uniform(8192);
    private final Peers peers = new Peers(uniform);
    private OccludedWorld world;
    private int frame;

    void start(OccludedWorld loaded) {
        world = loaded;
        System.out.println(world.describe(width));
    }

    @Benchmark
    @OperationsPerInvocation(OccludedWorld.VIEWS)
    public int gaitwork() {
        return world.everyFrame(width);
    }

    @Benchmark
    @OperationsPerInvocation(OccludedWorld.VIEWS)
    public int frustumOnly() {
        return world.everyFrustum();
    }

    /** Not this scene: JOML's frame of 8,192 objects, as in {@link CullBenchmark}. */
    @Benchmark
    public int joml() {
        return peers.joml(uniform.pose(frame++).joml);
    }
}
