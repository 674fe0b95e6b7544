package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.Vec3d;
import io.github.gaitwork.culling.internal.index.Block;
import io.github.gaitwork.culling.internal.index.Boxes;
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
    void sortNearFirst(SpatialIndex index, Selection selection, CullingView view, IdList list) {
        Vec3d axis = view.sortAxis();
        keys.reset(list.size());
        for (int entry = 0; entry < selection.size(); entry++) {
            Block block = selection.block(index, entry);
            for (long rest = selection.slots(entry); rest != 0; rest &= rest - 1) {
                int slot = Long.numberOfTrailingZeros(rest);
                long bits = axis == null ? distanceBits(block, slot, view.eye()) : depthBits(block, slot, axis);
                // The id replaces the lowest bits, which leaves a distance nine digits and a depth eight.
                keys.add((bits & ~ID_MASK) | block.id(slot));
            }
        }
        sortInto(list);
    }

    /** A double that is not negative sorts as its bits do, and needs no sign bit. */
    private static long distanceBits(Block block, int slot, Vec3 eye) {
        double squared = block.centerDistanceSquared(slot, eye.x(), eye.y(), eye.z());
        return Double.doubleToRawLongBits(squared < Double.MAX_VALUE ? squared : Double.MAX_VALUE) << 1;
    }

    /** Any double sorts as its bits do once its sign bit is flipped, and the other bits too if it is negative. */
    private static long depthBits(Block block, int slot, Vec3d axis) {
        double depth = center(block, slot, 0) * axis.x()
                + center(block, slot, 1) * axis.y()
                + center(block, slot, 2) * axis.z();
        // Adding 0 turns -0 into 0, so that the two tie.
        long bits = Double.doubleToRawLongBits(Double.isFinite(depth) ? depth + 0.0 : Double.MAX_VALUE);
        return bits < 0 ? ~bits : bits | Long.MIN_VALUE;
    }

    private static double center(Block block, int slot, int axis) {
        return ((double) block.get(slot, Boxes.MIN + axis) + block.get(slot, Boxes.MAX + axis)) / 2;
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
