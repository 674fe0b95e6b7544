package io.github.gaitwork.culling.internal.index;

import java.util.Arrays;

/**
 * The links and bounds of a binary tree. A node is an index into flat arrays, which keeps the whole tree in few cache
 * lines. A fork has a level and two children. A leaf has an index, under which the tree's owner keeps its cluster.
 */
final class TreeNodes {
    static final int NONE = -1;

    private static final int LEVEL = 2;
    private static final int PARENT = 3;
    private static final int LINKS = 4;

    private final BoxArray bounds = new BoxArray(0);

    /** For each node: the children or the leaf's index, the level, and the parent or the next free node. */
    private int[] links = new int[0];

    private int root = NONE;
    private int end;
    private int firstFree = NONE;

    int root() {
        return root;
    }

    /** For each node, a box around everything below it. */
    BoxArray bounds() {
        return bounds;
    }

    boolean isLeaf(int node) {
        return level(node) == NONE;
    }

    int child(int fork, int side) {
        return links[LINKS * fork + side];
    }

    int leafIndex(int leaf) {
        return links[LINKS * leaf];
    }

    int level(int fork) {
        return links[LINKS * fork + LEVEL];
    }

    int parent(int node) {
        return links[LINKS * node + PARENT];
    }

    /** The level of the cut that sets a node apart. The root's is higher than any real level. */
    int levelAbove(int node) {
        return node == root ? Integer.MAX_VALUE : level(parent(node));
    }

    int sibling(int node) {
        return child(parent(node), 1 - side(node));
    }

    /** Adds a leaf with no bounds yet: as the root, or else beside {@code node} under a new fork in its place. */
    int addLeaf(int leafIndex, int node, int level, int side) {
        int leaf = create(NONE);
        links[LINKS * leaf] = leafIndex;
        bounds.setEmpty(leaf);
        if (node == NONE) {
            attach(leaf, NONE, 0);
            return leaf;
        }
        int fork = create(level);
        attach(fork, parent(node), side(node));
        attach(leaf, fork, side);
        attach(node, fork, 1 - side);
        bounds.set(fork, bounds, node);
        return leaf;
    }

    /** Removes the leaf and the fork above it, whose place the leaf's sibling takes. */
    void removeLeaf(int leaf) {
        int fork = parent(leaf);
        if (fork == NONE) {
            clear();
            return;
        }
        int sibling = sibling(leaf);
        attach(sibling, parent(fork), side(fork));
        refitAncestors(sibling);
        links[LINKS * fork + PARENT] = firstFree;
        links[LINKS * leaf + PARENT] = fork;
        firstFree = leaf;
    }

    void refit(int leaf, Boxes from, int box) {
        bounds.set(leaf, from, box);
        refitAncestors(leaf);
    }

    void shiftOrigin(float x, float y, float z) {
        bounds.subtract(0, end, x, y, z);
    }

    void clear() {
        root = NONE;
        firstFree = NONE;
        end = 0;
    }

    private void refitAncestors(int node) {
        int fork = parent(node);
        while (fork != NONE && bounds.setUnion(fork, child(fork, 0), child(fork, 1))) {
            fork = parent(fork);
        }
    }

    private int side(int node) {
        return parent(node) != NONE && child(parent(node), 1) == node ? 1 : 0;
    }

    private void attach(int node, int fork, int side) {
        links[LINKS * node + PARENT] = fork;
        if (fork == NONE) {
            root = node;
        } else {
            links[LINKS * fork + side] = node;
        }
    }

    private int create(int level) {
        int node = firstFree;
        if (node != NONE) {
            firstFree = parent(node);
        } else {
            node = end++;
            if (LINKS * node == links.length) {
                links = Arrays.copyOf(links, LINKS * (end + end / 2));
                bounds.resize(links.length / LINKS);
            }
        }
        links[LINKS * node + LEVEL] = level;
        return node;
    }
}
