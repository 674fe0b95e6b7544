package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Clusters;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a scene knows of each object beyond its box. The index keeps a flag for each setting, and a table is read only
 * for flagged objects, so the rest pay nothing. The tables are by proxy, and stay empty until they are used.
 */
final class ObjectSettings {
    static final int ALL_LAYERS = -1;

    private static final int CASTS = 0;
    private static final int HAS_LAYERS = 1;
    private static final int HAS_RANGE = 2;
    private static final int HAS_LODS = 3;

    private final SpatialIndex index;
    private final Clusters clusters;
    private int[] layers = new int[0];

    /** Min and max in turn. */
    private float[] ranges = new float[0];

    private @Nullable Lods[] lods = new Lods[0];

    /** Each range and each set of levels counts once. */
    private int distanceRules;

    ObjectSettings(SpatialIndex index) {
        this.index = index;
        clusters = index.clusters();
    }

    void setCasts(int proxy, boolean casts) {
        index.setFlag(proxy, CASTS, casts);
    }

    void setLayers(int proxy, int mask) {
        index.setFlag(proxy, HAS_LAYERS, mask != ALL_LAYERS);
        if (mask != ALL_LAYERS) {
            if (proxy >= layers.length) {
                layers = Arrays.copyOf(layers, 1 + SpatialIndex.capacityFor(proxy));
            }
            layers[proxy] = mask;
        }
    }

    void setRange(int proxy, float min, float max) {
        if (setDistanceRule(proxy, HAS_RANGE, min > 0 || max < Float.POSITIVE_INFINITY)) {
            if (2 * proxy >= ranges.length) {
                ranges = Arrays.copyOf(ranges, 2 * (1 + SpatialIndex.capacityFor(proxy)));
            }
            ranges[2 * proxy] = min;
            ranges[2 * proxy + 1] = max;
        }
    }

    void setLods(int proxy, @Nullable Lods levels) {
        if (setDistanceRule(proxy, HAS_LODS, levels != null)) {
            if (proxy >= lods.length) {
                lods = Arrays.copyOf(lods, 1 + SpatialIndex.capacityFor(proxy));
            }
            lods[proxy] = levels;
        }
    }

    /** Call it before the object leaves the index. */
    void remove(int proxy) {
        setDistanceRule(proxy, HAS_RANGE, false);
        setDistanceRule(proxy, HAS_LODS, false);
    }

    void clear() {
        distanceRules = 0;
    }

    /** Whether any object has a range or levels of detail. */
    boolean needEye() {
        return distanceRules > 0;
    }

    long withLods(int cluster) {
        return clusters.flagged(cluster, HAS_LODS);
    }

    /** For one of the members {@link #withLods}. */
    Lods lods(int proxy) {
        return Objects.requireNonNull(lods[proxy]);
    }

    void keepCasters(Selection selection) {
        for (int entry = 0; entry < selection.size(); entry++) {
            selection.setMembers(entry, selection.members(entry) & clusters.flagged(selection.cluster(entry), CASTS));
        }
    }

    /** Keeps the objects that share a bit with the mask. */
    void keepLayers(Selection selection, int mask) {
        for (int entry = 0; entry < selection.size(); entry++) {
            int cluster = selection.cluster(entry);
            long kept = mask == 0 ? 0 : selection.members(entry);
            for (long rest = kept & clusters.flagged(cluster, HAS_LAYERS); rest != 0; rest &= rest - 1) {
                if ((layers[clusters.proxy(Clusters.slot(cluster, rest))] & mask) == 0) {
                    kept ^= Long.lowestOneBit(rest);
                }
            }
            selection.setMembers(entry, kept);
        }
    }

    /** Keeps the objects whose centre's distance from the eye, times the scale, is in their range. */
    void keepInRange(Selection selection, Vec3 eye, double scale) {
        for (int entry = 0; entry < selection.size(); entry++) {
            int cluster = selection.cluster(entry);
            long kept = selection.members(entry);
            for (long rest = kept & clusters.flagged(cluster, HAS_RANGE); rest != 0; rest &= rest - 1) {
                if (!inRange(clusters.proxy(Clusters.slot(cluster, rest)), eye, scale)) {
                    kept ^= Long.lowestOneBit(rest);
                }
            }
            selection.setMembers(entry, kept);
        }
    }

    /** Squares of floats are exact in double, so adjoining ranges neither overlap nor leave a gap. */
    private boolean inRange(int proxy, Vec3 eye, double scale) {
        double squared = clusters.boxes().centerDistanceSquared(proxy, eye.x(), eye.y(), eye.z()) * (scale * scale);
        double min = ranges[2 * proxy];
        double max = ranges[2 * proxy + 1];
        return !Double.isFinite(squared) || (squared >= min * min && squared < max * max);
    }

    /** Returns {@code on}. */
    private boolean setDistanceRule(int proxy, int flag, boolean on) {
        if (index.hasFlag(proxy, flag) != on) {
            index.setFlag(proxy, flag, on);
            distanceRules += on ? 1 : -1;
        }
        return on;
    }
}
