package io.github.gaitwork.culling.internal;

/** A vector in double precision, for set-up maths whose result is rounded to float once. */
public record Vec3d(double x, double y, double z) {
    public static final Vec3d ZERO = new Vec3d(0, 0, 0);

    /** X is 0, Y is 1 and Z is 2. */
    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public Vec3d minus(Vec3d v) {
        return new Vec3d(x - v.x, y - v.y, z - v.z);
    }

    public Vec3d times(double factor) {
        return new Vec3d(x * factor, y * factor, z * factor);
    }

    public double dot(Vec3d v) {
        return dot(v.x, v.y, v.z);
    }

    public double dot(double otherX, double otherY, double otherZ) {
        return x * otherX + y * otherY + z * otherZ;
    }

    public Vec3d cross(Vec3d v) {
        return new Vec3d(y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public Vec3d unit() {
        double length = length();
        return new Vec3d(x / length, y / length, z / length);
    }

    /** The unit vector to the right of this unit view direction. Any perpendicular serves when it lies along up. */
    public Vec3d rightOf(Vec3d up) {
        Vec3d right = cross(up);
        if (right.length() < 1e-6) {
            right = cross(Math.abs(z) < 0.5 ? new Vec3d(0, 0, -1) : new Vec3d(0, 1, 0));
        }
        return right.unit();
    }
}
