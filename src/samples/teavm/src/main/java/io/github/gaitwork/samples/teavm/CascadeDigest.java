package io.github.gaitwork.samples.teavm;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.Plane;
import java.util.Map;

/** What must be the same about cascades on both platforms: each fit, and each list but for boxes that graze a plane. */
final class CascadeDigest {
    /** A millionth of the script's largest coordinate, which is under 1,000. */
    private static final double ROUNDING = 1e-3;

    private final Digest fits = new Digest();
    private final Digest lists = new Digest();
    private final int mapSize;
    private int compared;
    private int pulled;

    CascadeDigest(int mapSize) {
        this.mapSize = mapSize;
    }

    void add(Cascade cascade, IdList casters, Aabb[] boxes) {
        fits.addExactly(cascade.near(), cascade.far(), cascade.texelSize(), cascade.depthBias());
        // The bias is one texel of a map that is as deep as it is wide, until its near plane is pulled back.
        pulled += cascade.depthBias() * mapSize < 0.75f ? 1 : 0;
        fits.addExactly(cascade.viewProjection().toColumnMajor());
        for (Plane plane : cascade.casters().planes()) {
            fits.addExactly(plane.normalX(), plane.normalY(), plane.normalZ(), plane.offset());
        }
        for (int id : casters.toArray()) {
            if (!grazes(cascade, boxes[id])) {
                lists.add(id);
                compared++;
            }
        }
        lists.add(-1);
    }

    void report(Map<String, String> report) {
        report.put("cascades.fits", fits.toString());
        report.put("cascades.lists", lists.toString());
        report.put("cascades.compared", Integer.toString(compared));
        report.put("cascades.pulled", Integer.toString(pulled));
    }

    /** In double, so that both platforms leave out the same boxes. */
    private static boolean grazes(Cascade cascade, Aabb box) {
        for (Plane plane : cascade.casters().planes()) {
            double inside = plane.offset()
                    + reach(plane.normalX(), box.minX(), box.maxX())
                    + reach(plane.normalY(), box.minY(), box.maxY())
                    + reach(plane.normalZ(), box.minZ(), box.maxZ());
            if (Math.abs(inside) < ROUNDING) {
                return true;
            }
        }
        return false;
    }

    private static double reach(double normal, double min, double max) {
        return Math.max(normal * min, normal * max);
    }
}
