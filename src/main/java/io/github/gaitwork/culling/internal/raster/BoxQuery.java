package io.github.gaitwork.culling.internal.raster;

import static io.github.gaitwork.culling.internal.raster.ScreenTransform.CLIP;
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
    /** If a box's least W is under this share of the W of its centre, it may touch the eye's plane within rounding. */
    private static final double EYE_PLANE = 1e-9;

    private final ScreenTransform transform;
    private final Tiles tiles;

    BoxQuery(ScreenTransform transform, Tiles tiles) {
        this.transform = transform;
        this.tiles = tiles;
    }

    /** For an object: whether it is on the screen, beyond the near plane, and covered with a pixel to spare. */
    boolean hides(double x, double y, double z, double halfX, double halfY, double halfZ) {
        return transform.at(NEAR, x, y, z) > transform.spread(NEAR, halfX, halfY, halfZ)
                && isOnScreen(x, y, z, halfX, halfY, halfZ)
                && isCovered(x, y, z, halfX, halfY, halfZ, 1);
    }

    /** For a box of occluders: whether anything in it could change a pixel. */
    boolean mayChangePixels(double x, double y, double z, double halfX, double halfY, double halfZ) {
        return isInFrustum(x, y, z, halfX, halfY, halfZ)
                && !isCovered(x, y, z, halfX, halfY, halfZ, ScreenPolygon.DRIFT);
    }

    private boolean isInFrustum(double x, double y, double z, double halfX, double halfY, double halfZ) {
        return transform.at(NEAR, x, y, z) >= -transform.spread(NEAR, halfX, halfY, halfZ)
                && transform.at(FAR, x, y, z) >= -transform.spread(FAR, halfX, halfY, halfZ)
                && !(transform.clips && transform.at(CLIP, x, y, z) < -transform.spread(CLIP, halfX, halfY, halfZ))
                && isOnScreen(x, y, z, halfX, halfY, halfZ);
    }

    private boolean isOnScreen(double x, double y, double z, double halfX, double halfY, double halfZ) {
        double w = transform.at(W, x, y, z);
        return overlaps(X, tiles.width, transform.at(X, x, y, z), w, halfX, halfY, halfZ)
                && overlaps(Y, tiles.height, transform.at(Y, x, y, z), w, halfX, halfY, halfZ);
    }

    /** Whether a box reaches inside both of the frustum's planes on one axis of the screen. */
    private boolean overlaps(int row, int pixels, double centre, double w, double halfX, double halfY, double halfZ) {
        double belowFirst = -0.5 * w - centre;
        double aboveLast = centre - (pixels - 0.5) * w;
        return (belowFirst <= 0 || belowFirst <= spreadAbout(row, -0.5, halfX, halfY, halfZ))
                && (aboveLast <= 0 || aboveLast <= spreadAbout(row, pixels - 0.5, halfX, halfY, halfZ));
    }

    /** The margin, in pixels, widens the rectangle. A box that reaches the eye's plane has no rectangle. */
    private boolean isCovered(double x, double y, double z, double halfX, double halfY, double halfZ, double margin) {
        double w = transform.at(W, x, y, z);
        double spreadW = transform.spread(W, halfX, halfY, halfZ);
        if (w - spreadW <= EYE_PLANE * w) {
            return false;
        }
        double overLeastW = 1 / (w - spreadW);
        double centreX = transform.at(X, x, y, z);
        double centreY = transform.at(Y, x, y, z);
        double left = extreme(X, -1, centreX, w, overLeastW, halfX, halfY, halfZ);
        double right = extreme(X, 1, centreX, w, overLeastW, halfX, halfY, halfZ);
        double bottom = extreme(Y, -1, centreY, w, overLeastW, halfX, halfY, halfZ);
        double top = extreme(Y, 1, centreY, w, overLeastW, halfX, halfY, halfZ);
        double q = transform.at(Q, x, y, z) + transform.spread(Q, halfX, halfY, halfZ);
        double nearest = q > 0 ? q * overLeastW : q / (w + spreadW);
        int x0 = Math.max((int) Math.ceil(left - margin), 0);
        int y0 = Math.max((int) Math.ceil(bottom - margin), 0);
        int x1 = Math.min((int) Math.floor(right + margin), tiles.width - 1);
        int y1 = Math.min((int) Math.floor(top + margin), tiles.height - 1);
        // One key nearer, since two equal depths that were worked out differently may round apart.
        return x0 > x1 || y0 > y1 || tiles.hides(x0, y0, x1, y1, Tiles.key(nearest) + 1);
    }

    /**
     * A bound on the least or greatest screen coordinate of a box, without projecting all eight corners. It starts from
     * the likeliest corner, and allows for any other that lies beyond it, which is rare.
     */
    private double extreme(
            int row, int side, double centre, double w, double overLeastW, double halfX, double halfY, double halfZ) {
        double pixel = outerCorner(row, side, centre, w, halfX, halfY, halfZ);
        return pixel + (centre - pixel * w + side * spreadAbout(row, pixel, halfX, halfY, halfZ)) * overLeastW;
    }

    /** Projects the corner that lies farthest to one side of the line from the eye to the box's centre. */
    private double outerCorner(int row, int side, double centre, double w, double halfX, double halfY, double halfZ) {
        double[] m = transform.rows;
        double x = side * Math.copySign(halfX, m[row] * w - m[W] * centre);
        double y = side * Math.copySign(halfY, m[row + 1] * w - m[W + 1] * centre);
        double z = side * Math.copySign(halfZ, m[row + 2] * w - m[W + 2] * centre);
        return (centre + m[row] * x + m[row + 1] * y + m[row + 2] * z) / (w + m[W] * x + m[W + 1] * y + m[W + 2] * z);
    }

    /** The spread of a box's distance from the plane through the eye and a column or row of pixels. */
    private double spreadAbout(int row, double pixel, double halfX, double halfY, double halfZ) {
        double[] m = transform.rows;
        return Math.abs(m[row] - pixel * m[W]) * halfX
                + Math.abs(m[row + 1] - pixel * m[W + 1]) * halfY
                + Math.abs(m[row + 2] - pixel * m[W + 2]) * halfZ;
    }
}
