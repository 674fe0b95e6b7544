package io.github.gaitwork.culling.internal.index;

import java.util.Arrays;

/** A run of blocks, all full but the last: a leaf of a tree, or a flat list of any length that every search tests. */
final class Cluster {
    static final int NOT_A_LEAF = -1;

    private final int number;
    private final int leafIndex;
    private final boolean moving;
    private Block[] blocks = new Block[ClusterTree.LEAF_SIZE / Block.SIZE];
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
        return (size + Block.SIZE - 1) / Block.SIZE;
    }

    Block block(int index) {
        return blocks[index];
    }

    /** The block of the member at an index in [0, size). */
    Block blockOf(int member) {
        return blocks[member / Block.SIZE];
    }

    static int slotOf(int member) {
        return member % Block.SIZE;
    }

    boolean needsBlock() {
        return size % Block.SIZE == 0;
    }

    /** Takes an empty block, which {@link #grow} must use at once. */
    void addBlock(Block block) {
        if (blockCount() == blocks.length) {
            blocks = Arrays.copyOf(blocks, 2 * blocks.length);
        }
        blocks[blockCount()] = block;
    }

    /** Returns the block, whose last slot is the new one. */
    Block grow() {
        Block last = blockOf(size);
        last.setCount(slotOf(size++) + 1);
        return last;
    }

    /** Gives up the last slot. */
    void shrink() {
        size--;
        blockOf(size).setCount(slotOf(size));
    }

    void clear() {
        size = 0;
    }
}
