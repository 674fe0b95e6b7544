package io.github.gaitwork.culling.internal.shadow;

import io.github.gaitwork.culling.internal.raster.Rasteriser;
import org.jspecify.annotations.Nullable;

/**
 * A quadtree of how far the camera sees. The squares of level 0 are the occlusion buffer's tiles, and each level above
 * has squares twice as wide, up to one that holds the whole screen.
 */
final class DepthPyramid {
    /** A tile is 8 pixels wide. */
    static final int TILE_SHIFT = 3;

    /** Enough for a screen of 16,384 pixels. */
    private static final int MAX_LEVELS = 12;

    private final int[] starts = new int[MAX_LEVELS + 1];
    private final int[] columns = new int[MAX_LEVELS];
    private final int[] rows = new int[MAX_LEVELS];
    private int[] keys = new int[0];
    private int top;
    private boolean hidesNothing;

    /** Without a buffer it hides nothing, and takes no memory. */
    void build(@Nullable Rasteriser buffer, int width, int height) {
        top = -1;
        do {
            top++;
            columns[top] = ((width - 1) >> (TILE_SHIFT + top)) + 1;
            rows[top] = ((height - 1) >> (TILE_SHIFT + top)) + 1;
            starts[top + 1] = starts[top] + columns[top] * rows[top];
        } while (columns[top] * rows[top] > 1 || top == 0);
        hidesNothing = buffer == null;
        if (buffer != null) {
            if (keys.length < starts[top + 1]) {
                keys = new int[starts[top + 1]];
            }
            buffer.copyFarthestKeys(keys);
            for (int level = 1; level <= top; level++) {
                merge(level);
            }
        }
    }

    /** A level above 0 that has one square. */
    int top() {
        return top;
    }

    /** The nearness under which the whole square is hidden. It is infinite for a square that is off the screen. */
    double farthest(int level, int column, int row) {
        if (column >= columns[level] || row >= rows[level]) {
            return Double.POSITIVE_INFINITY;
        }
        return hidesNothing
                ? Double.NEGATIVE_INFINITY
                : Rasteriser.nearness(keys[starts[level] + row * columns[level] + column]);
    }

    /** A square on the last row or column may have only one square under it that way, which is then read twice. */
    private void merge(int level) {
        int[] all = keys;
        int below = level - 1;
        int lastColumn = columns[below] - 1;
        int to = starts[level];
        for (int row = 0; row < rows[below]; row += 2) {
            int lower = starts[below] + row * columns[below];
            int upper = row + 1 < rows[below] ? lower + columns[below] : lower;
            for (int left = 0; left <= lastColumn; left += 2) {
                int right = Math.min(left + 1, lastColumn);
                all[to++] = Math.min(
                        Math.min(all[lower + left], all[lower + right]),
                        Math.min(all[upper + left], all[upper + right]));
            }
        }
    }
}
