package io.github.gaitwork.bench;

import io.github.gaitwork.culling.DrawLists;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Setup;

/** The spread of single frames while 131,072 objects stream, which an average would hide. */
@BenchmarkMode(Mode.SampleTime)
public class StallBenchmark extends Timed {
    private final CullBenchmark streaming = new CullBenchmark();

    @Setup
    public void load() {
        streaming.workload = Workload.STREAMING_131K;
        streaming.load();
    }

    @Benchmark
    public DrawLists gaitwork() {
        return streaming.gaitwork();
    }

    @Benchmark
    public int joml() {
        return streaming.joml();
    }
}
