package io.github.gaitwork.samples.teavm;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullReason;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Lods;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.Vec3;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * A wandering camera among buildings on rough ground. The buildings own their occluders, and they and the small objects
 * have layers, ranges and levels by screen height, so that there is every reason not to draw something.
 */
final class OcclusionRun {
    private static final int BUILDINGS = 60;
    private static final int GROUND = BUILDINGS;
    private static final int OBJECTS = 560;
    private static final int FRAMES = 60;
    private static final int CELLS = 12;
    private static final int UNSEEN_LAYER = 2;
    private static final Aabb UNIT = new Aabb(0, 0, 0, 1, 1, 1);
    private static final Lods LODS = Lods.byScreenHeight(0.25f, 0.0625f, 0.03125f);

    private final Dice dice = new Dice(5);
    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final ShadowOcclusionRun shadows = new ShadowOcclusionRun(scene, this::point);
    private final Digest depths = new Digest();
    private final Digest listed = new Digest();
    private final Digest levels = new Digest();
    private final Digest reasons = new Digest();
    private final Set<String> levelsSeen = new TreeSet<>();
    private final Set<String> reasonsSeen = new TreeSet<>();
    private int hidden;

    private OcclusionRun() {}

    static void play(Map<String, String> report) {
        OcclusionRun run = new OcclusionRun();
        run.build();
        for (int frame = 0; frame < FRAMES; frame++) {
            run.scene.move(frame % BUILDINGS, UNIT, run.building().toColumnMajor(), 0);
            CullingCamera camera = Cameras.onFrame(frame, run.point(), run.point());
            run.cull(camera);
            run.shadows.cull(camera);
            if (frame % 20 == 9) {
                run.scene.shiftOrigin(new Vec3(Rounding.round(run.dice.between(-9, 9) / 3), 0, 1));
            }
            run.explain();
        }
        report.put("occlusion.depths", run.depths.toString());
        report.put("occlusion.lists", run.listed.toString());
        report.put("occlusion.hidden", Integer.toString(run.hidden));
        report.put("screenHeight.levels", run.levels.toString());
        report.put("screenHeight.seen", String.join(" ", run.levelsSeen));
        report.put("explain.reasons", run.reasons.toString());
        report.put("explain.seen", String.join(" ", run.reasonsSeen));
        run.shadows.report(report);
    }

    private void build() {
        Occluder solid = Occluder.box(UNIT);
        for (int id = 0; id < BUILDINGS; id++) {
            Mat4 model = building();
            scene.put(id, UNIT.transform(model), true);
            scene.setOccluder(id, solid, model);
            addRules(id);
        }
        Occluder ground = ground();
        scene.put(GROUND, ground.bounds(), false);
        scene.setOccluder(GROUND, ground, Mat4.IDENTITY);
        for (int id = GROUND + 1; id < OBJECTS; id++) {
            scene.put(id, id % 100 == 0 ? Aabb.EMPTY : Aabb.fromCenterAndHalfSize(point(), new Vec3(1, 1, 1)), true);
            addRules(id);
        }
    }

    private void addRules(int id) {
        scene.setLods(id, id % 2 == 0 ? LODS : null);
        if (id % 11 == 0) {
            scene.setLayers(id, UNSEEN_LAYER);
        }
        if (id % 13 == 0) {
            scene.setDistanceRange(id, 10, 60);
        }
    }

    private Occluder ground() {
        int side = CELLS + 1;
        float[] positions = new float[3 * side * side];
        int[] indices = new int[6 * CELLS * CELLS];
        for (int row = 0, vertex = 0; row < side; row++) {
            for (int column = 0; column < side; column++, vertex++) {
                positions[3 * vertex] = 20 * column - 120;
                positions[3 * vertex + 1] = dice.between(-1, 1);
                positions[3 * vertex + 2] = 20 * row - 120;
                if (row < CELLS && column < CELLS) {
                    int[] cell = {vertex, vertex + side, vertex + side + 1, vertex + side + 1, vertex + 1, vertex};
                    System.arraycopy(cell, 0, indices, 6 * (row * CELLS + column), 6);
                }
            }
        }
        return Occluder.mesh(positions, indices);
    }

    private Mat4 building() {
        return Mat4.translation(new Vec3(dice.between(-100, 100), -1, dice.between(-100, 100)))
                .multiply(Mat4.scaling(new Vec3(dice.between(4, 20), dice.between(4, 30), dice.between(4, 20))));
    }

    private Vec3 point() {
        return new Vec3(dice.between(-100, 100), dice.between(2, 10), dice.between(-100, 100));
    }

    private void cull(CullingCamera camera) {
        CullingView view = CullingView.of(camera).withLayers(~UNSEEN_LAYER).withCameraFilter(id -> id % 17 != 0);
        scene.cull(view, lists);
        for (int y = 0; y < camera.height(); y += 3) {
            for (int x = 0; x < camera.width(); x += 3) {
                depths.add(Float.floatToIntBits(lists.occlusion().depthAt(x, y)));
            }
        }
        listed.add(lists.camera());
        for (int id : lists.camera().toArray()) {
            levels.add(lists.lod(id));
            levelsSeen.add("level" + lists.lod(id));
        }
    }

    /** The last id that it asks about is not in the scene. */
    private void explain() {
        for (int id = 0; id <= OBJECTS; id++) {
            CullReason reason = scene.explain(id, lists);
            reasons.add(reason.name());
            reasonsSeen.add(reason.name());
            hidden += reason == CullReason.OCCLUDED ? 1 : 0;
        }
    }
}
