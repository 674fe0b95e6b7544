package io.github.gaitwork.culling.internal.raster;

import org.jspecify.annotations.Nullable;

/** An occluder's triangles, merged into polygons and sorted into a bounding volume hierarchy. Immutable. */
public final class Mesh {
    /** In the order of the leaves. */
    final Polygons polygons;
    /** Six for each node: the mins, then the maxes. The root is node 0, and a lower child follows its parent. */
    final float[] boxes;
    /** Two for each node: a branch's upper child and the complement of its axis, or a leaf's first polygon and count. */
    final int[] links;
    /** For each branch, the coordinate on its axis that parts the children. */
    final float[] splits;
    /** The bounds of the solid that these polygons lie within, or null if they are what the game draws. */
    final float @Nullable [] sourceBounds;

    Mesh(Polygons polygons, float[] boxes, int[] links, float[] splits) {
        this(polygons, boxes, links, splits, null);
    }

    private Mesh(Polygons polygons, float[] boxes, int[] links, float[] splits, float @Nullable [] sourceBounds) {
        this.polygons = polygons;
        this.boxes = boxes;
        this.links = links;
        this.splits = splits;
        this.sourceBounds = sourceBounds;
    }

    /** As {@link #of(float[], int, int[])}, for vertices that hold nothing but their positions. */
    public static Mesh of(float[] positions, int[] indices) {
        return of(positions, 3, indices);
    }

    /**
     * Prepares triangles whose positions are finite and whose indices are in range. Keeps neither array.
     *
     * @param stride the floats in each vertex, of which the first three are its position
     */
    public static Mesh of(float[] vertices, int stride, int[] indices) {
        return MeshBuilder.build(TriangleMerger.merge(vertices, stride, indices));
    }

    /**
     * The same polygons, as a stand-in for a solid around them. They are not drawn while the near plane may cut that
     * solid, because the camera then sees through it.
     *
     * @param sourceBounds the solid's three mins and then its three maxes, which are copied
     */
    public Mesh standingInFor(float[] sourceBounds) {
        return new Mesh(polygons, boxes, links, splits, sourceBounds.clone());
    }

    /** The number of polygons that the triangles were merged into. */
    public int polygonCount() {
        return polygons.size();
    }

    /** One of the three mins and then the three maxes. With no triangles, each min is above its max. */
    public float bound(int index) {
        return boxes[index];
    }
}
