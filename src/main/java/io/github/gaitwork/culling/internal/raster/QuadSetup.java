package io.github.gaitwork.culling.internal.raster;

import static io.github.gaitwork.culling.internal.raster.PolygonFiller.GUARD_BAND;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.FAR;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.NEAR;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.Q;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.W;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.X;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.Y;

/** Drops a quad's back faces, and takes the rest to the screen: as one polygon if it can, or else as two triangles. */
final class QuadSetup {
    private final ScreenTransform transform;
    private final PolygonFiller filler;
    private final Clipper clipper;

    QuadSetup(ScreenTransform transform, Tiles tiles) {
        this.transform = transform;
        filler = new PolygonFiller(tiles);
        clipper = new Clipper(filler);
    }

    void draw(float[] quads, int a, boolean twoSided) {
        int b = a + 3;
        int c = a + 6;
        int d = a + 9;
        double[] eye = transform.eye;
        double x = quads[a];
        double y = quads[a + 1];
        double z = quads[a + 2];
        double toEyeX = eye[0] - x * eye[3];
        double toEyeY = eye[1] - y * eye[3];
        double toEyeZ = eye[2] - z * eye[3];
        // The plane through the eye and the diagonal has b on one side and d on the other. Which is which gives the
        // facing.
        double normalX = (quads[c + 1] - y) * toEyeZ - (quads[c + 2] - z) * toEyeY;
        double normalY = (quads[c + 2] - z) * toEyeX - (quads[c] - x) * toEyeZ;
        double normalZ = (quads[c] - x) * toEyeY - (quads[c + 1] - y) * toEyeX;
        double first = (quads[b] - x) * normalX + (quads[b + 1] - y) * normalY + (quads[b + 2] - z) * normalZ;
        double second = (x - quads[d]) * normalX + (y - quads[d + 1]) * normalY + (z - quads[d + 2]) * normalZ;

        boolean whole = (first > 0 && second > 0) || (twoSided && first < 0 && second < 0);
        if (whole && project(0, quads, a) && project(1, quads, b) && project(2, quads, c) && project(3, quads, d)) {
            filler.fill(4);
            return;
        }
        if (first > 0 || (twoSided && first < 0)) {
            drawTriangle(quads, a, b, c);
        }
        if (second > 0 || (twoSided && second < 0)) {
            drawTriangle(quads, c, d, a);
        }
    }

    private void drawTriangle(float[] points, int a, int b, int c) {
        if (project(0, points, a) && project(1, points, b) && project(2, points, c)) {
            filler.fill(3);
        } else {
            clipper.draw(transform, points, a, b, c);
        }
    }

    /** Hands a corner to the filler, and returns false if it needs clipping. */
    private boolean project(int corner, float[] points, int at) {
        double x = points[at];
        double y = points[at + 1];
        double z = points[at + 2];
        double screenX = transform.at(X, x, y, z);
        double screenY = transform.at(Y, x, y, z);
        double w = transform.at(W, x, y, z);
        filler.setCorner(corner, screenX, screenY, w, transform.at(Q, x, y, z));
        return transform.at(NEAR, x, y, z) >= 0
                && transform.at(FAR, x, y, z) >= 0
                && Math.abs(screenX) + Math.abs(screenY) < GUARD_BAND * w;
    }
}
