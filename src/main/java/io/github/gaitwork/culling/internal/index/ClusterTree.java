package io.github.gaitwork.culling.internal.index;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Clusters under a binary radix tree of {@link MortonKey}s, and a flat list of the objects that are waiting to be filed
 * in them. The cuts lie on a fixed grid, whatever the order of edits, so the tree never needs rebalancing or
 * rebuilding, and an edit touches one path. A member may drift out of its cluster's cell, as long as it stays in the fat
 * box.
 */
final class ClusterTree {
    /** A vectorised loop is slow to start, and takes about this many objects to pay for itself. */
    static final int LEAF_SIZE = 256;

    /** Sibling clusters merge at this size. It is below a full leaf, so that no object splits and merges them in turn. */
    private static final int MERGE_SIZE = LEAF_SIZE * 7 / 8;

    /**
     * A split takes about as long as filing this many objects. Leaves fill at the same pace and so split in the same few
     * updates, which would stall a game whose crowd has just started to move. Only movers pay it: for a level that is
     * loading, the longer wait in the pending list would cost more than it saves.
     */
    private static final int SPLIT_COST = LEAF_SIZE / 3;

    private final TreeNodes nodes = new TreeNodes();
    private final ObjectStore store;
    private final BoxArray fatBoxes;
    private final Cluster pending;
    private final double margin;

    /** Every leaf ever made, in use or spare. A node names its leaf by the index here. */
    private final List<Leaf> leaves = new ArrayList<>();

    /** Each leaf's cluster, under the same index. Not going through the leaf spares a search one cache miss each time. */
    private final List<Cluster> clusters = new ArrayList<>();

    private final ArrayList<Leaf> spares = new ArrayList<>();
    private final double[] originShift = new double[3];
    private final MortonKey key = new MortonKey();
    private final MortonKey memberKey = new MortonKey();
    private final int[] levels = new int[LEAF_SIZE];
    private final BoxArray scratch = new BoxArray(1);

    /** How many more objects the current call of {@link #filePending} may file. */
    private int budget;

    private static final class Leaf {
        private final Cluster cluster;

        /** Any key in the cluster's cell. */
        private final MortonKey key = new MortonKey();

        private int node;

        /** Members lost since the fat box was last shrunk. */
        private int removals;

        private Leaf(Cluster cluster) {
            this.cluster = cluster;
        }
    }

    /**
     * @param margin how far a fat box reaches beyond its members, as a share of its longest side. A wider one makes moves
     *     cheaper and searches dearer.
     */
    ClusterTree(ObjectStore store, Cluster pending, double margin) {
        this.store = store;
        this.pending = pending;
        this.margin = margin;
        fatBoxes = store.fatBoxes();
    }

    TreeNodes nodes() {
        return nodes;
    }

    Cluster pending() {
        return pending;
    }

    Cluster cluster(int leafNode) {
        return clusters.get(nodes.leafIndex(leafNode));
    }

    /** Files up to {@code limit} pending objects, or fewer if leaves of movers split, and returns what is left of the limit. */
    int filePending(int limit) {
        budget = limit;
        while (budget > 0 && pending.size() > 0) {
            budget--;
            insert(pending.blockOf(pending.size() - 1), Cluster.slotOf(pending.size() - 1));
        }
        return budget;
    }

    /** Call it when a leaf has lost a member. It tidies up only once a share has left, which keeps removals cheap. */
    void memberLeft(Cluster cluster) {
        Leaf leaf = leaves.get(cluster.leafIndex());
        if (++leaf.removals * 2 <= cluster.size()) {
            return;
        }
        mergeIntoSibling(leaf);
        if (cluster.size() == 0) {
            store.compact(cluster);
            nodes.removeLeaf(leaf.node);
            spares.add(leaf);
        } else {
            shrink(leaf);
        }
    }

    /** If the bounds overflow, every object becomes pending again. */
    void shiftOrigin(float x, float y, float z) {
        originShift[0] += x;
        originShift[1] += y;
        originShift[2] += z;
        nodes.shiftOrigin(x, y, z);
        boolean overflowed = nodes.root() != TreeNodes.NONE && !nodes.bounds().isRegular(nodes.root());
        for (int i = 0; i < leaves.size(); i++) {
            Cluster cluster = leaves.get(i).cluster;
            fatBoxes.subtract(cluster.number(), cluster.number() + 1, x, y, z);
            if (overflowed) {
                transferAll(cluster, pending);
            }
        }
        if (overflowed) {
            clear();
        }
    }

    /** Call it once the clusters are empty. */
    void clear() {
        nodes.clear();
        spares.clear();
        for (int i = leaves.size() - 1; i >= 0; i--) {
            spares.add(leaves.get(i));
        }
        Arrays.fill(originShift, 0);
    }

    private void insert(Block block, int slot) {
        key.set(block, slot, originShift);
        Leaf leaf = leafForKey();
        int fat = leaf.cluster.number();
        if (!fatBoxes.contains(fat, block, slot)) {
            fatBoxes.include(fat, block, slot, 0);
            fatBoxes.include(fat, block, slot, margin(fatBoxes, fat));
            nodes.refit(leaf.node, fatBoxes, fat);
        }
        store.transfer(block, slot, leaf.cluster);
    }

