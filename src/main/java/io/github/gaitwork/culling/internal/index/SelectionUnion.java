package io.github.gaitwork.culling.internal.index;

import java.util.Arrays;

/** Merges selections into one with a single entry for each cluster, which can be looked up. */
public final class SelectionUnion {
    private final Selection union = new Selection();

    /** By cluster: one more than its entry, or 0. */
    private int[] entries = new int[0];

    public Selection selection() {
        return union;
    }

    /** Empties it, and makes room for every cluster of the pool. */
    public void reset(Clusters clusters) {
        for (int entry = 0; entry < union.size(); entry++) {
            entries[union.cluster(entry)] = 0;
        }
        union.clear();
        if (entries.length < clusters.capacity()) {
            entries = Arrays.copyOf(entries, clusters.capacity());
        }
    }

    public void add(Selection other) {
        for (int i = 0; i < other.size(); i++) {
            int entry = entries[other.cluster(i)] - 1;
            if (entry >= 0) {
                union.setMembers(entry, union.members(entry) | other.members(i));
            } else if (other.members(i) != 0) {
                union.add(other.cluster(i), other.members(i));
                entries[other.cluster(i)] = union.size();
            }
        }
    }

    public void remove(Selection other) {
        for (int i = 0; i < other.size(); i++) {
            int entry = entries[other.cluster(i)] - 1;
            if (entry >= 0) {
                union.setMembers(entry, union.members(entry) & ~other.members(i));
            }
        }
    }

    /** Takes out of the other selection whatever is not in this one. */
    public void restrict(Selection other) {
        for (int i = 0; i < other.size(); i++) {
            int entry = entries[other.cluster(i)] - 1;
            other.setMembers(i, entry < 0 ? 0 : other.members(i) & union.members(entry));
        }
    }
}
