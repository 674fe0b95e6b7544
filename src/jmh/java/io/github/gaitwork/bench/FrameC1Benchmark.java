package io.github.gaitwork.bench;

import org.openjdk.jmh.annotations.Fork;

/** The whole frame without an optimising compiler, as on a phone. */
@Fork(value = 2, jvmArgsAppend = "-XX:TieredStopAtLevel=1")
public class FrameC1Benchmark extends FrameBenchmark {}