    /** Finds, or makes, a leaf with room whose cell holds the key. */
    private Leaf leafForKey() {
        if (nodes.root() == TreeNodes.NONE) {
            return addLeaf(TreeNodes.NONE, 0, 0);
        }
        int node = nodes.root();
        while (!nodes.isLeaf(node)) {
            node = nodes.child(node, key.side(nodes.level(node)));
        }
        // A level with nothing on one side has no fork, so the descent may have passed the key's own cut.
        Leaf leaf = leafAt(node);
        int apart = key.levelApart(leaf.key);
        while (nodes.levelAbove(node) < apart) {
            node = nodes.parent(node);
        }
        if (node != leaf.node) {
            return addLeaf(node, apart, key.side(apart));
        }
        return leaf.cluster.size() == LEAF_SIZE ? split(leaf) : leaf;
    }

    /**
     * Cuts a full leaf at the coarsest level that parts any member from the key, and returns the key's half. If members
     * have drifted out of the cell, they become pending instead, which makes room without a cut.
     */
    private Leaf split(Leaf leaf) {
        budget -= pending.isMoving() ? SPLIT_COST : 0;
        int level = -1;
        for (int member = 0; member < LEAF_SIZE; member++) {
            levels[member] = keyOf(leaf.cluster, member).levelApart(key);
            level = Math.max(level, levels[member]);
        }
        int cellLevel = nodes.levelAbove(leaf.node);
        if (level >= cellLevel) {
            transferByLevel(leaf.cluster, cellLevel, Integer.MAX_VALUE, pending);
            return leaf;
        }
        Leaf half = addLeaf(leaf.node, level, key.side(level));
        transferByLevel(leaf.cluster, 0, level, half.cluster);
        if (half.cluster.size() > 0) {
            fatBoxes.set(half.cluster.number(), fatBoxes, leaf.cluster.number());
            shrink(half);
        }
        shrink(leaf);
        leaf.key.set(keyOf(leaf.cluster, 0));
        return half;
    }

    /** Moves the members whose {@link #levels} are in [from, to). */
    private void transferByLevel(Cluster full, int from, int to, Cluster target) {
        for (int member = 0; member < LEAF_SIZE; member++) {
            if (levels[member] >= from && levels[member] < to) {
                store.transfer(full.blockOf(member), Cluster.slotOf(member), target);
            }
        }
    }

    private void transferAll(Cluster from, Cluster to) {
        for (int i = 0; i < from.blockCount(); i++) {
            Block block = from.block(i);
            while (block.used() != 0) {
                store.transfer(block, block.end() - 1, to);
            }
        }
        store.compact(from);
    }

    private void mergeIntoSibling(Leaf leaf) {
        if (leaf.cluster.size() == 0 || leaf.node == nodes.root() || !nodes.isLeaf(nodes.sibling(leaf.node))) {
            return;
        }
        Leaf sibling = leafAt(nodes.sibling(leaf.node));
        if (leaf.cluster.size() + sibling.cluster.size() <= MERGE_SIZE) {
            transferAll(leaf.cluster, sibling.cluster);
            fatBoxes.include(sibling.cluster.number(), fatBoxes, leaf.cluster.number(), 0);
            shrink(sibling);
        }
    }

    /**
     * Fits the fat box to the members that are left, but never makes it larger. If it could grow here, it would keep
     * ahead of a drifting member, which would then never be filed anew.
     */
    private void shrink(Leaf leaf) {
        Cluster cluster = leaf.cluster;
        store.compact(cluster);
        scratch.setEmpty(0);
        for (int member = 0; member < cluster.size(); member++) {
            scratch.include(0, cluster.blockOf(member), Cluster.slotOf(member), 0);
        }
        fatBoxes.clip(cluster.number(), scratch, 0, margin(scratch, 0));
        nodes.refit(leaf.node, fatBoxes, cluster.number());
        leaf.removals = 0;
    }

    private float margin(BoxArray from, int box) {
        return (float) (margin * from.longestSide(box));
    }

    private MortonKey keyOf(Cluster cluster, int member) {
        memberKey.set(cluster.blockOf(member), Cluster.slotOf(member), originShift);
        return memberKey;
    }

    private Leaf leafAt(int node) {
        return leaves.get(nodes.leafIndex(node));
    }

    /** Makes an empty leaf for the key. */
    private Leaf addLeaf(int beside, int level, int side) {
        Leaf leaf = spares.isEmpty() ? createLeaf() : spares.remove(spares.size() - 1);
        leaf.key.set(key);
        leaf.node = nodes.addLeaf(leaf.cluster.leafIndex(), beside, level, side);
        leaf.removals = 0;
        fatBoxes.setEmpty(leaf.cluster.number());
        return leaf;
    }

    private Leaf createLeaf() {
        Leaf leaf = new Leaf(store.createCluster(pending.isMoving(), leaves.size()));
        leaves.add(leaf);
        clusters.add(leaf.cluster);
        spares.ensureCapacity(leaves.size());
        return leaf;
    }
}
