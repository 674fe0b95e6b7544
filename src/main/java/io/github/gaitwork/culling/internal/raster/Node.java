package io.github.gaitwork.culling.internal.raster;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A box in an {@link OccluderTree}: a leaf around one occluder, or a branch around two children. */
final class Node {
    /** Null in a branch. */
    final @Nullable PlacedOccluder occluder;

    @Nullable
    Node parent;

    double minX;
    double minY;
    double minZ;
    double maxX;
    double maxY;
    double maxZ;
    /** 0 for a leaf. */
    int height;

    private @Nullable Node first;
    private @Nullable Node second;

    Node(@Nullable PlacedOccluder occluder) {
        this.occluder = occluder;
    }

    Node first() {
        return Objects.requireNonNull(first);
    }

    Node second() {
        return Objects.requireNonNull(second);
    }

    Node siblingOf(Node child) {
        return child == first ? second() : first();
    }

    Node tallerChild() {
        return first().height >= second().height ? first() : second();
    }

    /** Makes these its children, and fits its box around them. */
    void adopt(Node a, Node b) {
        first = a;
        second = b;
        a.parent = this;
        b.parent = this;
        refit();
    }

    void refit() {
        Node a = first();
        Node b = second();
        minX = Math.min(a.minX, b.minX);
        minY = Math.min(a.minY, b.minY);
        minZ = Math.min(a.minZ, b.minZ);
        maxX = Math.max(a.maxX, b.maxX);
        maxY = Math.max(a.maxY, b.maxY);
        maxZ = Math.max(a.maxZ, b.maxZ);
        height = 1 + Math.max(a.height, b.height);
    }

    /** Lets go of the children, so that an unused branch keeps no mesh alive. */
    void release() {
        parent = null;
        first = null;
        second = null;
    }

    /** The least dot product of a direction with a point of the box. */
    double leastAlong(double x, double y, double z) {
        return x * (x > 0 ? minX : maxX) + y * (y > 0 ? minY : maxY) + z * (z > 0 ? minZ : maxZ);
    }

    /** The sum of the box's three sides. Unlike an area, it tells flat boxes in a row apart. */
    double size() {
        return (maxX - minX) + (maxY - minY) + (maxZ - minZ);
    }

    /** The size of a box around this one and the other. */
    double sizeWith(Node other) {
        return (Math.max(maxX, other.maxX) - Math.min(minX, other.minX))
                + (Math.max(maxY, other.maxY) - Math.min(minY, other.minY))
                + (Math.max(maxZ, other.maxZ) - Math.min(minZ, other.minZ));
    }
}
