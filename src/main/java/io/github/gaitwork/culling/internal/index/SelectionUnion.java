package io.github.gaitwork.culling.internal.index;

/** Merges selections into one with a single entry for each block, which can be looked up. */
public final class SelectionUnion {
    private final Selection union = new Selection();

    /** By block: one more than its entry, or 0. */
    private int[] entries = new int[0];

    public Selection selection() {
        return union;
    }

    /** Empties it, and makes room for every block of the index. */
    public void reset(SpatialIndex index) {
        for (int entry = 0; entry < union.size(); entry++) {
            entries[union.blockNumber(entry)] = 0;
        }
        union.clear();
        if (entries.length < index.store().blockCount()) {
            entries = new int[2 * index.store().blockCount()];
        }
    }

    public void add(Selection other) {
        for (int i = 0; i < other.size(); i++) {
            add(other, i);
        }
    }

    /** Adds one entry of the other selection. */
    public void add(Selection other, int otherEntry) {
        int block = other.blockNumber(otherEntry);
        int entry = entries[block] - 1;
        if (entry >= 0) {
            union.setSlots(entry, union.slots(entry) | other.slots(otherEntry));
        } else if (other.slots(otherEntry) != 0) {
            union.add(block, other.slots(otherEntry));
            entries[block] = union.size();
        }
    }

    public void remove(Selection other) {
        for (int i = 0; i < other.size(); i++) {
            int entry = entries[other.blockNumber(i)] - 1;
            if (entry >= 0) {
                union.setSlots(entry, union.slots(entry) & ~other.slots(i));
            }
        }
    }

    /** In the blocks that this one has, takes out of the other selection whatever is not in this one. */
    public void restrict(Selection other) {
        for (int i = 0; i < other.size(); i++) {
            int entry = entries[other.blockNumber(i)] - 1;
            if (entry >= 0) {
                other.setSlots(i, other.slots(i) & union.slots(entry));
            }
        }
    }
}
