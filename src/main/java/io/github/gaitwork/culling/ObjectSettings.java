package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Block;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SelectionUnion;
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

    /** Layer 0 alone. */
    private static final int DEFAULT_LAYERS = 1;

    private static final int CASTS = 0;
    private static final int HAS_LAYERS = 1;
    private static final int HAS_RANGE = 2;
    private static final int HAS_LODS = 3;

    private final SpatialIndex index;
    private int[] layers = new int[0];

    /** Two floats for each id: the min of its range, and then the max. */
    private float[] ranges = new float[0];

    private @Nullable Lods[] lods = new Lods[0];

    /** By flag, for all but {@link #CASTS}: how many objects have it. A step that concerns none is skipped. */
    private final int[] flagCounts = new int[Block.FLAGS];

    ObjectSettings(SpatialIndex index) {
        this.index = index;
    }

    void setCasts(int id, boolean casts) {
        index.setFlag(id, CASTS, casts);
    }

    void setLayers(int id, int mask) {
        setCounted(id, HAS_LAYERS, mask != DEFAULT_LAYERS);
        if (mask != DEFAULT_LAYERS) {
            if (id >= layers.length) {
                layers = Arrays.copyOf(layers, SpatialIndex.capacityFor(id));
            }
            layers[id] = mask;
        }
    }

    void setRange(int id, float min, float max) {
        boolean limited = min > 0 || max < Float.POSITIVE_INFINITY;
        setCounted(id, HAS_RANGE, limited);
        if (limited) {
            if (2 * id >= ranges.length) {
                ranges = Arrays.copyOf(ranges, 2 * SpatialIndex.capacityFor(id));
            }
            ranges[2 * id] = min;
            ranges[2 * id + 1] = max;
        }
    }

    void setLods(int id, @Nullable Lods levels) {
        setCounted(id, HAS_LODS, levels != null);
        if (levels != null) {
            if (id >= lods.length) {
                lods = Arrays.copyOf(lods, SpatialIndex.capacityFor(id));
            }
            lods[id] = levels;
        }
    }

    /** Call it before the object leaves the index. */
    void remove(int id) {
        setCounted(id, HAS_LAYERS, false);
        setCounted(id, HAS_RANGE, false);
        setCounted(id, HAS_LODS, false);
    }

    void clear() {
        Arrays.fill(flagCounts, 0);
    }

    /** Whether any object has a range or levels of detail. */
    boolean needEye() {
        return anyHas(HAS_RANGE) || anyHas(HAS_LODS);
    }

    static long withLods(Block block) {
        return block.flagged(HAS_LODS);
    }

    /** The object must be one of those that {@link #withLods} names. */
    Lods lods(int id) {
        return Objects.requireNonNull(lods[id]);
    }

    /** Adds the part of a selection that lies in blocks where some object has a range or levels. */
    void addWithDistanceRules(Selection selection, SelectionUnion to) {
        for (int entry = 0; entry < selection.size(); entry++) {
            Block block = selection.block(index, entry);
            if ((block.flagged(HAS_RANGE) | block.flagged(HAS_LODS)) != 0) {
                to.add(selection, entry);
            }
        }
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
        boolean keepsDefault = (mask & DEFAULT_LAYERS) != 0;
        if (keepsDefault && !anyHas(HAS_LAYERS)) {
            return;
        }
        for (int entry = 0; entry < selection.size(); entry++) {
            Block block = selection.block(index, entry);
            long layered = selection.slots(entry) & block.flagged(HAS_LAYERS);
            if (!keepsDefault) {
                selection.setSlots(entry, layered);
            }
            for (long rest = layered; rest != 0; rest &= rest - 1) {
                int slot = Long.numberOfTrailingZeros(rest);
                if ((layers[block.id(slot)] & mask) == 0) {
                    selection.drop(entry, slot);
                }
            }
        }
    }

    /** Keeps the objects whose centre's distance from the eye, times the scale, is in their range. */
    void keepInRange(Selection selection, Vec3 eye, double scale) {
        for (int entry = 0; entry < selection.size(); entry++) {
            Block block = selection.block(index, entry);
            for (long rest = selection.slots(entry) & block.flagged(HAS_RANGE); rest != 0; rest &= rest - 1) {
                int slot = Long.numberOfTrailingZeros(rest);
                if (!inRange(block, slot, eye, scale)) {
                    selection.drop(entry, slot);
                }
            }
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

    private boolean anyHas(int flag) {
        return flagCounts[flag] != 0;
    }

    private void setCounted(int id, int flag, boolean on) {
        boolean was = anyHas(flag) && index.hasFlag(id, flag);
        if (was != on) {
            index.setFlag(id, flag, on);
            flagCounts[flag] += on ? 1 : -1;
        }
    }
}
