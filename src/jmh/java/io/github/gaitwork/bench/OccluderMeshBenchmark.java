package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Occluder;
import java.lang.ref.Reference;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Preparing a terrain of a million triangles. The set-up prints the memory that the result keeps. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class OccluderMeshBenchmark extends Timed {
    /** The triangles of smooth ground merge into polygons, which is the best case. Those of rough ground seldom do. */
    @Param({"false", "true"})
    public boolean rough;

    private final Ground ground = new Ground(707, 1);

    @Setup
    public void load() {
        Random random = new Random(1);
        for (int y = 1; rough && y < ground.positions.length; y += 3) {
            ground.positions[y] += random.nextFloat(2);
        }
        long before = heapInUse();
        Occluder kept = prepare();
        try {
            System.out.printf("%.1f bytes a triangle%n", (heapInUse() - before) * 3.0 / ground.indices.length);
        } finally {
            Reference.reachabilityFence(kept);
        }
    }

    @Benchmark
    public Occluder prepare() {
        return Occluder.mesh(ground.positions, ground.indices);
    }
}
