package io.github.gaitwork.culling.internal.raster;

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

    Mesh(Polygons polygons, float[] boxes, int[] links, float[] splits) {
        this.polygons = polygons;
        this.boxes = boxes;
        this.links = links;
        this.splits = splits;
    }

    /** Prepares triangles whose positions are finite and whose indices are in range. Keeps neither array. */
    public static Mesh of(float[] positions, int[] indices) {
        return MeshBuilder.build(TriangleMerger.merge(positions, indices));
    }

    /** One of the three mins and then the three maxes. With no triangles, each min is above its max. */
    public float bound(int index) {
        return boxes[index];
    }
}
