package io.github.gaitwork.culling.internal.solids;

/**
 * Covers the faces that a game draws of a chunk with large rectangles, as a greedy mesher does. No rectangle runs through
 * a buried face, since an eye within the blocks sees through those. Even a single face is kept, since a slope is made of
 * little else and one gap in it shows all that is behind.
 */
public final class VoxelFaces {
    /** Says whether the unit cube from (x, y, z) is opaque. */
    @FunctionalInterface
    public interface Opacity {
        boolean at(int x, int y, int z);
    }

    private final Opacity opacity;
    private final Rectangles rectangles = new Rectangles();
    private final float[] box = new float[6];
    private final int[] block = new int[3];

    private VoxelFaces(Opacity opacity) {
        this.opacity = opacity;
    }

    /**
     * Returns four corners for each rectangle. No size is over 64. It asks once about each block of the chunk, and about
     * each block beyond it that shares a face with an opaque one.
     */
    public static float[] of(Opacity opacity, int sizeX, int sizeY, int sizeZ) {
        // The same blocks are sliced across each axis, into layers of rows.
        long[][] acrossX = new long[sizeX][sizeY];
        long[][] acrossY = new long[sizeY][sizeZ];
        long[][] acrossZ = new long[sizeZ][sizeY];
        for (int z = 0; z < sizeZ; z++) {
            for (int y = 0; y < sizeY; y++) {
                long row = 0;
                for (int x = 0; x < sizeX; x++) {
                    if (opacity.at(x, y, z)) {
                        row |= 1L << x;
                        acrossX[x][y] |= 1L << z;
                    }
                }
                acrossY[y][z] = row;
                acrossZ[z][y] = row;
            }
        }
        VoxelFaces faces = new VoxelFaces(opacity);
        faces.addLayers(acrossX, 0, 1, 2);
        faces.addLayers(acrossY, 1, 2, 0);
        faces.addLayers(acrossZ, 2, 1, 0);
        return faces.rectangles.corners();
    }

    /** The layers follow one another along {@code axis}, their rows along {@code rowAxis}, and bits along the last. */
    private void addLayers(long[][] layers, int axis, int rowAxis, int bitAxis) {
        long[] exposed = new long[layers[0].length];
        for (int layer = 0; layer < layers.length; layer++) {
            box[axis] = layer;
            box[3 + axis] = layer + 1;
            for (int side = axis; side < 6; side += 3) {
                int next = side < 3 ? layer - 1 : layer + 1;
                block[axis] = next;
                long[] neighbour =
                        next >= 0 && next < layers.length ? layers[next] : border(layers[layer], rowAxis, bitAxis);
                for (int row = 0; row < exposed.length; row++) {
                    exposed[row] = layers[layer][row] & ~neighbour[row];
                }
                for (int row = 0; row < exposed.length; row++) {
                    while (exposed[row] != 0) {
                        takeRectangle(exposed, row, rowAxis, bitAxis);
                        rectangles.add(box, side);
                    }
                }
            }
        }
    }

    /** The opaque blocks beside those of an outermost layer, in the layer beyond the chunk that {@link #block} is in. */
    private long[] border(long[] outermost, int rowAxis, int bitAxis) {
        long[] border = new long[outermost.length];
        for (int row = 0; row < border.length; row++) {
            block[rowAxis] = row;
            for (long rest = outermost[row]; rest != 0; rest &= rest - 1) {
                block[bitAxis] = Bits.start(rest);
                if (opacity.at(block[0], block[1], block[2])) {
                    border[row] |= Long.lowestOneBit(rest);
                }
            }
        }
        return border;
    }

    /** Grows a rectangle from a row's first exposed face into {@link #box}, and clears its faces. */
    private void takeRectangle(long[] exposed, int row, int rowAxis, int bitAxis) {
        long run = Bits.firstRun(exposed[row]);
        int end = row;
        for (; end < exposed.length && Bits.contains(exposed[end], run); end++) {
            exposed[end] &= ~run;
        }
        box[bitAxis] = Bits.start(run);
        box[3 + bitAxis] = Bits.end(run);
        box[rowAxis] = row;
        box[3 + rowAxis] = end;
    }
}
