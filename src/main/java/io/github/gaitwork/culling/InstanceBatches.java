package io.github.gaitwork.culling;

import java.util.Arrays;

/**
 * Groups a list by mesh or material, for one instanced draw a batch. Reuse it from frame to frame: it takes linear
 * time, and allocates only for a list longer than any before.
 */
public final class InstanceBatches {
    private static final int DIGIT_BITS = 8;
    private static final int DIGITS = 1 << DIGIT_BITS;

    private final IdList ids = new IdList();
    private final IdList batches = new IdList();
    private final IdList ends = new IdList();
    private final int[] cursors = new int[DIGITS];

    /** The batch in the high half and the id in the low. */
    private long[] entries = new long[0];

    private long[] spare = new long[0];

    /** Starts with no batch. */
    public InstanceBatches() {}

    /**
     * Replaces the grouping. Within a batch the ids keep their order.
     *
     * @param batchOfId indexed by id: any number from 0 up, however sparse
     */
    public void group(IdList ids, int[] batchOfId) {
        int size = ids.size();
        int usedBits = read(ids, batchOfId);
        for (int shift = 0; shift < Integer.SIZE && usedBits >>> shift != 0; shift += DIGIT_BITS) {
            sortByDigit(size, Integer.SIZE + shift);
        }
        this.ids.clear();
        batches.clear();
        ends.clear();
        for (int i = 0; i < size; i++) {
            this.ids.add((int) entries[i]);
            if (i == size - 1 || batchAt(i) != batchAt(i + 1)) {
                batches.add(batchAt(i));
                ends.add(i + 1);
            }
        }
    }

    /** How many batches have at least one id. */
    public int count() {
        return batches.size();
    }

    /** The number, from {@code batchOfId}, of the batch at an index in [0, count). The numbers ascend. */
    public int batch(int index) {
        return batches.get(index);
    }

    /** Where that batch begins in {@link #ids}. */
    public int start(int index) {
        return Arguments.index(index, count()) == 0 ? 0 : ends.get(index - 1);
    }

    /** Where that batch ends in {@link #ids}, exclusive. */
    public int end(int index) {
        return ends.get(index);
    }

    /** Every id, batch after batch: the order in which to fill the instance buffer. */
    public IdList ids() {
        return ids;
    }

    /** Returns the bits that any batch number uses. */
    private int read(IdList source, int[] batchOfId) {
        int known = batchOfId.length;
        if (source.size() > entries.length) {
            entries = new long[2 * source.size()];
            spare = new long[entries.length];
        }
        int usedBits = 0;
        for (int i = 0; i < source.size(); i++) {
            int id = source.get(i);
            if (id >= known) {
                throw Arguments.refuse("batchOfId.length", known, "above the listed id " + id);
            }
            if (batchOfId[id] < 0) {
                throw Arguments.refuse("batchOfId[" + id + "]", batchOfId[id], "at least 0");
            }
            usedBits |= batchOfId[id];
            entries[i] = (long) batchOfId[id] << Integer.SIZE | id;
        }
        return usedBits;
    }

    /** One pass of a radix sort, whose memory does not grow with the batch numbers. */
    private void sortByDigit(int size, int shift) {
        Arrays.fill(cursors, 0);
        for (int i = 0; i < size; i++) {
            cursors[digit(entries[i], shift)]++;
        }
        for (int digit = 0, start = 0; digit < DIGITS; digit++) {
            int count = cursors[digit];
            cursors[digit] = start;
            start += count;
        }
        long[] sorted = spare;
        for (int i = 0; i < size; i++) {
            sorted[cursors[digit(entries[i], shift)]++] = entries[i];
        }
        spare = entries;
        entries = sorted;
    }

    private int batchAt(int index) {
        return (int) (entries[index] >>> Integer.SIZE);
    }

    private static int digit(long entry, int shift) {
        return (int) (entry >>> shift) & (DIGITS - 1);
    }
}
