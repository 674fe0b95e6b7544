package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Block;
import io.github.gaitwork.culling.internal.index.Boxes;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The steps of a query that hide an object from the camera and leave its shadows. Each does nothing for null. */
final class CameraFilters {
    private CameraFilters() {}

    static void removeOccluded(SpatialIndex index, @Nullable OcclusionBuffer buffer, Selection camera) {
        if (buffer == null) {
            return;
        }
        for (int entry = 0; entry < camera.size(); entry++) {
            Block block = camera.block(index, entry);
            long kept = camera.slots(entry);
            for (long rest = kept; rest != 0; rest &= rest - 1) {
                if (hides(buffer, block, Long.numberOfTrailingZeros(rest))) {
                    kept ^= Long.lowestOneBit(rest);
                }
            }
            camera.setSlots(entry, kept);
        }
    }

    static void removeRejected(SpatialIndex index, @Nullable IntPredicate keep, Selection camera) {
        if (keep == null) {
            return;
        }
        for (int entry = 0; entry < camera.size(); entry++) {
            Block block = camera.block(index, entry);
            long kept = camera.slots(entry);
            for (long rest = kept; rest != 0; rest &= rest - 1) {
                if (!keep.test(block.id(Long.numberOfTrailingZeros(rest)))) {
                    kept ^= Long.lowestOneBit(rest);
                }
            }
            camera.setSlots(entry, kept);
        }
    }

    private static boolean hides(OcclusionBuffer buffer, Block block, int slot) {
        return buffer.hides(
                block.get(slot, Boxes.MIN),
                block.get(slot, Boxes.MIN + 1),
                block.get(slot, Boxes.MIN + 2),
                block.get(slot, Boxes.MAX),
                block.get(slot, Boxes.MAX + 1),
                block.get(slot, Boxes.MAX + 2));
    }
}
