package io.github.gaitwork.bench;

import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import java.util.function.Function;

/** Counts the shadow draws that the tight caster volumes save against the light's boxes. */
final class ShadowDraws {
    private ShadowDraws() {}

    static void print(World world) {
        double boxes = perFrame(world, pose -> pose.view);
        double tight = perFrame(world, pose -> pose.tightView);
        System.out.printf(
                "%nShadow draws a frame: %.0f in the light's boxes, %.0f in the tight volumes (%.0f%% fewer)%n",
                boxes, tight, 100 * (1 - tight / boxes));
    }

    private static double perFrame(World world, Function<Pose, CullingView> view) {
        CullingScene scene = world.load();
        DrawLists lists = new DrawLists();
        double draws = 0;
        for (Pose pose : world.poses) {
            scene.cull(view.apply(pose), lists);
            for (int cascade = 0; cascade < pose.frusta.length - 1; cascade++) {
                draws += lists.cascade(cascade).size();
            }
        }
        return draws / world.poses.length;
    }
}
