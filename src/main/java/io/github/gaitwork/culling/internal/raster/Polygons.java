package io.github.gaitwork.culling.internal.raster;

/**
 * A list of polygons, each the outline of some connected triangles that lie almost in one plane. An outline may be
 * concave, and one of n corners stands for n - 2 triangles.
 */
final class Polygons {
    /** Larger polygons save edges, but their rectangles hold more tiles that they do not touch. At most 16. */
    static final int MAX_CORNERS = 8;

    /** X, y and z of each corner, one polygon after another. */
    final float[] corners;
    /** The index of each polygon's first corner. One more entry holds the number of corners in all. */
    final int[] starts;
    /** Each triangle as three corner numbers within its polygon, four bits each. */
    final short[] triangles;

    Polygons(float[] corners, int[] starts, short[] triangles) {
        this.corners = corners;
        this.starts = starts;
        this.triangles = triangles;
    }

    int size() {
        return starts.length - 1;
    }

    int firstTriangle(int polygon) {
        return starts[polygon] - 2 * polygon;
    }

    /** By Newell's method, which holds for a concave outline too. */
    double area(int polygon) {
        double x = 0;
        double y = 0;
        double z = 0;
        int end = 3 * starts[polygon + 1];
        for (int to = 3 * starts[polygon], from = end - 3; to < end; from = to, to += 3) {
            x += shoelace(from, to, 1, 2);
            y += shoelace(from, to, 2, 0);
            z += shoelace(from, to, 0, 1);
        }
        return Math.sqrt(x * x + y * y + z * z) / 2;
    }

    private double shoelace(int from, int to, int u, int v) {
        return ((double) corners[from + u] - corners[to + u]) * ((double) corners[from + v] + corners[to + v]);
    }

    Polygons reordered(int[] order) {
        Polygons to = new Polygons(new float[3 * starts[size()]], new int[starts.length], new short[triangles.length]);
        for (int i = 0; i < order.length; i++) {
            int from = order[i];
            int count = starts[from + 1] - starts[from];
            System.arraycopy(corners, 3 * starts[from], to.corners, 3 * to.starts[i], 3 * count);
            System.arraycopy(triangles, firstTriangle(from), to.triangles, to.firstTriangle(i), count - 2);
            to.starts[i + 1] = to.starts[i] + count;
        }
        return to;
    }
}
