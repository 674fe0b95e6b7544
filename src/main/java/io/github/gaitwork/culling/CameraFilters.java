package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Block;
import io.github.gaitwork.culling.internal.index.BoxPredicate;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The steps of a query that drop what the camera cannot see. A null buffer or filter drops nothing. */
final class CameraFilters {
    private CameraFilters() {}

    static void removeOccluded(SpatialIndex index, @Nullable OcclusionBuffer buffer, Selection camera) {
        if (buffer != null) {
            removeMatching(index, buffer.hidden(), camera);
        }
    }

    static void removeMatching(SpatialIndex index, BoxPredicate unwanted, Selection selection) {
        for (int entry = 0; entry < selection.size(); entry++) {
            Block block = selection.block(index, entry);
            long kept = selection.slots(entry);
            for (long rest = kept; rest != 0; rest &= rest - 1) {
                if (block.matches(Long.numberOfTrailingZeros(rest), unwanted)) {
                    kept ^= Long.lowestOneBit(rest);
                }
            }
            selection.setSlots(entry, kept);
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
}
