package io.github.gaitwork.culling.internal.raster;

import java.util.Arrays;

/** Sorts quads into a hierarchy, by halving the space that their centres take up until few are left. */
final class MeshBuilder {
    /** Smaller leaves skip more hidden quads, and cost more box tests. */
    private static final int LEAF_QUADS = 16;

    private final float[] quads;
    private final float[] centres;
    private final int[] order;

    private float[] boxes = new float[6];
    private int[] links = new int[2];
    private float[] splits = new float[1];
    private int nodes;

    private MeshBuilder(float[] quads) {
        this.quads = quads;
        order = new int[quads.length / Mesh.QUAD];
        centres = new float[3 * order.length];
        for (int quad = 0; quad < order.length; quad++) {
            order[quad] = quad;
            for (int axis = 0; axis < 3; axis++) {
                int at = Mesh.QUAD * quad + axis;
                centres[3 * quad + axis] = (float) (((double) quads[at] + quads[at + 6]) / 2);
            }
        }
    }

    static Mesh build(float[] quads) {
        MeshBuilder builder = new MeshBuilder(quads);
        builder.addNode(0, builder.order.length);
        builder.resize(builder.nodes);
        float[] sorted = new float[quads.length];
        for (int i = 0; i < builder.order.length; i++) {
            System.arraycopy(quads, Mesh.QUAD * builder.order[i], sorted, Mesh.QUAD * i, Mesh.QUAD);
        }
        return new Mesh(sorted, builder.boxes, builder.links, builder.splits);
    }

    private int addNode(int from, int to) {
        if (nodes == splits.length) {
            resize(2 * nodes);
        }
        int node = nodes++;
        Arrays.fill(boxes, 6 * node, 6 * node + 3, Float.POSITIVE_INFINITY);
        Arrays.fill(boxes, 6 * node + 3, 6 * node + 6, Float.NEGATIVE_INFINITY);
        if (to - from <= LEAF_QUADS) {
            makeLeaf(node, from, to);
        } else {
            makeBranch(node, from, to);
        }
        return node;
    }

    private void makeLeaf(int node, int from, int to) {
        links[2 * node] = from;
        links[2 * node + 1] = to - from;
        for (int i = from; i < to; i++) {
            for (int corner = 0; corner < Mesh.QUAD; corner += 3) {
                include(node, quads, Mesh.QUAD * order[i] + corner);
            }
        }
    }

    private void makeBranch(int node, int from, int to) {
        for (int i = from; i < to; i++) {
            include(node, centres, 3 * i);
        }
        int axis = longestAxis(node);
        splits[node] = (float) (((double) boxes[6 * node + axis] + boxes[6 * node + 3 + axis]) / 2);
        int middle = partition(from, to, axis, splits[node]);
        if (middle == from || middle == to) {
            middle = (from + to) / 2;
        }
        int lower = addNode(from, middle);
        int upper = addNode(middle, to);
        links[2 * node] = upper;
        links[2 * node + 1] = ~axis;
        for (int corner = 0; corner < 6; corner += 3) {
            include(node, boxes, 6 * lower + corner);
            include(node, boxes, 6 * upper + corner);
        }
    }

    private int longestAxis(int node) {
        int longest = 0;
        for (int axis = 1; axis < 3; axis++) {
            if (extent(node, axis) > extent(node, longest)) {
                longest = axis;
            }
        }
        return longest;
    }

    private double extent(int node, int axis) {
        return (double) boxes[6 * node + 3 + axis] - boxes[6 * node + axis];
    }

    /** Moves the quads whose centre is below the split to the front, and returns where the others start. */
    private int partition(int from, int to, int axis, float split) {
        int middle = from;
        for (int i = from; i < to; i++) {
            if (centres[3 * i + axis] < split) {
                swap(i, middle++);
            }
        }
        return middle;
    }

    private void swap(int i, int j) {
        int quad = order[i];
        order[i] = order[j];
        order[j] = quad;
        for (int axis = 0; axis < 3; axis++) {
            float centre = centres[3 * i + axis];
            centres[3 * i + axis] = centres[3 * j + axis];
            centres[3 * j + axis] = centre;
        }
    }

    private void include(int node, float[] points, int at) {
        for (int axis = 0; axis < 3; axis++) {
            float value = points[at + axis];
            if (value < boxes[6 * node + axis]) {
                boxes[6 * node + axis] = value;
            }
            if (value > boxes[6 * node + 3 + axis]) {
                boxes[6 * node + 3 + axis] = value;
            }
        }
    }

    private void resize(int capacity) {
        boxes = Arrays.copyOf(boxes, 6 * capacity);
        links = Arrays.copyOf(links, 2 * capacity);
        splits = Arrays.copyOf(splits, capacity);
    }
}
