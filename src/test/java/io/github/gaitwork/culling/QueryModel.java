package io.github.gaitwork.culling;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.IntPredicate;
import org.joml.Vector3d;

/** The rules of a query, applied to one object at a time, for one camera with one cascade and one point light. */
final class QueryModel {
    static final class Thing {
        Aabb box;
        boolean casts;
        int layers = 1;
        float min;
        float max = Fixtures.INF;
        Lods lods;
    }

    /**
     * The light must stand in the frustum, so that all its faces are needed.
     *
     * @param volume the cascade of a view that has only volumes, or null if the query fits one to the camera
     */
    record View(
            CullingCamera camera,
            Frustum volume,
            ShadowLight light,
            Vec3 eye,
            int layers,
            int shadowLayers,
            float scale,
            DrawOrder order,
            OcclusionBuffer buffer,
            IntPredicate keep) {}

    final List<Integer> asked = new ArrayList<>();
    final List<Integer> camera = new ArrayList<>();
    final List<Integer> cascade = new ArrayList<>();
    final List<Integer> lit = new ArrayList<>();
    final List<Integer> shadowOnly = new ArrayList<>();

    /** Of the listed objects that have levels. */
    Map<Integer, Integer> levels = new HashMap<>();

    /** How often hysteresis has made a difference, and how many objects occlusion has hidden. */
    int held;

    int occluded;

    void query(SortedMap<Integer, Thing> things, View view, Frustum casters) {
        List.of(asked, camera, cascade, lit, shadowOnly).forEach(List::clear);
        Map<Integer, Integer> previous = levels;
        levels = new HashMap<>();
        things.forEach((id, thing) -> {
            double centre = centreDistance(thing.box, view.eye) * view.scale;
            int level = thing.lods == null ? 0 : level(thing, previous.get(id), view);
            if (level >= 0
                    && centre >= thing.min
                    && centre < thing.max
                    && list(id, thing, view, casters)
                    && thing.lods != null) {
                levels.put(id, level);
            }
        });
        if (view.order == DrawOrder.NEAR_FIRST) {
            camera.sort(Comparator.comparingDouble(id -> centreDistance(things.get(id).box, view.eye)));
        }
    }

    /** Returns whether any list took it. */
    private boolean list(int id, Thing thing, View view, Frustum casters) {
        boolean inView =
                (thing.layers & view.layers) != 0 && view.camera.frustum().intersects(thing.box);
        boolean hidden = inView && view.buffer.hides(thing.box);
        occluded += hidden ? 1 : 0;
        boolean onScreen = addIf(inView && !hidden, asked, id) && addIf(view.keep.test(id), camera, id);
        boolean casts = thing.casts && (thing.layers & view.shadowLayers) != 0;
        boolean inRange = LightOracle.distance(thing.box, view.light.position()) <= view.light.range();
        boolean inCascade = addIf(casts && casters.intersects(thing.box), cascade, id);
        boolean inLight = addIf(casts && inRange && (thing.layers & view.light.layers()) != 0, lit, id);
        return onScreen || addIf(inCascade || inLight, shadowOnly, id);
    }

    private int level(Thing thing, Integer previous, View view) {
        Lods lods = thing.lods;
        double distance = LightOracle.distance(thing.box, view.eye) * view.scale;
        int plain = -1;
        for (int level = lods.count() - 1; level >= 0 && distance < lods.end(level); level--) {
            plain = level;
        }
        if (previous == null || previous >= lods.count()) {
            return plain;
        }
        double start = previous == 0 ? 0 : lods.end(previous - 1);
        double end = lods.end(previous);
        if (start - distance > lods.hysteresis() * start || distance - end > lods.hysteresis() * end) {
            return plain;
        }
        held += previous == plain ? 0 : 1;
        return previous;
    }

    private static boolean addIf(boolean condition, List<Integer> list, int id) {
        return condition && list.add(id);
    }

    private static double centreDistance(Aabb box, Vec3 eye) {
        return new Vector3d(box.minX(), box.minY(), box.minZ())
                .add(box.maxX(), box.maxY(), box.maxZ())
                .div(2)
                .distance(LightOracle.vector(eye));
    }
}
