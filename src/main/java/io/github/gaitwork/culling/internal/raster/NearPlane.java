package io.github.gaitwork.culling.internal.raster;

import static io.github.gaitwork.culling.internal.raster.ScreenTransform.CLIP;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.NEAR;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.W;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.X;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.Y;

/**
 * The rectangle in which the near plane crosses the frustum. A mesh that it cuts is open to the camera. A clip plane
 * that the eye is behind is a second near plane.
 */
final class NearPlane {
    /** The share of its size that a box grows by, since a GPU's near plane is only as precise as a float. */
    private static final double MARGIN = 1e-3;

    private final ScreenTransform transform;
    private final Tiles tiles;
    /** Three planes that meet in a corner of the rectangle. */
    private final double[] planes = new double[12];
    /** Homogeneous, as {@link ScreenTransform#eye} is. */
    private final double[] corner = new double[4];

    NearPlane(ScreenTransform transform, Tiles tiles) {
        this.transform = transform;
        this.tiles = tiles;
    }

    /** False only if each rectangle is clear of the box, which is three mins and then three maxes. A NaN bound is open. */
    boolean mayTouch(float[] box) {
        return mayTouch(NEAR, box) || (transform.atEye(CLIP) < 0 && mayTouch(CLIP, box));
    }

    private boolean mayTouch(int plane, float[] box) {
        double distance = transform.at(plane, centre(box, 0), centre(box, 1), centre(box, 2));
        if (Math.abs(distance) > transform.spread(plane, halfSize(box, 0), halfSize(box, 1), halfSize(box, 2))) {
            return false;
        }
        int sidesWithAllCorners = -1;
        for (int i = 0; i < 4; i++) {
            findCorner(plane, (i & 1) * tiles.width - 0.5, (i >> 1) * tiles.height - 0.5);
            sidesWithAllCorners &= sidesBeyond(box);
        }
        return sidesWithAllCorners == 0;
    }

    private void findCorner(int plane, double pixelX, double pixelY) {
        double[] m = transform.rows;
        for (int column = 0; column < 4; column++) {
            planes[column] = m[X + column] - pixelX * m[W + column];
            planes[4 + column] = m[Y + column] - pixelY * m[W + column];
            planes[8 + column] = m[plane + column];
        }
        ScreenTransform.meet(planes, 1, corner);
    }

    /** A bit for each side of the box that the corner lies beyond. */
    private int sidesBeyond(float[] box) {
        double x = corner[0] / corner[3];
        double y = corner[1] / corner[3];
        double z = corner[2] / corner[3];
        // An oblique near plane can meet an edge of the frustum behind the eye or never, and then has no rectangle.
        if (!(transform.at(W, x, y, z) > 0 && Double.isFinite(x + y + z))) {
            return 0;
        }
        return sidesBeyond(box, 0, x) | sidesBeyond(box, 1, y) << 2 | sidesBeyond(box, 2, z) << 4;
    }

    private static int sidesBeyond(float[] box, int axis, double coordinate) {
        double offset = coordinate - centre(box, axis);
        return offset < -halfSize(box, axis) ? 1 : offset > halfSize(box, axis) ? 2 : 0;
    }

    private static double centre(float[] box, int axis) {
        return ((double) box[axis] + box[3 + axis]) / 2;
    }

    private static double halfSize(float[] box, int axis) {
        return ((double) box[3 + axis] - box[axis]) / 2 * (1 + MARGIN);
    }
}
