package io.github.gaitwork.bench;

import io.github.gaitwork.culling.DrawLists;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One frame of each workload, in each library, with the same five frusta. */
public class CullBenchmark extends Timed {
    @Param
    public Workload workload;

    private World world;
    private Edits edits;
    private Game game;
    private Peers peers;
    private int frame;

    @Setup
    public void load() {
        world = workload.world();
        edits = workload.edits(world);
        game = new Game(world);
        peers = new Peers(world);
        peers.checkAgainst(world.load());
        if (workload == Workload.WOKEN_131K) {
            game.play(Edits.NONE, Game.SETTLING_FRAMES);
        }
        game.play(edits, Game.SETTLING_FRAMES);
    }

    @Benchmark
    @Fork(3)
    public DrawLists gaitwork() {
        return game.frame(edits);
    }

    @Benchmark
    public DrawLists gaitworkTight() {
        return game.tightFrame(edits);
    }

    @Benchmark
    @Fork(3)
    public int joml() {
        return peers.joml(world.pose(frame++).joml);
    }

    @Benchmark
    public int libgdx() {
        return peers.libgdx(world.pose(frame++).libgdx);
    }

    @Benchmark
    public int jme() {
        return peers.jme(world.pose(frame++).jme);
    }
}
