package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.GdxNativesLoader;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;

/** Prints the draws of three frames of the game, and what culling them costs. It opens no window. */
public final class Measure {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    private static final int TIMED_FRAMES = 2001;
    private static final long WARM_UP_NANOS = 2_000_000_000L;

    private Measure() {}

    public static void main(String[] args) {
        // libGDX's cameras need its native library.
        GdxNativesLoader.load();
        System.out.println(
                "Frame | Occlusion | Props | Camera | Cascades | Lamp faces | Lamp draws | render, ms | cull, ms");
        report("yard", arena -> {});
        report("fight", Measure::fight);
        report("keep", Measure::backRoom);
    }

    /** The frame in the manual's picture. */
    static void fight(Arena arena) {
        Pilot pilot = new Pilot(arena);
        arena.player.body.feet.set(3.6f, 0, -21);
        arena.player.body.facingDegrees = -78;
        arena.knight.fighter.feet().set(1.75f, 0, -20.6f);
        arena.level.door.toggle(new Vector3(0, 0, Keep.FRONT));
        pilot.down(Keys.LEFT);
        pilot.hold(Keys.UP, 4);
        pilot.hold(Keys.LEFT, 15);
        pilot.until(() -> arena.knight.fighter.melee.moveTime() >= 20);
        pilot.hold(Keys.J, 1);
        pilot.hold(Keys.J, 1);
        pilot.hold(Keys.K, 15);
    }

    private static void backRoom(Arena arena) {
        arena.player.body.feet.set(5, 0, -37);
        new Pilot(arena).hold(Keys.LEFT, 90);
    }

    private static void report(String name, Consumer<Arena> script) {
        Arena arena = new Arena();
        arena.camera.resize(WIDTH, HEIGHT);
        arena.culler.resize(WIDTH, HEIGHT);
        script.accept(arena);
        CullingView plain = arena.culler.fit(arena.camera.lens);
        row(name + " | none", arena, () -> {}, plain);
        row(name + " | both", arena, arena.culler::renderOccluders, arena.culler.occluded(plain));
    }

    /** Each time is the median over many repeats of the one frame, in which nothing moves. */
    private static void row(String label, Arena arena, Runnable render, CullingView view) {
        DrawLists lists = new DrawLists();
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
            render.run();
            arena.props.scene.cull(view, lists);
        }
        long[] renders = new long[TIMED_FRAMES];
        long[] culls = new long[TIMED_FRAMES];
        for (int frame = 0; frame < TIMED_FRAMES; frame++) {
            long start = System.nanoTime();
            render.run();
            long rendered = System.nanoTime();
            arena.props.scene.cull(view, lists);
            culls[frame] = System.nanoTime() - rendered;
            renders[frame] = rendered - start;
        }
        Draws draws = Draws.of(lists, arena.level.lamps.lights);
        System.out.printf(
                Locale.ROOT,
                "%s | %d | %d | %d | %d | %d | %.2f | %.2f%n",
                label,
                arena.props.scene.size(),
                draws.camera(),
                draws.cascades(),
                draws.lampFaces(),
                draws.lamps(),
                medianMillis(renders),
                medianMillis(culls));
    }

    private static double medianMillis(long[] nanos) {
        Arrays.sort(nanos);
        return nanos[nanos.length / 2] / 1e6;
    }
}
