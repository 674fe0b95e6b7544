package io.github.gaitwork.culling.internal.raster;

import java.util.Arrays;

/**
 * The depth buffer. A tile of 8 by 8 pixels has two layers: a base that covers all of it, and a nearer, partial layer
 * that covers the pixels in its mask. A layer stores only its farthest point, as a {@link #key}. A block of tiles
 * remembers the farthest base among them, so that a large rectangle is quick to test.
 *
 * <p>A mask holds one column after another: pixel (x, y) is bit {@code 8 * x + y}.
 */
final class Tiles {
    /** The key of a layer that hides nothing. */
    static final int EMPTY = Integer.MIN_VALUE;

    static final long FULL = -1L;
    /** Multiplying one column of a mask by this repeats it in all eight. */
    private static final long EVERY_COLUMN = 0x0101010101010101L;
    /**
     * In keys, four times as far. Drawing goes from front to back, so a partial layer that is this far behind a newer
     * polygon is the distant end of a large one, such as a floor. Joining it would push a dense mesh back to the horizon
     * before the mesh could fill the tile, so it is deferred. A far polygon that comes later joins as usual, or no tile
     * on an outline would ever fill.
     */
    private static final int FAR_BEHIND = 2 << 23;
    /** A block has 4 by 4 tiles. */
    private static final int BLOCK_SHIFT = 2;

    private static final int BLOCK = 1 << BLOCK_SHIFT;
    private static final int BLOCK_PIXELS_SHIFT = 3 + BLOCK_SHIFT;
    private static final int BLOCK_PIXELS = 1 << BLOCK_PIXELS_SHIFT;

    int width;
    int height;
    /** The number of tiles in a row, rounded up to whole blocks. */
    int stride;

    private int[] base = new int[0];
    /** The key of each tile's partial layer, which is ignored unless it is nearer than the base. */
    private int[] partial = new int[0];

    private long[] masks = new long[0];
    /** Never nearer than any base in the block. It may lag behind them while drawing goes on. */
    private int[] blocks = new int[0];

    private int blockCount;

    private final DeferredLayers deferred = new DeferredLayers();

    private boolean drawing;

    /** Rounds a nearness to an int that sorts as it does, since ints compare without branches. */
    static int key(double nearness) {
        int bits = Float.floatToRawIntBits((float) nearness);
        return bits ^ (bits >> 31 >>> 1);
    }

    static double nearness(int key) {
        return Float.intBitsToFloat(key ^ (key >> 31 >>> 1));
    }

    /** The mask of a tile's columns from one to another, inclusive. Either may lie outside the tile, on its own side. */
    static long columns(int from, int to) {
        return (FULL << (8 * Math.max(from, 0))) & (FULL >>> (8 * (7 - Math.min(to, 7))));
    }

    /** As {@link #columns}, for rows. */
    static long rows(int from, int to) {
        return ((0xFF << Math.max(from, 0)) & (0xFF >>> (7 - Math.min(to, 7)))) * EVERY_COLUMN;
    }

    /** Empties a screen of this size, which is at least 1 by 1. It allocates only for more tiles than ever before. */
    void clear(int width, int height) {
        this.width = width;
        this.height = height;
        int blockColumns = (width - 1) / BLOCK_PIXELS + 1;
        stride = blockColumns * BLOCK;
        blockCount = blockColumns * ((height - 1) / BLOCK_PIXELS + 1);
        int tileCount = blockCount * BLOCK * BLOCK;
        if (blocks.length < blockCount) {
            blocks = new int[blockCount];
            base = new int[tileCount];
            partial = new int[tileCount];
            masks = new long[tileCount];
        }
        drawing = true;
        deferred.clear();
        Arrays.fill(partial, 0, tileCount, EMPTY);
        Arrays.fill(blocks, 0, blockCount, EMPTY);
        // Tiles beyond the screen only pad a block. They get the nearest key, so that they are never its farthest.
        Arrays.fill(base, 0, tileCount, Integer.MAX_VALUE);
        for (int row = 0; row <= (height - 1) >> 3; row++) {
            Arrays.fill(base, row * stride, row * stride + ((width + 7) >> 3), EMPTY);
        }
    }

    /** Covers a whole tile, unless it is already nearer. */
    void cover(int tile, int key) {
        base[tile] = Math.max(base[tile], key);
    }

    /** Adds some pixels of a tile. Three layers must then become two, so one may be pushed back or lost. */
    void merge(int tile, long cover, int key) {
        int floor = base[tile];
        if (key <= floor || cover == 0) {
            return;
        }
        int old = partial[tile];
        long mask = old > floor ? masks[tile] : 0;
        long union = mask | cover;
        if (union == FULL) {
            base[tile] = cover == FULL ? key : Math.min(key, old);
            if (key > old) {
                setPartial(tile, cover, key);
            }
        } else if (mask == 0) {
            setPartial(tile, cover, key);
        } else if (key >= old) {
            if (union == cover || closerToBase(old, key, floor)) {
                setPartial(tile, cover, key);
            } else if ((long) key - old > FAR_BEHIND) {
                deferred.add(tile, mask, old);
                setPartial(tile, cover, key);
            } else {
                masks[tile] = union;
            }
        } else if (union != mask && !closerToBase(key, old, floor)) {
            setPartial(tile, union, key);
        }
    }

