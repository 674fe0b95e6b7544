package io.github.gaitwork.culling.internal.index;

/**
 * Finds the objects that a ray touches, by the slab method. A distance runs along the ray to where it enters a box.
 *
 * <p>A point of the ray is {@code origin + t * direction}. The direction is not normalised, and each {@code t} comes
 * from a division and not from a reciprocal. That keeps equal values equal, so a ray that just meets an edge touches it.
 */
public final class RaySearch extends ShapeSearch {
    private static final double MISS = -1;

    /** Lengthens the ray's bounds by far more than the rounding of {@link #endT}, so that they hold its very tip. */
    private static final double SLACK = 1 + 1e-12;

    private final double[] origin = new double[3];
    private final double[] direction = new double[3];
    private double directionLength;
    private double endT;

    /** Overwrites {@code out}. The direction is finite and not zero, and the length is in world units. */
    public void find(
            SpatialIndex index,
            float x,
            float y,
            float z,
            double dx,
            double dy,
            double dz,
            float length,
            Selection out) {
        origin[0] = x;
        origin[1] = y;
        origin[2] = z;
        direction[0] = dx;
        direction[1] = dy;
        direction[2] = dz;
        directionLength = Math.sqrt(dx * dx + dy * dy + dz * dz);
        endT = length / directionLength;
        setBounds(
                Math.min(x, end(0)),
                Math.min(y, end(1)),
                Math.min(z, end(2)),
                Math.max(x, end(0)),
                Math.max(y, end(1)),
                Math.max(z, end(2)));
        search(index, out);
    }

    @Override
    public double distance(Boxes boxes, int box) {
        return entryT(boxes, box) * directionLength;
    }

    @Override
    boolean touches(Boxes boxes, int box) {
        return entryT(boxes, box) != MISS;
    }

    /** An endless ray stays where it is on an axis that it does not move along, where the product would be NaN. */
    private float end(int axis) {
        return (float) (origin[axis] + (direction[axis] == 0 ? 0 : direction[axis] * endT * SLACK));
    }

    private double entryT(Boxes boxes, int box) {
        double entry = 0;
        double exit = endT;
        for (int axis = 0; axis < 3; axis++) {
            double step = direction[axis];
            // The bounds have already settled an axis that the ray does not move along.
            if (step != 0) {
                double near = (boxes.get(box, (step > 0 ? Boxes.MIN : Boxes.MAX) + axis) - origin[axis]) / step;
                double far = (boxes.get(box, (step > 0 ? Boxes.MAX : Boxes.MIN) + axis) - origin[axis]) / step;
                // Unlike Math.max and Math.min, these pass over a NaN, which leaves that side open.
                entry = near > entry ? near : entry;
                exit = far < exit ? far : exit;
            }
        }
        return entry <= exit ? entry : MISS;
    }
}
