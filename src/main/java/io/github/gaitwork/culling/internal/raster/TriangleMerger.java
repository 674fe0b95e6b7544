package io.github.gaitwork.culling.internal.raster;

import java.util.Arrays;

/** Joins neighbouring triangles that lie almost in one plane into polygons, whose inner edges then cost nothing to draw. */
final class TriangleMerger {
    /** The cosine of the largest fold within a polygon, about 14 degrees. A fold costs precision in depth. */
    private static final double MAX_FOLD = 0.97;
    /** In radians. A smaller fold or inward turn is put down to the rounding of the vertices. */
    private static final double STRAIGHT = 1e-3;

    private final float[] positions;
    private final int stride;
    private final int[] indices;
    private final int[] twins;
    private final boolean[] taken;

    // The growing polygon. Corners are numbered as they join, and each has the half-edge and the corner that follow it.
    private final int[] edges = new int[Polygons.MAX_CORNERS];
    private final int[] following = new int[Polygons.MAX_CORNERS];
    /** For each corner, the squared length of its edge, or 0 if nothing can join there. */
    private final double[] gains = new double[Polygons.MAX_CORNERS];

    private final int[] parts = new int[3 * Polygons.MAX_CORNERS];
    private final int[] places = new int[Polygons.MAX_CORNERS];
    private final double[] plane = new double[3];
    private final double[] normal = new double[3];
    private int count;
    private boolean folded;
    private boolean concave;

    /** The vertex at each corner. Until the number of corners is known, this takes a third of their positions' room. */
    private final int[] vertices;

    private final int[] starts;
    private final short[] triangles;
    private int polygons;

    private TriangleMerger(float[] positions, int stride, int[] indices) {
        this.positions = positions;
        this.stride = stride;
        this.indices = indices;
        twins = Adjacency.twins(positions, stride, indices);
        taken = new boolean[indices.length / 3];
        vertices = new int[indices.length];
        starts = new int[taken.length + 1];
        triangles = new short[taken.length];
    }

    static Polygons merge(float[] positions, int stride, int[] indices) {
        TriangleMerger merger = new TriangleMerger(positions, stride, indices);
        for (int triangle = 0; triangle < merger.taken.length; triangle++) {
            if (!merger.taken[triangle]) {
                merger.grow(triangle);
                merger.store();
            }
        }
        return merger.result();
    }

    private Polygons result() {
        float[] corners = new float[3 * starts[polygons]];
        for (int corner = 0; corner < starts[polygons]; corner++) {
            System.arraycopy(positions, stride * vertices[corner], corners, 3 * corner, 3);
        }
        return new Polygons(corners, Arrays.copyOf(starts, polygons + 1), triangles);
    }

    /** Crosses the longest edge first, which saves the most drawing and keeps the polygon compact. */
    private void grow(int seed) {
        taken[seed] = true;
        folded = false;
        concave = false;
        findNormal(seed, plane);
        for (count = 0; count < 3; count++) {
            setEdge(count, 3 * seed + count, (count + 1) % 3);
            parts[count] = count;
        }
        while (count < Polygons.MAX_CORNERS) {
            int best = 0;
            for (int corner = 1; corner < count; corner++) {
                best = gains[corner] > gains[best] ? corner : best;
            }
            if (gains[best] == 0) {
                return;
            }
            gains[best] = 0;
            int twin = twins[edges[best]];
            if (!taken[twin / 3] && addsACorner(twin) && takeShape(best, twin)) {
                join(best, twin);
            }
        }
    }

    /** A polygon that wrapped around onto itself would cancel out where it overlapped. */
    private boolean addsACorner(int twin) {
        int apex = indices[Adjacency.next(Adjacency.next(twin))];
        for (int corner = 0; corner < count; corner++) {
            if (Adjacency.same(positions, stride * apex, stride * indices[edges[corner]])) {
                return false;
            }
        }
        return true;
    }

    private void join(int corner, int twin) {
        taken[twin / 3] = true;
        int apex = count++;
        parts[3 * (apex - 2)] = corner;
        parts[3 * (apex - 2) + 1] = apex;
        parts[3 * (apex - 2) + 2] = following[corner];
        setEdge(apex, Adjacency.next(Adjacency.next(twin)), following[corner]);
        setEdge(corner, Adjacency.next(twin), apex);
    }

    private void setEdge(int corner, int edge, int nextCorner) {
        edges[corner] = edge;
        following[corner] = nextCorner;
        gains[corner] = twins[edge] == Adjacency.NONE ? 0 : squaredLength(edge);
    }

    private void store() {
        int start = starts[polygons];
        for (int place = 0, corner = 0; place < count; place++, corner = following[corner]) {
            places[corner] = place;
            vertices[start + place] = indices[edges[corner]];
        }
        for (int i = 0; i < count - 2; i++) {
            triangles[start - 2 * polygons + i] =
                    (short) (places[parts[3 * i]] | places[parts[3 * i + 1]] << 4 | places[parts[3 * i + 2]] << 8);
        }
        starts[++polygons] = start + count;
    }

    /**
     * Returns whether the triangle across a corner's edge may join, and if so notes the polygon's new shape. It may be
     * folded or concave but not both, or it could overlap itself when seen from the side.
     */
    private boolean takeShape(int corner, int twin) {
        findNormal(twin / 3, normal);
        double cosine = plane[0] * normal[0] + plane[1] * normal[1] + plane[2] * normal[2];
        int before = corner;
        while (following[before] != corner) {
            before = following[before];
        }
        int out = Adjacency.next(twin);
        boolean folds = folded || cosine < 1 - STRAIGHT * STRAIGHT / 2;
        boolean dents = concave
                || turnsInward(edges[before], out)
                || turnsInward(Adjacency.next(out), edges[following[corner]]);
        if (!(cosine > MAX_FOLD) || (folds && dents)) {
            return false;
        }
        folded = folds;
        concave = dents;
        return true;
    }

    private boolean turnsInward(int first, int second) {
        double turn = 0;
        for (int axis = 0; axis < 3; axis++) {
            turn += plane[axis] * cross(first, second, axis);
        }
        return turn < -STRAIGHT * Math.sqrt(squaredLength(first) * squaredLength(second));
    }

    /** At unit length. A triangle with no area gets NaN, and so joins nothing. */
    private void findNormal(int triangle, double[] out) {
        int first = 3 * triangle;
        for (int axis = 0; axis < 3; axis++) {
            out[axis] = cross(first, first + 1, axis);
        }
        double length = Math.sqrt(out[0] * out[0] + out[1] * out[1] + out[2] * out[2]);
        for (int axis = 0; axis < 3; axis++) {
            out[axis] /= length;
        }
    }

    /** One component of the cross product of two half-edges. */
    private double cross(int first, int second, int axis) {
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        return along(first, u) * along(second, v) - along(first, v) * along(second, u);
    }

    private double squaredLength(int edge) {
        return along(edge, 0) * along(edge, 0) + along(edge, 1) * along(edge, 1) + along(edge, 2) * along(edge, 2);
    }

    private double along(int edge, int axis) {
        return (double) positions[stride * indices[Adjacency.next(edge)] + axis]
                - positions[stride * indices[edge] + axis];
    }
}
