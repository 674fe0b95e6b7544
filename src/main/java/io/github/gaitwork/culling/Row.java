package io.github.gaitwork.culling;

/** A matrix row or a plane in double precision: the function {@code normal . p + offset}. */
record Row(Vector normal, double offset) {
    double at(Vector point) {
        return normal.dot(point) + offset;
    }

    Row plus(Row other) {
        return new Row(normal.plus(other.normal), offset + other.offset);
    }

    Row minus(Row other) {
        return plus(other.times(-1));
    }

    Row times(double factor) {
        return new Row(normal.times(factor), offset * factor);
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
