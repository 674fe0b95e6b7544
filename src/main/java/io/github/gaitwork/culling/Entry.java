package io.github.gaitwork.culling;

/** One object on its way between the caller, the crowd and the tree. Reused, so that the trip makes no garbage. */
final class Entry {
    /** Keeps every plane distance finite, which the vector loops and the clusters' verdicts rely on. */
    private static final float LIMIT = 1e30f;

    /** Min x, y and z, then max x, y and z: the order of every bounds array in this package. */
    final float[] bounds = new float[6];

    int id;
    boolean casts;

    /** False for an empty, unbounded or astronomically placed box, which only {@link Frustum} can judge. */
    static boolean isOrdinary(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        return isOrdinary(minX, maxX) && isOrdinary(minY, maxY) && isOrdinary(minZ, maxZ);
    }

    private static boolean isOrdinary(float min, float max) {
        return -LIMIT <= min && min <= max && max <= LIMIT;
    }
}
