package io.github.gaitwork.samples.teavm;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.Culling;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.DrawOrder;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.InstanceBatches;
import io.github.gaitwork.culling.Lods;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.MaterialType;
import io.github.gaitwork.culling.Plane;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.ShadowLight;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.culling.Visibility;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * A wandering camera and a moving sun over a scene with movers, streaming, odd boxes and origin shifts. Each frame has a plain view, and
 * one with lights and an order.
 */
final class CullingRun {
    private static final int OBJECTS = 3_000;
    private static final int FRAMES = 300;
    private static final int FRAMES_A_SHIFT = 50;

    private static final List<DrawOrder> ORDERS = List.of(DrawOrder.values());

    /** With no last end, so that the decision for one object, which knows no levels, still applies. */
    private static final Lods LODS = Lods.of(40, 100, Float.POSITIVE_INFINITY);

    private static final ShadowCascades SHADOWS =
            ShadowCascades.builder().overlap(0.1f).build();

    private final Dice dice = new Dice(3);
    private final Aabb[] boxes = new Aabb[OBJECTS];
    private final int[] batchOfId = new int[OBJECTS];
    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final DrawLists litLists = new DrawLists();
    private final InstanceBatches batches = new InstanceBatches();
    private final Set<String> seen = new TreeSet<>();
    private final Digest listed = new Digest();
    private final CascadeDigest fitted = new CascadeDigest(SHADOWS.mapSize());
    private final Set<String> litSeen = new TreeSet<>();
    private final Digest lit = new Digest();
    private final Digest bounds = new Digest();
    private final Digest cameras = new Digest();
    private int disagreements;
    private int wrongBounds;

    private CullingRun() {}

    static void play(Map<String, String> report) {
        CullingRun run = new CullingRun();
        for (int id = 0; id < OBJECTS; id++) {
            run.spawn(id);
        }
        for (int frame = 0; frame < FRAMES; frame++) {
            run.edit();
            if (frame % FRAMES_A_SHIFT == FRAMES_A_SHIFT - 1) {
                run.shiftOrigin();
            }
            // A query must be right with or without the upkeep.
            if (frame % 3 != 0) {
                run.scene.update();
            }
            run.query(frame, ORDERS.get(run.dice.below(ORDERS.size())));
        }
        report.put("culling.seen", String.join(" ", run.seen));
        report.put("culling.lists", run.listed.toString());
        report.put("culling.cameras", run.cameras.toString());
        run.fitted.report(report);
        report.put("culling.disagreements", Integer.toString(run.disagreements));
        report.put("culling.bounds", run.bounds.toString());
        report.put("culling.wrongBounds", Integer.toString(run.wrongBounds));
        report.put("culling.lit.seen", String.join(" ", run.litSeen));
        report.put("culling.lit.lists", run.lit.toString());
    }

    private void spawn(int id) {
        boxes[id] = box();
        batchOfId[id] = dice.below(1_000);
        scene.put(id, boxes[id], casts(id));
        scene.setLods(id, id % 2 == 0 ? LODS : null);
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
        for (int id = 100; id < 200; id++) {
            moveByMatrix(id);
        }
        int streamed = dice.below(OBJECTS);
        scene.remove(streamed);
        spawn(streamed);
    }

    private void moveByMatrix(int id) {
        Vec3 place = point();
        float[] model = Mat4.translation(place).toColumnMajor();
        for (int i = 0; i < 12; i++) {
            // Thirds make the products inexact, as a rotation's are.
            model[i] = i % 4 == 3 ? 0 : dice.between(-3, 3) / 3;
        }
        Aabb local = new Aabb(dice.between(-4, 0), 0, -1, dice.between(0, 4), 2, 1);
        scene.move(id, local, model, 0);
        boxes[id] = shifted(local.transform(Mat4.fromColumnMajor(model)), new Vec3(0, 0, 0));
        checkBounds(id);
    }

    private void shiftOrigin() {
        Vec3 origin = new Vec3(Rounding.round(dice.between(-90, 90) / 3), 0, dice.between(-30, 30));
        scene.shiftOrigin(origin);
        for (int id = 0; id < OBJECTS; id++) {
            boxes[id] = shifted(boxes[id], origin);
            checkBounds(id);
        }
    }

    /** In true floats, as the scene stores it. */
    private static Aabb shifted(Aabb box, Vec3 origin) {
        return new Aabb(
                Rounding.round(box.minX() - origin.x()),
                Rounding.round(box.minY() - origin.y()),
                Rounding.round(box.minZ() - origin.z()),
                Rounding.round(box.maxX() - origin.x()),
                Rounding.round(box.maxY() - origin.y()),
                Rounding.round(box.maxZ() - origin.z()));
    }

    private void checkBounds(int id) {
        int[] stored = bits(scene.bounds(id));
        wrongBounds += Arrays.equals(stored, bits(boxes[id])) ? 0 : 1;
        bounds.add(Arrays.hashCode(stored));
    }

    private static int[] bits(Aabb box) {
        float[] values = {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()};
        int[] bits = new int[values.length];
        Arrays.setAll(bits, i -> Float.floatToIntBits(values[i]));
        return bits;
    }

    private void query(int frame, DrawOrder order) {
        CullingCamera camera = Cameras.onFrame(frame, point(), point());
        record(camera);
        // The lists carry each map's grid and size from frame to frame, so any difference would last.
        CullingView plain = CullingView.of(camera).withSun(new Vec3(frame / 64f - 2, -5, -1), SHADOWS);
        scene.query(plain, lists);
        List<Cascade> cascades = lists.cascades();
        List<Frustum> casters = new ArrayList<>();
        cascades.forEach(cascade -> casters.add(cascade.casters()));
        batches.group(lists.camera(), batchOfId);
        listed.add(lists.camera());
        listed.add(lists.shadowOnly());
        listed.add(batches.ids());
        for (int i = 0; i < casters.size(); i++) {
            fitted.add(cascades.get(i), lists.cascade(i), boxes);
        }
        compareWithTheDecision(camera.frustum(), casters);
        queryWithLights(plain.withOrder(order));
    }

    private void record(CullingCamera camera) {
        for (Vec3 vector : List.of(camera.eye(), camera.forward())) {
            cameras.addExactly(vector.x(), vector.y(), vector.z());
        }
        cameras.addExactly(camera.viewProjection().toColumnMajor());
        for (Plane plane : camera.frustum().planes()) {
            cameras.addExactly(plane.normalX(), plane.normalY(), plane.normalZ(), plane.offset());
        }
    }

    private void queryWithLights(CullingView view) {
        List<ShadowLight> lights = List.of(
                ShadowLight.point(point(), 40),
                ShadowLight.point(point(), 60),
                ShadowLight.spot(point(), new Vec3(dice.between(-1, 1), -1, dice.between(-1, 1)), 1.25f, 80));
        scene.query(view.withLights(lights), litLists);
        lit.add(litLists.camera());
        lit.add(litLists.shadowOnly());
        for (int id : litLists.camera().toArray()) {
            lit.add(litLists.lod(id));
            litSeen.add("level" + litLists.lod(id));
        }
        for (int light = 0; light < lights.size(); light++) {
            for (int face = 0; face < lights.get(light).faces(); face++) {
                IdList casters = litLists.light(light, face);
                String outcome = !litLists.faceNeeded(light, face) ? "skipped" : casters.size() > 0 ? "drawn" : "empty";
                litSeen.add(outcome);
                lit.add(outcome);
                lit.add(casters);
            }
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