    /** Whether giving up the middle layer loses less than pushing the nearest one back to it. */
    private static boolean closerToBase(int middle, int nearest, int floor) {
        return floor != EMPTY && (long) nearest - middle > (long) middle - floor;
    }

    private void setPartial(int tile, long mask, int key) {
        masks[tile] = mask;
        partial[tile] = key;
    }

    /** Merges what was deferred, and brings every block up to date. From then on, {@link #hides} only reads. */
    void finish() {
        deferred.mergeInto(this);
        int blockColumns = stride >> BLOCK_SHIFT;
        for (int row = 0, block = 0; block < blockCount; row++) {
            for (int column = 0; column < blockColumns; column++, block++) {
                refresh(block, column, row);
            }
        }
        drawing = false;
    }

    /** Whether every pixel of a rectangle on the screen, inclusive, is covered by something nearer than the key. */
    boolean hides(int x0, int y0, int x1, int y1, int key) {
        int last = BLOCK_PIXELS - 1;
        if (x1 - x0 <= last && y1 - y0 <= last) {
            return tilesHide(x0, y0, x1, y1, key);
        }
        for (int row = y1 >> BLOCK_PIXELS_SHIFT; row >= y0 >> BLOCK_PIXELS_SHIFT; row--) {
            for (int column = x0 >> BLOCK_PIXELS_SHIFT; column <= x1 >> BLOCK_PIXELS_SHIFT; column++) {
                int block = row * (stride >> BLOCK_SHIFT) + column;
                if (blocks[block] > key || (drawing && refresh(block, column, row) > key)) {
                    continue;
                }
                int left = column << BLOCK_PIXELS_SHIFT;
                int bottom = row << BLOCK_PIXELS_SHIFT;
                if (!tilesHide(
                        Math.max(x0, left),
                        Math.max(y0, bottom),
                        Math.min(x1, left + last),
                        Math.min(y1, bottom + last),
                        key)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Writes the farthest key of each tile, row by row. A tile at the screen's edge goes by its pixels on the screen. */
    void copyFarthestKeys(int[] keys) {
        int columns = (width + 7) >> 3;
        int rows = (height + 7) >> 3;
        for (int row = 0; row < rows; row++) {
            System.arraycopy(base, row * stride, keys, row * columns, columns);
            boolean cutRow = 8 * row + 8 > height;
            for (int column = cutRow ? 0 : width >> 3; column < columns; column++) {
                keys[row * columns + column] = farthestInTiles(
                        8 * column, 8 * row, Math.min(8 * column + 7, width - 1), Math.min(8 * row + 7, height - 1));
            }
        }
    }

    int keyAt(int x, int y) {
        return farthestInTiles(x, y, x, y);
    }

    private int farthestInTiles(int x0, int y0, int x1, int y1) {
        int farthest = Integer.MAX_VALUE;
        for (int row = y0 >> 3; row <= y1 >> 3; row++) {
            for (int column = x0 >> 3; column <= x1 >> 3; column++) {
                int tile = row * stride + column;
                if (base[tile] < farthest) {
                    long wanted = columns(x0 - 8 * column, x1 - 8 * column) & rows(y0 - 8 * row, y1 - 8 * row);
                    boolean masked = (wanted & ~masks[tile]) == 0;
                    farthest = Math.min(farthest, masked ? Math.max(base[tile], partial[tile]) : base[tile]);
                }
            }
        }
        return farthest;
    }

    private boolean tilesHide(int x0, int y0, int x1, int y1, int key) {
        for (int row = y0 >> 3; row <= y1 >> 3; row++) {
            for (int column = x0 >> 3; column <= x1 >> 3; column++) {
                int tile = row * stride + column;
                if (base[tile] > key) {
                    continue;
                }
                if (partial[tile] <= key) {
                    return false;
                }
                long wanted = columns(x0 - 8 * column, x1 - 8 * column) & rows(y0 - 8 * row, y1 - 8 * row);
                if ((wanted & ~masks[tile]) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private int refresh(int block, int column, int row) {
        int farthest = Integer.MAX_VALUE;
        for (int i = 0; i < BLOCK; i++) {
            int tile = (row * BLOCK + i) * stride + column * BLOCK;
            for (int j = 0; j < BLOCK; j++) {
                farthest = Math.min(farthest, base[tile + j]);
            }
        }
        blocks[block] = farthest;
        return farthest;
    }
}
