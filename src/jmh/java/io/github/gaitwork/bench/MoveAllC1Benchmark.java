package io.github.gaitwork.bench;

import org.openjdk.jmh.annotations.Fork;

/** {@link MoveAllBenchmark}'s frame of 8,192 objects without an optimising compiler, as on a phone. */
@Fork(value = 2, jvmArgsAppend = "-XX:TieredStopAtLevel=1")
public class MoveAllC1Benchmark extends InstanceFrames {
    @Override
    int count() {
        return 8192;
    }
}
