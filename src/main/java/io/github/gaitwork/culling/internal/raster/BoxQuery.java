package io.github.gaitwork.culling.internal.raster;

import static io.github.gaitwork.culling.internal.raster.ScreenTransform.FAR;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.NEAR;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.Q;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.W;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.X;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.Y;

/**
 * Tests boxes, each given as its centre and half-sizes, against the tiles. A box counts as its rectangle on the screen,
 * at the depth of its nearest corner. This keeps no state, so threads can share it.
 */
final class BoxQuery {
    private final ScreenTransform transform;
    private final Tiles tiles;

    BoxQuery(ScreenTransform transform, Tiles tiles) {
        this.transform = transform;
        this.tiles = tiles;
    }

    /** For an object: whether it is on the screen, beyond the near plane, and hidden with a pixel to spare. */
    boolean hides(double x, double y, double z, double halfX, double halfY, double halfZ) {
        return isPositive(NEAR, x, y, z, halfX, halfY, halfZ)
                && isPositive(W, x, y, z, halfX, halfY, halfZ)
                && isCovered(x, y, z, halfX, halfY, halfZ, true);
    }

    /** For a box of occluders: whether anything in it could change a pixel. */
    boolean mayShow(double x, double y, double z, double halfX, double halfY, double halfZ) {
        if (transform.at(NEAR, x, y, z) < -transform.spread(NEAR, halfX, halfY, halfZ)
                || transform.at(FAR, x, y, z) < -transform.spread(FAR, halfX, halfY, halfZ)) {
            return false;
        }
        if (isPositive(W, x, y, z, halfX, halfY, halfZ)) {
            return !isCovered(x, y, z, halfX, halfY, halfZ, false);
        }
        return reaches(X, -1, 1, x, y, z, halfX, halfY, halfZ)
                && reaches(X, tiles.width, -1, x, y, z, halfX, halfY, halfZ)
                && reaches(Y, -1, 1, x, y, z, halfX, halfY, halfZ)
                && reaches(Y, tiles.height, -1, x, y, z, halfX, halfY, halfZ);
    }

    private boolean isPositive(int row, double x, double y, double z, double halfX, double halfY, double halfZ) {
        return transform.at(row, x, y, z) > transform.spread(row, halfX, halfY, halfZ);
    }

    /** Whether any of the box is on one side of the plane through the eye and a column or row of pixels. */
    private boolean reaches(
            int row, int pixel, int side, double x, double y, double z, double halfX, double halfY, double halfZ) {
        double[] m = transform.rows;
        double spread = Math.abs(m[row] - pixel * m[W]) * halfX
                + Math.abs(m[row + 1] - pixel * m[W + 1]) * halfY
                + Math.abs(m[row + 2] - pixel * m[W + 2]) * halfZ;
        return side * (transform.at(row, x, y, z) - pixel * transform.at(W, x, y, z)) + spread >= 0;
    }

    private boolean isCovered(double x, double y, double z, double halfX, double halfY, double halfZ, boolean object) {
        double left = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.POSITIVE_INFINITY;
        double top = Double.NEGATIVE_INFINITY;
        double nearest = Double.NEGATIVE_INFINITY;
        for (int corner = 0; corner < 8; corner++) {
            double cornerX = (corner & 1) == 0 ? x - halfX : x + halfX;
            double cornerY = (corner & 2) == 0 ? y - halfY : y + halfY;
            double cornerZ = (corner & 4) == 0 ? z - halfZ : z + halfZ;
            double scale = 1 / transform.at(W, cornerX, cornerY, cornerZ);
            double screenX = transform.at(X, cornerX, cornerY, cornerZ) * scale;
            double screenY = transform.at(Y, cornerX, cornerY, cornerZ) * scale;
            left = Math.min(left, screenX);
            right = Math.max(right, screenX);
            bottom = Math.min(bottom, screenY);
            top = Math.max(top, screenY);
            nearest = Math.max(nearest, transform.at(Q, cornerX, cornerY, cornerZ) * scale);
        }
        if (!(right >= -0.5 && left <= tiles.width - 0.5 && top >= -0.5 && bottom <= tiles.height - 0.5)) {
            return !object;
        }
        double margin = object ? 1 : 1e-6;
        int x0 = Math.max((int) Math.ceil(left - margin), 0);
        int y0 = Math.max((int) Math.ceil(bottom - margin), 0);
        int x1 = Math.min((int) Math.floor(right + margin), tiles.width - 1);
        int y1 = Math.min((int) Math.floor(top + margin), tiles.height - 1);
        // One key nearer, since two equal depths that were worked out differently may round apart.
        return x0 > x1 || y0 > y1 || tiles.hides(x0, y0, x1, y1, Tiles.key(nearest) + 1);
    }
}
