package io.github.gaitwork.culling.internal.raster;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A binary heap that gives out the node with the least distance first. */
final class NodeQueue {
    private @Nullable Node[] nodes = new Node[64];
    private double[] distances = new double[64];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void add(Node node, double distance) {
        if (size == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * size);
            distances = Arrays.copyOf(distances, 2 * size);
        }
        int hole = size++;
        while (hole > 0 && distances[(hole - 1) / 2] > distance) {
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
            if (distances[child + 1] < distances[child]) {
                child++;
            }
            if (distances[child] >= distances[last]) {
                break;
            }
            hole = fill(hole, child);
        }
        fill(hole, last);
        nodes[last] = null;
        return nearest;
    }

    /** Moves an entry into the hole, and returns the hole that this leaves. */
    private int fill(int hole, int from) {
        nodes[hole] = nodes[from];
        distances[hole] = distances[from];
        return from;
    }
}
