package io.github.gaitwork.culling;

/**
 * A plane made ready for box tests. Every path evaluates {@link #distance} in this one order. Float rounding is
 * monotonic, so a verdict on a box holds exactly for every box inside it, with no margin.
 */
final class HalfSpace {
    final float x;
    final float y;
    final float z;
    final float offset;

    /** Where a bounds array holds the corner that reaches farthest inside. */
    final int innerX;

    final int innerY;
    final int innerZ;

    private final float negativeX;
    private final float negativeY;
    private final float negativeZ;
    private final float positiveX;
    private final float positiveY;
    private final float positiveZ;

    /** Rescales by a power of two, which is exact, so that no finite point's distance overflows. */
    HalfSpace(Plane plane) {
        double largest =
                Math.max(Math.abs(plane.normalX()), Math.max(Math.abs(plane.normalY()), Math.abs(plane.normalZ())));
        double scale = 1;
        while (largest * scale > 1.0 / 8) {
            scale /= 2;
        }
        while (largest * scale < 1.0 / 16) {
            scale *= 2;
        }
        x = (float) (plane.normalX() * scale);
        y = (float) (plane.normalY() * scale);
        z = (float) (plane.normalZ() * scale);
        // Adding 0 rules out a distance of -0, whose sign bit would read as outside.
        offset = (float) Math.max(-Float.MAX_VALUE / 2, Math.min(Float.MAX_VALUE / 2, plane.offset() * scale)) + 0f;
        innerX = x < 0 ? 0 : 3;
        innerY = y < 0 ? 1 : 4;
        innerZ = z < 0 ? 2 : 5;
        negativeX = Math.min(x, 0);
        negativeY = Math.min(y, 0);
        negativeZ = Math.min(z, 0);
        positiveX = Math.max(x, 0);
        positiveY = Math.max(y, 0);
        positiveZ = Math.max(z, 0);
    }

    /** Twice {@code Math.min(distance, 0)}, in far fewer instructions. NaN for positive infinity. */
    static float behind(float distance) {
        return distance - Math.abs(distance);
    }

    float distance(float px, float py, float pz) {
        return x * px + y * py + z * pz + offset;
    }

    /** A bit for each of the three bounds that {@link #reach} reads. */
    int innerBounds() {
        return 1 << innerX | 1 << innerY | 1 << innerZ;
    }

    /**
     * Exactly the distance of the corner of a finite box that takes the first three coordinates where the normal is
     * negative, and the last three elsewhere. One product of each pair is 0, which spares a branch on the sign.
     */
    float select(float x0, float y0, float z0, float x1, float y1, float z1) {
        return (negativeX * x0 + positiveX * x1)
                + (negativeY * y0 + positiveY * y1)
                + (negativeZ * z0 + positiveZ * z1)
                + offset;
    }

    /** The distance of a finite box's innermost corner. */
    float reach(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        return distance(x < 0 ? minX : maxX, y < 0 ? minY : maxY, z < 0 ? minZ : maxZ);
    }

    /** As {@link #reach}, for any box: an axis that the plane runs along cannot make the result NaN. */
    float reachUnbounded(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        return distance(corner(x, minX, maxX), corner(y, minY, maxY), corner(z, minZ, maxZ));
    }

    /** False too if the box is unbounded towards the plane. */
    boolean holds(Aabb box) {
        float px = corner(-x, box.minX(), box.maxX());
        float py = corner(-y, box.minY(), box.maxY());
        return distance(px, py, corner(-z, box.minZ(), box.maxZ())) >= 0;
    }

    private static float corner(float normal, float min, float max) {
        return normal == 0 ? 0 : normal < 0 ? min : max;
    }
}
