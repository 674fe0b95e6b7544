package io.github.gaitwork.culling.internal.index;

import java.util.Arrays;

/**
 * Each object's box and slot, under a dense number: its proxy. A move is one write here, and a sparse id costs only the
 * four bytes that lead to its proxy.
 */
final class Proxies {
    /** Never given to an object, so that a fresh table of ids is empty. */
    static final int NONE = 0;

    private final BoxArray boxes = new BoxArray(1);
    private int[] proxyOfId = new int[0];

    /** For a free proxy, the next free one. */
    private int[] slots = new int[1];

    private int end = 1;
    private int firstFree = NONE;

    BoxArray boxes() {
        return boxes;
    }

    /** Takes any int. */
    int find(int id) {
        return id >= 0 && id < proxyOfId.length ? proxyOfId[id] : NONE;
    }

    int slot(int proxy) {
        return slots[proxy];
    }

    void setSlot(int proxy, int slot) {
        slots[proxy] = slot;
    }

    int create(int id) {
        if (id >= proxyOfId.length) {
            proxyOfId = Arrays.copyOf(proxyOfId, SpatialIndex.capacityFor(id));
        }
        int proxy = firstFree;
        if (proxy != NONE) {
            firstFree = slots[proxy];
        } else {
            proxy = end++;
            if (proxy == slots.length) {
                slots = Arrays.copyOf(slots, 1 + SpatialIndex.capacityFor(proxy));
                boxes.resize(slots.length);
            }
        }
        proxyOfId[id] = proxy;
        return proxy;
    }

    void destroy(int id) {
        int proxy = proxyOfId[id];
        proxyOfId[id] = NONE;
        slots[proxy] = firstFree;
        firstFree = proxy;
    }

    /** Once every proxy is destroyed, numbers the next ones in the order of their arrival again. */
    void restart() {
        end = 1;
        firstFree = NONE;
    }

    void shiftOrigin(float x, float y, float z) {
        boxes.subtract(1, end, x, y, z);
    }

    /** Counts the long way, for the validator. */
    int countInUse() {
        int count = end - 1;
        for (int proxy = firstFree; proxy != NONE; proxy = slots[proxy]) {
            count--;
        }
        return count;
    }
}
