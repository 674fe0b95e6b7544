package io.github.gaitwork.culling;

import java.util.ArrayList;
import java.util.Arrays;

/** Owns a scene's blocks, and knows the slot of each id. It never frees a block, so a warm scene never allocates. */
final class Directory {
    static final int ABSENT = 0;

    private static final int IN_CROWD = 1 << 31;
    private static final int IN_TREE = 1 << 30;

    private final ArrayList<Block> spare = new ArrayList<>();
    private Block[] blocks = new Block[4];
    private int blockCount;

    /** Each block's floats again, so that a move need not touch the block itself. */
    private float[][] floats = new float[4][];

    /** By id: two bits for the tier, 22 for the block's number and 8 for the slot. */
    private int[] addresses = new int[0];

    /** Returns an address for the methods below, or {@link #ABSENT}, for any int. */
    int find(int id) {
        return id >= 0 && id < addresses.length ? addresses[id] : ABSENT;
    }

    static boolean inCrowd(int address) {
        return address < 0;
    }

    Block block(int address) {
        return blocks[number(address)];
    }

    Block numbered(int number) {
        return blocks[number];
    }

    float[] floats(int address) {
        return floats[number(address)];
    }

    static int slot(int address) {
        return address & (Block.SIZE - 1);
    }

    /** Puts the object in the block's lowest free slot, and returns that. Its old slot is the caller's to free. */
    int add(Entry entry, Block block) {
        if (entry.id >= addresses.length) {
            addresses = Arrays.copyOf(addresses, Arguments.capacityFor(entry.id));
        }
        int slot = block.add(entry);
        addresses[entry.id] = (block.inCrowd() ? IN_CROWD : IN_TREE) | block.number << Block.SLOT_BITS | slot;
        return slot;
    }

    void forget(int id) {
        addresses[id] = ABSENT;
    }

    Block take() {
        if (!spare.isEmpty()) {
            return spare.remove(spare.size() - 1);
        }
        if (blockCount == blocks.length) {
            blocks = Arrays.copyOf(blocks, 2 * blockCount);
            floats = Arrays.copyOf(floats, 2 * blockCount);
        }
        spare.ensureCapacity(blocks.length);
        Block block = new Block(blockCount++);
        blocks[block.number] = block;
        floats[block.number] = block.floats;
        return block;
    }

    /** Takes back an empty block. */
    void release(Block block) {
        block.node = Nodes.NONE;
        spare.add(block);
    }

    void clear() {
        spare.clear();
        for (int number = blockCount - 1; number >= 0; number--) {
            Block block = blocks[number];
            for (int slot = block.end() - 1; slot >= 0; slot--) {
                if (block.isUsed(slot)) {
                    forget(block.ids[slot]);
                }
            }
            block.clear();
            release(block);
        }
    }

    private static int number(int address) {
        return address << 2 >>> (2 + Block.SLOT_BITS);
    }
}
