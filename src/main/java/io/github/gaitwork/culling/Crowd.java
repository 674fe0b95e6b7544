package io.github.gaitwork.culling;

import java.util.ArrayList;

/**
 * The objects that are new, moving or odd, in no spatial order. Each box's six floats lie together, so a move costs one
 * cache line whatever order the game moves them in. Every block but the last is full.
 */
final class Crowd {
    /** An object rests once a whole period passes without a move. By then it has cost as much here as settling does. */
    private static final int CULLS_A_PERIOD = 16;

    final ArrayList<Block> blocks = new ArrayList<>();

    private final Directory directory;
    private final Entry entry = new Entry();
    private int culls;

    Crowd(Directory directory) {
        this.directory = directory;
    }

    /** Appends an object, as resting until it is moved. Its box is yet to be {@linkplain #write written}. */
    void add(int id, boolean casts) {
        if (blocks.isEmpty() || last().used == -1) {
            blocks.add(directory.take());
        }
        Block block = last();
        int slot = block.end();
        directory.place(id, casts, block, slot);
        block.moved &= ~(1L << slot);
        block.movedBefore &= ~(1L << slot);
    }

    static void write(Block block, int slot, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        float[] bounds = block.bounds;
        int at = 6 * slot;
        bounds[at] = minX;
        bounds[at + 1] = minY;
        bounds[at + 2] = minZ;
        bounds[at + 3] = maxX;
        bounds[at + 4] = maxY;
        bounds[at + 5] = maxZ;
        block.odd = Block.with(block.odd, slot, !Entry.isOrdinary(minX, minY, minZ, maxX, maxY, maxZ));
    }

    /** Fills the hole with the last object. */
    void remove(Block block, int slot) {
        Block last = last();
        int lastSlot = last.end() - 1;
        if (last != block || lastSlot != slot) {
            directory.place(last.ids[lastSlot], Block.has(last.casters, lastSlot), block, slot);
            System.arraycopy(last.bounds, 6 * lastSlot, block.bounds, 6 * slot, 6);
            block.odd = Block.with(block.odd, slot, Block.has(last.odd, lastSlot));
            block.moved = Block.with(block.moved, slot, Block.has(last.moved, lastSlot));
            block.movedBefore = Block.with(block.movedBefore, slot, Block.has(last.movedBefore, lastSlot));
        }
        last.used &= ~(1L << lastSlot);
        if (last.used == 0) {
            directory.release(blocks.remove(blocks.size() - 1));
        }
    }

    /** Called once a cull: hands at most {@code budget} resting objects to the tree, the newest first. */
    void settle(ClusterTree tree, int budget) {
        int left = budget;
        for (int i = blocks.size() - 1; i >= 0 && left > 0; i--) {
            Block block = blocks.get(i);
            long resting = block.used & ~(block.moved | block.movedBefore | block.odd);
            for (; resting != 0 && left > 0; left--) {
                int slot = Block.SIZE - 1 - Long.numberOfLeadingZeros(resting);
                resting &= ~(1L << slot);
                entry.id = block.ids[slot];
                entry.casts = Block.has(block.casters, slot);
                System.arraycopy(block.bounds, 6 * slot, entry.bounds, 0, 6);
                remove(block, slot);
                tree.insert(entry);
            }
        }
        if (++culls == CULLS_A_PERIOD) {
            startPeriod();
        }
    }

    void clear() {
        blocks.clear();
        culls = 0;
    }

    private void startPeriod() {
        culls = 0;
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            block.movedBefore = block.moved;
            block.moved = 0;
        }
    }

    private Block last() {
        return blocks.get(blocks.size() - 1);
    }
}
