package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.DrawLists;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/**
 * The frame of {@link FrameBenchmark} for instances of one mesh. Gaitwork reads their matrices from one array, and JOML
 * has a {@code Matrix4f} ready for each.
 */
public abstract class InstanceFrames extends Timed {
    /** The average of a world's boxes. */
    private static final Aabb LOCAL = new Aabb(-3.25f, 0, -3.25f, 3.25f, 4.5f, 3.25f);

    private final DrawLists lists = new DrawLists();
    private World world;
    private Models models;
    private Views views;
    private CullingScene scene;
    private float[] matrices;
    private int frame;

    abstract int count();

    @Setup
    public void load() {
        world = World.uniform(count());
        models = new Models(world);
        Arrays.fill(models.locals, LOCAL);
        matrices = models.pack();
        views = new Views(world);
        scene = world.load();
    }

    @Benchmark
    public DrawLists gaitwork() {
        models.walk(++frame, matrices);
        scene.moveAll(0, count(), LOCAL, matrices, 0, 16);
        scene.cull(views.build(frame), lists);
        return lists;
    }

    @Benchmark
    public int joml() {
        models.walk(++frame);
        return models.joml(world.pose(frame).joml);
    }
}
