package io.github.gaitwork.culling;

import java.util.Arrays;

/** Layers and distance ranges, by id. The tables stay empty until they are used, and are read only for visible objects. */
final class Filters {
    static final int ALL_LAYERS = -1;

    private static final float ANY_DISTANCE = Float.POSITIVE_INFINITY;

    /** Inverted, so that a fresh array means every layer. */
    private int[] missingLayers = new int[0];

    /** Min and max in turn. */
    private float[] ranges = new float[0];

    private int layeredCount;
    private int rangedCount;

    void setLayers(int id, int mask) {
        int before = layers(id);
        if (mask == before) {
            return;
        }
        if (id >= missingLayers.length) {
            missingLayers = Arrays.copyOf(missingLayers, Arguments.capacityFor(id));
        }
        missingLayers[id] = ~mask;
        layeredCount += (mask == ALL_LAYERS ? 0 : 1) - (before == ALL_LAYERS ? 0 : 1);
    }

    void setRange(int id, float min, float max) {
        boolean wasRanged = isRanged(id);
        boolean ranged = min > 0 || max < ANY_DISTANCE;
        if (!ranged && !wasRanged) {
            return;
        }
        if (2 * id >= ranges.length) {
            int from = ranges.length;
            ranges = Arrays.copyOf(ranges, 2 * Arguments.capacityFor(id));
            for (int i = from + 1; i < ranges.length; i += 2) {
                ranges[i] = ANY_DISTANCE;
            }
        }
        ranges[2 * id] = min;
        ranges[2 * id + 1] = max;
        rangedCount += (ranged ? 1 : 0) - (wasRanged ? 1 : 0);
    }

    void reset(int id) {
        setLayers(id, ALL_LAYERS);
        setRange(id, 0, ANY_DISTANCE);
    }

    void clear() {
        for (int id = 0; layeredCount > 0 || rangedCount > 0; id++) {
            reset(id);
        }
    }

    boolean needEye() {
        return rangedCount > 0;
    }

    /** The slots, among the given ones of the 64 from {@code first}, that the view's layers and eye let through. */
    long keep(Block block, int first, long slots, CullingView view) {
        if (layeredCount == 0 && rangedCount == 0) {
            return view.layers == 0 ? 0 : slots;
        }
        long kept = 0;
        for (long rest = slots; rest != 0; rest &= rest - 1) {
            int slot = first + Long.numberOfTrailingZeros(rest);
            int id = block.ids[slot];
            if ((layers(id) & view.layers) != 0 && (view.eye == null || inRange(block, slot, view.eye))) {
                kept |= 1L << slot;
            }
        }
        return kept;
    }

    /** Squares of floats are exact in double, so adjoining ranges neither overlap nor leave a gap. */
    private boolean inRange(Block block, int slot, Vec3 eye) {
        int id = block.ids[slot];
        if (!isRanged(id)) {
            return true;
        }
        double x = block.center(slot, 0) - eye.x();
        double y = block.center(slot, 1) - eye.y();
        double z = block.center(slot, 2) - eye.z();
        double squared = x * x + y * y + z * z;
        double min = ranges[2 * id];
        double max = ranges[2 * id + 1];
        return !Double.isFinite(squared) || (squared >= min * min && squared < max * max);
    }

    private int layers(int id) {
        return id < missingLayers.length ? ~missingLayers[id] : ALL_LAYERS;
    }

    private boolean isRanged(int id) {
        return 2 * id < ranges.length && (ranges[2 * id] > 0 || ranges[2 * id + 1] < ANY_DISTANCE);
    }
}
