package io.github.gaitwork.culling.internal.index;

import java.util.ArrayList;
import java.util.List;

/**
 * Clusters under a binary radix tree of {@link MortonKey}s. The cuts lie on a fixed grid, so the tree's shape follows
 * from where the objects are and not from the order of edits: it never needs rebalancing or rebuilding, and an edit
 * touches one path. A member may drift out of its cluster's cell, as long as it stays in the fat box.
 */
final class ClusterTree {
    /** A fat box's margin, as a share of its longest side. More makes moves cheaper and searches dearer. */
    private static final double MARGIN = 0.05;

    /** Sibling clusters merge at this size. It is well below 64, so that no object splits and merges them in turn. */
    private static final int MERGE_SIZE = Clusters.SIZE * 3 / 4;

    private final TreeNodes nodes = new TreeNodes();
    private final Clusters clusters;
    private final BoxArray boxes;
    private final BoxArray fatBoxes;
    private final FlatList strays;

    /** By cluster. */
    private final List<Leaf> leaves = new ArrayList<>();

    private final double[] originShift = new double[3];
    private final MortonKey key = new MortonKey();
    private final MortonKey memberKey = new MortonKey();
    private final int[] levels = new int[Clusters.SIZE];
    private final BoxArray scratch = new BoxArray(1);

    private static final class Leaf {
        /** Any key in the cluster's cell. */
        private final MortonKey key = new MortonKey();

        private int node = TreeNodes.NONE;

        /** Members lost since the fat box was last shrunk. */
        private int removals;
    }

    /** {@code strays} takes the members that a full cluster finds outside its cell. */
    ClusterTree(Clusters clusters, FlatList strays) {
        this.clusters = clusters;
        this.strays = strays;
        boxes = clusters.boxes();
        fatBoxes = clusters.fatBoxes();
    }

    TreeNodes nodes() {
        return nodes;
    }

    /** The cluster's leaf, or {@link TreeNodes#NONE} if it is not in the tree. */
    int leaf(int cluster) {
        return cluster < leaves.size() ? leaves.get(cluster).node : TreeNodes.NONE;
    }

    /** Files an object whose box is regular. */
    void insert(int id, int proxy, int flags) {
        key.set(boxes, proxy, id, originShift);
        int cluster = clusterForKey();
        clusters.add(cluster, id, proxy, flags);
        if (!fatBoxes.contains(cluster, boxes, proxy)) {
            fatBoxes.include(cluster, boxes, proxy, 0);
            fatBoxes.include(cluster, boxes, proxy, margin(fatBoxes, cluster));
            nodes.refit(leaf(cluster), fatBoxes);
        }
    }

    /** Tidies up only after a share of the members has left, which keeps the cost of each removal small. */
    void remove(int slot) {
        int cluster = Clusters.of(slot);
        clusters.remove(slot, cluster);
        if (++leaves.get(cluster).removals * 2 <= clusters.count(cluster)) {
            return;
        }
        mergeIntoSibling(cluster);
        if (clusters.count(cluster) == 0) {
            removeLeaf(cluster);
        } else {
            shrink(cluster);
        }
    }

    /** Returns false if the bounds have overflowed, after which the tree must be emptied. */
    boolean shiftOrigin(float x, float y, float z) {
        originShift[0] += x;
        originShift[1] += y;
        originShift[2] += z;
        nodes.shiftOrigin(x, y, z);
        for (int cluster = 0; cluster < leaves.size(); cluster++) {
            if (leaf(cluster) != TreeNodes.NONE) {
                fatBoxes.subtract(cluster, cluster + 1, x, y, z);
            }
        }
        return nodes.root() == TreeNodes.NONE || nodes.bounds().isRegular(nodes.root());
    }

    /** Forgets the clusters, which stay the caller's to release. */
    void clear() {
        nodes.clear();
        for (int cluster = 0; cluster < leaves.size(); cluster++) {
            leaves.get(cluster).node = TreeNodes.NONE;
        }
        originShift[0] = 0;
        originShift[1] = 0;
        originShift[2] = 0;
    }

