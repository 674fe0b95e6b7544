package io.github.gaitwork.bench;

import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.DrawLists;

/** Gaitwork's side of a workload, one frame at a time. */
final class Game {
    /** Enough frames for the updates to file every object. */
    static final int SETTLING_FRAMES = 100;

    final CullingScene scene;
    final DrawLists lists = new DrawLists();

    private final World world;
    private int frame;

    Game(World world) {
        this.world = world;
        scene = world.load();
    }

    DrawLists frame(Edits edits) {
        edits.apply(scene, frame);
        scene.cull(world.pose(frame++).view, lists);
        return lists;
    }

    DrawLists tightFrame(Edits edits) {
        edits.apply(scene, frame);
        scene.cull(world.pose(frame++).tightView, lists);
        return lists;
    }

    void play(Edits edits, int frames) {
        for (int i = 0; i < frames; i++) {
            frame(edits);
        }
    }
}
