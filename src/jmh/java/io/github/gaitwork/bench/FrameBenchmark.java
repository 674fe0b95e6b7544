package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.ShadowCascades;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;

/** A whole frame as the manual shows it: 8,192 objects that all move by their matrices, and a view built from floats. */
@Fork(3)
public class FrameBenchmark extends Timed {
    private final World world = World.uniform(8192);
    private final Models models = new Models(world);
    private final CullingScene scene = world.load();
    private final DrawLists lists = new DrawLists();
    private final ShadowCascades shadows =
            ShadowCascades.builder().distance(500).build();
    private final float[][] views = new float[World.POSES][];
    private final float[] model = new float[16];
    private float[] projectionFloats;
    private int frame;

    @Setup
    public void load() {
        for (int i = 0; i < World.POSES; i++) {
            views[i] = world.pose(i).camera.view().get(new float[16]);
        }
        projectionFloats = world.pose(0).camera.projection().get(new float[16]);
    }

    @Benchmark
    public DrawLists gaitwork() {
        models.walk(++frame);
        for (int id = 0; id < models.locals.length; id++) {
            scene.move(id, models.locals[id], models.matrices[id].get(model), 0);
        }
        DepthRange depth = DepthRange.MINUS_ONE_TO_ONE;
        Mat4 view = Mat4.fromColumnMajor(views[frame % World.POSES]);
        Mat4 projection = Mat4.fromColumnMajor(projectionFloats);
        Frustum camera = Frustum.fromMatrix(projection.multiply(view), depth);
        List<Cascade> cascades = shadows.fit(view, projection, depth, World.LIGHT);
        scene.cull(CullingView.ofCascades(camera, cascades), lists);
        return lists;
    }

    @Benchmark
    public int joml() {
        models.walk(++frame);
        return models.joml(world.pose(frame).joml);
    }
}
