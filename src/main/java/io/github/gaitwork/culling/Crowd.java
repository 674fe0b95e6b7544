package io.github.gaitwork.culling;

import java.util.ArrayList;

/**
 * The objects that are new, moving, empty or unbounded, in no spatial order. Every block but the last is full. Each
 * box's floats lie together, so a move touches one or two cache lines in whatever order the game moves them. Beside
 * them is the time, in culls, of its last move.
 */
final class Crowd {
    /** Culls without a move until an object rests. By then it has cost about as much as settling and waking do. */
    private static final int PATIENCE = 64;

    /** The clock wraps here, while a float still counts exactly. */
    private static final int CLOCK_MASK = (1 << 20) - 1;

    private static final int MOVED_AT = 6;

    final ArrayList<Block> blocks = new ArrayList<>();

    private final Directory directory;
    private final Entry resting = new Entry();
    private final Entry filler = new Entry();

    /** The search for resting objects goes down from here, and wraps. */
    private int nextBlock;

    private float now;

    Crowd(Directory directory) {
        this.directory = directory;
    }

    /** Appends an object as if it had long been still, since most new objects never move. */
    void add(Entry entry) {
        if (blocks.isEmpty() || last().count == Block.SIZE) {
            blocks.add(directory.take());
        }
        int slot = directory.add(entry, last());
        last().floats[Block.STRIDE * slot + MOVED_AT] = now - PATIENCE;
    }

    void move(int address, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        float[] floats = directory.floats(address);
        int at = Block.STRIDE * Directory.slot(address);
        floats[at + MOVED_AT] = now;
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
        int lastSlot = last.count - 1;
        block.free(slot);
        if (last != block || lastSlot != slot) {
            directory.add(last.read(lastSlot, filler), block);
            block.floats[Block.STRIDE * slot + MOVED_AT] = last.floats[Block.STRIDE * lastSlot + MOVED_AT];
            last.free(lastSlot);
        }
        if (last.count == 0) {
            directory.release(blocks.remove(blocks.size() - 1));
        }
    }

    /** Called once a cull. Hands the resting objects of at most {@code budget} blocks to the tree. */
    void settle(ClusterTree tree, int budget) {
        now = ((int) now + 1) & CLOCK_MASK;
        // A crowd that keeps moving is searched about a sixteenth at a time.
        int misses = 1 + blocks.size() / 16;
        for (int left = Math.min(budget, blocks.size()); left > 0 && misses > 0; left--) {
            nextBlock = nextBlock == 0 || nextBlock > blocks.size() ? blocks.size() - 1 : nextBlock - 1;
            misses -= settle(tree, blocks.get(nextBlock)) ? 0 : 1;
        }
    }

    void clear() {
        blocks.clear();
    }

    /** Returns whether any object was resting. */
    private boolean settle(ClusterTree tree, Block block) {
        boolean any = false;
        for (int slot = block.count - 1; slot >= 0; slot--) {
            int at = Block.STRIDE * slot;
            int still = (int) (now - block.floats[at + MOVED_AT]) & CLOCK_MASK;
            if (still >= PATIENCE && Entry.isOrdinary(block.floats, at)) {
                block.read(slot, resting);
                remove(block, slot);
                tree.insert(resting);
                any = true;
            }
        }
        return any;
    }

    private Block last() {
        return blocks.get(blocks.size() - 1);
    }
}
