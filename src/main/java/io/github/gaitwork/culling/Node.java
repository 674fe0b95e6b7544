package io.github.gaitwork.culling;

import org.jspecify.annotations.Nullable;

/** A node of the {@link ClusterTree}: a cluster if it has a block, and otherwise a fork with two children. */
final class Node {
    /** Around everything below, and loose for a while after removals. */
    final float[] bounds = new float[6];

    /** Side 0, then side 1. Stale in a cluster. */
    final Node[] children = {this, this};

    /** The level of a fork's cut. Everything below agrees on every coarser level. */
    int level;

    @Nullable
    Node parent;

    @Nullable
    Block block;

    /** From a cluster's members since its bounds were last tight. */
    int removals;

    /** Widens the bounds to hold a box, and returns whether they changed. */
    boolean grow(float[] box) {
        boolean grew = false;
        for (int min = 0, max = 3; min < 3; min++, max++) {
            if (box[min] < bounds[min]) {
                bounds[min] = box[min];
                grew = true;
            }
            if (box[max] > bounds[max]) {
                bounds[max] = box[max];
                grew = true;
            }
        }
        return grew;
    }

    void fitMembers(Block members) {
        for (int min = 0, max = 3; min < 3; min++, max++) {
            float least = Float.POSITIVE_INFINITY;
            float most = Float.NEGATIVE_INFINITY;
            for (long rest = members.used; rest != 0; rest &= rest - 1) {
                int slot = Long.numberOfTrailingZeros(rest);
                least = Math.min(least, members.bounds[min * Block.SIZE + slot]);
                most = Math.max(most, members.bounds[max * Block.SIZE + slot]);
            }
            bounds[min] = least;
            bounds[max] = most;
        }
        removals = 0;
    }

    /** Refits every fork above this node, as far up as anything changes. */
    void fitAncestors() {
        Node fork = parent;
        while (fork != null && fork.fitChildren()) {
            fork = fork.parent;
        }
    }

    /** Returns whether the bounds changed. */
    boolean fitChildren() {
        float[] a = children[0].bounds;
        float[] b = children[1].bounds;
        boolean changed = false;
        for (int min = 0, max = 3; min < 3; min++, max++) {
            float least = Math.min(a[min], b[min]);
            float most = Math.max(a[max], b[max]);
            changed |= least != bounds[min] || most != bounds[max];
            bounds[min] = least;
            bounds[max] = most;
        }
        return changed;
    }
}
