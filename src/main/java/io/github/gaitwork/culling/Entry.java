package io.github.gaitwork.culling;

/** One object on its way from slot to slot. Reused, so that the trip makes no garbage. */
final class Entry {
    /** Min x, y and z, then max x, y and z: the order of every bounds array in this package. */
    final float[] bounds = new float[6];

    int id;
    boolean casts;

    /** False for an empty or unbounded box, which only {@link Frustum} can judge. */
    static boolean isOrdinary(float[] bounds, int at) {
        float x = bounds[at + 3] - bounds[at];
        float y = bounds[at + 4] - bounds[at + 1];
        float z = bounds[at + 5] - bounds[at + 2];
        // A term is positive for a negative size, and NaN for one that is not finite.
        return (Math.abs(x) - x) + (Math.abs(y) - y) + (Math.abs(z) - z) <= 0;
    }

    Entry set(int id, Aabb box, boolean casts) {
        this.id = id;
        this.casts = casts;
        bounds[0] = box.minX();
        bounds[1] = box.minY();
        bounds[2] = box.minZ();
        bounds[3] = box.maxX();
        bounds[4] = box.maxY();
        bounds[5] = box.maxZ();
        return this;
    }
}