    /** Finds, or makes, a cluster with a free slot whose cell holds the key. */
    private int clusterForKey() {
        if (nodes.root() == TreeNodes.NONE) {
            return addLeaf(TreeNodes.NONE, 0, 0);
        }
        int leaf = nodes.root();
        while (!nodes.isLeaf(leaf)) {
            leaf = nodes.child(leaf, key.side(nodes.level(leaf)));
        }
        // A level with nothing on one side has no fork, so the descent may have passed the key's own cut.
        int cluster = nodes.cluster(leaf);
        int apart = key.levelApart(leaves.get(cluster).key);
        int below = leaf;
        while (nodes.levelAbove(below) < apart) {
            below = nodes.parent(below);
        }
        if (below != leaf) {
            return addLeaf(below, apart, key.side(apart));
        }
        return clusters.count(cluster) == Clusters.SIZE ? split(cluster) : cluster;
    }

    /**
     * Cuts a full cluster at the coarsest level that parts any member from the key, and returns the key's half. Members
     * that have drifted out of the cell leave instead, which makes room without a cut.
     */
    private int split(int cluster) {
        Leaf leaf = leaves.get(cluster);
        int level = -1;
        for (int i = 0; i < Clusters.SIZE; i++) {
            levels[i] = keyOf(Clusters.firstSlot(cluster) + i).levelApart(key);
            level = Math.max(level, levels[i]);
        }
        int cellLevel = nodes.levelAbove(leaf.node);
        if (level >= cellLevel) {
            evictStrays(cluster, cellLevel);
            return cluster;
        }
        int half = addLeaf(leaf.node, level, key.side(level));
        for (int i = Clusters.SIZE - 1; i >= 0; i--) {
            if (levels[i] < level) {
                clusters.transfer(Clusters.firstSlot(cluster) + i, half);
            }
        }
        leaf.key.set(keyOf(Clusters.firstSlot(cluster)));
        if (clusters.count(half) > 0) {
            fatBoxes.set(half, fatBoxes, cluster);
            shrink(half);
        }
        shrink(cluster);
        return half;
    }

    private void evictStrays(int cluster, int cellLevel) {
        for (int i = Clusters.SIZE - 1; i >= 0; i--) {
            if (levels[i] >= cellLevel) {
                clusters.transfer(Clusters.firstSlot(cluster) + i, strays.reserve());
            }
        }
    }

    private void mergeIntoSibling(int cluster) {
        int leaf = leaf(cluster);
        if (clusters.count(cluster) == 0 || leaf == nodes.root() || !nodes.isLeaf(nodes.sibling(leaf))) {
            return;
        }
        int sibling = nodes.cluster(nodes.sibling(leaf));
        if (clusters.count(cluster) + clusters.count(sibling) <= MERGE_SIZE) {
            while (clusters.count(cluster) > 0) {
                clusters.transfer(clusters.lastSlot(cluster), sibling);
            }
            fatBoxes.include(sibling, fatBoxes, cluster, 0);
            shrink(sibling);
        }
    }

    /** It never grows the fat box, which would then run ahead of a drifting member for ever. */
    private void shrink(int cluster) {
        scratch.setCube(0, Float.NEGATIVE_INFINITY);
        for (int slot = Clusters.firstSlot(cluster); slot <= clusters.lastSlot(cluster); slot++) {
            scratch.include(0, boxes, clusters.proxy(slot), 0);
        }
        fatBoxes.clip(cluster, scratch, 0, margin(scratch, 0));
        nodes.refit(leaf(cluster), fatBoxes);
        leaves.get(cluster).removals = 0;
    }

    private static float margin(BoxArray from, int box) {
        return (float) (MARGIN * from.longestSide(box));
    }

    private MortonKey keyOf(int slot) {
        memberKey.set(boxes, clusters.proxy(slot), clusters.id(slot), originShift);
        return memberKey;
    }

    /** Makes an empty cluster for the key. */
    private int addLeaf(int beside, int level, int side) {
        int cluster = clusters.create(null);
        while (leaves.size() < clusters.capacity()) {
            leaves.add(new Leaf());
        }
        Leaf leaf = leaves.get(cluster);
        leaf.key.set(key);
        leaf.node = nodes.addLeaf(cluster, beside, level, side);
        leaf.removals = 0;
        fatBoxes.setCube(cluster, Float.NEGATIVE_INFINITY);
        return cluster;
    }

    private void removeLeaf(int cluster) {
        nodes.removeLeaf(leaf(cluster));
        leaves.get(cluster).node = TreeNodes.NONE;
        clusters.release(cluster);
    }
}
