package io.github.gaitwork.culling;

import java.util.Objects;

/**
 * An axis-aligned box. Flat and point boxes are valid, a box with a min above its max is empty, and a NaN bound means
 * unbounded on that side.
 */
public record Aabb(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    private static final float INFINITY = Float.POSITIVE_INFINITY;
    private static final Aabb UNBOUNDED = new Aabb(-INFINITY, -INFINITY, -INFINITY, INFINITY, INFINITY, INFINITY);

    /** Always culled, and the value to start a {@link #union} from. */
    public static final Aabb EMPTY = new Aabb(INFINITY, INFINITY, INFINITY, -INFINITY, -INFINITY, -INFINITY);

    /** The corners are not sorted: swapped ones give an empty box. */
    public static Aabb of(Vec3 min, Vec3 max) {
        return new Aabb(min.x(), min.y(), min.z(), max.x(), max.y(), max.z());
    }

    /** A negative half-size gives an empty box. */
    public static Aabb fromCenterAndHalfSize(Vec3 center, Vec3 halfSize) {
        Aabb box = new Aabb(
                center.x() - halfSize.x(),
                center.y() - halfSize.y(),
                center.z() - halfSize.z(),
                center.x() + halfSize.x(),
                center.y() + halfSize.y(),
                center.z() + halfSize.z());
        return halfSize.x() < 0 || halfSize.y() < 0 || halfSize.z() < 0 ? EMPTY : box;
    }

    /** Whether a min lies above its max on any axis. */
    public boolean isEmpty() {
        return minX > maxX || minY > maxY || minZ > maxZ;
    }

    /** The smallest box around both. An empty box adds nothing. */
    public Aabb union(Aabb other) {
        if (other.isEmpty()) {
            return this;
        }
        if (isEmpty()) {
            return other;
        }
        return new Aabb(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    /**
     * The smallest box around this one once transformed, also under mirroring and shear. The matrix's bottom row is
     * taken as (0, 0, 0, 1). An empty box stays empty; any other is unbounded under a matrix with NaN or infinity.
     */
    public Aabb transform(Mat4 affine) {
        Objects.requireNonNull(affine, "affine");
        if (isEmpty()) {
            return EMPTY;
        }
        if (!affine.isFinite()) {
            return UNBOUNDED;
        }
        return new Aabb(
                extreme(affine, 0, -1),
                extreme(affine, 1, -1),
                extreme(affine, 2, -1),
                extreme(affine, 0, 1),
                extreme(affine, 1, 1),
                extreme(affine, 2, 1));
    }

    /** Arvo's method: each term of a row reaches its extreme at one end of its own axis. */
    private float extreme(Mat4 m, int row, int sign) {
        return (float) (term(m.get(row, 0), sign, minX, maxX)
                + term(m.get(row, 1), sign, minY, maxY)
                + term(m.get(row, 2), sign, minZ, maxZ)
                + m.get(row, 3));
    }

    /** A zero factor must cancel an unbounded axis, where the product would be NaN. */
    private static double term(double factor, int sign, float min, float max) {
        return factor == 0 ? 0 : factor * (factor * sign > 0 ? max : min);
    }
}
