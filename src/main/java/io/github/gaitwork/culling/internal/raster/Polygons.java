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
    /** Each polygon's first corner, and at the end the number of corners. */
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
