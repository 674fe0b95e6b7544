package io.github.gaitwork.culling.internal.index;

/** Numbered boxes, and what can be asked of one whatever their layout. A NaN bound is open. */
public abstract class Boxes {
    /** Add an axis, from 0 to 2, to name a bound. */
    public static final int MIN = 0;

    public static final int MAX = 3;

    static final int BOUNDS = 6;

    Boxes() {}

    public abstract float get(int box, int bound);

    public final boolean matches(int box, BoxPredicate predicate) {
        return predicate.test(
                get(box, MIN),
                get(box, MIN + 1),
                get(box, MIN + 2),
                get(box, MAX),
                get(box, MAX + 1),
                get(box, MAX + 2));
    }

    /** The distance along one axis from a point to a box, or 0 within it. */
    public final double gap(int box, int axis, double point) {
        double below = get(box, MIN + axis) - point;
        double above = point - get(box, MAX + axis);
        // This form needs no branch on which side the point lies, which the processor could not predict. It gives NaN
        // only for a bound that is not finite.
        double gap = (below + Math.abs(below) + (above + Math.abs(above))) / 2;
        return gap >= 0 ? gap : below > 0 ? below : above > 0 ? above : 0;
    }

    /** From a point to the nearest point of the box. */
    public final double distanceSquared(int box, double x, double y, double z) {
        double dx = gap(box, 0, x);
        double dy = gap(box, 1, y);
        double dz = gap(box, 2, z);
        return dx * dx + dy * dy + dz * dz;
    }

    /** NaN or infinite for a box with no finite centre. */
    public final double centerDistanceSquared(int box, double x, double y, double z) {
        double dx = center(box, 0) - x;
        double dy = center(box, 1) - y;
        double dz = center(box, 2) - z;
        return dx * dx + dy * dy + dz * dz;
    }

    final double center(int box, int axis) {
        return ((double) get(box, MIN + axis) + get(box, MAX + axis)) / 2;
    }

    final double longestSide(int box) {
        return Math.max(side(box, 0), Math.max(side(box, 1), side(box, 2)));
    }

    /** From corner to corner. NaN or infinite for an unbounded box. */
    public final double diagonal(int box) {
        return Math.sqrt(side(box, 0) * side(box, 0) + side(box, 1) * side(box, 1) + side(box, 2) * side(box, 2));
    }

    public final boolean isEmpty(int box) {
        return side(box, 0) < 0 || side(box, 1) < 0 || side(box, 2) < 0;
    }

    /** Neither empty nor unbounded. */
    public final boolean isRegular(int box) {
        return !isEmpty(box) && Double.isFinite(side(box, 0) + side(box, 1) + side(box, 2));
    }

    private double side(int box, int axis) {
        return (double) get(box, MAX + axis) - get(box, MIN + axis);
    }
}
