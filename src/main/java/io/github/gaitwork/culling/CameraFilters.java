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
            for (long rest = selection.slots(entry); rest != 0; rest &= rest - 1) {
                int slot = Long.numberOfTrailingZeros(rest);
                if (block.matches(slot, unwanted)) {
                    selection.drop(entry, slot);
                }
            }
        }
    }

    static void removeRejected(SpatialIndex index, @Nullable IntPredicate keep, Selection camera) {
        if (keep == null) {
            return;
        }
        for (int entry = 0; entry < camera.size(); entry++) {
            Block block = camera.block(index, entry);
            for (long rest = camera.slots(entry); rest != 0; rest &= rest - 1) {
                int slot = Long.numberOfTrailingZeros(rest);
                if (!keep.test(block.id(slot))) {
                    camera.drop(entry, slot);
                }
            }
        }
    }
}
