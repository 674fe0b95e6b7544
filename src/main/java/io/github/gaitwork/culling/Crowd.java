package io.github.gaitwork.culling;

import java.util.ArrayList;

/**
 * The objects that are new, moving or odd, in no spatial order. Every block but the last is full. Each box's floats lie
 * together, so a move costs one cache line in whatever order the game moves them. Beside them is the object's patience:
 * the culls left before it counts as resting.
 */
final class Crowd {
    /** By then an object has cost about as much here as a trip to the tree and back would. */
    private static final float PATIENCE = 64;

    private static final int PATIENCE_AT = 6;

    final ArrayList<Block> blocks = new ArrayList<>();

    private final Directory directory;
    private final Entry resting = new Entry();
    private final Entry filler = new Entry();

    /** The search for resting objects goes down from here, and wraps. */
    private int nextBlock;

    Crowd(Directory directory) {
        this.directory = directory;
    }

    /** Appends an object with no patience, since most new objects never move. */
    void add(Entry entry) {
        if (blocks.isEmpty() || last().used == -1) {
            blocks.add(directory.take());
        }
        int slot = last().end();
        directory.write(entry, last(), slot);
        last().floats[Block.STRIDE * slot + PATIENCE_AT] = 0;
    }

    void move(int address, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        float[] floats = directory.floats(address);
        int at = Block.STRIDE * Directory.slot(address);
        floats[at + PATIENCE_AT] = PATIENCE;
        floats[at] = minX;
        floats[at + 1] = minY;
        floats[at + 2] = minZ;
        floats[at + 3] = maxX;
        floats[at + 4] = maxY;
        floats[at + 5] = maxZ;
    }

    /** Fills the hole with the last object. */
    void remove(Block block, int slot) {
        Block last = last();
        int lastSlot = last.end() - 1;
        if (last != block || lastSlot != slot) {
            directory.write(last.read(lastSlot, filler), block, slot);
            block.floats[Block.STRIDE * slot + PATIENCE_AT] = last.floats[Block.STRIDE * lastSlot + PATIENCE_AT];
        }
        last.used &= ~(1L << lastSlot);
        if (last.used == 0) {
            directory.release(blocks.remove(blocks.size() - 1));
        }
    }

    /** Called once a cull. Looks through at most {@code budget} blocks, and hands their resting objects to the tree. */
    void settle(ClusterTree tree, int budget) {
        float cullsALap = Math.max(1, (float) blocks.size() / budget);
        for (int left = Math.min(budget, blocks.size()); left > 0; left--) {
            nextBlock = nextBlock == 0 || nextBlock > blocks.size() ? blocks.size() - 1 : nextBlock - 1;
            Block block = blocks.get(nextBlock);
            for (int slot = block.end() - 1; slot >= 0; slot--) {
                int at = Block.STRIDE * slot + PATIENCE_AT;
                block.floats[at] -= cullsALap;
                if (block.floats[at] < 0 && block.read(slot, resting).isOrdinary()) {
                    remove(block, slot);
                    tree.insert(resting);
                }
            }
        }
    }

    void clear() {
        blocks.clear();
    }

    private Block last() {
        return blocks.get(blocks.size() - 1);
    }
}
