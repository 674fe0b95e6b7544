package io.github.gaitwork.bench;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * What the benchmarks share. The heap is touched beforehand, as a running game's has been. Otherwise code that allocates
 * would be timed on the first touch of each page, which on a virtual machine can take longer than the work.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsPrepend = {"-Xms2g", "-XX:+AlwaysPreTouch"})
public abstract class Timed {
    /**
     * The median of one task's time over another's, taking turns in this fork. A shared machine's speed drifts between
     * forks by more than some ratios' distance from 1. The first turns warm both tasks up.
     */
    static double ratioInTurns(Runnable task, Runnable unit) {
        double[] ratios = new double[31];
        for (int turn = -ratios.length; turn < ratios.length; turn++) {
            long start = System.nanoTime();
            unit.run();
            long middle = System.nanoTime();
            task.run();
            ratios[Math.max(turn, 0)] = (double) (System.nanoTime() - middle) / (middle - start);
        }
        Arrays.sort(ratios);
        return ratios[ratios.length / 2];
    }

    /** In bytes, after a collection. */
    static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
