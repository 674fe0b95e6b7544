package io.github.gaitwork.samples.teavm;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.Culling;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.InstanceBatches;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.MaterialType;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.culling.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A wandering camera over a scene with movers, streaming and odd boxes, for long enough that the rest settle. */
final class CullingRun {
    private static final int OBJECTS = 3_000;
    private static final int FRAMES = 300;

    private final Dice dice = new Dice(3);
    private final Aabb[] boxes = new Aabb[OBJECTS];
    private final int[] batchOfId = new int[OBJECTS];
    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final InstanceBatches batches = new InstanceBatches();
    private final Set<String> seen = new TreeSet<>();
    private final Digest listed = new Digest();
    private final List<String> matrices = new ArrayList<>();
    private int disagreements;

    private CullingRun() {}

    static void play(Map<String, String> report) {
        CullingRun run = new CullingRun();
        for (int id = 0; id < OBJECTS; id++) {
            run.spawn(id);
        }
        for (int frame = 0; frame < FRAMES; frame++) {
            run.edit();
            run.cull();
        }
        report.put("culling.seen", String.join(" ", run.seen));
        report.put("culling.lists", run.listed.toString());
        report.put("culling.matrices", String.join(" ", run.matrices));
        report.put("culling.disagreements", Integer.toString(run.disagreements));
    }

    private void spawn(int id) {
        boxes[id] = box();
        batchOfId[id] = dice.below(1_000);
        scene.put(id, boxes[id], casts(id));
    }

    private static boolean casts(int id) {
        return id % 8 != 0;
    }

    private Aabb box() {
        if (dice.oneIn(300)) {
            return dice.oneIn(2) ? Aabb.EMPTY : new Aabb(Float.NaN, 0, 0, Float.POSITIVE_INFINITY, 1, 1);
        }
        return Aabb.fromCenterAndHalfSize(point(), new Vec3(dice.between(0, 4), dice.between(0, 4), 1));
    }

    private Vec3 point() {
        return new Vec3(dice.between(-200, 200), dice.between(0, 40), dice.between(-200, 200));
    }

    private void edit() {
        for (int id = 0; id < 100; id++) {
            boxes[id] = box();
            scene.move(id, boxes[id]);
        }
        int streamed = dice.below(OBJECTS);
        scene.remove(streamed);
        spawn(streamed);
    }

    private void cull() {
        Mat4 view = Mat4.lookAt(point(), point(), new Vec3(0, 1, 0));
        Mat4 projection = Mat4.perspective(1, 1.5f, 0.25f, 200, MINUS_ONE_TO_ONE);
        Frustum camera = Frustum.fromMatrix(projection.multiply(view), MINUS_ONE_TO_ONE);
        List<Frustum> casters = new ArrayList<>();
        for (Cascade cascade :
                ShadowCascades.builder().build().fit(view, projection, MINUS_ONE_TO_ONE, new Vec3(-2, -5, -1))) {
            casters.add(cascade.casters());
            for (float element : cascade.viewProjection().toColumnMajor()) {
                matrices.add(Integer.toString(Float.floatToIntBits(element)));
            }
        }
        scene.cull(CullingView.of(camera, casters), lists);
        batches.group(lists.camera(), batchOfId);
        note(lists.camera());
        note(lists.shadowOnly());
        note(batches.ids());
        for (int i = 0; i < casters.size(); i++) {
            note(lists.cascade(i));
        }
        compareWithTheDecision(camera, casters);
    }

    private void note(IdList ids) {
        listed.add(ids.size());
        for (int id : ids.toArray()) {
            listed.add(id);
        }
    }

    private void compareWithTheDecision(Frustum camera, List<Frustum> casters) {
        for (int id = 0; id < OBJECTS; id++) {
            Visibility decided =
                    Culling.classifyVisibilityWorld(camera, casters, boxes[id], MaterialType.PBR, !casts(id), 1);
            seen.add(decided.name());
            disagreements += decided == lists.visibility(id) ? 0 : 1;
        }
    }
}
