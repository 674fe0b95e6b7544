package io.github.gaitwork.culling.internal.index;

import java.util.Arrays;

/** Some objects of an index, as a mask of members for each of some clusters. Any edit to the index voids it. */
public final class Selection {
    private int[] clusters = new int[0];
    private long[] masks = new long[0];
    private int size;

    /** The number of entries, not of objects. */
    public int size() {
        return size;
    }

    public int cluster(int entry) {
        return clusters[entry];
    }

    public long members(int entry) {
        return masks[entry];
    }

    public void setMembers(int entry, long members) {
        masks[entry] = members;
    }

    /** Adds no entry for a mask of 0. */
    public void add(int cluster, long members) {
        if (members == 0) {
            return;
        }
        if (size == masks.length) {
            clusters = Arrays.copyOf(clusters, 2 * size + 4);
            masks = Arrays.copyOf(masks, clusters.length);
        }
        clusters[size] = cluster;
        masks[size++] = members;
    }

    public void clear() {
        size = 0;
    }
}
