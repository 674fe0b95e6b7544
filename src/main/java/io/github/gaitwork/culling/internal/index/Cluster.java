package io.github.gaitwork.culling.internal.index;

import java.util.Arrays;

/**
 * A run of blocks: a leaf of a tree, or a flat list of any length that every search tests. A flat list is always
 * compact, with its members in its first slots. A leaf has gaps until it is next tidied.
 */
final class Cluster {
    static final int NOT_A_LEAF = -1;

    private final int number;
    private final int leafIndex;
    private final boolean moving;
    private Block[] blocks = new Block[ClusterTree.LEAF_SIZE / Block.SIZE];
    private int blockCount;
    private int size;

    Cluster(int number, boolean moving, int leafIndex) {
        this.number = number;
        this.leafIndex = leafIndex;
        this.moving = moving;
    }

    /** Unique within an index, and the number of its fat box. */
    int number() {
        return number;
    }

    boolean isMoving() {
        return moving;
    }

    boolean isLeaf() {
        return leafIndex != NOT_A_LEAF;
    }

    /** Its place among its tree's leaves. */
    int leafIndex() {
        return leafIndex;
    }

    /** In objects. */
    int size() {
        return size;
    }

    int blockCount() {
        return blockCount;
    }

    Block block(int index) {
        return blocks[index];
    }

    /** The block of the member at an index in [0, size), in a compact cluster. */
    Block blockOf(int member) {
        return blocks[member / Block.SIZE];
    }

    static int slotOf(int member) {
        return member % Block.SIZE;
    }

    boolean isFull() {
        return size == blockCount * Block.SIZE;
    }

    /** The first block with a free slot, in a cluster that is not full. */
    Block openBlock() {
        int index = isLeaf() ? 0 : blockCount - 1;
        while (blocks[index].isFull()) {
            index++;
        }
        return blocks[index];
    }

    Block lastBlock() {
        return blocks[blockCount - 1];
    }

    void addBlock(Block block) {
        if (blockCount == blocks.length) {
            blocks = Arrays.copyOf(blocks, 2 * blocks.length);
        }
        blocks[blockCount++] = block;
    }

    Block removeLastBlock() {
        return blocks[--blockCount];
    }

    void setUsed(Block block, int slot, boolean on) {
        block.setUsed(slot, on);
        size += on ? 1 : -1;
    }

    void clear() {
        blockCount = 0;
        size = 0;
    }
}
