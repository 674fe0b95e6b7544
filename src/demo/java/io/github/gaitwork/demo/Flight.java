package io.github.gaitwork.demo;

import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.OccluderSet;
import io.github.gaitwork.culling.OcclusionBuffer;
import io.github.gaitwork.demo.Camera.Pose;
import java.util.List;
import java.util.stream.IntStream;

/** Culls a world along its route. */
final class Flight {
    static final int FRAMES = 240;

    /** The JIT needs both some laps and some time to compile the culler. */
    private static final int WARM_UP_LAPS = 4;

    private static final long WARM_UP_NANOS = 700_000_000;

    final World world;
    final Camera camera;
    final List<Pose> poses;

    private final CullingScene scene = new CullingScene();
    private final OccluderSet occluders = new OccluderSet();

    Flight(World world) {
        this.world = world;
        camera = new Camera(world);
        poses = IntStream.range(0, FRAMES)
                .mapToObj(frame -> camera.pose((double) frame / FRAMES))
                .toList();
        for (int id = 0; id < world.objects().size(); id++) {
            scene.put(id, world.bounds(id), world.objects().get(id).castsShadow());
            scene.setLods(id, world.lods(id).orElse(null));
        }
        for (int id = 0; id < world.occluders().size(); id++) {
            occluders.put(id, world.occluders().get(id), Mat4.IDENTITY);
        }
    }

    boolean hasOccluders() {
        return occluders.size() > 0;
    }

    /** Culls with both kinds of occlusion, one and none. The lists are new, so no level of detail is held over from another frame. */
    Frame frame(int number) {
        Pose pose = poses.get(number);
        Frame frame = new Frame(number, pose, new DrawLists(), new DrawLists(), new DrawLists(), newBuffer());
        cull(pose, frame.buffer(), frame.lists());
        scene.query(pose.cullingView().withOcclusion(frame.buffer()), frame.allShadows());
        scene.query(pose.cullingView(), frame.unoccluded());
        return frame;
    }

    /** The nanoseconds that each frame takes once warm, reusing the buffer and the lists as a game does. */
    long[] timeWarmLap() {
        OcclusionBuffer buffer = newBuffer();
        DrawLists lists = new DrawLists();
        long[] nanos = new long[FRAMES];
        long began = System.nanoTime();
        for (int lap = 0; lap < WARM_UP_LAPS || System.nanoTime() - began < WARM_UP_NANOS; lap++) {
            for (int frame = 0; frame < FRAMES; frame++) {
                long before = System.nanoTime();
                cull(poses.get(frame), buffer, lists);
                nanos[frame] = System.nanoTime() - before;
            }
        }
        return nanos;
    }

    private void cull(Pose pose, OcclusionBuffer buffer, DrawLists lists) {
        CullingView view = pose.cullingView();
        if (hasOccluders()) {
            buffer.render(occluders, pose.view(), camera.projection, Camera.DEPTH);
            view = view.withOcclusion(buffer).withShadowOcclusion(buffer);
        }
        scene.cull(view, lists);
    }

    private static OcclusionBuffer newBuffer() {
        return new OcclusionBuffer(Camera.WIDTH, Camera.HEIGHT);
    }
}
