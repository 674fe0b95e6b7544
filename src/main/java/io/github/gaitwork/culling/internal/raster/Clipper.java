package io.github.gaitwork.culling.internal.raster;

import static io.github.gaitwork.culling.internal.raster.ScreenPolygon.GUARD_BAND;
import static io.github.gaitwork.culling.internal.raster.ScreenPolygon.MAX_CORNERS;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.ROWS;

/** Cuts a triangle to the camera's planes and the guard band, by Sutherland and Hodgman's method, and draws the rest. */
final class Clipper {
    // The places of ScreenTransform's rows within a corner.
    private static final int X = ScreenTransform.X / 4;
    private static final int Y = ScreenTransform.Y / 4;
    private static final int W = ScreenTransform.W / 4;
    private static final int Q = ScreenTransform.Q / 4;
    private static final int NEAR = ScreenTransform.NEAR / 4;
    private static final int FAR = ScreenTransform.FAR / 4;
    private static final int CLIP = ScreenTransform.CLIP / 4;

    /** A cut's error grows with the triangle. Past this many pixels across, it could reach a thousandth of one. */
    private static final double MAX_PIXELS = 1e13;

    private final ScreenPolygon polygon;
    private final PolygonFiller filler;
    private double[] corners = new double[ROWS * MAX_CORNERS];
    private double[] clipped = new double[ROWS * MAX_CORNERS];

    Clipper(ScreenPolygon polygon, PolygonFiller filler) {
        this.polygon = polygon;
        this.filler = filler;
    }

    /** Draws the triangle whose corners start at three places in {@code points}. */
    void draw(ScreenTransform transform, float[] points, int a, int b, int c) {
        load(0, transform, points, a);
        load(ROWS, transform, points, b);
        load(2 * ROWS, transform, points, c);
        double largest = 0;
        for (int at = 0; at < 3 * ROWS; at += ROWS) {
            largest = Math.max(largest, Math.abs(corners[at + X]) + Math.abs(corners[at + Y]));
        }
        int count = 3;
        int planes = transform.clips ? 7 : 6;
        for (int plane = 0; plane < planes && count >= 3; plane++) {
            count = clip(count, plane);
        }
        for (int i = 0; i < count; i++) {
            int at = ROWS * i;
            if (!(largest < MAX_PIXELS * corners[at + W])) {
                return;
            }
            polygon.setCorner(i, corners[at + X], corners[at + Y], corners[at + W], corners[at + Q]);
        }
        if (count >= 3) {
            filler.fill(count);
        }
    }

    private void load(int at, ScreenTransform transform, float[] points, int point) {
        for (int row = 0; row < ROWS; row++) {
            corners[at + row] = transform.at(4 * row, points[point], points[point + 1], points[point + 2]);
        }
    }

    private int clip(int count, int plane) {
        int kept = 0;
        int previous = ROWS * (count - 1);
        double previousDistance = distance(previous, plane);
        for (int at = 0; at < ROWS * count; at += ROWS) {
            double distance = distance(at, plane);
            if (distance >= 0) {
                if (previousDistance < 0) {
                    cut(kept++, at, distance, previous, previousDistance);
                }
                System.arraycopy(corners, at, clipped, ROWS * kept++, ROWS);
            } else if (previousDistance >= 0) {
                cut(kept++, previous, previousDistance, at, distance);
            }
            previous = at;
            previousDistance = distance;
        }
        double[] free = corners;
        corners = clipped;
        clipped = free;
        return kept;
    }

    /** Always works from the inside out, so that both triangles on an edge get the same point. */
    private void cut(int corner, int inside, double insideDistance, int outside, double outsideDistance) {
        double share = insideDistance / (insideDistance - outsideDistance);
        for (int row = 0; row < ROWS; row++) {
            clipped[ROWS * corner + row] =
                    corners[inside + row] + share * (corners[outside + row] - corners[inside + row]);
        }
    }

    private double distance(int at, int plane) {
        return switch (plane) {
            case 0 -> corners[at + NEAR];
            case 1 -> corners[at + FAR];
            case 2 -> GUARD_BAND * corners[at + W] - corners[at + X];
            case 3 -> GUARD_BAND * corners[at + W] + corners[at + X];
            case 4 -> GUARD_BAND * corners[at + W] - corners[at + Y];
            case 5 -> GUARD_BAND * corners[at + W] + corners[at + Y];
            default -> corners[at + CLIP];
        };
    }
}
