package io.github.gaitwork.culling.internal.raster;

import static io.github.gaitwork.culling.internal.raster.ScreenPolygon.GUARD_BAND;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.CLIP;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.FAR;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.NEAR;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.Q;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.W;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.X;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.Y;

/** Drops a polygon's back faces, and takes the rest to the screen: whole if it can, or else triangle by triangle. */
final class PolygonSetup {
    private final ScreenTransform transform;
    private final ScreenPolygon projected = new ScreenPolygon();
    private final PolygonFiller filler;
    private final Clipper clipper;

    PolygonSetup(ScreenTransform transform, Tiles tiles) {
        this.transform = transform;
        filler = new PolygonFiller(projected, tiles);
        clipper = new Clipper(projected, filler);
    }

    /** Call it after the tiles have been cleared, since their size may have changed. */
    void fitTiles() {
        filler.fitTiles();
    }

    void draw(Polygons polygons, int polygon, boolean twoSided) {
        float[] points = polygons.corners;
        int start = 3 * polygons.starts[polygon];
        int corners = polygons.starts[polygon + 1] - polygons.starts[polygon];
        int first = polygons.firstTriangle(polygon);
        int fronts = 0;
        for (int i = 0; i < corners - 2; i++) {
            fronts |= (facing(points, start, polygons.triangles[first + i]) > 0 ? 1 : 0) << i;
        }
        if (fronts == 0 && !twoSided) {
            return;
        }
        int all = (1 << (corners - 2)) - 1;
        if ((fronts == all || fronts == 0) && projectAll(points, start, corners)) {
            filler.fill(corners);
            return;
        }
        for (int i = 0; i < corners - 2; i++) {
            if (twoSided || (fronts >> i & 1) != 0) {
                int triangle = polygons.triangles[first + i];
                drawTriangle(
                        points,
                        start + 3 * (triangle & 15),
                        start + 3 * (triangle >> 4 & 15),
                        start + 3 * (triangle >> 8));
            }
        }
    }

    /** Positive if the eye is in front. */
    private double facing(float[] points, int start, int triangle) {
        int a = start + 3 * (triangle & 15);
        int b = start + 3 * (triangle >> 4 & 15);
        int c = start + 3 * (triangle >> 8);
        double[] eye = transform.eye;
        double x = points[a];
        double y = points[a + 1];
        double z = points[a + 2];
        double ux = points[b] - x;
        double uy = points[b + 1] - y;
        double uz = points[b + 2] - z;
        double vx = points[c] - x;
        double vy = points[c + 1] - y;
        double vz = points[c + 2] - z;
        return (uy * vz - uz * vy) * (eye[0] - x * eye[3])
                + (uz * vx - ux * vz) * (eye[1] - y * eye[3])
                + (ux * vy - uy * vx) * (eye[2] - z * eye[3]);
    }

    private boolean projectAll(float[] points, int start, int corners) {
        for (int i = 0; i < corners; i++) {
            if (!project(i, points, start + 3 * i)) {
                return false;
            }
        }
        return true;
    }

    private void drawTriangle(float[] points, int a, int b, int c) {
        if (project(0, points, a) && project(1, points, b) && project(2, points, c)) {
            filler.fill(3);
        } else {
            clipper.draw(transform, points, a, b, c);
        }
    }

    /** Sets a corner on the screen, and returns false if it needs clipping. */
    private boolean project(int corner, float[] points, int at) {
        double x = points[at];
        double y = points[at + 1];
        double z = points[at + 2];
        double screenX = transform.at(X, x, y, z);
        double screenY = transform.at(Y, x, y, z);
        double w = transform.at(W, x, y, z);
        projected.setCorner(corner, screenX, screenY, w, transform.at(Q, x, y, z));
        return transform.at(NEAR, x, y, z) >= 0
                && transform.at(FAR, x, y, z) >= 0
                && !(transform.clips && transform.at(CLIP, x, y, z) < 0)
                && Math.abs(screenX) + Math.abs(screenY) < GUARD_BAND * w;
    }
}
