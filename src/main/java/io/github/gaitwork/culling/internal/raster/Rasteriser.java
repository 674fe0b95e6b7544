package io.github.gaitwork.culling.internal.raster;

import io.github.gaitwork.culling.internal.camera.CameraVolume;
import org.jspecify.annotations.Nullable;

/** The front of this package: one camera's tiles, with what draws into them and what reads them. Render it first. */
public final class Rasteriser {
    /** The share of its largest coordinate that a box grows by, which is several roundings of a float. */
    static final double TIE_MARGIN = 1e-6;

    private final ScreenTransform screen = new ScreenTransform();
    private final Tiles tiles = new Tiles();
    private final OccluderWalk walk = new OccluderWalk(screen, tiles);
    private final BoxQuery boxes = new BoxQuery(screen, tiles);

    // W is wAtEye + wPerDepth * depth. In an orthographic view, wPerDepth is 0.
    private double wAtEye;
    private double wPerDepth;

    /**
     * Replaces what the tiles hold. The camera's depth must grow with distance, and the size be at least 1 by 1.
     *
     * @param owners null for occluders that belong to no object
     */
    public void render(OccluderTree occluders, @Nullable Owners owners, CameraVolume camera, int width, int height) {
        screen.setCamera(camera, width, height);
        wAtEye = camera.projection().get(3, 3);
        wPerDepth = Math.abs(camera.projection().get(3, 2));
        tiles.clear(width, height);
        walk.draw(occluders, owners);
        tiles.finish();
    }

    /** Whether a box in the world is hidden. One that is empty, unbounded or has a NaN is not. Only reads. */
    public boolean hides(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        double margin = tieMargin(minX, minY, minZ, maxX, maxY, maxZ) + walk.shiftError();
        return margin < Double.POSITIVE_INFINITY
                && boxes.hides(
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

    /**
     * Writes a key for each tile of 8 by 8 pixels, row by row from the bottom. Whatever is farther than its {@link
     * #nearness} is hidden in that tile, and the keys sort as their nearness does.
     */
    public void copyFarthestKeys(int[] keys) {
        tiles.copyFarthestKeys(keys);
    }

    /** As {@link ScreenTransform} defines it. It is negative infinity for a key that hides nothing. */
    public static double nearness(int key) {
        // Two keys farther: one for the key's own rounding, and one for that of whatever is worked out from it. Taking
        // the greater spares the walk of shadows a branch on whether the tile is empty.
        return Tiles.nearness(Math.max(key, Tiles.key(Double.NEGATIVE_INFINITY) + 2) - 2);
    }

    /** How much a box grows on each side. It is infinite for one that is empty, unbounded or has a NaN. */
    private static double tieMargin(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        if (!(minX <= maxX && minY <= maxY && minZ <= maxZ)) {
            return Double.POSITIVE_INFINITY;
        }
        return TIE_MARGIN * Math.max(Math.max(Math.max(-minX, maxX), Math.max(-minY, maxY)), Math.max(-minZ, maxZ));
    }

    private float depthOf(int key) {
        double nearness = nearness(key);
        if (wPerDepth == 0) {
            return (float) -nearness;
        }
        return nearness > 0 ? (float) ((1 / nearness - wAtEye) / wPerDepth) : Float.POSITIVE_INFINITY;
    }
}
