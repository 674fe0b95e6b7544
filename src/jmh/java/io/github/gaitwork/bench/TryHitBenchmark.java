package io.github.gaitwork.bench;

import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The cost of one {@code tryHit} in swings that try each of their targets twice, clearing included. Both crowd sizes go
 * through the same ids, so that the processor cannot learn the smaller one's branches by heart.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(2 * TryHitBenchmark.IDS)
public class TryHitBenchmark {
    static final int IDS = 100_000;

    @Param({"100", "10000"})
    public int targets;

    @Param({"consecutive", "random"})
    public String numbering;

    private final Set<Long> set = new HashSet<>();
    private long[] ids;
    private MeleeMachine machine;

    @Setup
    public void arm() {
        ids = (numbering.equals("random") ? new Random(1).longs(IDS) : LongStream.range(0, IDS)).toArray();
        machine = new MeleeMachine(
                Weapon.of(Move.builder("sweep").attack(1).maxTargets(65_536).build()));
        if (gaitwork() != IDS || hashSet() != IDS) {
            throw new IllegalStateException("some target was not hit exactly once");
        }
    }

    @Benchmark
    public int gaitwork() {
        int hits = 0;
        for (int first = 0; first < IDS; first += targets) {
            machine.press();
            for (int pass = 0; pass < 2; pass++) {
                for (int i = first; i < first + targets; i++) {
                    hits += machine.tryHit(ids[i]) ? 1 : 0;
                }
            }
            machine.advance(1);
        }
        return hits;
    }

    /** What a game would write by itself. */
    @Benchmark
    public int hashSet() {
        int hits = 0;
        for (int first = 0; first < IDS; first += targets) {
            for (int pass = 0; pass < 2; pass++) {
                for (int i = first; i < first + targets; i++) {
                    hits += set.add(ids[i]) ? 1 : 0;
                }
            }
            set.clear();
        }
        return hits;
    }
}
