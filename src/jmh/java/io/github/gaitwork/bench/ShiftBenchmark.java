package io.github.gaitwork.bench;

import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Vec3;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** An origin shift under 131,072 objects, 3.6% of them moving, and the very next frame beside an ordinary one. */
public class ShiftBenchmark extends Timed {
    @State(Scope.Thread)
    public static class Playing {
        final World world = Workload.MOVERS_131K.world();
        final Edits edits = Workload.MOVERS_131K.edits(world);
        final Game game = new Game(world);
        final Peers peers = new Peers(world);

        @Setup
        public void load() {
            game.play(edits, Game.SETTLING_FRAMES);
        }

        /** There and back, so that the cameras and the movers' paths still fit the scene. */
        void shiftTwice() {
            game.scene.shiftOrigin(new Vec3(1000, 0, -700));
            game.scene.shiftOrigin(new Vec3(-1000, 0, 700));
        }
    }

    public static class JustShifted extends Playing {
        @Setup(Level.Invocation)
        public void shift() {
            shiftTwice();
        }
    }

    private int frame;

    @Benchmark
    @OperationsPerInvocation(2)
    public void gaitwork(Playing scene) {
        scene.shiftTwice();
    }

    @Benchmark
    public DrawLists frameBefore(Playing scene) {
        return scene.game.frame(scene.edits);
    }

    @Benchmark
    public DrawLists frameAfter(JustShifted scene) {
        return scene.game.frame(scene.edits);
    }

    @Benchmark
    public int joml(Playing scene) {
        return scene.peers.joml(scene.world.pose(frame++).joml);
    }
}
