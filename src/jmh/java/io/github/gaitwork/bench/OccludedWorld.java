package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Objects, some with occluders, and 64 cameras. Each camera is 60 degrees high and 16:9, with no far plane. */
final class OccludedWorld {
    static final int VIEWS = 64;

    private static final DepthRange DEPTH = DepthRange.ZERO_TO_ONE;
    private static final Mat4 PROJECTION =
            Mat4.perspective((float) Math.toRadians(60), 16f / 9, 0.1f, Float.POSITIVE_INFINITY, DEPTH);

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final List<Mat4> views = new ArrayList<>();
    private final List<Mover> movers = new ArrayList<>();

    /** The objects that count towards the share that is hidden. The rest are scenery, such as the ground. */
    private final BitSet counted = new BitSet();

    private int occluders;

    /** The path is its model matrix in each view. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Mover(int id, Aabb local, float[] path) {}

    /** Returns its id. They count up from 0. */
    int addObject(Aabb box) {
        counted.set(scene.size());
        scene.put(scene.size(), box, true);
        return scene.size() - 1;
    }

    void setOccluder(int id, Occluder occluder, Mat4 model) {
        scene.setOccluder(id, occluder, model);
        occluders++;
    }

    /** An object that is there only for its occluder. */
    void addScenery(Aabb local, Occluder occluder, Mat4 model) {
        int id = addObject(local.transform(model));
        counted.clear(id);
        setOccluder(id, occluder, model);
    }

    void addScenery(Occluder occluder, Mat4 model) {
        addScenery(occluder.bounds(), occluder, model);
    }

    void addMover(Occluder occluder, Vec3 start, Vec3 step) {
        float[] path = new float[16 * VIEWS];
        for (int view = 0; view < VIEWS; view++) {
            // There and back, so that no frame is a jump.
            int steps = Math.min(view, VIEWS - view);
            Vec3 at = new Vec3(start.x() + steps * step.x(), start.y(), start.z() + steps * step.z());
            System.arraycopy(Mat4.translation(at).toColumnMajor(), 0, path, 16 * view, 16);
        }
        movers.add(new Mover(scene.size(), occluder.bounds(), path));
        addScenery(occluder, Mat4.translation(start));
    }

    void addView(Vec3 eye, Vec3 forward) {
        Mat4 turn = Mat4.lookAt(new Vec3(0, 0, 0), forward, new Vec3(0, 1, 0));
        views.add(turn.multiply(Mat4.translation(new Vec3(-eye.x(), -eye.y(), -eye.z()))));
    }

    /** A game's whole frame, on a screen of this width. */
    DrawLists frame(int view, int width) {
        for (Mover mover : movers) {
            scene.move(mover.id, mover.local, mover.path, 16 * view);
        }
        scene.cull(CullingView.of(camera(view, width)), lists);
        return lists;
    }

    /** Returns the objects listed in all the views together. */
    int everyFrame(int width) {
        int listed = 0;
        for (int view = 0; view < VIEWS; view++) {
            listed += frame(view, width).camera().size();
        }
        return listed;
    }

    /** As {@link #everyFrame}, without occlusion. */
    int everyFrustum() {
        int listed = 0;
        for (int view = 0; view < VIEWS; view++) {
            listed += frustumOnly(view).camera().size();
        }
        return listed;
    }

    String describe(int width) {
        double inFrustum = 0;
        double listed = 0;
        for (int view = 0; view < VIEWS; view++) {
            inFrustum += inFrustum(view).length;
            listed += counted(frame(view, width)).length;
        }
        return String.format(
                "occluders: %,d; objects: %,d; of the %,.0f in the frustum, %.1f%% are hidden",
                occluders, counted.cardinality(), inFrustum / VIEWS, 100 * (1 - listed / inFrustum));
    }

    Aabb box(int id) {
        return scene.bounds(id);
    }

    /** Without the scenery. */
    int[] inFrustum(int view) {
        return counted(frustumOnly(view));
    }

    Mat4 viewProjection(int view) {
        return PROJECTION.multiply(views.get(view));
    }

    private DrawLists frustumOnly(int view) {
        scene.cull(CullingView.of(camera(view, 1920)).withOcclusion(false), lists);
        return lists;
    }

    private int[] counted(DrawLists result) {
        return IntStream.of(result.camera().toArray()).filter(counted::get).toArray();
    }

    private CullingCamera camera(int view, int width) {
        return CullingCamera.of(views.get(view), PROJECTION, DEPTH, width, width * 9 / 16);
    }
}
