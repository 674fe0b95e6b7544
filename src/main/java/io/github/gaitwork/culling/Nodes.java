package io.github.gaitwork.culling;

import java.util.Arrays;

/**
 * The links and bounds of a binary tree. A node is an index into flat arrays, which keeps the whole tree in few cache
 * lines. A fork has a level and two children; a leaf has a block's number.
 */
final class Nodes {
    static final int NONE = -1;

    private static final int LEVEL = 2;
    private static final int PARENT = 3;

    /** Six floats a node, around everything below it. */
    float[] bounds = new float[0];

    int root = NONE;

    /** Four ints a node: the children or the block, the level, and the parent or the next free node. */
    private int[] links = new int[0];

    private int count;
    private int free = NONE;

    boolean isLeaf(int node) {
        return level(node) == NONE;
    }

    int child(int fork, int side) {
        return links[4 * fork + side];
    }

    int blockNumber(int leaf) {
        return links[4 * leaf];
    }

    int level(int fork) {
        return links[4 * fork + LEVEL];
    }

    int parent(int node) {
        return links[4 * node + PARENT];
    }

    int sibling(int node) {
        return child(parent(node), 1 - side(node));
    }

    /** Adds a leaf with no bounds yet: as the root, or else beside {@code node} under a new fork in its place. */
    int addLeaf(int blockNumber, int node, int level, int side) {
        int leaf = take(NONE);
        links[4 * leaf] = blockNumber;
        if (node == NONE) {
            attach(leaf, NONE, 0);
            return leaf;
        }
        int fork = take(level);
        attach(fork, parent(node), side(node));
        attach(leaf, fork, side);
        attach(node, fork, 1 - side);
        System.arraycopy(bounds, 6 * node, bounds, 6 * fork, 6);
        return leaf;
    }

    /** Its sibling takes their fork's place. */
    void removeLeaf(int leaf) {
        int fork = parent(leaf);
        if (fork == NONE) {
            clear();
            return;
        }
        int sibling = sibling(leaf);
        attach(sibling, parent(fork), side(fork));
        fitAncestors(sibling);
        links[4 * fork + PARENT] = free;
        links[4 * leaf + PARENT] = fork;
        free = leaf;
    }

    void grow(int leaf, float[] box) {
        if (enclose(leaf, box, 0, bounds, 6 * leaf)) {
            fitAncestors(leaf);
        }
    }

    void fit(int leaf, float[] box) {
        System.arraycopy(box, 0, bounds, 6 * leaf, 6);
        fitAncestors(leaf);
    }

    void clear() {
        root = NONE;
        free = NONE;
        count = 0;
    }

    private void fitAncestors(int node) {
        int fork = parent(node);
        while (fork != NONE && enclose(fork, bounds, 6 * child(fork, 0), bounds, 6 * child(fork, 1))) {
            fork = parent(fork);
        }
    }

    /** Sets a node's bounds to the union of two boxes, and returns whether they changed. */
    private boolean enclose(int node, float[] a, int atA, float[] b, int atB) {
        boolean changed = false;
        for (int i = 0; i < 6; i++) {
            float bound = i < 3 ? Math.min(a[atA + i], b[atB + i]) : Math.max(a[atA + i], b[atB + i]);
            changed |= bound != bounds[6 * node + i];
            bounds[6 * node + i] = bound;
        }
        return changed;
    }

    private int side(int node) {
        return parent(node) != NONE && child(parent(node), 1) == node ? 1 : 0;
    }

    private void attach(int node, int fork, int side) {
        links[4 * node + PARENT] = fork;
        if (fork == NONE) {
            root = node;
        } else {
            links[4 * fork + side] = node;
        }
    }

    private int take(int level) {
        int node = free;
        if (node != NONE) {
            free = parent(node);
        } else {
            node = count++;
            if (4 * node == links.length) {
                links = Arrays.copyOf(links, 4 * 2 * count);
                bounds = Arrays.copyOf(bounds, 6 * 2 * count);
            }
        }
        links[4 * node + LEVEL] = level;
        return node;
    }
}
