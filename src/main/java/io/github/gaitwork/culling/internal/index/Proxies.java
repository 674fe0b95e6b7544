package io.github.gaitwork.culling.internal.index;

import java.util.Arrays;

/**
 * The boxes of moving objects, each under a dense number: its proxy. Numbers are given out in the order of first moves,
 * and all that a move touches lies in 32 bytes, so a game's loop over its movers sweeps through one array.
 */
final class Proxies extends Boxes {
    /** A proxy's record is its box, then the number of its cluster as the bits of a float, and then its state. */
    static final int STRIDE = 8;

    static final int CLUSTER = BOUNDS;
    static final int STATE = BOUNDS + 1;

    static final float MOVED = 2;
    private static final float RESTING = 1;
    private static final float FREE = 0;

    private static final int NONE = -1;

    private float[] records = new float[0];

    /** For each proxy, the address of its slot in a block. A free proxy holds the next free one here instead. */
    private int[] addresses = new int[0];

    private int end;
    private int firstFree = NONE;

    @Override
    public float get(int proxy, int bound) {
        return records[STRIDE * proxy + bound];
    }

    /** Not a copy. It is out of date once a proxy is created. */
    float[] records() {
        return records;
    }

    /** Every proxy in use has a lower number than this. */
    int end() {
        return end;
    }

    boolean isInUse(int proxy) {
        return records[STRIDE * proxy + STATE] != FREE;
    }

    int cluster(int proxy) {
        return Float.floatToRawIntBits(records[STRIDE * proxy + CLUSTER]);
    }

    int address(int proxy) {
        return addresses[proxy];
    }

    void place(int proxy, int cluster, int address) {
        records[STRIDE * proxy + CLUSTER] = Float.intBitsToFloat(cluster);
        addresses[proxy] = address;
    }

    /** Stores the box and returns true, unless it is outside the fat box of the proxy's cluster. */
    boolean moveWithin(
            BoxArray fatBoxes, int proxy, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        records[STRIDE * proxy + STATE] = MOVED;
        if (!fatBoxes.contains(cluster(proxy), minX, minY, minZ, maxX, maxY, maxZ)) {
            return false;
        }
        float[] all = records;
        int at = STRIDE * proxy;
        all[at] = minX;
        all[at + 1] = minY;
        all[at + 2] = minZ;
        all[at + 3] = maxX;
        all[at + 4] = maxY;
        all[at + 5] = maxZ;
        return true;
    }

    void move(int proxy, Boxes from, int box) {
        for (int bound = 0; bound < BOUNDS; bound++) {
            records[STRIDE * proxy + bound] = from.get(box, bound);
        }
        records[STRIDE * proxy + STATE] = MOVED;
    }

    /** Returns whether it has moved since the last call. */
    boolean clearMoved(int proxy) {
        boolean moved = records[STRIDE * proxy + STATE] == MOVED;
        records[STRIDE * proxy + STATE] = RESTING;
        return moved;
    }

    /** The new proxy counts as having moved. {@code objects} is the size of the scene, which limits the growth. */
    int create(Boxes from, int box, int objects) {
        int proxy = firstFree;
        if (proxy != NONE) {
            firstFree = addresses[proxy];
        } else {
            proxy = end++;
            if (proxy == addresses.length) {
                grow(objects);
            }
        }
        move(proxy, from, box);
        return proxy;
    }

    void destroy(int proxy) {
        records[STRIDE * proxy + STATE] = FREE;
        addresses[proxy] = firstFree;
        firstFree = proxy;
    }

    /** Copies the boxes of a block's first slots to one array a bound, from {@code start} on. */
    void gather(Block block, int count, float[][] columns, int start) {
        float[] all = records;
        float[] minX = columns[MIN];
        float[] minY = columns[MIN + 1];
        float[] minZ = columns[MIN + 2];
        float[] maxX = columns[MAX];
        float[] maxY = columns[MAX + 1];
        float[] maxZ = columns[MAX + 2];
        for (int i = 0; i < count; i++) {
            int at = STRIDE * block.proxy(i);
            // The last bound comes first for the reason that BoxArray gives.
            maxZ[start + i] = all[at + 5];
            minX[start + i] = all[at];
            minY[start + i] = all[at + 1];
            minZ[start + i] = all[at + 2];
            maxX[start + i] = all[at + 3];
            maxY[start + i] = all[at + 4];
        }
    }

    void shiftOrigin(float x, float y, float z) {
        float[] all = records;
        for (int at = 0; at < STRIDE * end; at += STRIDE) {
            all[at] -= x;
            all[at + 1] -= y;
            all[at + 2] -= z;
            all[at + 3] -= x;
            all[at + 4] -= y;
            all[at + 5] -= z;
        }
    }

    void clear() {
        end = 0;
        firstFree = NONE;
    }

    /**
     * Grows fourfold, so that a resting scene which all starts to move leaves little garbage. To spare memory it stops at
     * the size of the scene, and from there it grows by an eighth as the scene does.
     */
    private void grow(int objects) {
        int full = addresses.length;
        int capacity = Math.max(Math.min(4 * full, objects), full + full / 8) + Block.SIZE;
        addresses = Arrays.copyOf(addresses, capacity);
        records = Arrays.copyOf(records, STRIDE * capacity);
    }
}
