package io.github.gaitwork.bench;

import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.DrawLists;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;

/** A whole frame as the manual shows it: 8,192 objects that all move by their matrices, and a view built from floats. */
@Fork(3)
public class FrameBenchmark extends Timed {
    private final World world = World.uniform(8192);
    private final Models models = new Models(world);
    private final Views views = new Views(world);
    private final CullingScene scene = world.load();
    private final DrawLists lists = new DrawLists();
    private final float[] model = new float[16];
    private int frame;

    @Benchmark
    public DrawLists gaitwork() {
        models.walk(++frame);
        for (int id = 0; id < models.locals.length; id++) {
            scene.move(id, models.locals[id], models.matrices[id].get(model), 0);
        }
        scene.cull(views.build(frame), lists);
        return lists;
    }

    @Benchmark
    public int joml() {
        models.walk(++frame);
        return models.joml(world.pose(frame).joml);
    }
}
