package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.Floats;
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

    /** The most that turning an object changes the diagonal of the box around it by. */
    private static final double MAX_SWING = Math.sqrt(3);

    private static final int CASTS = 0;
    private static final int HAS_LAYERS = 1;
    private static final int HAS_RANGE = 2;
    private static final int HAS_LODS = 3;

    private final SpatialIndex index;
    private int[] layers = new int[0];

    /** Two floats for each id: the min of its range, and then the max. */
    private float[] ranges = new float[0];

    private @Nullable Lods[] lods = new Lods[0];

    /** For levels by screen height: the box's diagonal when they were set, or NaN if it was empty or unbounded. */
    private float[] sizes = new float[0];

    private int byScreenHeightCount;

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
        if (anyHas(HAS_LODS) && index.hasFlag(id, HAS_LODS) && lods(id).isByScreenHeight()) {
            byScreenHeightCount--;
        }
        setCounted(id, HAS_LODS, levels != null);
        if (levels != null) {
            if (id >= lods.length) {
                lods = Arrays.copyOf(lods, SpatialIndex.capacityFor(id));
            }
            lods[id] = levels;
            if (levels.isByScreenHeight()) {
                byScreenHeightCount++;
                rememberSize(id);
            }
        }
    }

    /** Call it before the object leaves the index. */
    void remove(int id) {
        setCounted(id, HAS_LAYERS, false);
        setCounted(id, HAS_RANGE, false);
        setLods(id, null);
    }

    void clear() {
        Arrays.fill(flagCounts, 0);
        byScreenHeightCount = 0;
    }

    /** Whether any object has a range or levels of detail. */
    boolean needEye() {
        return anyHas(HAS_RANGE) || anyHas(HAS_LODS);
    }

    /** Whether any object has levels by screen height. */
    boolean needCamera() {
        return byScreenHeightCount > 0;
    }

    int layers(Block block, int slot) {
        return has(block, slot, HAS_LAYERS) ? layers[block.id(slot)] : DEFAULT_LAYERS;
    }

    /** For an object with levels by screen height. It is NaN or infinite for an unbounded box. */
    double size(Block block, int slot) {
        double today = block.diagonal(slot);
        double set = sizes[block.id(slot)];
        return Double.isNaN(set) ? today : Math.max(today / MAX_SWING, Math.min(set, today * MAX_SWING));
    }

    boolean isInRange(Block block, int slot, CullingView view) {
        return !has(block, slot, HAS_RANGE) || inRange(block, slot, view.eye(), view.distanceScale());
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

    /** Keeps the objects that cast shadows and share a bit with the mask. */
    void keepCasters(Selection selection, int mask) {
        for (int entry = 0; entry < selection.size(); entry++) {
            selection.setSlots(
                    entry,
                    selection.slots(entry) & selection.block(index, entry).flagged(CASTS));
        }
        keepLayers(selection, mask);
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
    void keepInRange(Selection selection, CullingView view) {
        Vec3 eye = view.eye();
        double scale = view.distanceScale();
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

    /** How many objects have each setting. */
    @Override
    public String toString() {
        return "withLayers=" + flagCounts[HAS_LAYERS] + ", withRanges=" + flagCounts[HAS_RANGE] + ", withLods="
                + flagCounts[HAS_LODS];
    }

    private void rememberSize(int id) {
        if (id >= sizes.length) {
            sizes = Arrays.copyOf(sizes, SpatialIndex.capacityFor(id));
        }
        Block block = index.blockOf(id);
        int slot = index.slotOf(id);
        sizes[id] = block.isRegular(slot) ? Floats.round(block.diagonal(slot)) : Float.NaN;
    }

    private static boolean has(Block block, int slot, int flag) {
        return (block.flagged(flag) >>> slot & 1) != 0;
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
