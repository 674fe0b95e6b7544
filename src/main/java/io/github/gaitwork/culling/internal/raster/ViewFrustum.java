package io.github.gaitwork.culling.internal.raster;

import static io.github.gaitwork.culling.internal.raster.ScreenTransform.CLIP;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.FAR;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.NEAR;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.Q;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.W;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.X;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.Y;

/** What a camera sees of the world, as planes that clip polygons. Its depths grow along each ray, in no fixed unit. */
final class ViewFrustum {
    static final int ALL_PLANES = (1 << 7) - 1;
    static final int OUTSIDE = -1;

    private final ScreenTransform world;
    private final Tiles screen;

    /** Four numbers for each of the four sides, the near and far planes, and the clip plane. */
    private final double[] planes = new double[28];

    private final double[] depth = new double[4];

    private final InverseTransform toWorld = new InverseTransform();

    ViewFrustum(ScreenTransform world, Tiles screen) {
        this.world = world;
        this.screen = screen;
    }

    /** Takes the camera that the transform now holds. */
    void update() {
        double[] m = world.rows;
        for (int i = 0; i < 4; i++) {
            planes[i] = m[X + i] + 0.5 * m[W + i];
            planes[4 + i] = (screen.width - 0.5) * m[W + i] - m[X + i];
            planes[8 + i] = m[Y + i] + 0.5 * m[W + i];
            planes[12 + i] = (screen.height - 0.5) * m[W + i] - m[Y + i];
            planes[16 + i] = m[NEAR + i];
            planes[20 + i] = m[FAR + i];
            planes[24 + i] = m[CLIP + i];
            // W is the depth in perspective and Q is constant. In an orthographic view it is the other way round.
            depth[i] = m[W + i] - m[Q + i];
        }
        toWorld.set(world);
    }

    /** Whether a box is wholly behind one of the planes. */
    boolean misses(Node box) {
        return planesCrossing(box, ALL_PLANES) == OUTSIDE;
    }

    /** Those of some planes, with a bit for each, that cross a box, or {@link #OUTSIDE}. A box within it needs no others. */
    int planesCrossing(Node box, int candidates) {
        double x = (box.minX + box.maxX) / 2;
        double y = (box.minY + box.maxY) / 2;
        double z = (box.minZ + box.maxZ) / 2;
        int crossing = 0;
        for (int rest = candidates; rest != 0; rest &= rest - 1) {
            int at = 4 * Integer.numberOfTrailingZeros(rest);
            double distance = planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3];
            double spread = Math.abs(planes[at]) * (box.maxX - x)
                    + Math.abs(planes[at + 1]) * (box.maxY - y)
                    + Math.abs(planes[at + 2]) * (box.maxZ - z);
            if (distance < -spread) {
                return OUTSIDE;
            }
            crossing |= distance < spread ? Integer.lowestOneBit(rest) : 0;
        }
        return crossing;
    }

    double farthestDepth(PlacedOccluder occluder) {
        return depth[3] - occluder.leastAlong(-depth[0], -depth[1], -depth[2]);
    }

    /** Clips a polygon to the frustum, and returns the least depth of what is left, or infinity. */
    double nearestDepth(ConvexPolygon polygon) {
        for (int at = 0; at < planes.length; at += 4) {
            polygon.clip(planes, at);
        }
        return polygon.least(depth[0], depth[1], depth[2], depth[3]);
    }

    /**
     * Finds the part of a plane from which rays start. It is the rectangle that fills the screen, less what the other of
     * the two planes clips. Returns false if the plane is so oblique that it has no finite rectangle.
     *
     * @param plane {@link ScreenTransform#NEAR}, or {@link ScreenTransform#CLIP} if the eye is behind it
     */
    boolean findRectangle(int plane, ConvexPolygon out) {
        out.clear();
        for (int corner = 0; corner < 4; corner++) {
            double x = (corner == 1 || corner == 2 ? screen.width : 0) - 0.5;
            double y = (corner >= 2 ? screen.height : 0) - 0.5;
            double nearness = -(x * slope(plane, X) + y * slope(plane, Y) + slope(plane, W)) / slope(plane, Q);
            double w = toWorld.unproject(3, x, y, nearness);
            if (!(w > 0 && Double.isFinite(w))) {
                return false;
            }
            out.add(
                    toWorld.unproject(0, x, y, nearness) / w,
                    toWorld.unproject(1, x, y, nearness) / w,
                    toWorld.unproject(2, x, y, nearness) / w,
                    1);
        }
        out.clip(world.rows, plane == NEAR ? CLIP : NEAR);
        return true;
    }

    private double slope(int plane, int row) {
        double[] m = world.rows;
        return toWorld.slope(row, m[plane], m[plane + 1], m[plane + 2], m[plane + 3]);
    }
}
