package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.CullReason.DRAWN;
import static io.github.gaitwork.culling.CullReason.EMPTY_BOX;
import static io.github.gaitwork.culling.CullReason.NOT_IN_SCENE;
import static io.github.gaitwork.culling.CullReason.OTHER_LAYER;
import static io.github.gaitwork.culling.CullReason.OUTSIDE_FRUSTUM;
import static io.github.gaitwork.culling.CullReason.OUT_OF_RANGE;
import static io.github.gaitwork.culling.CullReason.PAST_LAST_LEVEL;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Why one camera draws each object of an {@link EditedScene} or does not, worked out from the rules alone. */
final class CameraModel {
    /** @param clipPlane or null */
    record View(RandomCamera camera, Plane clipPlane, int layers, float scale, IntPredicate keep) {}

    /** Of the objects that the last query listed. */
    private Map<Integer, Integer> levels = new HashMap<>();

    /** The first cause short of occlusion and the filter, or {@code DRAWN}. The thing is null if there is none. */
    CullReason judge(int id, EditedScene.Thing thing, View view) {
        if (thing == null) {
            return NOT_IN_SCENE;
        }
        if (thing.box.isEmpty()) {
            return EMPTY_BOX;
        }
        if (!view.camera.frustum().intersects(thing.box)
                || (view.clipPlane != null && reach(view.clipPlane, thing.box) < 0)) {
            return OUTSIDE_FRUSTUM;
        }
        if ((thing.layers & view.layers) == 0) {
            return OTHER_LAYER;
        }
        double distance = min(thing.box).add(max(thing.box)).div(2).distance(eye(view)) * view.scale;
        if (distance < thing.min || distance >= thing.max) {
            return OUT_OF_RANGE;
        }
        return level(id, thing, view) < 0 ? PAST_LAST_LEVEL : DRAWN;
    }

    /** Ends a query, and returns the level of each listed object. */
    Map<Integer, Integer> remember(List<Integer> listed, Map<Integer, EditedScene.Thing> things, View view) {
        Map<Integer, Integer> all = new HashMap<>();
        listed.forEach(id -> all.put(id, level(id, things.get(id), view)));
        levels = new HashMap<>(all);
        levels.keySet().removeIf(id -> things.get(id).lods == null);
        return all;
    }

    /** A level lasts while the measure is within its hysteresis of one that would choose it. */
    private int level(int id, EditedScene.Thing thing, View view) {
        Lods lods = thing.lods;
        if (lods == null) {
            return 0;
        }
        Vector3d eye = eye(view);
        double distance = min(thing.box).max(eye).min(max(thing.box)).distance(eye);
        double height = (view.camera.top() - view.camera.bottom()) * (view.camera.orthographic() ? 1 : distance);
        double measure = lods.isByScreenHeight() ? size(thing) / height / view.scale : distance * view.scale;
        int one = plainLevel(lods, measure / (1 + lods.hysteresis()));
        int other = plainLevel(lods, measure / (1 - lods.hysteresis()));
        int last = levels.getOrDefault(id, -1);
        boolean lasts = last < lods.count() && last >= Math.min(one, other) && last <= Math.max(one, other);
        int level = lasts ? last : plainLevel(lods, measure);
        return level < lods.count() ? level : -1;
    }

    /** It is the count for a measure that is past the last. */
    private static int plainLevel(Lods lods, double measure) {
        return IntStream.range(0, lods.count())
                .filter(level -> lods.isByScreenHeight() ? measure >= lods.end(level) : measure < lods.end(level))
                .findFirst()
                .orElse(lods.count());
    }

    private static double size(EditedScene.Thing thing) {
        double today = min(thing.box).distance(max(thing.box));
        double then =
                thing.boxAtSetLods.isEmpty() ? today : min(thing.boxAtSetLods).distance(max(thing.boxAtSetLods));
        return Math.min(Math.max(then, today / Math.sqrt(3)), today * Math.sqrt(3));
    }

    /** Whether a box ends within a millionth of its coordinates of the plane, where a frustum may answer either way. */
    static boolean grazes(Plane plane, Aabb box) {
        return !box.isEmpty() && Math.abs(reach(plane, box)) < 1e-6 * max(box).length();
    }

    /** How far the box reaches to the side of the plane that is kept. */
    private static double reach(Plane plane, Aabb box) {
        Vector3d normal = new Vector3d(plane.normalX(), plane.normalY(), plane.normalZ());
        Vector3d farthest = min(box).mul(normal).max(max(box).mul(normal));
        return (farthest.x + farthest.y + farthest.z + plane.offset()) / normal.length();
    }

    /** Rounded to floats, as a game's eye is. */
    private static Vector3d eye(View view) {
        Vector3d eye = RayCaster.matrix(view.camera.view()).invert().getTranslation(new Vector3d());
        return new Vector3d(eye.get(new Vector3f()));
    }

    private static Vector3d min(Aabb box) {
        return new Vector3d(box.minX(), box.minY(), box.minZ());
    }

    private static Vector3d max(Aabb box) {
        return new Vector3d(box.maxX(), box.maxY(), box.maxZ());
    }
}
