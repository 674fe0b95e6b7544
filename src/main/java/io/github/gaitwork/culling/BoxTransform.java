package io.github.gaitwork.culling;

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
        float bottomRow = (m[offset + 15] + m[offset + 3]) + (m[offset + 7] + m[offset + 11]);
        // A sum is finite only if each of its terms is, and these take in the whole matrix.
        double sum = bottomRow + (center(box, m, offset) + center(box, m, offset + 1) + center(box, m, offset + 2));
        double x = halfSize(box.minX(), box.maxX());
        double y = halfSize(box.minY(), box.maxY());
        double z = halfSize(box.minZ(), box.maxZ());
        return isPlainSize(x, y, z) && Double.isFinite(sum);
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
     * Writes the box's six bounds under each of {@code count} matrices, with the same bits as {@link #min} and {@link
     * #max}. Their short formula is written out here so that each row is worked out once and with no call, since a
     * compiler that does little inlining, as on a phone, would spend most of its time on the calls.
     */
    static void transformAll(Aabb box, float[] m, int offset, int stride, int count, float[] out) {
        double x = middle(box.minX(), box.maxX());
        double y = middle(box.minY(), box.maxY());
        double z = middle(box.minZ(), box.maxZ());
        double halfX = halfSize(box.minX(), box.maxX());
        double halfY = halfSize(box.minY(), box.maxY());
        double halfZ = halfSize(box.minZ(), box.maxZ());
        boolean plainSize = isPlainSize(halfX, halfY, halfZ);
        for (int i = 0; i < count; i++) {
            int at = offset + i * stride;
            float bottomRow = (m[at + 15] + m[at + 3]) + (m[at + 7] + m[at + 11]);
            double sum = bottomRow;
            for (int axis = 0; axis < 3; axis++) {
                double a = m[at + axis];
                double b = m[at + axis + 4];
                double c = m[at + axis + 8];
                double center = (a * x + b * y) + c * z + (m[at + axis + 12] + 0f);
                double extent = Math.abs(a) * halfX + Math.abs(b) * halfY + Math.abs(c) * halfZ;
                out[6 * i + axis] = (float) (center - extent);
                out[6 * i + 3 + axis] = (float) (center + extent);
                sum += center;
            }
            if (!(plainSize && Double.isFinite(sum))) {
                for (int axis = 0; axis < 3; axis++) {
                    out[6 * i + axis] = extreme(box, m, at, axis, -1);
                    out[6 * i + 3 + axis] = extreme(box, m, at, axis, 1);
                }
            }
        }
    }

    private static boolean isPlainSize(double halfX, double halfY, double halfZ) {
        return halfX >= 0 && halfY >= 0 && halfZ >= 0 && halfX + halfY + halfZ < LARGEST_PLAIN_SIZE;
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
