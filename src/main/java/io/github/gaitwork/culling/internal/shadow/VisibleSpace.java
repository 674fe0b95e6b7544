package io.github.gaitwork.culling.internal.shadow;

import static io.github.gaitwork.culling.internal.raster.ScreenTransform.CLIP;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.FAR;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.NEAR;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.Q;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.W;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.X;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.Y;
import static io.github.gaitwork.culling.internal.shadow.DepthPyramid.TILE_SHIFT;

import io.github.gaitwork.culling.internal.camera.CameraVolume;
import io.github.gaitwork.culling.internal.raster.InverseTransform;
import io.github.gaitwork.culling.internal.raster.Rasteriser;
import io.github.gaitwork.culling.internal.raster.ScreenTransform;
import io.github.gaitwork.culling.internal.shadow.LowerBounds.Mark;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a convex volume meets <em>visible space</em>: the points in a camera's frustum, in the air or not, that
 * no occluder hides. A box's shadow is such a volume, and so is a lamp's face.
 *
 * <p>A point is a place on the screen and a nearness, as {@link ScreenTransform} has them. In those terms every plane,
 * under any kind of camera, is a bound on nearness that changes linearly across the screen, and the occluders are one
 * more bound. The volume is visible wherever the bounds leave a range, so the test walks down a quadtree of the screen
 * and gives up on each square in which they leave none.
 *
 * <p>The planes come in three layers, each of which serves many of the next: the camera's, those of the <em>region</em>
 * that one shadow map serves, and those of one volume.
 *
 * <p>It may say yes of a volume that comes within a tile of visible space. The walk alone decides that. The shortcuts say
 * yes only for a point that the walk would have reached too, so no answer depends on what was asked before.
 */
public final class VisibleSpace {
    /** With no occluders, only the tiles' size matters, and this many pixels a side make that small for any camera. */
    private static final int OPEN_SCREEN = 2048;

    /** A plane through the eye cuts only the screen. With this share as its slope in depth, it is a very steep bound. */
    private static final double LEAST_SLOPE = 1e-100;

    private final ScreenTransform screen = new ScreenTransform();
    private final InverseTransform toWorld = new InverseTransform();
    private final DepthPyramid occluders = new DepthPyramid();

    private final LowerBounds onNearness = new LowerBounds();

    /** An upper bound on nearness is a lower bound on its negative. */
    private final LowerBounds onFarness = new LowerBounds();

    private final Layer camera = new Layer();
    private final Layer region = new Layer();
    private int width;
    private int height;

    // The visible point that was last found. The next volume is often a neighbour, and holds it too.
    private double foundX;
    private double foundY;
    private double foundNearness;

    /** Where a layer of planes ends in both stacks. */
    private final class Layer {
        private final Mark nearness = new Mark();
        private final Mark farness = new Mark();

        private void endHere() {
            onNearness.save(nearness);
            onFarness.save(farness);
        }

        private void dropLaterPlanes() {
            onNearness.restore(nearness);
            onFarness.restore(farness);
        }
    }

    /**
     * Starts a frame.
     *
     * @param buffer rendered for this camera at this size, or null if there are no occluders
     */
    public void look(CameraVolume view, @Nullable Rasteriser buffer, int bufferWidth, int bufferHeight) {
        width = buffer == null ? OPEN_SCREEN : bufferWidth;
        height = buffer == null ? OPEN_SCREEN : bufferHeight;
        screen.setCamera(view, width, height);
        toWorld.set(screen);
        occluders.build(buffer, width, height);
        foundNearness = Double.NaN;
        onNearness.clear(view.projection().isPerspective() ? 0 : -Double.MAX_VALUE);
        onFarness.clear(-Double.MAX_VALUE);
        addRow(NEAR);
        addRow(FAR);
        addRow(CLIP);
        camera.endHere();
    }

    /** The planes that are added from here to {@link #endRegion} bound every later volume. */
    void beginRegion() {
        camera.dropLaterPlanes();
    }

    void endRegion() {
        region.endHere();
    }

    /** Starts from the whole region. */
    void beginVolume() {
        region.dropLaterPlanes();
    }

    /** Keeps the side where {@code normal . p + offset >= 0}. A plane that is zero or not finite keeps everything. */
    void addPlane(double x, double y, double z, double offset) {
        double perX = toWorld.slope(X, x, y, z, offset);
        double perY = toWorld.slope(Y, x, y, z, offset);
        double atOrigin = toWorld.slope(W, x, y, z, offset);
        double perNearness = toWorld.slope(Q, x, y, z, offset);
        double across = Math.abs(perX) * width + Math.abs(perY) * height;
        double slope = Math.max(Math.abs(perNearness), LEAST_SLOPE * (across + Math.abs(atOrigin)));
        if (slope > 0 && slope < Double.POSITIVE_INFINITY) {
            double scale = -1 / slope;
            (perNearness >= 0 ? onNearness : onFarness)
                    .add(scale * perX, scale * perY, scale * atOrigin, -scale * across);
        }
    }

