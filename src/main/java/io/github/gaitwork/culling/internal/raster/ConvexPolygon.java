package io.github.gaitwork.culling.internal.raster;

/** A convex polygon in space that planes can clip. Its corners are homogeneous, so it may reach to infinity. */
final class ConvexPolygon {
    /** A clip adds one corner, and none here is clipped more than 8 times. The rest is room for rounding to add more. */
    private static final int MAX_CORNERS = 32;

    private double[] corners = new double[4 * MAX_CORNERS];
    private double[] clipped = new double[4 * MAX_CORNERS];
    private int size;

    int size() {
        return size;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Columns 0 to 3 are x, y, z and w. */
    double get(int corner, int column) {
        return corners[4 * corner + column];
    }

    void clear() {
        size = 0;
    }

    /** With a w of 1 the corner is a point, and with 0 it is a direction. */
    void add(double x, double y, double z, double w) {
        int at = 4 * size++;
        corners[at] = x;
        corners[at + 1] = y;
        corners[at + 2] = z;
        corners[at + 3] = w;
    }

    void set(ConvexPolygon other) {
        size = other.size;
        System.arraycopy(other.corners, 0, corners, 0, 4 * size);
    }

    /** Takes the top three rows of an affine matrix, row by row. */
    void transform(double[] m) {
        for (int at = 0; at < 4 * size; at += 4) {
            double x = dot(at, m[0], m[1], m[2], m[3]);
            double y = dot(at, m[4], m[5], m[6], m[7]);
            corners[at + 2] = dot(at, m[8], m[9], m[10], m[11]);
            corners[at + 1] = y;
            corners[at] = x;
        }
    }

    /** Keeps the part where the four numbers from {@code planes[at]} make a plane that is not negative. */
    void clip(double[] planes, int at) {
        clip(planes[at], planes[at + 1], planes[at + 2], planes[at + 3]);
    }

    /** Keeps the part where {@code a x + b y + c z + d} is not negative. */
    void clip(double a, double b, double c, double d) {
        if (size == 0 || 2 * size > MAX_CORNERS) {
            return;
        }
        int end = 0;
        int previous = 4 * (size - 1);
        double before = dot(previous, a, b, c, d);
        for (int at = 0; at < 4 * size; at += 4) {
            double distance = dot(at, a, b, c, d);
            if ((before < 0 && distance > 0) || (before > 0 && distance < 0)) {
                double share = before / (before - distance);
                for (int i = 0; i < 4; i++) {
                    clipped[end++] = corners[previous + i] + share * (corners[at + i] - corners[previous + i]);
                }
            }
            if (distance >= 0) {
                for (int i = 0; i < 4; i++) {
                    clipped[end++] = corners[at + i];
                }
            }
            previous = at;
            before = distance;
        }
        double[] free = corners;
        corners = clipped;
        clipped = free;
        size = end / 4;
    }

    /** The least of {@code a x + b y + c z + d} over the corners that are points, or infinity if there is none. */
    double least(double a, double b, double c, double d) {
        double least = Double.POSITIVE_INFINITY;
        for (int at = 0; at < 4 * size; at += 4) {
            if (corners[at + 3] > 0) {
                least = Math.min(least, dot(at, a, b, c, d) / corners[at + 3]);
            }
        }
        return least;
    }

    private double dot(int at, double a, double b, double c, double d) {
        return a * corners[at] + b * corners[at + 1] + c * corners[at + 2] + d * corners[at + 3];
    }
}
