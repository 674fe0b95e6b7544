package io.github.gaitwork.culling.internal.raster;

import java.util.Arrays;

/** A stack of partial layers that have given up their place in a tile, and wait to be merged after everything else. */
final class DeferredLayers {
    private int[] tiles = new int[64];
    private long[] masks = new long[64];
    private int[] keys = new int[64];
    private int size;

    void clear() {
        size = 0;
    }

    void add(int tile, long mask, int key) {
        if (size == tiles.length) {
            tiles = Arrays.copyOf(tiles, 2 * size);
            masks = Arrays.copyOf(masks, 2 * size);
            keys = Arrays.copyOf(keys, 2 * size);
        }
        tiles[size] = tile;
        masks[size] = mask;
        keys[size++] = key;
    }

    /** Empties the stack. A merge may defer another layer, but only a farther one, so this ends. */
    void mergeInto(Tiles target) {
        while (size > 0) {
            size--;
            target.merge(tiles[size], masks[size], keys[size]);
        }
    }
}
