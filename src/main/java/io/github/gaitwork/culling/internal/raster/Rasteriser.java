package io.github.gaitwork.culling.internal.raster;

/** The front of this package: one camera's tiles, with what draws into them and what reads them. */
public final class Rasteriser {
    /** The share of its largest coordinate that a box grows by, which is several roundings of a float. */
    private static final double TIE_MARGIN = 1e-6;

    private final ScreenTransform camera = new ScreenTransform();
    private final Tiles tiles;
    private final OccluderWalk walk;
    private final BoxQuery boxes;

    // W is wAtEye + wPerDepth * depth. In an orthographic view, wPerDepth is 0.
    private double wAtEye;
    private double wPerDepth;

    /** Hides nothing until it is rendered. */
    public Rasteriser(int width, int height) {
        tiles = new Tiles(width, height);
        walk = new OccluderWalk(camera, tiles);
        boxes = new BoxQuery(camera, tiles);
    }

    /**
     * Replaces what the tiles hold. The matrices are column-major, and must make a valid camera.
     *
     * @param lowDepth the lower end of the projection's depth range, 0 or -1
     * @param forward the sign of view-space z in front of the camera
     */
    public void render(OccluderTree occluders, float[] view, float[] projection, int lowDepth, double forward) {
        camera.setCamera(view, projection, lowDepth, forward, tiles.width, tiles.height);
        wAtEye = projection[15];
        wPerDepth = Math.abs(projection[11]);
        tiles.clear();
        walk.draw(occluders);
        tiles.finish();
    }

    /** Whether a box in the world is hidden. One that is empty, unbounded or has a NaN is not. Only reads. */
    public boolean hides(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        double margin = tieMargin(minX, minY, minZ, maxX, maxY, maxZ);
        return margin < Double.POSITIVE_INFINITY
                && boxes.hides(
                        (minX + maxX) / 2,
                        (minY + maxY) / 2,
                        (minZ + maxZ) / 2,
                        (maxX - minX) / 2 + margin,
                        (maxY - minY) / 2 + margin,
                        (maxZ - minZ) / 2 + margin);
    }

    /**
     * False only if a box in the world is hidden or outside the frustum. One that is empty, unbounded or has a NaN may
     * show. Only reads, and needs a render first.
     */
    public boolean mayShow(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        double margin = tieMargin(minX, minY, minZ, maxX, maxY, maxZ);
        return margin == Double.POSITIVE_INFINITY
                || boxes.mayBeSeen(
                        (minX + maxX) / 2,
                        (minY + maxY) / 2,
                        (minZ + maxZ) / 2,
                        (maxX - minX) / 2 + margin,
                        (maxY - minY) / 2 + margin,
                        (maxZ - minZ) / 2 + margin);
    }

    /** The view depth beyond which a pixel is hidden, or infinity. */
    public float depthAt(int x, int y) {
        return depthOf(tiles.keyAt(x, y));
    }

    /** The view depth beyond which every pixel of a rectangle on the screen, inclusive, is hidden, or infinity. */
    public float farthestDepth(int x0, int y0, int x1, int y1) {
        return depthOf(tiles.farthestKey(x0, y0, x1, y1));
    }

    /** How much a box grows on each side. It is infinite for one that is empty, unbounded or has a NaN. */
    private static double tieMargin(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        if (!(minX <= maxX && minY <= maxY && minZ <= maxZ)) {
            return Double.POSITIVE_INFINITY;
        }
        return TIE_MARGIN * Math.max(Math.max(Math.max(-minX, maxX), Math.max(-minY, maxY)), Math.max(-minZ, maxZ));
    }

    private float depthOf(int key) {
        if (key == Tiles.EMPTY) {
            return Float.POSITIVE_INFINITY;
        }
        // Two keys farther: one for the key's own rounding, and one for the result's.
        double nearness = Tiles.nearness(key - 2);
        if (wPerDepth == 0) {
            return (float) -nearness;
        }
        return nearness > 0 ? (float) ((1 / nearness - wAtEye) / wPerDepth) : Float.POSITIVE_INFINITY;
    }
}
