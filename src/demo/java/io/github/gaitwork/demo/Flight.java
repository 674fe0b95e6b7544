package io.github.gaitwork.demo;

import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.InstanceBatches;
import io.github.gaitwork.demo.CameraPath.Pose;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Culls a scene along its camera path. An object's id is its index. */
final class Flight {
    static final int FRAMES = 240;

    private static final int PRINTED_FRAMES = 8;

    /** Long enough for the JIT to compile the culler. */
    private static final long WARM_UP_NANOS = 700_000_000;

    final String name;
    final List<SceneObject> objects;
    final CameraPath path;
    final List<Pose> poses;

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    Flight(String name, List<SceneObject> objects) {
        this.name = name;
        this.objects = objects;
        path = new CameraPath(objects);
        poses = IntStream.range(0, FRAMES)
                .mapToObj(frame -> path.pose((double) frame / FRAMES))
                .toList();
        for (int id = 0; id < objects.size(); id++) {
            scene.put(id, objects.get(id).bounds(), objects.get(id).castsShadow());
        }
    }

    /** The next call overwrites the lists. */
    DrawLists cull(int frame) {
        scene.cull(poses.get(frame).view(), lists);
        return lists;
    }

    int culled(DrawLists kept) {
        return scene.size() - kept.camera().size() - kept.shadowOnly().size();
    }

    void print(PrintStream out) {
        long[] nanos = timeWarmLap();
        int[] meshOfId = objects.stream().mapToInt(SceneObject::mesh).toArray();
        InstanceBatches batches = new InstanceBatches();
        int cascades = poses.get(0).cascades().size();

        out.printf(
                Locale.ROOT,
                "%nCulling %s: %,d objects, a camera and %d shadow cascades%n%n",
                name,
                scene.size(),
                cascades);
        out.println(" frame   camera  in draws  shadow only     culled  casters in each cascade  microseconds");
        for (int frame = 0; frame < FRAMES; frame += FRAMES / PRINTED_FRAMES) {
            DrawLists kept = cull(frame);
            batches.group(kept.camera(), meshOfId);
            String casters = IntStream.range(0, cascades)
                    .mapToObj(i ->
                            String.format(Locale.ROOT, " %,5d", kept.cascade(i).size()))
                    .collect(Collectors.joining());
            out.printf(
                    Locale.ROOT,
                    "%6d %,8d %,9d %,12d %,10d %s %,13.1f%n",
                    frame,
                    kept.camera().size(),
                    batches.count(),
                    kept.shadowOnly().size(),
                    culled(kept),
                    casters,
                    nanos[frame] / 1e3);
        }
        Arrays.sort(nanos);
        out.printf(
                Locale.ROOT,
                "%nMedian of %d frames, once warm: %,.1f microseconds a frame to cull%n",
                FRAMES,
                nanos[FRAMES / 2] / 1e3);
    }

    private long[] timeWarmLap() {
        long[] nanos = new long[FRAMES];
        long began = System.nanoTime();
        do {
            for (int frame = 0; frame < FRAMES; frame++) {
                long before = System.nanoTime();
                cull(frame);
                nanos[frame] = System.nanoTime() - before;
            }
        } while (System.nanoTime() - began < WARM_UP_NANOS);
        return nanos;
    }
}
