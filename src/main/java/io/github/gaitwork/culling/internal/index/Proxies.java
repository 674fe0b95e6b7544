package io.github.gaitwork.culling.internal.index;

import java.util.Arrays;

/**
 * The boxes of moving objects, each under a dense number: its proxy. Numbers are given out in the order of first moves,
 * so a game's loop over its movers writes memory in order.
 */
final class Proxies {
    private static final int NONE = -1;

    private final BoxArray boxes = new BoxArray(0);

    /** Twice the number of the cluster, plus 1 after a move. {@link #NONE} for a free proxy. */
    private int[] states = new int[0];

    /** For a free proxy, the next free one. */
    private int[] addresses = new int[0];

    private int end;
    private int firstFree = NONE;

    BoxArray boxes() {
        return boxes;
    }

    /** Above every proxy in use. */
    int end() {
        return end;
    }

    boolean isInUse(int proxy) {
        return states[proxy] != NONE;
    }

    int cluster(int proxy) {
        return states[proxy] >> 1;
    }

    int address(int proxy) {
        return addresses[proxy];
    }

    void place(int proxy, int cluster, int address) {
        states[proxy] = 2 * cluster + (states[proxy] & 1);
        addresses[proxy] = address;
    }

    void markMoved(int proxy) {
        states[proxy] |= 1;
    }

    /** Returns whether it has moved since the last call. */
    boolean clearMoved(int proxy) {
        boolean moved = (states[proxy] & 1) != 0;
        states[proxy] &= ~1;
        return moved;
    }

    /** It counts as having moved. */
    int create(Boxes from, int box) {
        int proxy = firstFree;
        if (proxy != NONE) {
            firstFree = addresses[proxy];
        } else {
            proxy = end++;
            if (proxy == states.length) {
                states = Arrays.copyOf(states, SpatialIndex.capacityFor(proxy));
                addresses = Arrays.copyOf(addresses, states.length);
                boxes.resize(states.length);
            }
        }
        states[proxy] = 1;
        boxes.set(proxy, from, box);
        return proxy;
    }

    void destroy(int proxy) {
        states[proxy] = NONE;
        addresses[proxy] = firstFree;
        firstFree = proxy;
    }

    void clear() {
        end = 0;
        firstFree = NONE;
    }
}
