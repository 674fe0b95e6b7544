package io.github.gaitwork.culling;

/**
 * The objects at rest, in clusters of up to 256 under a binary radix tree of their {@link Key}s. The cuts lie on a fixed
 * grid, so the tree's shape follows from where the objects are and not from the order of edits: it never needs
 * rebalancing or rebuilding, and an edit touches one path.
 */
final class ClusterTree {
    /** Sibling clusters merge at this size. It is below 256, so that one object cannot split and merge them in turn. */
    private static final int MERGE_SIZE = Block.SIZE * 7 / 8;

    final Nodes nodes = new Nodes();

    private final Directory directory;
    private final Key key = new Key();
    private final Key memberKey = new Key();
    private final Entry member = new Entry();
    private final int[] levels = new int[Block.SIZE];
    private final float[] box = new float[6];

    ClusterTree(Directory directory) {
        this.directory = directory;
    }

    Block cluster(int leaf) {
        return directory.numbered(nodes.blockNumber(leaf));
    }

    void insert(Entry entry) {
        key.set(entry);
        Block cluster = clusterForKey();
        boolean first = cluster.count == 0;
        directory.add(entry, cluster);
        if (first) {
            tighten(cluster);
        } else {
            nodes.grow(cluster.node, entry.bounds);
        }
    }

    /** Tidies up only after a share of the members has left, which keeps the cost of each removal small. */
    void remove(Block cluster, int slot) {
        cluster.free(slot);
        if (++cluster.removals * 2 > cluster.count) {
            tidy(cluster);
        }
    }

    /** Finds, or makes, a cluster with a free slot whose cell holds the key. */
    private Block clusterForKey() {
        if (nodes.root == Nodes.NONE) {
            return newCluster(Nodes.NONE, 0, 0);
        }
        int leaf = nodes.root;
        while (!nodes.isLeaf(leaf)) {
            leaf = nodes.child(leaf, key.side(nodes.level(leaf)));
        }
        // A level with nothing on one side has no fork, so the descent may have passed the key's own cut.
        Block cluster = cluster(leaf);
        int apart = key.levelApart(cluster.key);
        int below = leaf;
        while (below != nodes.root && nodes.level(nodes.parent(below)) < apart) {
            below = nodes.parent(below);
        }
        if (below != leaf) {
            return newCluster(below, apart, key.side(apart));
        }
        return cluster.count == Block.SIZE ? split(cluster) : cluster;
    }

    /** Cuts a full cluster at the coarsest level that parts any member from the key, and returns the key's half. */
    private Block split(Block cluster) {
        int level = 0;
        for (int slot = 0; slot < Block.SIZE; slot++) {
            memberKey.set(cluster.read(slot, member));
            levels[slot] = memberKey.levelApart(key);
            level = Math.max(level, levels[slot]);
        }
        Block half = newCluster(cluster.node, level, key.side(level));
        for (int slot = 0; slot < Block.SIZE; slot++) {
            if (levels[slot] < level) {
                transfer(cluster, slot, half);
            }
        }
        tighten(half);
        tighten(cluster);
        return half;
    }

    private void tidy(Block cluster) {
        if (cluster.count != 0 && cluster.node != nodes.root && nodes.isLeaf(nodes.sibling(cluster.node))) {
            Block sibling = cluster(nodes.sibling(cluster.node));
            if (cluster.count + sibling.count <= MERGE_SIZE) {
                while (cluster.count > 0) {
                    transfer(cluster, cluster.end() - 1, sibling);
                }
                tighten(sibling);
            }
        }
        if (cluster.count == 0) {
            nodes.removeLeaf(cluster.node);
            directory.release(cluster);
        } else {
            tighten(cluster);
        }
    }

    /** Packs the members into the lowest slots, and refits the bounds and the key to them. */
    private void tighten(Block cluster) {
        int count = cluster.count;
        while (cluster.end() > count) {
            transfer(cluster, cluster.end() - 1, cluster);
        }
        for (int min = 0, max = 3; min < 3; min++, max++) {
            float least = Float.POSITIVE_INFINITY;
            float most = Float.NEGATIVE_INFINITY;
            for (int slot = 0; slot < count; slot++) {
                least = Math.min(least, cluster.floats[min * Block.SIZE + slot]);
                most = Math.max(most, cluster.floats[max * Block.SIZE + slot]);
            }
            box[min] = least;
            box[max] = most;
        }
        nodes.fit(cluster.node, box);
        cluster.key.set(cluster.read(0, member));
        cluster.removals = 0;
    }

    private void transfer(Block from, int slot, Block to) {
        directory.add(from.read(slot, member), to);
        from.free(slot);
    }

    private Block newCluster(int beside, int level, int side) {
        Block cluster = directory.take();
        cluster.node = nodes.addLeaf(cluster.number, beside, level, side);
        return cluster;
    }
}
