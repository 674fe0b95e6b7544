package io.github.gaitwork.bench;

import io.github.gaitwork.culling.DrawLists;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The time to load a scene, beside one baseline frame. The scene's memory is printed after the run. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 6)
@Measurement(iterations = 8)
public class LoadBenchmark extends Timed {
    @Param({"104858", "1048576"})
    public int objects;

    @Param({"uniform", "towns"})
    public String layout;

    private World world;
    private Peers peers;
    private boolean weigh;

    @Setup
    public void prepare() {
        world = layout.equals("towns") ? World.towns(objects) : World.uniform(objects);
        peers = new Peers(world);
    }

    @Benchmark
    public DrawLists firstCull() {
        return new Game(world).frame(Edits.NONE);
    }

    /** Also the next frames, over which the updates file every object. */
    @Benchmark
    public Game settled() {
        weigh = true;
        Game game = new Game(world);
        game.play(Edits.NONE, 40);
        return game;
    }

    @Benchmark
    public int joml() {
        return peers.joml(world.pose(0).joml);
    }

    @TearDown
    public void printMemory() {
        if (weigh) {
            long empty = heapInUse();
            Game game = settled();
            double plain = (heapInUse() - empty) / (double) objects;
            for (int id = 0; id < objects; id++) {
                game.scene.setLayers(id, 3);
                game.scene.setDistanceRange(id, 0, 300);
            }
            double filtered = (heapInUse() - empty) / (double) game.scene.size();
            System.out.printf("%nBytes an object: %.1f, and %.1f with layers and ranges%n", plain, filtered);
        }
    }
}
