package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.InstanceMover;
import io.github.gaitwork.culling.internal.index.SpatialIndex;

/**
 * The bounds of a box under an affine matrix, which is 16 column-major floats from an offset. They come one at a time,
 * so that no caller needs an object for the result. Each is worked out in double and rounded once.
 */
final class BoxTransform {
    /** Up to this half-size, a centre and a half-size in double hold a box's bounds to a billionth of a unit. */
    private static final double LARGEST_PLAIN_SIZE = 1 << 21;

    private static final float INFINITY = Float.POSITIVE_INFINITY;

    private BoxTransform() {}

    /** Whether the box and the matrix are ordinary enough for the short formula. The other methods take the answer. */
    static boolean isPlain(Aabb box, float[] m, int offset) {
        double centers = center(box, m, offset) + center(box, m, offset + 1) + center(box, m, offset + 2);
        return isPlainSize(box) && isFinite(m, offset, centers);
    }

    static float min(Aabb box, float[] m, int offset, int axis, boolean plain) {
        int row = offset + axis;
        return plain ? (float) (center(box, m, row) - extent(box, m, row)) : extreme(box, m, offset, axis, -1);
    }

    static float max(Aabb box, float[] m, int offset, int axis, boolean plain) {
        int row = offset + axis;
        return plain ? (float) (center(box, m, row) + extent(box, m, row)) : extreme(box, m, offset, axis, 1);
    }

    /**
     * Moves an object to the bounds that {@link #min} and {@link #max} give, and returns false if the id is unknown. It
     * works out each row only once, which a compiler that does little inlining, as on a phone, would not do for us.
     */
    static boolean move(SpatialIndex index, int id, Aabb box, float[] m, int offset) {
        double x = center(box, m, offset);
        double y = center(box, m, offset + 1);
        double z = center(box, m, offset + 2);
        double halfX = extent(box, m, offset);
        double halfY = extent(box, m, offset + 1);
        double halfZ = extent(box, m, offset + 2);
        boolean plain = isPlainSize(box) && isFinite(m, offset, x + y + z);
        return index.move(
                id,
                plain ? (float) (x - halfX) : extreme(box, m, offset, 0, -1),
                plain ? (float) (y - halfY) : extreme(box, m, offset, 1, -1),
                plain ? (float) (z - halfZ) : extreme(box, m, offset, 2, -1),
                plain ? (float) (x + halfX) : extreme(box, m, offset, 0, 1),
                plain ? (float) (y + halfY) : extreme(box, m, offset, 1, 1),
                plain ? (float) (z + halfZ) : extreme(box, m, offset, 2, 1));
    }

    /** Gives the mover this box, and returns whether the box suits the short formula, which is the mover's only one. */
    static boolean prepare(InstanceMover mover, Aabb box) {
        mover.setBox(
                middle(box.minX(), box.maxX()),
                middle(box.minY(), box.maxY()),
                middle(box.minZ(), box.maxZ()),
                halfSize(box.minX(), box.maxX()),
                halfSize(box.minY(), box.maxY()),
                halfSize(box.minZ(), box.maxZ()));
        return isPlainSize(box);
    }

    private static boolean isPlainSize(Aabb box) {
        double x = halfSize(box.minX(), box.maxX());
        double y = halfSize(box.minY(), box.maxY());
        double z = halfSize(box.minZ(), box.maxZ());
        return x >= 0 && y >= 0 && z >= 0 && x + y + z < LARGEST_PLAIN_SIZE;
    }

    /** A sum is finite only if each of its terms is, and the three centres take in all but the matrix's bottom row. */
    private static boolean isFinite(float[] m, int offset, double sumOfCenters) {
        float bottomRow = (m[offset + 15] + m[offset + 3]) + (m[offset + 7] + m[offset + 11]);
        return Double.isFinite(bottomRow + sumOfCenters);
    }

    private static double center(Aabb box, float[] m, int row) {
        return (m[row] * middle(box.minX(), box.maxX()) + m[row + 4] * middle(box.minY(), box.maxY()))
                + m[row + 8] * middle(box.minZ(), box.maxZ())
                + translation(m, row);
    }

    private static double extent(Aabb box, float[] m, int row) {
        return Math.abs((double) m[row]) * halfSize(box.minX(), box.maxX())
                + Math.abs((double) m[row + 4]) * halfSize(box.minY(), box.maxY())
                + Math.abs((double) m[row + 8]) * halfSize(box.minZ(), box.maxZ());
    }

    private static double middle(double min, double max) {
        return (max + min) / 2;
    }

    private static double halfSize(double min, double max) {
        return (max - min) / 2;
    }

    /** Adding 0 turns -0 into 0, as {@link Mat4} does, so that a matrix and its floats give the same bits. */
    private static float translation(float[] m, int row) {
        return m[row + 12] + 0f;
    }

    /** Arvo's method, for any box: each term of a row reaches its extreme at one end of its own axis. */
    private static float extreme(Aabb box, float[] m, int offset, int axis, int sign) {
        if (box.isEmpty()) {
            return -sign * INFINITY;
        }
        for (int i = offset; i < offset + 16; i++) {
            if (!Float.isFinite(m[i])) {
                return sign * INFINITY;
            }
        }
        int row = offset + axis;
        return (float) (term(m[row], sign, box.minX(), box.maxX())
                + term(m[row + 4], sign, box.minY(), box.maxY())
                + term(m[row + 8], sign, box.minZ(), box.maxZ())
                + translation(m, row));
    }

    /** A zero factor must cancel an unbounded axis, where the product would be NaN. */
    private static double term(double factor, int sign, float min, float max) {
        return factor == 0 ? 0 : factor * (factor * sign > 0 ? max : min);
    }
}
