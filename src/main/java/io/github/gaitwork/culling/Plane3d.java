package io.github.gaitwork.culling;

/** A matrix row or a plane in double precision: the function {@code normal . p + offset}. */
record Plane3d(Vec3d normal, double offset) {
    double at(Vec3d point) {
        return normal.dot(point) + offset;
    }

    Plane3d plus(Plane3d other) {
        return new Plane3d(normal.plus(other.normal), offset + other.offset);
    }

    Plane3d minus(Plane3d other) {
        return plus(other.times(-1));
    }

    Plane3d times(double factor) {
        return new Plane3d(normal.times(factor), offset * factor);
    }

    /** With a unit normal, unless it has none. */
    Plane toPlane() {
        double length = normal.length();
        double scale = length == 0 ? 1 : length;
        return new Plane(
                round(normal.x() / scale), round(normal.y() / scale), round(normal.z() / scale), round(offset / scale));
    }

    /** Saturates, and adds 0 so that -0 never tells equal planes apart. */
    private static float round(double value) {
        return (float) Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, value)) + 0f;
    }
}
