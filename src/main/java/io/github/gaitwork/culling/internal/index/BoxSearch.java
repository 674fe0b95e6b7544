package io.github.gaitwork.culling.internal.index;

/** Finds the objects that touch a box. The box is its own bounds, so there is no second test, and no distance. */
public final class BoxSearch extends ShapeSearch {
    /** Overwrites {@code out}. A NaN bound is open, and an empty box finds nothing. */
    public void find(
            SpatialIndex index, float minX, float minY, float minZ, float maxX, float maxY, float maxZ, Selection out) {
        if (minX > maxX || minY > maxY || minZ > maxZ) {
            out.clear();
            return;
        }
        setBounds(minX, minY, minZ, maxX, maxY, maxZ);
        search(index, out);
    }

    @Override
    public double distance(Boxes boxes, int box) {
        return 0;
    }

    @Override
    boolean touches(Boxes boxes, int box) {
        return true;
    }
}
