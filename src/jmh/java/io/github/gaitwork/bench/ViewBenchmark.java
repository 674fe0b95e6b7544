package io.github.gaitwork.bench;

import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.DrawLists;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;

/** What a frame costs before it has any object: a camera from an engine's two matrices, and four fitted cascades. */
public class ViewBenchmark extends Timed {
    private final Views views = new Views(World.uniform(100));
    private final CullingScene empty = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private int frame;

    @Benchmark
    @Fork(2)
    public DrawLists gaitwork() {
        empty.cull(views.build(frame++), lists);
        return lists;
    }
}
