package io.github.gaitwork.bench;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Occlusion in the generated scenes. */
public class OcclusionBenchmark extends OcclusionFrames {
    @Param
    public Landscape landscape;

    @Setup
    public void load() {
        start(landscape.build());
    }
}
