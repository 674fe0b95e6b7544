package io.github.gaitwork.culling.internal.raster;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A binary heap that gives out the node with the least distance first. At equal distances, branches go first and then
 * occluders by id, so the order of drawing does not depend on the shape of the tree.
 */
final class NodeQueue {
    private @Nullable Node[] nodes = new Node[64];
    private double[] distances = new double[64];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void clear() {
        Arrays.fill(nodes, 0, size, null);
        size = 0;
    }

    void add(Node node, double distance) {
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * size);
            distances = Arrays.copyOf(distances, 2 * size);
        }
        int hole = size++;
        while (hole > 0 && comesBefore(node, distance, (hole - 1) / 2)) {
            hole = fill(hole, (hole - 1) / 2);
        }
        nodes[hole] = node;
        distances[hole] = distance;
    }

    Node poll() {
        Node nearest = Objects.requireNonNull(nodes[0]);
        int last = --size;
        int hole = 0;
        for (int child = 1; child < last; child = 2 * hole + 1) {
            if (comesBefore(nodes[child + 1], distances[child + 1], child)) {
                child++;
            }
            if (!comesBefore(nodes[child], distances[child], last)) {
                break;
            }
            hole = fill(hole, child);
        }
        fill(hole, last);
        nodes[last] = null;
        return nearest;
    }

    private boolean comesBefore(@Nullable Node node, double distance, int entry) {
        return distance < distances[entry] || (distance == distances[entry] && rank(node) < rank(nodes[entry]));
    }

    private static int rank(@Nullable Node node) {
        return node == null || node.occluder == null ? -1 : node.occluder.id;
    }

    /** Moves an entry into the hole, and returns the hole that this leaves. */
    private int fill(int hole, int from) {
        nodes[hole] = nodes[from];
        distances[hole] = distances[from];
        return from;
    }
}
