package io.github.gaitwork.culling;

/**
 * An axis-aligned box. Flat and point boxes are valid, a box with a min above its max is empty, and a NaN bound means
 * unbounded on that side.
 */
public record Aabb(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    private static final float INFINITY = Float.POSITIVE_INFINITY;

    /** Always culled, and the value to start a {@link #union} from. */
    public static final Aabb EMPTY = new Aabb(INFINITY, INFINITY, INFINITY, -INFINITY, -INFINITY, -INFINITY);

    /** The corners are not sorted: swapped ones give an empty box. */
    public static Aabb of(Vec3 min, Vec3 max) {
        return new Aabb(min.x(), min.y(), min.z(), max.x(), max.y(), max.z());
    }

    /** A negative half-size, as a mirrored scale gives, counts by its absolute value. */
    public static Aabb fromCenterAndHalfSize(Vec3 center, Vec3 halfSize) {
        float x = Math.abs(halfSize.x());
        float y = Math.abs(halfSize.y());
        float z = Math.abs(halfSize.z());
        return new Aabb(center.x() - x, center.y() - y, center.z() - z, center.x() + x, center.y() + y, center.z() + z);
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
        float[] m = affine.columns();
        boolean plain = BoxTransform.isPlain(this, m, 0);
        return new Aabb(
                BoxTransform.min(this, m, 0, 0, plain),
                BoxTransform.min(this, m, 0, 1, plain),
                BoxTransform.min(this, m, 0, 2, plain),
                BoxTransform.max(this, m, 0, 0, plain),
                BoxTransform.max(this, m, 0, 1, plain),
                BoxTransform.max(this, m, 0, 2, plain));
    }
}
