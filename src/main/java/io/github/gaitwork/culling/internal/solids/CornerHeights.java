package io.github.gaitwork.culling.internal.solids;

import io.github.gaitwork.culling.internal.Floats;

/**
 * The corners of a coarse grid over a height map, and how to lower them until the grid is under every sample.
 *
 * <p>Each cell is split along its lower diagonal, so its two triangles make a valley and never a ridge. Such a surface
 * is convex. Once it is under the cell's samples, it is therefore under every triangle between any three of them,
 * whatever diagonals and level of detail the game draws.
 */
final class CornerHeights {
    /** Neighbouring cells lower the corners that they share, so small steps overshoot less than one large step. */
    private static final int PASSES = 4;

    private final float[] samples;
    private final int sizeX;
    private final int sizeZ;
    private final int step;
    private final int columns;
    private final int rows;
    /** In double, since a corner may have to go below the lowest float. */
    private final double[] heights;
    /** How far each corner must go down, as found in the current pass. */
    private final double[] drops;

    /** Each corner starts at the height of its own sample. */
    CornerHeights(float[] samples, int sizeX, int sizeZ, int step) {
        this.samples = samples;
        this.sizeX = sizeX;
        this.sizeZ = sizeZ;
        this.step = step;
        columns = CoarseGround.cells(sizeX, step) + 1;
        rows = CoarseGround.cells(sizeZ, step) + 1;
        heights = new double[columns * rows];
        drops = new double[heights.length];
        for (int corner = 0; corner < heights.length; corner++) {
            heights[corner] = sample(x(corner), z(corner));
        }
    }

    /** The corners along x. They are numbered row by row. */
    int columns() {
        return columns;
    }

    int rows() {
        return rows;
    }

    /** The last cell of a row is narrower if the step does not divide the map. */
    int x(int corner) {
        return Math.min(corner % columns * step, sizeX - 1);
    }

    int z(int corner) {
        return Math.min(corner / columns * step, sizeZ - 1);
    }

    float sample(int x, int z) {
        return samples[x + sizeX * z];
    }

    /** Negative infinity if it is below the lowest float. */
    float height(int corner) {
        return Floats.roundDown(heights[corner]);
    }

    void limit(int corner, float highest) {
        heights[corner] = Math.min(heights[corner], highest);
    }

    void lowerUnderSamples() {
        for (int passesLeft = PASSES; passesLeft > 0; passesLeft--) {
            for (int row = 0; row < rows - 1; row++) {
                for (int column = 0; column < columns - 1; column++) {
                    findDrops(column + columns * row);
                }
            }
            for (int corner = 0; corner < heights.length; corner++) {
                heights[corner] -= drops[corner] / passesLeft;
                drops[corner] = 0;
            }
        }
    }

    /** The cell's corners are a and b along its first row, and c and d along its second. */
    private void findDrops(int a) {
        int b = a + 1;
        int c = a + columns;
        int d = c + 1;
        boolean splitsFromA = heights[a] + heights[d] <= heights[b] + heights[c];
        int firstX = x(a);
        int firstZ = z(a);
        int width = x(d) - firstX;
        int depth = z(d) - firstZ;
        // The weights are whole numbers that add up to this, so that a corner with no say has exactly none.
        int total = width * depth;
        for (int z = 0; z <= depth; z++) {
            int v = z * width;
            for (int x = 0; x <= width; x++) {
                int u = x * depth;
                double ofD = splitsFromA ? Math.min(u, v) : Math.max(u + v - total, 0);
                double ofB = u - ofD;
                double ofC = v - ofD;
                double ofA = total - u - ofC;
                double ground = ofA * heights[a] + ofB * heights[b] + ofC * heights[c] + ofD * heights[d];
                double excess = ground - (double) total * sample(firstX + x, firstZ + z);
                if (excess > 0) {
                    // Of all the drops that remove the excess, those in proportion to the weights are the smallest.
                    double drop = excess / (ofA * ofA + ofB * ofB + ofC * ofC + ofD * ofD);
                    drops[a] = Math.max(drops[a], drop * ofA);
                    drops[b] = Math.max(drops[b], drop * ofB);
                    drops[c] = Math.max(drops[c], drop * ofC);
                    drops[d] = Math.max(drops[d], drop * ofD);
                }
            }
        }
    }
}
