package io.github.gaitwork.culling;

import java.util.OptionalDouble;

/**
 * The distance at which a search must find one box, if at all. It is for small whole numbers, on which all of its
 * decisions are exact, so it is also right about shapes that only just touch.
 */
final class SearchOracle {
    private final double[] min = new double[3];
    private final double[] max = new double[3];
    private final boolean empty;

    SearchOracle(Aabb box) {
        float[] bounds = Fixtures.bounds(box);
        for (int axis = 0; axis < 3; axis++) {
            min[axis] = Float.isNaN(bounds[axis]) ? Double.NEGATIVE_INFINITY : bounds[axis];
            max[axis] = Float.isNaN(bounds[3 + axis]) ? Double.POSITIVE_INFINITY : bounds[3 + axis];
        }
        empty = box.isEmpty();
    }

    OptionalDouble inBox(Aabb box) {
        SearchOracle other = new SearchOracle(box);
        for (int axis = 0; axis < 3; axis++) {
            if (Math.max(min[axis], other.min[axis]) > Math.min(max[axis], other.max[axis])) {
                return OptionalDouble.empty();
            }
        }
        return OptionalDouble.of(0);
    }

    OptionalDouble inSphere(Vec3 center, double radius) {
        double[] point = array(center);
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double gap = point[axis] - Math.max(min[axis], Math.min(max[axis], point[axis]));
            squared += gap * gap;
        }
        return !empty && squared <= radius * radius ? OptionalDouble.of(Math.sqrt(squared)) : OptionalDouble.empty();
    }

    /** A ray's first point in a box is its origin or lies in the plane of a face, so this tries each of those. */
    OptionalDouble alongRay(Vec3 origin, Vec3 direction, double length) {
        double[] from = array(origin);
        double[] along = array(direction);
        if (holds(from, along, 0, 1)) {
            return OptionalDouble.of(0);
        }
        double squared = along[0] * along[0] + along[1] * along[1] + along[2] * along[2];
        for (int axis = 0; axis < 3; axis++) {
            double gap = along[axis] > 0 ? min[axis] - from[axis] : from[axis] - max[axis];
            double speed = Math.abs(along[axis]);
            boolean reached = speed > 0 && gap > 0 && gap * gap * squared <= length * length * speed * speed;
            if (reached && holds(from, along, gap, speed)) {
                return OptionalDouble.of(gap / speed * Math.sqrt(squared));
            }
        }
        return OptionalDouble.empty();
    }

    /** Whether the box holds {@code from + along * numerator / denominator}, with no division to round. */
    private boolean holds(double[] from, double[] along, double numerator, double denominator) {
        for (int axis = 0; axis < 3; axis++) {
            double scaled = from[axis] * denominator + along[axis] * numerator;
            if (scaled < min[axis] * denominator || scaled > max[axis] * denominator) {
                return false;
            }
        }
        return true;
    }

    private static double[] array(Vec3 v) {
        return new double[] {v.x(), v.y(), v.z()};
    }
}
