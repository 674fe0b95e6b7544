package io.github.gaitwork.bench;

import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;

/** A whole frame in which one call moves every object. */
@Fork(2)
public class MoveAllBenchmark extends InstanceFrames {
    @Param({"8192", "131072"})
    public int objects;

    @Override
    int count() {
        return objects;
    }
}
