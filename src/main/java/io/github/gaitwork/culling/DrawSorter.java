package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Clusters;
import io.github.gaitwork.culling.internal.index.Selection;

/** Puts the camera's list in a {@link DrawOrder}. */
final class DrawSorter {
    private static final int ID_BITS = 24;
    private static final int ID_MASK = (1 << ID_BITS) - 1;

    private final RadixSort keys = new RadixSort();

    void sortById(IdList list) {
        keys.reset(list.size());
        for (int i = 0; i < list.size(); i++) {
            keys.add(list.get(i));
        }
        sortInto(list);
    }

    /** The list must hold the selection's ids. */
    void sortNearFirst(Clusters clusters, Selection selection, Vec3 eye, IdList list) {
        keys.reset(list.size());
        for (int entry = 0; entry < selection.size(); entry++) {
            for (long rest = selection.members(entry); rest != 0; rest &= rest - 1) {
                int slot = Clusters.slot(selection.cluster(entry), rest);
                double squared =
                        clusters.boxes().centerDistanceSquared(clusters.proxy(slot), eye.x(), eye.y(), eye.z());
                keys.add(distanceBits(squared) | clusters.id(slot));
            }
        }
        sortInto(list);
    }

    /** Such doubles sort as their bits do. The id takes the lowest, which leaves a distance nine digits. */
    private static long distanceBits(double squared) {
        double finite = squared < Double.MAX_VALUE ? squared : Double.MAX_VALUE;
        return Double.doubleToRawLongBits(finite) << 1 >>> ID_BITS << ID_BITS;
    }

    private void sortInto(IdList list) {
        int size = list.size();
        keys.sort(0);
        list.clear();
        for (int i = 0; i < size; i++) {
            list.add((int) keys.get(i) & ID_MASK);
        }
    }
}
