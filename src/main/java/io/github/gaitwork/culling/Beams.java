package io.github.gaitwork.culling;

/**
 * The space that an {@link OcclusionBuffer} leaves visible, as a grid of beams. Each beam passes through one square of
 * the screen, and ends at the depth beyond which the whole square is hidden. Places on the screen run from 0 to 1.
 */
final class Beams {
    /** Roughly how many there are. More would fit the visible space better, but each is drawn into every cascade's mask. */
    private static final int COUNT = 240;

    /** The buffer is read a tile at a time, so a square's side is a whole number of these pixels. */
    private static final int TILE = 8;

    private int width;
    private int height;
    private int side;
    private int columns;
    private int rows;
    private float[] depths = new float[0];
    private float deepest;

    void read(OcclusionBuffer buffer) {
        width = buffer.width();
        height = buffer.height();
        side = TILE * (int) Math.ceil(Math.sqrt((double) width * height / COUNT) / TILE);
        columns = (width - 1) / side + 1;
        rows = (height - 1) / side + 1;
        if (depths.length < columns * rows) {
            depths = new float[columns * rows];
        }
        deepest = Float.NEGATIVE_INFINITY;
        for (int y = 0, beam = 0; y < height; y += side) {
            for (int x = 0; x < width; x += side, beam++) {
                depths[beam] =
                        buffer.farthestDepth(x, y, Math.min(x + side, width) - 1, Math.min(y + side, height) - 1);
                deepest = Math.max(deepest, depths[beam]);
            }
        }
    }

    int columns() {
        return columns;
    }

    int rows() {
        return rows;
    }

    /** The view depth at which a beam ends, or infinity. */
    float depth(int column, int row) {
        return depths[row * columns + column];
    }

    float deepest() {
        return deepest;
    }

    double left(int column) {
        return start(column, width);
    }

    double right(int column) {
        return end(column, width);
    }

    double bottom(int row) {
        return start(row, height);
    }

    double top(int row) {
        return end(row, height);
    }

    /** An occluder's outline may lie anywhere between two pixels' centres, so a beam reaches to its neighbour's. */
    private double start(int square, int pixels) {
        return Math.max(0, (square * side - 0.5) / pixels);
    }

    private double end(int square, int pixels) {
        return Math.min(1, ((square + 1) * side + 0.5) / pixels);
    }
}
