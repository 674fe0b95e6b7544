package io.github.gaitwork.demo;

import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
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
        world.occluderOfObject().forEach((id, occluder) -> scene.setOccluder(id, occluder, Mat4.IDENTITY));
        for (Occluder scenery : world.scenery()) {
            int id = scene.size();
            scene.put(id, scenery.bounds(), false);
            scene.setOccluder(id, scenery, Mat4.IDENTITY);
        }
    }

    boolean hasOccluders() {
        return !world.occluders().isEmpty();
    }

    /** Culls with both kinds of occlusion, one and none. The lists are new, so no level of detail is held over from another frame. */
    Frame frame(int number) {
        Pose pose = poses.get(number);
        CullingView view = view(pose);
        Frame frame = new Frame(number, world, pose, new DrawLists(), new DrawLists(), new DrawLists());
        scene.cull(view, frame.lists());
        scene.query(view.withShadowOcclusion(false), frame.allShadows());
        scene.query(view.withShadowOcclusion(false).withOcclusion(false), frame.unoccluded());
        return frame;
    }

    /** The nanoseconds that each frame takes once warm, reusing the lists as a game does. */
    long[] timeWarmLap() {
        DrawLists lists = new DrawLists();
        long[] nanos = new long[FRAMES];
        long began = System.nanoTime();
        for (int lap = 0; lap < WARM_UP_LAPS || System.nanoTime() - began < WARM_UP_NANOS; lap++) {
            for (int frame = 0; frame < FRAMES; frame++) {
                long before = System.nanoTime();
                scene.cull(view(poses.get(frame)), lists);
                nanos[frame] = System.nanoTime() - before;
            }
        }
        return nanos;
    }

    private CullingView view(Pose pose) {
        return CullingView.of(pose.camera())
                .withSun(Camera.SUNLIGHT, camera.shadows)
                .withLights(pose.lights())
                .withShadowOcclusion(true);
    }
}
