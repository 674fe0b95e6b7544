package io.github.gaitwork.culling.internal.index;

/**
 * The fast way to move many instances of one box by their matrices. Its loop writes out the scene's formula for a
 * transformed box, and what {@link Proxies#moveWithin} does, and must give the same bits as they do. A call left in the
 * loop, however rare, would make the compiler load and check every array again for each object.
 */
public final class InstanceMover {
    private final ObjectStore store;
    private double x;
    private double y;
    private double z;
    private double halfX;
    private double halfY;
    private double halfZ;

    public InstanceMover(SpatialIndex index) {
        store = index.store();
    }

    /** The box in the mesh's own space, as its centre and its half-size, which is finite and not negative. */
    public void setBox(double x, double y, double z, double halfX, double halfY, double halfZ) {
        this.x = x;
        this.y = y;
        this.z = z;
        this.halfX = halfX;
        this.halfY = halfY;
        this.halfZ = halfZ;
    }

    /**
     * Moves up to {@code count} objects with consecutive ids, and returns how many it moved. It stops at the first one
     * that needs the slow way: one that is not a mover, that leaves its fat box, or whose matrix is not finite.
     */
    public int moveWhileInFatBoxes(int firstId, int count, float[] m, int offset, int stride) {
        int[] locations = store.locations();
        float[] records = store.proxies().records();
        float[] fatBoxes = store.fatBoxes().floats();
        for (int i = 0; i < count; i++) {
            int location = locations[firstId + i];
            int at = offset + i * stride;
            // A NaN or an infinity in another row reaches a bound, which then fails the test against the fat box.
            float bottomRow = (m[at + 15] + m[at + 3]) + (m[at + 7] + m[at + 11]);
            if (!ObjectStore.isMover(location) || !Double.isFinite(bottomRow)) {
                return i;
            }
            // All rows are read before any is rounded. On x86, HotSpot 17 makes a conversion to double wait for
            // whatever its register last held, so in a loop over the rows each would wait for the one before.
            double centerX = (m[at] * x + m[at + 4] * y) + m[at + 8] * z + (m[at + 12] + 0f);
            double centerY = (m[at + 1] * x + m[at + 5] * y) + m[at + 9] * z + (m[at + 13] + 0f);
            double centerZ = (m[at + 2] * x + m[at + 6] * y) + m[at + 10] * z + (m[at + 14] + 0f);
            double extentX = abs(m[at]) * halfX + abs(m[at + 4]) * halfY + abs(m[at + 8]) * halfZ;
            double extentY = abs(m[at + 1]) * halfX + abs(m[at + 5]) * halfY + abs(m[at + 9]) * halfZ;
            double extentZ = abs(m[at + 2]) * halfX + abs(m[at + 6]) * halfY + abs(m[at + 10]) * halfZ;
            float minX = (float) (centerX - extentX);
            float minY = (float) (centerY - extentY);
            float minZ = (float) (centerZ - extentZ);
            float maxX = (float) (centerX + extentX);
            float maxY = (float) (centerY + extentY);
            float maxZ = (float) (centerZ + extentZ);

            int proxy = Proxies.STRIDE * ObjectStore.proxyAt(location);
            records[proxy + Proxies.STATE] = Proxies.MOVED;
            int fat = Boxes.BOUNDS * Float.floatToRawIntBits(records[proxy + Proxies.CLUSTER]);
            // The last bound comes first for the reason that BoxArray gives.
            if (!(maxZ <= fatBoxes[fat + 5]
                    && fatBoxes[fat] <= minX
                    && fatBoxes[fat + 1] <= minY
                    && fatBoxes[fat + 2] <= minZ
                    && maxX <= fatBoxes[fat + 3]
                    && maxY <= fatBoxes[fat + 4])) {
                return i;
            }
            records[proxy] = minX;
            records[proxy + 1] = minY;
            records[proxy + 2] = minZ;
            records[proxy + 3] = maxX;
            records[proxy + 4] = maxY;
            records[proxy + 5] = maxZ;
        }
        return count;
    }

    /** Takes a double so that the centre and the extent share one conversion of each float. */
    private static double abs(double value) {
        return Math.abs(value);
    }
}
