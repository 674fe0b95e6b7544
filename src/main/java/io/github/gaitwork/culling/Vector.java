package io.github.gaitwork.culling;

/** A vector in double precision, for set-up maths whose result is rounded to float once. */
record Vector(double x, double y, double z) {
    static final Vector ZERO = new Vector(0, 0, 0);

    static Vector of(Vec3 v) {
        return new Vector(v.x(), v.y(), v.z());
    }

    Vector plus(Vector v) {
        return new Vector(x + v.x, y + v.y, z + v.z);
    }

    Vector minus(Vector v) {
        return new Vector(x - v.x, y - v.y, z - v.z);
    }

    Vector times(double factor) {
        return new Vector(x * factor, y * factor, z * factor);
    }

    double dot(Vector v) {
        return x * v.x + y * v.y + z * v.z;
    }

    Vector cross(Vector v) {
        return new Vector(y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x);
    }

    double length() {
        return Math.sqrt(dot(this));
    }

    Vector unit() {
        double length = length();
        return new Vector(x / length, y / length, z / length);
    }

    /** The unit vector to the right of this unit view direction. Any perpendicular serves when it lies along up. */
    Vector rightOf(Vector up) {
        Vector right = cross(up);
        if (right.length() < 1e-6) {
            right = cross(Math.abs(z) < 0.5 ? new Vector(0, 0, -1) : new Vector(0, 1, 0));
        }
        return right.unit();
    }
}
