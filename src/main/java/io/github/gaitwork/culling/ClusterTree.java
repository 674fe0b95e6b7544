package io.github.gaitwork.culling;

import java.util.ArrayList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The objects at rest, in clusters of up to 64 under a binary radix tree of their {@link Key}s. The cuts lie on a fixed
 * grid, so the tree's shape follows from where the objects are and not from the order of edits: it never needs
 * rebalancing or rebuilding, and an edit touches one path.
 */
final class ClusterTree {
    /** Two sibling clusters merge at this size. It is below 64, so that one object cannot split and merge them in turn. */
    private static final int MERGE_SIZE = 56;

    private final Directory directory;
    private final ArrayList<Node> spare = new ArrayList<>();
    private final Key key = new Key();
    private final Key firstKey = new Key();
    private final Key memberKey = new Key();
    private final Entry member = new Entry();
    private int nodeCount;

    @Nullable
    Node root;

    ClusterTree(Directory directory) {
        this.directory = directory;
    }

    void insert(Entry entry) {
        key.set(entry);
        Node cluster = clusterForKey();
        Block block = members(cluster);
        boolean first = block.used == 0;
        write(entry, block);
        if (first) {
            cluster.fitMembers(block);
        }
        if (first || cluster.grow(entry.bounds)) {
            cluster.fitAncestors();
        }
    }

    void remove(Node cluster, int slot) {
        Block block = members(cluster);
        block.used &= ~(1L << slot);
        int count = Long.bitCount(block.used);
        Node fork = cluster.parent;
        if (fork != null) {
            Node sibling = fork.children[fork.children[0] == cluster ? 1 : 0];
            Block others = sibling.block;
            if (count == 0 || (others != null && count + Long.bitCount(others.used) <= MERGE_SIZE)) {
                merge(cluster, sibling, fork);
                return;
            }
        }
        // Refitting after a share of removals keeps its cost for each one constant.
        if (++cluster.removals * 4 > count) {
            cluster.fitMembers(block);
            cluster.fitAncestors();
        }
        if (count == 0) {
            root = null;
            release(cluster);
        }
    }

    /** The directory takes the blocks back itself. */
    void clear() {
        if (root != null) {
            releaseNodes(root);
            root = null;
        }
    }

    /** Finds, or makes, a cluster with a free slot whose cell holds the key. */
    private Node clusterForKey() {
        if (root == null) {
            root = newCluster();
            return root;
        }
        Node node = root;
        while (node.block == null) {
            node = node.children[key.side(node.level)];
        }
        // Levels with nothing on one side have no fork, so the descent may have passed the key's own cut.
        Block block = node.block;
        firstKey.set(read(block, Long.numberOfTrailingZeros(block.used)));
        int apart = key.levelApart(firstKey);
        Node below = node;
        while (below.parent != null && below.parent.level < apart) {
            below = below.parent;
        }
        if (below != node) {
            return branch(below, apart, key.side(apart));
        }
        return block.used == -1 ? split(node, apart) : node;
    }

    /** Cuts a full cluster at the coarsest level that parts its members and the key, and returns the key's half. */
    private Node split(Node cluster, int keyApart) {
        Block block = members(cluster);
        int level = keyApart;
        long far = 0;
        for (int slot = 0; slot < Block.SIZE; slot++) {
            memberKey.set(read(block, slot));
            int apart = memberKey.levelApart(firstKey);
            if (apart >= level) {
                far = (apart == level ? far : 0) | 1L << slot;
                level = apart;
            }
        }
        Node half = branch(cluster, level, 1 - firstKey.side(level));
        transfer(block, far, half);
        cluster.fitMembers(block);
        cluster.fitAncestors();
        return level == keyApart ? half : cluster;
    }

    /** Puts a fork in a node's place, with the node on one side and a new, empty cluster on the given one. */
    private Node branch(Node node, int level, int side) {
        Node fork = newNode();
        Node cluster = newCluster();
        replace(node, fork);
        fork.level = level;
        fork.children[side] = cluster;
        fork.children[1 - side] = node;
        cluster.parent = fork;
        node.parent = fork;
        System.arraycopy(node.bounds, 0, fork.bounds, 0, 6);
        return cluster;
    }

    private void merge(Node cluster, Node sibling, Node fork) {
        Block block = members(cluster);
        if (block.used != 0) {
            transfer(block, block.used, sibling);
        }
        replace(fork, sibling);
        sibling.fitAncestors();
        release(cluster);
        release(fork);
    }

    private void transfer(Block from, long slots, Node cluster) {
        Block to = members(cluster);
        for (long rest = slots; rest != 0; rest &= rest - 1) {
            write(read(from, Long.numberOfTrailingZeros(rest)), to);
        }
        from.used &= ~slots;
        cluster.fitMembers(to);
    }

    private void replace(Node node, Node replacement) {
        Node fork = node.parent;
        replacement.parent = fork;
        if (fork == null) {
            root = replacement;
        } else {
            fork.children[fork.children[0] == node ? 0 : 1] = replacement;
        }
    }

    private Entry read(Block block, int slot) {
        member.id = block.ids[slot];
        member.casts = Block.has(block.casters, slot);
        for (int bound = 0; bound < 6; bound++) {
            member.bounds[bound] = block.bounds[bound * Block.SIZE + slot];
        }
        return member;
    }

    private void write(Entry entry, Block block) {
        int slot = Long.numberOfTrailingZeros(~block.used);
        directory.place(entry.id, entry.casts, block, slot);
        for (int bound = 0; bound < 6; bound++) {
            block.bounds[bound * Block.SIZE + slot] = entry.bounds[bound];
        }
    }

    private Node newCluster() {
        Node cluster = newNode();
        Block block = directory.take();
        cluster.block = block;
        block.cluster = cluster;
        return cluster;
    }

    private Node newNode() {
        if (spare.isEmpty()) {
            spare.ensureCapacity(++nodeCount);
            return new Node();
        }
        return spare.remove(spare.size() - 1);
    }

    private void releaseNodes(Node node) {
        if (node.block == null) {
            releaseNodes(node.children[0]);
            releaseNodes(node.children[1]);
        }
        node.block = null;
        release(node);
    }

    private void release(Node node) {
        if (node.block != null) {
            directory.release(node.block);
        }
        node.block = null;
        node.parent = null;
        spare.add(node);
    }

    private static Block members(Node cluster) {
        return Objects.requireNonNull(cluster.block);
    }
}
