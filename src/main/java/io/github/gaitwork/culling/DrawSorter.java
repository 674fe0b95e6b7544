package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Block;
import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SpatialIndex;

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
    void sortNearFirst(SpatialIndex index, Selection selection, Vec3 eye, IdList list) {
        keys.reset(list.size());
        for (int entry = 0; entry < selection.size(); entry++) {
            Block block = selection.block(index, entry);
            for (long rest = selection.slots(entry); rest != 0; rest &= rest - 1) {
                int slot = Long.numberOfTrailingZeros(rest);
                double squared = block.centerDistanceSquared(slot, eye.x(), eye.y(), eye.z());
                keys.add(distanceBits(squared) | block.id(slot));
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
