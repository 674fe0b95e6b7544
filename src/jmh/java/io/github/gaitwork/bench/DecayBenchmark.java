package io.github.gaitwork.bench;

import io.github.gaitwork.culling.DrawLists;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A still frame of 131,072 objects, in a freshly loaded scene and in two with a past. */
@Fork(2)
public class DecayBenchmark extends Timed {
    @State(Scope.Thread)
    public static class Fresh {
        Game game;

        @Setup
        public void load() {
            World world = World.uniform(1 << 17);
            game = new Game(world);
            game.play(Edits.NONE, Game.SETTLING_FRAMES);
            age(world);
        }

        void age(World world) {}
    }

    public static class Streamed extends Fresh {
        @Override
        void age(World world) {
            game.play(Edits.streaming(world, 0.005), 10_000);
        }
    }

    public static class Rested extends Fresh {
        @Override
        void age(World world) {
            game.play(Edits.moving(world, 1), 250);
            game.play(Edits.NONE, 2 * Game.SETTLING_FRAMES);
        }
    }

    @Benchmark
    public DrawLists fresh(Fresh scene) {
        return scene.game.frame(Edits.NONE);
    }

    @Benchmark
    public DrawLists streamed(Streamed scene) {
        return scene.game.frame(Edits.NONE);
    }

    @Benchmark
    public DrawLists rested(Rested scene) {
        return scene.game.frame(Edits.NONE);
    }
}
