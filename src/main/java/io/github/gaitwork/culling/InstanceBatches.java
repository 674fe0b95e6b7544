package io.github.gaitwork.culling;

/**
 * Groups a list by mesh or material, for one instanced draw a batch. Reuse it from frame to frame: it takes linear
 * time, and allocates only for a list longer than any before.
 */
public final class InstanceBatches {
    private final IdList ids = new IdList();
    private final IdList batches = new IdList();
    private final IdList ends = new IdList();

    /** The batch in the high half and the id in the low. */
    private final RadixSort entries = new RadixSort();

    /** Starts with no batch. */
    public InstanceBatches() {}

    /**
     * Replaces the grouping. Within a batch the ids keep their order.
     *
     * @param batchOfId indexed by id: any number from 0 up, however sparse
     */
    public void group(IdList ids, int[] batchOfId) {
        int size = ids.size();
        read(ids, batchOfId);
        entries.sort(Integer.SIZE);
        this.ids.clear();
        batches.clear();
        ends.clear();
        for (int i = 0; i < size; i++) {
            this.ids.add((int) entries.get(i));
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
        return Arguments.index("index", index, count()) == 0 ? 0 : ends.get(index - 1);
    }

    /** Where that batch ends in {@link #ids}, exclusive. */
    public int end(int index) {
        return ends.get(index);
    }

    /** Every id, batch after batch: the order in which to fill the instance buffer. */
    public IdList ids() {
        return ids;
    }

    private void read(IdList source, int[] batchOfId) {
        int known = batchOfId.length;
        entries.reset(source.size());
        for (int i = 0; i < source.size(); i++) {
            int id = source.get(i);
            if (id >= known) {
                throw Arguments.refuse("batchOfId.length", known, "above the listed id " + id);
            }
            if (batchOfId[id] < 0) {
                throw Arguments.refuse("batchOfId[" + id + "]", batchOfId[id], "at least 0");
            }
            entries.add((long) batchOfId[id] << Integer.SIZE | id);
        }
    }

    private int batchAt(int index) {
        return (int) (entries.get(index) >>> Integer.SIZE);
    }
}
