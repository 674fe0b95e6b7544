package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.OccluderSet;
import io.github.gaitwork.culling.OcclusionBuffer;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Occluders, the objects among them, and 64 cameras. Each camera is 60 degrees high and 16:9, with no far plane. */
final class OccludedWorld {
    static final int VIEWS = 64;

    private static final DepthRange DEPTH = DepthRange.ZERO_TO_ONE;
    private static final Mat4 PROJECTION =
            Mat4.perspective((float) Math.toRadians(60), 16f / 9, 0.1f, Float.POSITIVE_INFINITY, DEPTH);

    private final OccluderSet occluders = new OccluderSet();
    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final List<Mat4> views = new ArrayList<>();
    private final List<Aabb> boxes = new ArrayList<>();
    /** For each occluder that moves, its model matrix in each view. Their ids come first. */
    private final List<float[]> paths = new ArrayList<>();

    void addOccluder(Occluder occluder, Mat4 model) {
        occluders.put(occluders.size(), occluder, model);
    }

    /** Add these before any other occluder. */
    void addMover(Occluder occluder, Vec3 start, Vec3 step) {
        float[] path = new float[16 * VIEWS];
        for (int view = 0; view < VIEWS; view++) {
            // There and back, so that no frame is a jump.
            int steps = Math.min(view, VIEWS - view);
            Vec3 at = new Vec3(start.x() + steps * step.x(), start.y(), start.z() + steps * step.z());
            System.arraycopy(Mat4.translation(at).toColumnMajor(), 0, path, 16 * view, 16);
        }
        paths.add(path);
        addOccluder(occluder, Mat4.translation(start));
    }

    void addObject(Aabb box) {
        boxes.add(box);
        scene.put(scene.size(), box, true);
    }

    void addView(Vec3 eye, Vec3 forward) {
        Mat4 turn = Mat4.lookAt(new Vec3(0, 0, 0), forward, new Vec3(0, 1, 0));
        views.add(turn.multiply(Mat4.translation(new Vec3(-eye.x(), -eye.y(), -eye.z()))));
    }

    /** Moves the movers, and renders the buffer. */
    void render(int view, OcclusionBuffer buffer) {
        for (int id = 0; id < paths.size(); id++) {
            occluders.move(id, paths.get(id), 16 * view);
        }
        buffer.render(occluders, views.get(view), PROJECTION, DEPTH);
    }

    /** A game's whole frame. */
    DrawLists frame(int view, OcclusionBuffer buffer) {
        render(view, buffer);
        scene.cull(camera(view).withOcclusion(buffer), lists);
        return lists;
    }

    /** Returns the objects listed in all the views together. */
    int everyFrame(OcclusionBuffer buffer) {
        int listed = 0;
        for (int view = 0; view < VIEWS; view++) {
            listed += frame(view, buffer).camera().size();
        }
        return listed;
    }

    /** As {@link #everyFrame}, without occlusion. */
    int everyFrustum() {
        int listed = 0;
        for (int view = 0; view < VIEWS; view++) {
            scene.cull(camera(view), lists);
            listed += lists.camera().size();
        }
        return listed;
    }

    String describe(OcclusionBuffer buffer) {
        double inFrustum = everyFrustum();
        return String.format(
                "occluders: %,d; objects: %,d; of the %,.0f in the frustum, %.1f%% are hidden",
                occluders.size(), scene.size(), inFrustum / VIEWS, 100 * (1 - everyFrame(buffer) / inFrustum));
    }

    Aabb box(int id) {
        return boxes.get(id);
    }

    int[] inFrustum(int view) {
        scene.cull(camera(view), lists);
        return lists.camera().toArray();
    }

    Mat4 viewProjection(int view) {
        return PROJECTION.multiply(views.get(view));
    }

    private CullingView camera(int view) {
        return CullingView.of(Frustum.fromMatrix(viewProjection(view), DEPTH), List.of());
    }
}
