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

    /** Rescales by a power of two, which is exact, so that no product with a finite coordinate overflows. */
    HalfSpace(Plane plane) {
        double largest =
                Math.max(Math.abs(plane.normalX()), Math.max(Math.abs(plane.normalY()), Math.abs(plane.normalZ())));
        double scale = 1;
        while (largest * scale > 1) {
            scale /= 2;
        }
        while (largest * scale < 0.5) {
            scale *= 2;
        }
        x = (float) (plane.normalX() * scale);
        y = (float) (plane.normalY() * scale);
        z = (float) (plane.normalZ() * scale);
        // Adding 0 rules out a distance of -0, whose sign bit would read as outside.
        offset = (float) Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, plane.offset() * scale)) + 0f;
        innerX = x < 0 ? 0 : 3;
        innerY = y < 0 ? 1 : 4;
        innerZ = z < 0 ? 2 : 5;
    }

    float distance(float px, float py, float pz) {
        return x * px + y * py + z * pz + offset;
    }

    /** For the ordinary box that begins at that index. */
    boolean excludes(float[] bounds, int at) {
        return distance(bounds[at + innerX], bounds[at + innerY], bounds[at + innerZ]) < 0;
    }

    /** 1 if some of that box lies behind the plane, else 0: a number, to spare the caller a branch. */
    int cuts(float[] bounds, int at) {
        float outermost = distance(bounds[at + 3 - innerX], bounds[at + 5 - innerY], bounds[at + 7 - innerZ]);
        return Float.floatToRawIntBits(outermost) >>> 31;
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
