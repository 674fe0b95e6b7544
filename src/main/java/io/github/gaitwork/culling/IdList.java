package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import java.util.Arrays;

/** A read-only view of ids, which its owner overwrites on its next use. Copy it with {@link #toArray} to keep it. */
public final class IdList {
    private int[] ids = new int[0];

    /** Where the ids begin in the array. It is 0 unless the array is another list's. */
    private int start;

    private int size;

    IdList() {}

    /** How many ids there are now. */
    public int size() {
        return size;
    }

    /** Refuses an index outside [0, size). */
    public int get(int index) {
        return ids[start + Arguments.index("index", index, size)];
    }

    /** A new array. */
    public int[] toArray() {
        return Arrays.copyOfRange(ids, start, start + size);
    }

    /** Writes all {@link #size} ids from {@code offset} on, with no garbage. Refuses a target with too little room. */
    public void copyTo(int[] target, int offset) {
        Arguments.range("target", target.length, offset, size);
        System.arraycopy(ids, start, target, offset, size);
    }

    @Override
    public String toString() {
        return Arrays.toString(toArray());
    }

    void clear() {
        size = 0;
    }

    void add(int id) {
        reserve(1)[size++] = id;
    }

    /** Replaces the ids with those of the selected objects. */
    void set(SpatialIndex index, Selection selection) {
        size = 0;
        add(index, selection, 0, selection.size());
    }

    /** Adds the objects of the selection's entries in [from, to). */
    void add(SpatialIndex index, Selection selection, int from, int to) {
        for (int entry = from; entry < to; entry++) {
            add(selection.block(index, entry).ids(), selection.slots(entry));
        }
    }

    /** Becomes a view of the other's ids from an index on, as they are now. Nothing may be added to such a view. */
    void showEndOf(IdList whole, int from) {
        ids = whole.ids;
        start = from;
        size = whole.size - from;
    }

    /** Adds {@code source[i]} for each bit {@code i} that is set in the mask. */
    private void add(int[] source, long mask) {
        if (mask == 0) {
            return;
        }
        int count = Long.bitCount(mask);
        int[] target = reserve(count);
        int end = Long.SIZE - Long.numberOfLeadingZeros(mask);
        if (2 * count > end + 8) {
            // Few gaps: copying all and filling each gap from the end is quicker than picking.
            System.arraycopy(source, 0, target, size, count);
            long spares = count == Long.SIZE ? 0 : mask & -1L << count;
            for (long gaps = ~mask; spares != 0; gaps &= gaps - 1, spares &= spares - 1) {
                target[size + Long.numberOfTrailingZeros(gaps)] = source[Long.numberOfTrailingZeros(spares)];
            }
        } else {
            int next = size;
            for (long rest = mask; rest != 0; rest &= rest - 1) {
                target[next++] = source[Long.numberOfTrailingZeros(rest)];
            }
        }
        size += count;
    }

    /** Makes room, and returns the array. */
    int[] reserve(int more) {
        if (size + more > ids.length) {
            ids = Arrays.copyOf(ids, 2 * (size + more));
        }
        return ids;
    }
}
