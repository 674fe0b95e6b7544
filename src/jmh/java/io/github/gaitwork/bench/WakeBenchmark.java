package io.github.gaitwork.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A resting scene in which everything starts to move. It prints what the first frame allocates, and the worst of the next
 * 80 frames in JOML frames. Every iteration plays the same frames, and a frame's time is its median over them, so that a
 * stall of the scene's shows and one of the machine's does not.
 */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 5)
public class WakeBenchmark extends Timed {
    private static final int FRAMES = 81;
    private static final int JOML_FRAMES = 8;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Param({"131072", "1048576"})
    public int objects;

    /** In nanoseconds, by iteration and then by frame. */
    private final List<long[]> times = new ArrayList<>();

    private final List<Long> jomlTimes = new ArrayList<>();
    private World world;
    private Edits edits;
    private Peers peers;
    private Game game;
    private long firstFrameBytes;

    @Setup
    public void prepare() {
        world = World.uniform(objects);
        edits = Edits.moving(world, 1);
        peers = new Peers(world);
    }

    @Setup(Level.Iteration)
    public void rest() {
        game = new Game(world);
        game.play(Edits.NONE, Game.SETTLING_FRAMES);
        long start = System.nanoTime();
        for (int frame = 0; frame < JOML_FRAMES; frame++) {
            peers.joml(world.pose(frame).joml);
        }
        jomlTimes.add((System.nanoTime() - start) / JOML_FRAMES);
    }

    @Benchmark
    public Game wake() {
        long[] frameTimes = new long[FRAMES];
        long allocated = THREADS.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < FRAMES; frame++) {
            long start = System.nanoTime();
            game.frame(edits);
            frameTimes[frame] = System.nanoTime() - start;
            if (frame == 0) {
                firstFrameBytes = THREADS.getCurrentThreadAllocatedBytes() - allocated;
            }
        }
        times.add(frameTimes);
        return game;
    }

    @TearDown
    public void print() {
        double[] inJomlFrames = IntStream.range(0, FRAMES)
                .mapToDouble(
                        frame -> median(times.stream().map(run -> run[frame]).toList()) / median(jomlTimes))
                .toArray();
        System.out.printf(
                "%nThe first frame allocates %.0f bytes an object and takes %.2f JOML frames. The worst after it takes %.2f.%n",
                firstFrameBytes / (double) objects,
                inJomlFrames[0],
                IntStream.range(1, FRAMES)
                        .mapToDouble(frame -> inJomlFrames[frame])
                        .max()
                        .orElseThrow());
    }

    private static double median(List<Long> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
