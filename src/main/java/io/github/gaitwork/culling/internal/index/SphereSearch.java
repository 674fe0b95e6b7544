package io.github.gaitwork.culling.internal.index;

/** Finds the objects that touch a sphere. A distance runs from its centre to the nearest point of a box. */
public final class SphereSearch extends ShapeSearch {
    private double x;
    private double y;
    private double z;
    private double radiusSquared;

    /** Overwrites {@code out}. */
    public void find(SpatialIndex index, float x, float y, float z, float radius, Selection out) {
        this.x = x;
        this.y = y;
        this.z = z;
        radiusSquared = (double) radius * radius;
        setBounds(x - radius, y - radius, z - radius, x + radius, y + radius, z + radius);
        search(index, out);
    }

    @Override
    public double distance(Boxes boxes, int box) {
        return Math.sqrt(boxes.distanceSquared(box, x, y, z));
    }

    @Override
    boolean touches(Boxes boxes, int box) {
        return boxes.distanceSquared(box, x, y, z) <= radiusSquared;
    }
}
