package io.github.gaitwork.culling.internal.index;

/**
 * The inward-facing planes of a convex volume, made ready for box tests. Every path evaluates {@link #distance} with
 * the same float operations in the same order. Float rounding is monotonic, so a verdict on a box holds exactly for
 * every box inside it, with no margin.
 */
public final class Planes {
    /** Floats a plane: the normal's x, y and z, then the offset. */
    public static final int STRIDE = 4;

    private final float[] planes;

    /** Copies up to 32 finite planes, none with a zero normal. */
    public Planes(float[] packed) {
        planes = new float[packed.length];
        for (int at = 0; at < packed.length; at += STRIDE) {
            double scale = scale(packed[at], packed[at + 1], packed[at + 2]);
            for (int i = at; i < at + 3; i++) {
                planes[i] = (float) (packed[i] * scale);
            }
            double offset = Math.max(-Float.MAX_VALUE / 2, Math.min(Float.MAX_VALUE / 2, packed[at + 3] * scale));
            // Adding 0 rules out a distance of -0, whose sign bit would read as outside.
            planes[at + 3] = (float) offset + 0f;
        }
    }

    /** Writes a plane that has a normal as four floats, with that normal at unit length. */
    public static void pack(double x, double y, double z, double offset, float[] into, int at) {
        double length = Math.sqrt(x * x + y * y + z * z);
        into[at] = saturate(x / length);
        into[at + 1] = saturate(y / length);
        into[at + 2] = saturate(z / length);
        into[at + 3] = saturate(offset / length);
    }

    /** False for an empty box, and for one that lies wholly behind a plane. A NaN bound is open. */
    public boolean intersects(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        // A mispredicted branch costs more than testing a plane, so three planes share each branch. The first three
        // are a camera's left, right and far planes, which rule out the most.
        for (int front = 0, back = planes.length - STRIDE; front <= back; front += 2 * STRIDE, back -= STRIDE) {
            float verdict = behind(front, minX, minY, minZ, maxX, maxY, maxZ)
                    + behind(Math.min(front + STRIDE, back), minX, minY, minZ, maxX, maxY, maxZ)
                    + behind(back, minX, minY, minZ, maxX, maxY, maxZ);
            if (!(verdict >= 0) && (verdict < 0 || excludesUnbounded(minX, minY, minZ, maxX, maxY, maxZ))) {
                return false;
            }
        }
        return !(minX > maxX || minY > maxY || minZ > maxZ);
    }

    /**
     * At least how much farther in front of any plane a box reaches than its min corner does, rounding included. No
     * normal has a component above 1/8.
     */
    public static float reach(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        float size = (maxX - minX) + (maxY - minY) + (maxZ - minZ);
        return 0.126f * size + (1e-7f * (Math.abs(minX) + Math.abs(minY) + Math.abs(minZ)) + Float.MIN_NORMAL);
    }

    /**
     * A quick look at the first four planes, for a box given by its min corner and its {@link #reach}. If it is true,
     * {@link #intersects} is false.
     */
    public boolean isFarOutside(float minX, float minY, float minZ, float reach) {
        return planes.length >= 4 * STRIDE
                && (shortfall(3 * STRIDE, minX, minY, minZ, reach) + shortfall(0, minX, minY, minZ, reach))
                                + (shortfall(STRIDE, minX, minY, minZ, reach)
                                        + shortfall(2 * STRIDE, minX, minY, minZ, reach))
                        < 0;
    }

    /** Whether no plane cuts the box. False too if it is unbounded towards one. */
    public boolean contains(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        for (int at = 0; at < planes.length; at += STRIDE) {
            if (!(cornerDistance(at, maxX, maxY, maxZ, minX, minY, minZ) >= 0)) {
                return false;
            }
        }
        return true;
    }

    /** False if the sphere lies wholly behind a plane. */
    public boolean intersectsSphere(float x, float y, float z, float radius) {
        float[] p = planes;
        for (int at = 0; at < p.length; at += STRIDE) {
            double length = Math.sqrt(p[at] * p[at] + p[at + 1] * p[at + 1] + p[at + 2] * p[at + 2]);
            if (distance(p[at], p[at + 1], p[at + 2], p[at + 3], x, y, z) < -radius * length) {
                return false;
            }
        }
        return true;
    }

    int count() {
        return planes.length / STRIDE;
    }

    public boolean intersects(Boxes boxes, int box) {
        return intersects(
                boxes.get(box, Boxes.MIN),
                boxes.get(box, Boxes.MIN + 1),
                boxes.get(box, Boxes.MIN + 2),
                boxes.get(box, Boxes.MAX),
                boxes.get(box, Boxes.MAX + 1),
                boxes.get(box, Boxes.MAX + 2));
    }

    /** Components 0 to 2 are the normal, and 3 is the offset. */
    float get(int plane, int component) {
        return planes[STRIDE * plane + component];
    }

    static float distance(float normalX, float normalY, float normalZ, float offset, float x, float y, float z) {
        return normalX * x + normalY * y + normalZ * z + offset;
    }

    /** Twice {@code Math.min(distance, 0)}, in far fewer instructions. NaN for positive infinity. */
    static float behind(float distance) {
        return distance - Math.abs(distance);
    }

    private float behind(int at, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        // The offset comes first so that HotSpot checks the array's bounds only at the plane's two ends.
        float offset = planes[at + 3];
        float x = planes[at];
        float y = planes[at + 1];
        float z = planes[at + 2];
        return behind(distance(x, y, z, offset, x < 0 ? minX : maxX, y < 0 ? minY : maxY, z < 0 ? minZ : maxZ));
    }

    private float shortfall(int at, float x, float y, float z, float reach) {
        float offset = planes[at + 3];
        return behind(distance(planes[at], planes[at + 1], planes[at + 2], reach, x, y, z) + offset);
    }

    private boolean excludesUnbounded(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        for (int at = 0; at < planes.length; at += STRIDE) {
            if (cornerDistance(at, minX, minY, minZ, maxX, maxY, maxZ) < 0) {
                return true;
            }
        }
        return false;
    }

    /**
     * The distance of the corner that takes the first three coordinates where the normal is negative, and the last three
     * elsewhere. An unbounded axis that the plane runs along does not make it NaN.
     */
    private float cornerDistance(int at, float x0, float y0, float z0, float x1, float y1, float z1) {
        float x = planes[at];
        float y = planes[at + 1];
        float z = planes[at + 2];
        return distance(x, y, z, planes[at + 3], corner(x, x0, x1), corner(y, y0, y1), corner(z, z0, z1));
    }

    private static float corner(float normal, float ifNegative, float ifPositive) {
        return normal == 0 ? 0 : normal < 0 ? ifNegative : ifPositive;
    }

    /** Adds 0 too, so that -0 never tells equal planes apart. */
    private static float saturate(double value) {
        return (float) Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, value)) + 0f;
    }

    /** A power of two, so scaling is exact, that keeps every finite point's distance from overflowing. */
    private static double scale(float x, float y, float z) {
        double largest = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
        double scale = 1;
        while (largest * scale > 1.0 / 8) {
            scale /= 2;
        }
        while (largest * scale < 1.0 / 16) {
            scale *= 2;
        }
        return scale;
    }
}
