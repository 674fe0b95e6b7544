package io.github.gaitwork.bench;

import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * The cost of one {@code tryHit} in swings that try each of their targets twice, clearing included. Both crowd sizes go
 * through the same ids, so that the processor cannot learn the smaller one's branches by heart.
 */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(2 * TryHitBenchmark.IDS)
public class TryHitBenchmark extends Timed {
    static final int IDS = 100_000;

    @Param({"100", "10000"})
    public int targets;

    private final Set<Long> set = new HashSet<>();
    private final long[] ids = new Random(1).longs(IDS).toArray();
    private MeleeMachine machine;

    /**
     * Goes through many new machines, as a game does. With only one, the JIT may never see the smaller record grow, and
     * then compiles other code for it than for the larger one: code about twice as fast, whatever the size.
     */
    @Setup
    public void arm() {
        Weapon weapon =
                Weapon.of(Move.builder("sweep").attack(1).maxTargets(65_536).build());
        for (int i = 0; i < 20; i++) {
            machine = new MeleeMachine(weapon);
            if (gaitwork() != IDS || hashSet() != IDS) {
                throw new IllegalStateException("some target was not hit exactly once");
            }
        }
    }

    @Benchmark
    @Fork(3)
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
