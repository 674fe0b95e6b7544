package io.github.gaitwork.culling.internal.index;

import java.util.Arrays;

/** Some objects of an index, as a mask of slots for each of some blocks. Any edit to the index voids it. */
public final class Selection {
    private int[] blocks = new int[0];
    private long[] masks = new long[0];
    private int size;

    /** The number of entries, not of objects. */
    public int size() {
        return size;
    }

    public int objectCount() {
        int count = 0;
        for (int entry = 0; entry < size; entry++) {
            count += Long.bitCount(masks[entry]);
        }
        return count;
    }

    public Block block(SpatialIndex index, int entry) {
        return index.store().numbered(blocks[entry]);
    }

    public long slots(int entry) {
        return masks[entry];
    }

    public void setSlots(int entry, long slots) {
        masks[entry] = slots;
    }

    /** Takes one object out. Its entry stays, even if it is then empty, so a loop over the entries may call this. */
    public void drop(int entry, int slot) {
        masks[entry] &= ~(1L << slot);
    }

    public void dropMatching(SpatialIndex index, BoxPredicate unwanted) {
        for (int entry = 0; entry < size; entry++) {
            Block block = block(index, entry);
            for (long rest = masks[entry]; rest != 0; rest &= rest - 1) {
                int slot = Long.numberOfTrailingZeros(rest);
                if (block.matches(slot, unwanted)) {
                    drop(entry, slot);
                }
            }
        }
    }

    /** Adds no entry for a mask of 0. */
    public void add(Block block, long slots) {
        add(block.number(), slots);
    }

    /** Adds the other's entries after its own. A block may then have several entries. */
    public void addAll(Selection other) {
        for (int entry = 0; entry < other.size; entry++) {
            add(other.blocks[entry], other.masks[entry]);
        }
    }

    public void clear() {
        size = 0;
    }

    int blockNumber(int entry) {
        return blocks[entry];
    }

    void add(int blockNumber, long slots) {
        if (size == masks.length) {
            blocks = Arrays.copyOf(blocks, 2 * size + 4);
            masks = Arrays.copyOf(masks, blocks.length);
        }
        blocks[size] = blockNumber;
        masks[size] = slots;
        size += slots == 0 ? 0 : 1;
    }
}
