package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Block;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import java.util.Arrays;

/** Chooses levels of detail for one camera, and remembers them from one query to the next for hysteresis. */
final class LodChooser {
    private static final int LEVEL_BITS = 3;

    /** Each entry holds an id, with its level in the lowest {@link #LEVEL_BITS} bits. */
    private IdList chosen = new IdList();

    private IdList remembered = new IdList();

    /** By id: one more than the remembered level, so that a fresh array remembers none. */
    private byte[] levels = new byte[0];

    /** What {@link #measure} found for each slot of the block that is being judged. */
    private final double[] measures = new double[Long.SIZE];

    private final int[] previous = new int[Long.SIZE];

    /** The object's level in the last result, or {@link Lods#NONE}. */
    int level(int id) {
        return id < levels.length ? levels[id] - 1 : Lods.NONE;
    }

    void reset() {
        chosen.clear();
    }

    /** Takes the objects that are beyond their last level out of the selection. */
    void choose(SpatialIndex index, ObjectSettings settings, Selection selection, CullingView view) {
        for (int entry = 0; entry < selection.size(); entry++) {
            Block block = selection.block(index, entry);
            long slots = selection.slots(entry) & ObjectSettings.withLods(block);
            measure(block, slots, settings, view);
            for (long rest = slots; rest != 0; rest &= rest - 1) {
                int slot = Long.numberOfTrailingZeros(rest);
                int id = block.id(slot);
                int level = settings.lods(id).choose(measures[slot], previous[slot]);
                if (level == Lods.NONE) {
                    selection.drop(entry, slot);
                } else {
                    chosen.add(id << LEVEL_BITS | level);
                }
            }
        }
    }

    /** What {@link #choose} would find for one object. False for levels that the view has no camera to measure by. */
    boolean isPastLastLevel(ObjectSettings settings, Block block, int slot, CullingView view) {
        long slots = ObjectSettings.withLods(block) & 1L << slot;
        if (slots == 0
                || (view.camera() == null && settings.lods(block.id(slot)).isByScreenHeight())) {
            return false;
        }
        measure(block, slots, settings, view);
        return settings.lods(block.id(slot)).choose(measures[slot], previous[slot]) == Lods.NONE;
    }

    /** Replaces the remembered levels with the ones chosen since {@link #reset}. */
    void remember() {
        for (int i = 0; i < remembered.size(); i++) {
            levels[remembered.get(i) >>> LEVEL_BITS] = 0;
        }
        IdList spare = remembered;
        remembered = chosen;
        chosen = spare;
        for (int i = 0; i < remembered.size(); i++) {
            int id = remembered.get(i) >>> LEVEL_BITS;
            if (id >= levels.length) {
                levels = Arrays.copyOf(levels, SpatialIndex.capacityFor(id));
            }
            levels[id] = (byte) (1 + remembered.get(i) % (1 << LEVEL_BITS));
        }
    }

    /** Forgets the levels of objects that turned out to be in no list. */
    void forget(SpatialIndex index, Selection unlisted) {
        for (int entry = 0; entry < unlisted.size(); entry++) {
            Block block = unlisted.block(index, entry);
            for (long rest = unlisted.slots(entry) & ObjectSettings.withLods(block); rest != 0; rest &= rest - 1) {
                levels[block.id(Long.numberOfTrailingZeros(rest))] = 0;
            }
        }
    }

    /**
     * Reads each object's measure and last level in a loop of its own, where the processor can wait for many objects'
     * memory at once. In the loop that chooses levels, the unpredictable branches would make it fetch them one by one.
     */
    private void measure(Block block, long slots, ObjectSettings settings, CullingView view) {
        Vec3 eye = view.eye();
        double scale = view.distanceScale();
        CullingCamera camera = view.camera();
        for (long rest = slots; rest != 0; rest &= rest - 1) {
            int slot = Long.numberOfTrailingZeros(rest);
            Lods lods = settings.lods(block.id(slot));
            int level = level(block.id(slot));
            previous[slot] = level < lods.count() ? level : Lods.NONE;
            double distance = Math.sqrt(block.distanceSquared(slot, eye.x(), eye.y(), eye.z()));
            measures[slot] = camera != null && lods.isByScreenHeight()
                    ? screenShare(settings.size(block, slot), scale * camera.heightAt(distance))
                    : scale * distance;
        }
    }

    /** An unbounded object fills the screen, and so does a point that is at the eye. */
    private static double screenShare(double size, double viewHeight) {
        double share = size / viewHeight;
        return Double.isNaN(share) ? Double.POSITIVE_INFINITY : share;
    }
}
