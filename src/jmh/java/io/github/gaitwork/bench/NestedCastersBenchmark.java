package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import java.util.Arrays;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * The worst case for shadow occlusion: 200,000 casters, each around the one before and up to 400 units wide, so that no
 * branch of the index settles any. Sixteen cameras stand among them, beside a wall, with four cascades each.
 */
public class NestedCastersBenchmark extends Timed {
    private static final int CASTERS = 200_000;
    private static final DepthRange DEPTH = DepthRange.ZERO_TO_ONE;

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final CullingView[] views = new CullingView[16];
    private int frame;

    @Setup
    public void load() {
        for (int id = 0; id < CASTERS; id++) {
            float half = 1 + id / 1000f;
            scene.put(id, new Aabb(-half, -half, -half, half, half, half), true);
        }
        Aabb wall = new Aabb(-30, -5, -1, 30, 15, 1);
        scene.put(CASTERS, wall, true);
        scene.setOccluder(CASTERS, Occluder.box(wall), Mat4.IDENTITY);
        for (int i = 0; i < Game.SETTLING_FRAMES; i++) {
            scene.update();
        }
        Random random = new Random(6);
        Mat4 projection = Mat4.perspective(ShadowWorld.FOV_Y, 16f / 9, 0.1f, 500, DEPTH);
        ShadowCascades shadows = ShadowCascades.builder().distance(150).build();
        for (int i = 0; i < views.length; i++) {
            Vec3 eye = new Vec3(random.nextFloat(-40, 40), 1.7f, random.nextFloat(5, 60));
            Mat4 view = Mat4.lookAt(eye, new Vec3(random.nextFloat(-40, 40), 1.7f, 0), new Vec3(0, 1, 0));
            views[i] = CullingView.of(CullingCamera.of(view, projection, DEPTH, 1920, 1080))
                    .withSun(World.LIGHT, shadows);
        }
    }

    @TearDown
    public void report(BenchmarkParams params) {
        if (params.getBenchmark().endsWith("withBothKinds")) {
            System.out.printf(
                    "%nTime, in turns: %.2f times that without occlusion for shadow occlusion, and %.2f for both kinds%n",
                    ratioInTurns(everyView(this::withShadowOcclusion), everyView(this::gaitwork)),
                    ratioInTurns(everyView(this::withBothKinds), everyView(this::gaitwork)));
        }
    }

    private Runnable everyView(Runnable oneFrame) {
        return () -> Arrays.stream(views).forEach(unused -> oneFrame.run());
    }

    /** With no occlusion of either kind, which is the unit of time. */
    @Benchmark
    public DrawLists gaitwork() {
        scene.cull(views[frame++ % views.length].withOcclusion(false), lists);
        return lists;
    }

    @Benchmark
    public DrawLists withShadowOcclusion() {
        scene.cull(views[frame++ % views.length].withOcclusion(false).withShadowOcclusion(true), lists);
        return lists;
    }

    @Benchmark
    public DrawLists withBothKinds() {
        scene.cull(views[frame++ % views.length].withShadowOcclusion(true), lists);
        return lists;
    }
}
