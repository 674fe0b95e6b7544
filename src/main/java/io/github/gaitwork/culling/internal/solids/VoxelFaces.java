package io.github.gaitwork.culling.internal.solids;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Covers the exposed faces of a chunk's opaque blocks with large rectangles, as a greedy mesher does. Unlike a mesher's,
 * a rectangle may run on through buried faces and overlap another, since nobody sees it. All that lies beyond the chunk
 * counts as air.
 */
public final class VoxelFaces {
    /** In faces. A smaller rectangle costs as much to set up as a large one, and hides little. */
    private static final int MIN_AREA = 4;

    private final Rectangles rectangles = new Rectangles();
    private final float[] box = new float[6];

    private VoxelFaces() {}

    /**
     * Returns four corners for each rectangle. Block (x, y, z) is bit {@code x + sizeX * (y + sizeY * z)}, and no size
     * is over 64.
     */
    public static float[] of(BitSet opaque, int sizeX, int sizeY, int sizeZ) {
        long[] words = words(opaque, sizeX * sizeY * sizeZ);
        // The same blocks are sliced across each axis, into layers of rows.
        long[][] acrossX = new long[sizeX][sizeY];
        long[][] acrossY = new long[sizeY][sizeZ];
        long[][] acrossZ = new long[sizeZ][sizeY];
        for (int z = 0; z < sizeZ; z++) {
            for (int y = 0; y < sizeY; y++) {
                long row = read(words, sizeX * (y + sizeY * z), sizeX);
                acrossY[y][z] = row;
                acrossZ[z][y] = row;
                for (long rest = row; rest != 0; rest &= rest - 1) {
                    acrossX[Bits.start(rest)][y] |= 1L << z;
                }
            }
        }
        VoxelFaces faces = new VoxelFaces();
        faces.addLayers(acrossX, 0, 1, 2);
        faces.addLayers(acrossY, 1, 2, 0);
        faces.addLayers(acrossZ, 2, 1, 0);
        return faces.rectangles.corners();
    }

    /** BitSet's own {@code toLongArray} sets extra bits on TeaVM, which would turn air opaque. */
    private static long[] words(BitSet bits, int count) {
        long[] words = new long[(count + 63) / 64];
        byte[] bytes = Arrays.copyOf(bits.toByteArray(), 8 * words.length);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(words);
        return words;
    }

    private static long read(long[] words, int first, int count) {
        int shift = first % 64;
        long bits = words[first / 64] >>> shift;
        if (shift + count > 64) {
            bits |= words[first / 64 + 1] << (64 - shift);
        }
        return bits & Bits.range(0, count - 1);
    }

    /** The layers follow one another along {@code axis}, their rows along {@code rowAxis}, and bits along the last. */
    private void addLayers(long[][] layers, int axis, int rowAxis, int bitAxis) {
        long[] air = new long[layers[0].length];
        long[] exposed = new long[air.length];
        for (int layer = 0; layer < layers.length; layer++) {
            box[axis] = layer;
            box[3 + axis] = layer + 1;
            for (int side = axis; side < 6; side += 3) {
                int next = side < 3 ? layer - 1 : layer + 1;
                long[] neighbour = next >= 0 && next < layers.length ? layers[next] : air;
                for (int row = 0; row < exposed.length; row++) {
                    exposed[row] = layers[layer][row] & ~neighbour[row];
                }
                for (int row = 0; row < exposed.length; row++) {
                    while (exposed[row] != 0) {
                        if (takeRectangle(layers[layer], exposed, row, rowAxis, bitAxis) >= MIN_AREA) {
                            rectangles.add(box, side);
                        }
                    }
                }
            }
        }
    }

    /** Grows a rectangle from a row's first exposed face into {@link #box}, clears its faces, and returns its area. */
    private int takeRectangle(long[] opaque, long[] exposed, int row, int rowAxis, int bitAxis) {
        int start = Bits.start(exposed[row]);
        long run = Bits.firstRun(opaque[row] & (-1L << start));
        run = Bits.range(start, Bits.end(run & exposed[row]) - 1);
        int end = row;
        for (int next = row; next < opaque.length && Bits.contains(opaque[next], run); next++) {
            if ((exposed[next] & run) != 0) {
                end = next + 1;
            }
            exposed[next] &= ~run;
        }
        box[bitAxis] = start;
        box[3 + bitAxis] = Bits.end(run);
        box[rowAxis] = row;
        box[3 + rowAxis] = end;
        return Long.bitCount(run) * (end - row);
    }
}
