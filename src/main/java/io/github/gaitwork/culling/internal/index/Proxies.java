package io.github.gaitwork.culling.internal.index;

import java.util.Arrays;

/**
 * The boxes of moving objects, each under a dense number: its proxy. Numbers are given out in the order of first moves,
 * and all that a move touches lies in 32 bytes, so a game's loop over its movers sweeps through one array.
 */
final class Proxies extends Boxes {
    private static final int NONE = -1;

    /** After the box come the number of the cluster, as the bits of a float, and the state. */
    private static final int CLUSTER = BOUNDS;

    private static final int STATE = BOUNDS + 1;
    private static final int STRIDE = 8;

    private static final float FREE = 0;
    private static final float RESTING = 1;
    private static final float MOVED = 2;

    private float[] records = new float[0];

    /** For a free proxy, the next free one. */
    private int[] addresses = new int[0];

    private int end;
    private int firstFree = NONE;

    @Override
    public float get(int proxy, int bound) {
        return records[STRIDE * proxy + bound];
    }

    /** Above every proxy in use. */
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

    /**
     * Does what {@link #moveWithin} does for each {@code i} in [from, to), giving box {@code i} of {@code boxes} to the
     * id {@code firstId + i}. It stops at the first object that is not a mover or would leave its fat box, and returns
     * that {@code i}, or else {@code to}.
     *
     * <p>The test of {@link BoxArray#contains} is written out because a call in the loop would make the compiler load
     * and check every array again for each object.
     */
    int moveAllWithin(BoxArray fatBoxes, int[] locations, int firstId, int from, int to, float[] boxes) {
        float[] all = records;
        float[] fat = fatBoxes.floats();
        for (int i = from; i < to; i++) {
            int location = locations[firstId + i];
            if (!ObjectStore.isMover(location)) {
                return i;
            }
            int at = STRIDE * ObjectStore.proxyAt(location);
            int fatAt = BOUNDS * Float.floatToRawIntBits(all[at + CLUSTER]);
            float minX = boxes[BOUNDS * i];
            float minY = boxes[BOUNDS * i + 1];
            float minZ = boxes[BOUNDS * i + 2];
            float maxX = boxes[BOUNDS * i + 3];
            float maxY = boxes[BOUNDS * i + 4];
            float maxZ = boxes[BOUNDS * i + 5];
            if (!(fat[fatAt] <= minX && minX <= maxX && maxX <= fat[fatAt + 3])
                    || !(fat[fatAt + 1] <= minY && minY <= maxY && maxY <= fat[fatAt + 4])
                    || !(fat[fatAt + 2] <= minZ && minZ <= maxZ && maxZ <= fat[fatAt + 5])) {
                return i;
            }
            all[at + STATE] = MOVED;
            all[at] = minX;
            all[at + 1] = minY;
            all[at + 2] = minZ;
            all[at + 3] = maxX;
            all[at + 4] = maxY;
            all[at + 5] = maxZ;
        }
        return to;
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

    /** It counts as having moved. */
    int create(Boxes from, int box) {
        int proxy = firstFree;
        if (proxy != NONE) {
            firstFree = addresses[proxy];
        } else {
            proxy = end++;
            if (proxy == addresses.length) {
                addresses = Arrays.copyOf(addresses, proxy + proxy / 8 + Block.SIZE);
                records = Arrays.copyOf(records, STRIDE * addresses.length);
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
}
