package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Frustum;
import java.util.concurrent.TimeUnit;
import org.joml.FrustumIntersection;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;

/** One box against one camera, averaged over a scene so that the answers vary as a game's do. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(IntersectsBenchmark.BOXES)
public class IntersectsBenchmark extends Timed {
    static final int BOXES = 8192;

    private World world;
    private float[] b;
    private int frame;

    @Setup
    public void load() {
        world = World.uniform(BOXES);
        b = world.pack(world.ids());
    }

    @Benchmark
    @Fork(3)
    public int gaitwork() {
        Frustum camera = world.pose(frame++).frusta[0];
        int seen = 0;
        for (int i = 0; i < b.length; i += 6) {
            seen += camera.intersects(b[i], b[i + 1], b[i + 2], b[i + 3], b[i + 4], b[i + 5]) ? 1 : 0;
        }
        return seen;
    }

    @Benchmark
    @Fork(3)
    public int joml() {
        FrustumIntersection camera = world.pose(frame++).joml[0];
        int seen = 0;
        for (int i = 0; i < b.length; i += 6) {
            seen += camera.testAab(b[i], b[i + 1], b[i + 2], b[i + 3], b[i + 4], b[i + 5]) ? 1 : 0;
        }
        return seen;
    }
}
