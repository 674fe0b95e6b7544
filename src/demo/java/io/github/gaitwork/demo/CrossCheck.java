package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.Culling;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.MaterialType;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.culling.Visibility;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Decides each object of a frame by itself, with no scene or index, and compares that with the lists. */
final class CrossCheck {
    private final World world;
    private final Frame frame;
    private final List<Frustum> cascades;

    /** Lights have no decision for one object, so their lists are taken as they are. */
    private final BitSet lightCasters;

    private CrossCheck(World world, Frame frame) {
        this.world = world;
        this.frame = frame;
        cascades = frame.allShadows().cascades().stream().map(Cascade::casters).toList();
        lightCasters = frame.allMaps().lightCasters();
    }

    /** The number of objects on which the two differ. */
    static int disagreements(World world, Frame frame) {
        CrossCheck check = new CrossCheck(world, frame);
        return (int) IntStream.range(0, world.objects().size())
                .filter(id -> !check.agrees(id))
                .count();
    }

    /** Shadow occlusion has no decision for one object. All that it may change is to drop a caster that is not drawn. */
    private boolean agrees(int id) {
        Visibility decided = decide(id);
        return decided == frame.allShadows().visibility(id)
                && (decided == frame.lists().visibility(id) || frame.isDropped(id));
    }

    private Visibility decide(int id) {
        Aabb box = world.bounds(id);
        if (world.lods(id)
                .filter(lods -> distance(box) >= lods.end(lods.count() - 1))
                .isPresent()) {
            return Visibility.CULLED;
        }
        boolean casts = world.objects().get(id).castsShadow();
        Visibility decided = Culling.classifyVisibilityWorld(
                frame.pose().camera().frustum(), cascades, box, MaterialType.PBR, !casts, 1);
        if (decided == Visibility.CAMERA && frame.allShadows().occlusion().hides(box)) {
            boolean inCascade = cascades.stream().anyMatch(cascade -> cascade.intersects(box));
            decided = casts && inCascade ? Visibility.SHADOW_ONLY : Visibility.CULLED;
        }
        return decided == Visibility.CULLED && lightCasters.get(id) ? Visibility.SHADOW_ONLY : decided;
    }

    private double distance(Aabb box) {
        Vec3 eye = frame.pose().camera().eye();
        double x = gap(eye.x(), box.minX(), box.maxX());
        double y = gap(eye.y(), box.minY(), box.maxY());
        double z = gap(eye.z(), box.minZ(), box.maxZ());
        return Math.sqrt(x * x + y * y + z * z);
    }

    private static double gap(double point, double min, double max) {
        return Math.max(0, Math.max(min - point, point - max));
    }
}
