package io.github.gaitwork.culling;

/**
 * The bounds of a box under an affine matrix, which is 16 column-major floats from an offset. They come one at a time,
 * so that no caller needs an object for the result. Each is worked out in double and rounded once.
 */
final class BoxTransform {
    /** Up to this size, a centre and a half-size in double hold a box's bounds to within a billionth of a unit. */
    private static final float LARGEST_PLAIN_SIZE = 1 << 22;

    private static final float INFINITY = Float.POSITIVE_INFINITY;

    private BoxTransform() {}

    /** Whether the short formula serves. Pass the answer to {@link #min} and {@link #max}. */
    static boolean isPlain(Aabb box, float[] m, int offset) {
        float x = box.maxX() - box.minX();
        float y = box.maxY() - box.minY();
        float z = box.maxZ() - box.minZ();
        // A sum is finite only if each of its terms is.
        float sum = (columnSum(m, offset + 12) + columnSum(m, offset))
                + (columnSum(m, offset + 4) + columnSum(m, offset + 8));
        return x >= 0 && y >= 0 && z >= 0 && x + y + z < LARGEST_PLAIN_SIZE && Float.isFinite(sum);
    }

    static float min(Aabb box, float[] m, int offset, int axis, boolean plain) {
        return plain
                ? place(center(box, m, offset + axis) - extent(box, m, offset + axis), m, offset + axis)
                : extreme(box, m, offset, axis, -1);
    }

    static float max(Aabb box, float[] m, int offset, int axis, boolean plain) {
        return plain
                ? place(center(box, m, offset + axis) + extent(box, m, offset + axis), m, offset + axis)
                : extreme(box, m, offset, axis, 1);
    }

    /** Doubled, and not yet translated. */
    private static double center(Aabb box, float[] m, int row) {
        return m[row] * ((double) box.maxX() + box.minX())
                + m[row + 4] * ((double) box.maxY() + box.minY())
                + m[row + 8] * ((double) box.maxZ() + box.minZ());
    }

    /** The whole size along the row's axis. */
    private static double extent(Aabb box, float[] m, int row) {
        return Math.abs((double) m[row]) * ((double) box.maxX() - box.minX())
                + Math.abs((double) m[row + 4]) * ((double) box.maxY() - box.minY())
                + Math.abs((double) m[row + 8]) * ((double) box.maxZ() - box.minZ());
    }

    /** Adding 0 turns a translation of -0 into 0, as {@link Mat4} does, so that both give the same bits. */
    private static float place(double doubled, float[] m, int row) {
        return (float) (doubled / 2 + (m[row + 12] + 0f));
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
        double sum = term(m[row], sign, box.minX(), box.maxX())
                + term(m[row + 4], sign, box.minY(), box.maxY())
                + term(m[row + 8], sign, box.minZ(), box.maxZ());
        return place(2 * sum, m, row);
    }

    /** A zero factor must cancel an unbounded axis, where the product would be NaN. */
    private static double term(double factor, int sign, float min, float max) {
        return factor == 0 ? 0 : factor * (factor * sign > 0 ? max : min);
    }

    private static float columnSum(float[] m, int at) {
        return (m[at + 3] + m[at]) + (m[at + 1] + m[at + 2]);
    }
}
