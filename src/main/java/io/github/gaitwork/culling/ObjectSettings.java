package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Block;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a scene knows of each object beyond its box. The index keeps a flag for each setting, and a table is read only
 * for flagged objects, so the rest pay nothing. The tables are by id, and stay empty until they are used.
 */
final class ObjectSettings {
    static final int ALL_LAYERS = -1;

    private static final int CASTS = 0;
    private static final int HAS_LAYERS = 1;
    private static final int HAS_RANGE = 2;
    private static final int HAS_LODS = 3;

    private final SpatialIndex index;
    private int[] layers = new int[0];

    /** Min and max in turn. */
    private float[] ranges = new float[0];

    private @Nullable Lods[] lods = new Lods[0];

    /** Each range and each set of levels counts once. */
    private int distanceRules;

    ObjectSettings(SpatialIndex index) {
        this.index = index;
    }

    void setCasts(int id, boolean casts) {
        index.setFlag(id, CASTS, casts);
    }

    void setLayers(int id, int mask) {
        index.setFlag(id, HAS_LAYERS, mask != ALL_LAYERS);
        if (mask != ALL_LAYERS) {
            if (id >= layers.length) {
                layers = Arrays.copyOf(layers, SpatialIndex.capacityFor(id));
            }
            layers[id] = mask;
        }
    }

    void setRange(int id, float min, float max) {
        if (setDistanceRule(id, HAS_RANGE, min > 0 || max < Float.POSITIVE_INFINITY)) {
            if (2 * id >= ranges.length) {
                ranges = Arrays.copyOf(ranges, 2 * SpatialIndex.capacityFor(id));
            }
            ranges[2 * id] = min;
            ranges[2 * id + 1] = max;
        }
    }

    void setLods(int id, @Nullable Lods levels) {
        if (setDistanceRule(id, HAS_LODS, levels != null)) {
            if (id >= lods.length) {
                lods = Arrays.copyOf(lods, SpatialIndex.capacityFor(id));
            }
            lods[id] = levels;
        }
    }

    /** Call it before the object leaves the index. */
    void remove(int id) {
        setDistanceRule(id, HAS_RANGE, false);
        setDistanceRule(id, HAS_LODS, false);
    }

    void clear() {
        distanceRules = 0;
    }

    /** Whether any object has a range or levels of detail. */
    boolean needEye() {
        return distanceRules > 0;
    }

    static long withLods(Block block) {
        return block.flagged(HAS_LODS);
    }

    /** For one of the members {@link #withLods}. */
    Lods lods(int id) {
        return Objects.requireNonNull(lods[id]);
    }

    void keepCasters(Selection selection) {
        for (int entry = 0; entry < selection.size(); entry++) {
            selection.setSlots(
                    entry,
                    selection.slots(entry) & selection.block(index, entry).flagged(CASTS));
        }
    }

    /** Keeps the objects that share a bit with the mask. */
    void keepLayers(Selection selection, int mask) {
        for (int entry = 0; entry < selection.size(); entry++) {
            Block block = selection.block(index, entry);
            long kept = mask == 0 ? 0 : selection.slots(entry);
            for (long rest = kept & block.flagged(HAS_LAYERS); rest != 0; rest &= rest - 1) {
                if ((layers[block.id(Long.numberOfTrailingZeros(rest))] & mask) == 0) {
                    kept ^= Long.lowestOneBit(rest);
                }
            }
            selection.setSlots(entry, kept);
        }
    }

    /** Keeps the objects whose centre's distance from the eye, times the scale, is in their range. */
    void keepInRange(Selection selection, Vec3 eye, double scale) {
        for (int entry = 0; entry < selection.size(); entry++) {
            Block block = selection.block(index, entry);
            long kept = selection.slots(entry);
            for (long rest = kept & block.flagged(HAS_RANGE); rest != 0; rest &= rest - 1) {
                if (!inRange(block, Long.numberOfTrailingZeros(rest), eye, scale)) {
                    kept ^= Long.lowestOneBit(rest);
                }
            }
            selection.setSlots(entry, kept);
        }
    }

    /** Squares of floats are exact in double, so adjoining ranges neither overlap nor leave a gap. */
    private boolean inRange(Block block, int slot, Vec3 eye, double scale) {
        int id = block.id(slot);
        double squared = block.centerDistanceSquared(slot, eye.x(), eye.y(), eye.z()) * (scale * scale);
        double min = ranges[2 * id];
        double max = ranges[2 * id + 1];
        return !Double.isFinite(squared) || (squared >= min * min && squared < max * max);
    }

    /** Returns {@code on}. */
    private boolean setDistanceRule(int id, int flag, boolean on) {
        if (index.hasFlag(id, flag) != on) {
            index.setFlag(id, flag, on);
            distanceRules += on ? 1 : -1;
        }
        return on;
    }
}