    /** Whether a world point is within the planes so far, and visible as far as the tiles can tell. */
    boolean shows(double x, double y, double z) {
        double perW = 1 / screen.at(W, x, y, z);
        double pixelX = screen.at(X, x, y, z) * perW;
        double pixelY = screen.at(Y, x, y, z) * perW;
        double nearness = screen.at(Q, x, y, z) * perW;
        boolean onScreen = perW > 0 && pixelX >= 0 && pixelY >= 0 && pixelX <= width - 1 && pixelY <= height - 1;
        return onScreen
                && nearness >= farthestAt(pixelX, pixelY)
                && holds(pixelX, pixelY, nearness)
                && remember(pixelX, pixelY, nearness);
    }

    /** False only if no point of the volume is visible. */
    boolean meetsVolume() {
        return holds(foundX, foundY, foundNearness) || meetsVolume(occluders.top(), 0, 0);
    }

    /** Writes the world's x, y and z of the visible point that was last found, or NaN if the planes so far exclude it. */
    void copyFoundPoint(double[] point) {
        double perW = holds(foundX, foundY, foundNearness)
                ? 1 / toWorld.unproject(3, foundX, foundY, foundNearness)
                : Double.NaN;
        for (int axis = 0; axis < 3; axis++) {
            point[axis] = toWorld.unproject(axis, foundX, foundY, foundNearness) * perW;
        }
    }

    private boolean meetsVolume(int level, int column, int row) {
        int open = openQuarters(level, column, row);
        if (showsAlong(middle(level, column), middle(level, row), onNearness.inMiddle(), -onFarness.inMiddle())) {
            return true;
        }
        for (; open != 0; open &= open - 1) {
            int quarter = Integer.numberOfTrailingZeros(open);
            if (level == 1 || meetsVolume(level - 1, 2 * column + (quarter & 1), 2 * row + (quarter >> 1))) {
                return true;
            }
        }
        return false;
    }

    /** A bit for each quarter of a square in which the bounds and the occluders leave a range of nearness. */
    private int openQuarters(int level, int column, int row) {
        double half = 1 << (TILE_SHIFT + level - 2);
        // An occluder's outline may lie anywhere between two pixels' centres, so a square reaches to its neighbours'.
        double reach = half + 0.5;
        onNearness.measure(middle(level, column), middle(level, row), half, reach);
        onFarness.measure(middle(level, column), middle(level, row), half, reach);
        int open = 0;
        for (int quarter = 0; quarter < 4; quarter++) {
            double hiddenUnder = occluders.farthest(level - 1, 2 * column + (quarter & 1), 2 * row + (quarter >> 1));
            double least = Math.max(onNearness.inQuarter(quarter), hiddenUnder);
            open |= isAtMost(least, -onFarness.inQuarter(quarter)) << quarter;
        }
        return open;
    }

    /** In pixels, of a column or a row of squares. */
    private static double middle(int level, int square) {
        return ((2 * square + 1) << (TILE_SHIFT + level - 1)) - 0.5;
    }

    /** Whether some of a range of nearness is visible at one place on the screen. */
    private boolean showsAlong(double x, double y, double least, double most) {
        if (least > most) {
            return false;
        }
        double leastVisible = Math.max(least, farthestAt(x, y));
        return leastVisible <= most && remember(x, y, leastVisible / 2 + most / 2);
    }

    private boolean remember(double x, double y, double nearness) {
        foundX = x;
        foundY = y;
        foundNearness = nearness;
        return true;
    }

    private boolean holds(double x, double y, double nearness) {
        return onNearness.allow(x, y, nearness) && onFarness.allow(x, y, -nearness);
    }

    /** 1 or 0, with no branch, which would be a coin toss. Adding 0 turns a difference of -0 into 0. */
    private static int isAtMost(double a, double b) {
        return (int) (~Double.doubleToRawLongBits(b - a + 0.0) >>> 63);
    }

    private double farthestAt(double x, double y) {
        return occluders.farthest(0, (int) x >> TILE_SHIFT, (int) y >> TILE_SHIFT);
    }

    private void addRow(int row) {
        addPlane(screen.get(row, 0), screen.get(row, 1), screen.get(row, 2), screen.get(row, 3));
    }
}
