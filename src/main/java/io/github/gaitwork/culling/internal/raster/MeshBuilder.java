package io.github.gaitwork.culling.internal.raster;

import java.util.Arrays;

/** Sorts polygons into a hierarchy, by halving the space that their centres take up until few are left. */
final class MeshBuilder {
    /** Smaller leaves skip more hidden polygons, and cost more box tests. */
    private static final int LEAF_POLYGONS = 16;

    private final Polygons polygons;
    private final float[] centres;
    private final int[] order;
    private final double[] leafAreas = new double[LEAF_POLYGONS];

    private float[] boxes = new float[6];
    private int[] links = new int[2];
    private float[] splits = new float[1];
    private int nodes;

    private MeshBuilder(Polygons polygons) {
        this.polygons = polygons;
        order = new int[polygons.size()];
        centres = new float[3 * order.length];
        for (int polygon = 0; polygon < order.length; polygon++) {
            order[polygon] = polygon;
            empty(0);
            includePolygon(0, polygon);
            for (int axis = 0; axis < 3; axis++) {
                centres[3 * polygon + axis] = middle(0, axis);
            }
        }
    }

    static Mesh build(Polygons polygons) {
        MeshBuilder builder = new MeshBuilder(polygons);
        builder.addNode(0, builder.order.length);
        builder.resize(builder.nodes);
        return new Mesh(polygons.reordered(builder.order), builder.boxes, builder.links, builder.splits);
    }

    private int addNode(int from, int to) {
        if (nodes == splits.length) {
            resize(2 * nodes);
        }
        int node = nodes++;
        empty(node);
        if (to - from <= LEAF_POLYGONS) {
            makeLeaf(node, from, to);
        } else {
            makeBranch(node, from, to);
        }
        return node;
    }

    private void makeLeaf(int node, int from, int to) {
        links[2 * node] = from;
        links[2 * node + 1] = to - from;
        sortLargestFirst(from, to);
        for (int i = from; i < to; i++) {
            includePolygon(node, order[i]);
        }
    }

    /** A leaf is drawn in this order, so its large polygons can hide its small ones before those cost anything. */
    private void sortLargestFirst(int from, int to) {
        for (int i = 0; i < to - from; i++) {
            int polygon = order[from + i];
            double area = polygons.area(polygon);
            int hole = i;
            for (; hole > 0 && leafAreas[hole - 1] < area; hole--) {
                leafAreas[hole] = leafAreas[hole - 1];
                order[from + hole] = order[from + hole - 1];
            }
            leafAreas[hole] = area;
            order[from + hole] = polygon;
        }
    }

    private void makeBranch(int node, int from, int to) {
        for (int i = from; i < to; i++) {
            include(node, centres, 3 * i);
        }
        int axis = longestAxis(node);
        splits[node] = middle(node, axis);
        int middle = partition(from, to, axis, splits[node]);
        // Lopsided splits could give each polygon two nodes. Halving by count from here on keeps them under one.
        if (middle == from || middle == to || nodes > order.length / 2) {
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

    /** Moves the polygons whose centre is below the split to the front, and returns where the others start. */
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
        int polygon = order[i];
        order[i] = order[j];
        order[j] = polygon;
        for (int axis = 0; axis < 3; axis++) {
            float centre = centres[3 * i + axis];
            centres[3 * i + axis] = centres[3 * j + axis];
            centres[3 * j + axis] = centre;
        }
    }

    private float middle(int node, int axis) {
        return (float) (((double) boxes[6 * node + axis] + boxes[6 * node + 3 + axis]) / 2);
    }

    private void empty(int node) {
        Arrays.fill(boxes, 6 * node, 6 * node + 3, Float.POSITIVE_INFINITY);
        Arrays.fill(boxes, 6 * node + 3, 6 * node + 6, Float.NEGATIVE_INFINITY);
    }

    private void includePolygon(int node, int polygon) {
        for (int corner = polygons.starts[polygon]; corner < polygons.starts[polygon + 1]; corner++) {
            include(node, polygons.corners, 3 * corner);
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
