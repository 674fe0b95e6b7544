package io.github.gaitwork.culling.internal.index;

import java.util.Arrays;

/** Objects outside the tree, in no spatial order, which every search tests. Every cluster but the last is full. */
final class FlatList {
    private final Clusters clusters;
    private final float fatReach;
    private int[] list = new int[0];
    private int size;

    /** A move keeps an object here without a second look if it ends within {@code fatReach} of the origin. */
    FlatList(Clusters clusters, float fatReach) {
        this.clusters = clusters;
        this.fatReach = fatReach;
    }

    int size() {
        return size;
    }

    int clusterCount() {
        return (size + Clusters.SIZE - 1) / Clusters.SIZE;
    }

    int cluster(int index) {
        return list[index];
    }

    /** The slot of the object at an index in [0, size). */
    int slot(int index) {
        return Clusters.firstSlot(list[index / Clusters.SIZE]) + index % Clusters.SIZE;
    }

    /** Returns the cluster that the caller must add one object to. */
    int reserve() {
        int index = size++ / Clusters.SIZE;
        if (size % Clusters.SIZE == 1) {
            if (index == list.length) {
                list = Arrays.copyOf(list, 2 * index + 1);
            }
            list[index] = clusters.create(this);
            clusters.fatBoxes().setCube(list[index], fatReach);
        }
        return list[index];
    }

    void remove(int slot) {
        int last = list[--size / Clusters.SIZE];
        clusters.remove(slot, last);
        if (clusters.count(last) == 0) {
            clusters.release(last);
        }
    }

    void clear() {
        size = 0;
    }
}
