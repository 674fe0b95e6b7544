package io.github.gaitwork.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * The mean frame over a scene's 64 views at 640 by 360, with the occluders that Gaitwork makes and with the drawn
 * triangles. The set-ups print the share that each hides, and the share that a perfect test hides.
 */
public class SolidsBenchmark extends Timed {
    @Param
    public SolidScene scene;

    private final World uniform = World.uniform(8192);
    private final Peers peers = new Peers(uniform);
    private int frame;

    @State(Scope.Thread)
    public static class Made {
        private OccludedWorld world;

        @Setup
        public void load(SolidsBenchmark run) {
            world = run.scene.build().withMadeOccluders();
            System.out.printf("%n%s, made: %s%n", run.scene, world.describe(SolidWorld.WIDTH));
        }
    }

    @State(Scope.Thread)
    public static class FullDetail {
        private OccludedWorld world;

        @Setup
        public void load(SolidsBenchmark run) {
            SolidWorld solids = run.scene.build();
            world = solids.withFullDetail();
            System.out.printf("%n%s, full detail: %s%n", run.scene, world.describe(SolidWorld.WIDTH));
            System.out.printf("%s, perfect test: %s%n", run.scene, solids.describePerfectTest());
        }
    }

    @Benchmark
    @OperationsPerInvocation(OccludedWorld.VIEWS)
    public int gaitwork(Made made) {
        return made.world.everyFrame(SolidWorld.WIDTH);
    }

    @Benchmark
    @OperationsPerInvocation(OccludedWorld.VIEWS)
    public int fullDetail(FullDetail full) {
        return full.world.everyFrame(SolidWorld.WIDTH);
    }

    /** Not this scene: JOML's frame of 8,192 objects, as in {@link CullBenchmark}. */
    @Benchmark
    public int joml() {
        return peers.joml(uniform.pose(frame++).joml);
    }
}
