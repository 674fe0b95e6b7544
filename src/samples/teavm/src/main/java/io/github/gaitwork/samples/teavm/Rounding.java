package io.github.gaitwork.samples.teavm;

import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.Weapon;
import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Plane;
import io.github.gaitwork.culling.Visibility;
import io.github.gaitwork.locomotion.LocomotionMachine;
import io.github.gaitwork.locomotion.LocomotionRules;
import io.github.gaitwork.locomotion.Sensors;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** Looks for the inputs on which it matters that TeaVM keeps a float at double precision. */
final class Rounding {
    private static final int POINTS = 2_000;
    private static final Plane PLANE = new Plane(0.6f, 0.48f, 0.64f, 7);

    private Rounding() {}

    static void probe(Map<String, String> report) {
        slopesAtTheLimit(report);
        charge(report);
        graze(report, "rounded", x -> round((float) x));
        graze(report, "unrounded", x -> x);
        // The largest coordinate is about 200: this moves a point in by a millionth of that.
        graze(report, "inside", x -> x + 200e-6 / PLANE.normalX());
    }

    /** Changes nothing on a JVM, and drops the extra precision on TeaVM. */
    static float round(float value) {
        return Float.intBitsToFloat(Float.floatToRawIntBits(value));
    }

    private static void slopesAtTheLimit(Map<String, String> report) {
        Digest states = new Digest();
        for (int i = 1; i < 64; i++) {
            float limit = i / 64f;
            LocomotionRules rules = LocomotionRules.builder()
                    .maxWalkableSlope(limit)
                    .slopeTolerance(0.01f)
                    .build();
            Sensors byAngle = new Sensors().slopeRadians(round(limit + 0.01f));
            Sensors byNormal = new Sensors().groundNormalUp(round((float) Math.cos(round(limit + 0.01f))));
            states.add(new LocomotionMachine(rules).step(byAngle, 1).name());
            states.add(new LocomotionMachine(rules).step(byNormal, 1).name());
        }
        report.put("slopesAtTheLimit", states.toString());
    }

    /** A third of a full charge, before and after a snapshot. */
    private static void charge(Map<String, String> report) {
        Weapon weapon = Weapon.of(Move.builder("smash").attack(1).maxCharge(3).build());
        MeleeMachine machine = new MeleeMachine(weapon);
        machine.press();
        machine.advance(1);
        report.put("charge.live", Double.toString(machine.charge()));
        ByteBuffer snapshot = ByteBuffer.allocate(machine.snapshotSize());
        machine.save(snapshot);
        machine.restore(snapshot.flip(), List.of(weapon));
        report.put("charge.restored", Double.toString(machine.charge()));
    }

    /** Culls points that lie on a plane, with their x passed through {@code adjust}. */
    private static void graze(Map<String, String> report, String name, DoubleUnaryOperator adjust) {
        Dice dice = new Dice(4);
        CullingScene scene = new CullingScene();
        Aabb[] points = new Aabb[POINTS];
        for (int id = 0; id < POINTS; id++) {
            float y = dice.between(-100, 100);
            float z = dice.between(-100, 100);
            double rest = (double) PLANE.normalY() * y + (double) PLANE.normalZ() * z + PLANE.offset();
            float x = (float) adjust.applyAsDouble(-rest / PLANE.normalX());
            points[id] = new Aabb(x, y, z, x, y, z);
            scene.put(id, points[id], false);
        }
        Frustum frustum = Frustum.of(List.of(PLANE));
        DrawLists lists = new DrawLists();
        int disagreements = 0;
        // Every frame counts, from all objects new to all settled.
        for (int frame = 0; frame < 100; frame++) {
            scene.cull(CullingView.of(frustum, List.of()), lists);
            for (int id = 0; id < POINTS; id++) {
                disagreements += frustum.intersects(points[id]) == (lists.visibility(id) == Visibility.CAMERA) ? 0 : 1;
            }
        }
        report.put("grazing." + name + ".disagreements", Integer.toString(disagreements));
        report.put(
                "grazing." + name + ".culled",
                Integer.toString(POINTS - lists.camera().size()));
    }
}
