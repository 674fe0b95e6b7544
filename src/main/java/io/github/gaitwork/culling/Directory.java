package io.github.gaitwork.culling;

import java.util.ArrayList;
import java.util.Arrays;

/** Owns a scene's blocks, and knows the slot of each id. It never frees a block, so a warm scene never allocates. */
final class Directory {
    static final int ABSENT = -1;

    private final ArrayList<Block> spare = new ArrayList<>();
    private Block[] blocks = new Block[4];
    private int blockCount;

    /** By id: block number times 64 plus slot, plus 1 so that a fresh array says absent. */
    private int[] addresses = new int[0];

    /** Returns an address for {@link #block} and {@link #slot}, or {@link #ABSENT}, for any int. */
    int find(int id) {
        return id >= 0 && id < addresses.length ? addresses[id] - 1 : ABSENT;
    }

    Block block(int address) {
        return blocks[address >>> 6];
    }

    static int slot(int address) {
        return address & (Block.SIZE - 1);
    }

    /** Gives the object a slot. Its bounds are the caller's to write. */
    void place(int id, boolean casts, Block block, int slot) {
        if (id >= addresses.length) {
            addresses = Arrays.copyOf(addresses, Arguments.capacityFor(id));
        }
        addresses[id] = block.number * Block.SIZE + slot + 1;
        block.ids[slot] = id;
        block.used |= 1L << slot;
        block.casters = Block.with(block.casters, slot, casts);
    }

    void forget(int id) {
        addresses[id] = 0;
    }

    Block take() {
        if (!spare.isEmpty()) {
            return spare.remove(spare.size() - 1);
        }
        if (blockCount == blocks.length) {
            blocks = Arrays.copyOf(blocks, 2 * blockCount);
            spare.ensureCapacity(blocks.length);
        }
        blocks[blockCount] = new Block(blockCount);
        return blocks[blockCount++];
    }

    void release(Block block) {
        block.used = 0;
        block.cluster = null;
        spare.add(block);
    }

    void clear() {
        spare.clear();
        for (int number = blockCount - 1; number >= 0; number--) {
            Block block = blocks[number];
            for (long rest = block.used; rest != 0; rest &= rest - 1) {
                forget(block.ids[Long.numberOfTrailingZeros(rest)]);
            }
            release(block);
        }
    }
}
