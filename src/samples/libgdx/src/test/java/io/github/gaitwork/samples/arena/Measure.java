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
        System.out.println("Frame | Occlusion | Props | Camera | Cascades | Lamp faces | Lamp draws | Time, ms");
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
        script.accept(arena);
        row(name + " | none", arena, false, false);
        row(name + " | camera", arena, true, false);
        row(name + " | both", arena, true, true);
    }

    /** The time runs from libGDX's camera to the lists. It is the median over repeats of one frame, in which nothing moves. */
    private static void row(String label, Arena arena, boolean occlusion, boolean shadowOcclusion) {
        DrawLists lists = new DrawLists();
        arena.culler.shadowOcclusion = shadowOcclusion;
        Runnable frame = () -> {
            CullingView view = arena.culler.viewFrom(Culler.cameraOf(arena.camera.lens));
            arena.props.scene.cull(view.withOcclusion(occlusion), lists);
        };
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
            frame.run();
        }
        long[] nanos = new long[TIMED_FRAMES];
        for (int i = 0; i < TIMED_FRAMES; i++) {
            long start = System.nanoTime();
            frame.run();
            nanos[i] = System.nanoTime() - start;
        }
        Draws draws = Draws.of(lists, arena.level.lamps.lights);
        System.out.printf(
                Locale.ROOT,
                "%s | %d | %d | %d | %d | %d | %.2f%n",
                label,
                arena.props.scene.size(),
                draws.camera(),
                draws.cascades(),
                draws.lampFaces(),
                draws.lamps(),
                medianMillis(nanos));
    }

    private static double medianMillis(long[] nanos) {
        Arrays.sort(nanos);
        return nanos[nanos.length / 2] / 1e6;
    }
}
