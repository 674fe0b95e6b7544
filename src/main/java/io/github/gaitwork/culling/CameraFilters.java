package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.BoxArray;
import io.github.gaitwork.culling.internal.index.Clusters;
import io.github.gaitwork.culling.internal.index.Selection;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The steps of a query that hide an object from the camera and leave its shadows. Each does nothing for null. */
final class CameraFilters {
    /** With this many members on screen, one test of their cluster's fat box is likely to save more than it costs. */
    private static final int WORTH_A_CLUSTER_TEST = 4;

    private CameraFilters() {}

    static void removeOccluded(Clusters clusters, @Nullable OcclusionBuffer buffer, Selection camera) {
        for (int entry = 0; buffer != null && entry < camera.size(); entry++) {
            int cluster = camera.cluster(entry);
            long kept = camera.members(entry);
            if (clusters.isFiled(cluster)
                    && Long.bitCount(kept) >= WORTH_A_CLUSTER_TEST
                    && hides(buffer, clusters.fatBoxes(), cluster)) {
                kept = 0;
            }
            for (long rest = kept; rest != 0; rest &= rest - 1) {
                if (hides(buffer, clusters.boxes(), clusters.proxy(Clusters.slot(cluster, rest)))) {
                    kept ^= Long.lowestOneBit(rest);
                }
            }
            camera.setMembers(entry, kept);
        }
    }

    static void removeRejected(Clusters clusters, @Nullable IntPredicate keep, Selection camera) {
        for (int entry = 0; keep != null && entry < camera.size(); entry++) {
            long kept = camera.members(entry);
            for (long rest = kept; rest != 0; rest &= rest - 1) {
                if (!keep.test(clusters.id(Clusters.slot(camera.cluster(entry), rest)))) {
                    kept ^= Long.lowestOneBit(rest);
                }
            }
            camera.setMembers(entry, kept);
        }
    }

    private static boolean hides(OcclusionBuffer buffer, BoxArray boxes, int box) {
        return buffer.hides(
                boxes.get(box, BoxArray.MIN),
                boxes.get(box, BoxArray.MIN + 1),
                boxes.get(box, BoxArray.MIN + 2),
                boxes.get(box, BoxArray.MAX),
                boxes.get(box, BoxArray.MAX + 1),
                boxes.get(box, BoxArray.MAX + 2));
    }
}
