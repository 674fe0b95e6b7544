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
import io.github.gaitwork.culling.internal.raster.Rasteriser;
import io.github.gaitwork.culling.internal.raster.ScreenTransform;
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
    /** Three of the camera's, up to five of a region's, and up to ten of a volume's. */
    private static final int MAX_PLANES = 18;

    /** With no occluders, only the tiles' size matters, and this many pixels a side make that small for any camera. */
    private static final int OPEN_SCREEN = 2048;

    /** A bound that changes by less than this share across the screen is constant, but for rounding. */
    private static final double FLAT = 1e-9;

    /** A plane through the eye cuts only the screen. With this share as its slope in depth, it is a very steep bound. */
    private static final double LEAST_SLOPE = 1e-100;

    private final ScreenTransform screen = new ScreenTransform();
    private final double[] toWorld = new double[16];
    private final DepthPyramid occluders = new DepthPyramid();

    /** Three numbers a bound: its change for each pixel in x and in y, and its value at the origin. */
    private final double[] lower = new double[3 * MAX_PLANES];

    private final double[] upper = new double[3 * MAX_PLANES];
    private final Layer camera = new Layer();
    private final Layer region = new Layer();
    private final Layer volume = new Layer();
    private int width;
    private int height;

    // The visible point that was last found. The next volume is often a neighbour, and holds it too.
    private double foundX;
    private double foundY;
    private double foundNearness;

    /** The bounds so far: how much of each array they fill, and the range that the constant ones leave. */
    private static final class Layer {
        private int lowerEnd;
        private int upperEnd;
        private double least;
        private double most;

        private void set(Layer other) {
            lowerEnd = other.lowerEnd;
            upperEnd = other.upperEnd;
            least = other.least;
            most = other.most;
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
        screen.invert(toWorld);
        occluders.build(buffer, width, height);
        foundNearness = Double.NaN;
        volume.lowerEnd = 0;
        volume.upperEnd = 0;
        volume.least = view.projection().isPerspective() ? 0 : -Double.MAX_VALUE;
        volume.most = Double.MAX_VALUE;
        addRow(NEAR);
        addRow(FAR);
        addRow(CLIP);
        camera.set(volume);
    }

    /** The planes that are added from here to {@link #endRegion} bound every later volume. */
    void beginRegion() {
        volume.set(camera);
    }

    void endRegion() {
        region.set(volume);
    }

    /** Starts from the whole region. */
    void beginVolume() {
        volume.set(region);
    }

    /** Keeps the side where {@code normal . p + offset >= 0}. A plane that is zero or not finite keeps everything. */
    void addPlane(double x, double y, double z, double offset) {
        double perX = onScreen(X, x, y, z, offset);
        double perY = onScreen(Y, x, y, z, offset);
        double atOrigin = onScreen(W, x, y, z, offset);
        double perNearness = onScreen(Q, x, y, z, offset);
        double across = Math.abs(perX) * width + Math.abs(perY) * height;
        double slope = Math.max(Math.abs(perNearness), LEAST_SLOPE * (across + Math.abs(atOrigin)));
        if (!(slope > 0 && slope < Double.POSITIVE_INFINITY)) {
            return;
        }
        boolean isLower = perNearness >= 0;
        double scale = (isLower ? -1 : 1) / slope;
        if (across <= FLAT * Math.abs(atOrigin)) {
            if (isLower) {
                volume.least = Math.max(volume.least, scale * (atOrigin + across));
            } else {
                volume.most = Math.min(volume.most, scale * (atOrigin + across));
            }
        } else if (isLower) {
            volume.lowerEnd = append(lower, volume.lowerEnd, scale * perX, scale * perY, scale * atOrigin);
        } else {
            volume.upperEnd = append(upper, volume.upperEnd, scale * perX, scale * perY, scale * atOrigin);
        }
    }

    /** False only if no point of the volume is visible. */
    boolean meetsVolume() {
        return holds(volume, foundX, foundY, foundNearness) || meetsVolume(occluders.top(), 0, 0);
    }

    /** Whether a world point is in the region, and visible as far as the tiles can tell. */
    boolean shows(double x, double y, double z) {
        double perW = 1 / screen.at(W, x, y, z);
        double pixelX = screen.at(X, x, y, z) * perW;
        double pixelY = screen.at(Y, x, y, z) * perW;
        double nearness = screen.at(Q, x, y, z) * perW;
        return perW > 0
                && pixelX >= 0
                && pixelY >= 0
                && pixelX <= width - 1
                && pixelY <= height - 1
                && nearness >= farthestAt(pixelX, pixelY)
                && holds(region, pixelX, pixelY, nearness);
    }

    /** Writes the world's x, y and z of the point that was last found, or NaN if it is not in the region. */
    void copyFoundPoint(double[] point) {
        double perW = holds(region, foundX, foundY, foundNearness) ? 1 / foundInWorld(3) : Double.NaN;
        for (int axis = 0; axis < 3; axis++) {
            point[axis] = foundInWorld(axis) * perW;
        }
    }

    private boolean meetsVolume(int level, int column, int row) {
        // An occluder's outline may lie anywhere between two pixels' centres, so a square reaches to its neighbours'.
        int shift = TILE_SHIFT + level;
        double left = column == 0 ? -0.5 : (column << shift) - 1;
        double bottom = row == 0 ? -0.5 : (row << shift) - 1;
        double halfX = (smaller((column + 1) << shift, width - 0.5) - left) / 2;
        double halfY = (smaller((row + 1) << shift, height - 0.5) - bottom) / 2;
        double x = left + halfX;
        double y = bottom + halfY;

        // One range holds whatever is visible anywhere in the square, and the other is exact along its middle.
        double least = larger(volume.least, occluders.farthest(level, column, row));
        double most = volume.most;
        double middleLeast = least;
        double middleMost = most;
        for (int at = 0; at < volume.lowerEnd && least <= most; at += 3) {
            double bound = lower[at] * x + lower[at + 1] * y + lower[at + 2];
            least = Math.max(least, bound - (Math.abs(lower[at]) * halfX + Math.abs(lower[at + 1]) * halfY));
            middleLeast = Math.max(middleLeast, bound);
        }
        for (int at = 0; at < volume.upperEnd && least <= most; at += 3) {
            double bound = upper[at] * x + upper[at + 1] * y + upper[at + 2];
            most = Math.min(most, bound + (Math.abs(upper[at]) * halfX + Math.abs(upper[at + 1]) * halfY));
            middleMost = Math.min(middleMost, bound);
        }
        if (least > most) {
            return false;
        }
        if ((middleLeast <= middleMost && findAlong(x, y, middleLeast, middleMost)) || level == 0) {
            return true;
        }
        for (int quarter = 0; quarter < 4; quarter++) {
            int subColumn = 2 * column + (quarter & 1);
            int subRow = 2 * row + (quarter >> 1);
            if (occluders.has(level - 1, subColumn, subRow) && meetsVolume(level - 1, subColumn, subRow)) {
                return true;
            }
        }
        return false;
    }

    /** Whether some of a range of nearness is visible at one place on the screen. If so, it remembers a point there. */
    private boolean findAlong(double x, double y, double least, double most) {
        double farthest = larger(least, farthestAt(x, y));
        if (farthest > most) {
            return false;
        }
        foundX = x;
        foundY = y;
        foundNearness = farthest / 2 + most / 2;
        return true;
    }

    private boolean holds(Layer layer, double x, double y, double nearness) {
        boolean holds = nearness >= layer.least && nearness <= layer.most;
        for (int at = 0; at < layer.lowerEnd && holds; at += 3) {
            holds = nearness >= lower[at] * x + lower[at + 1] * y + lower[at + 2];
        }
        for (int at = 0; at < layer.upperEnd && holds; at += 3) {
            holds = nearness <= upper[at] * x + upper[at + 1] * y + upper[at + 2];
        }
        return holds;
    }

    private double farthestAt(double x, double y) {
        return occluders.farthest(0, (int) x >> TILE_SHIFT, (int) y >> TILE_SHIFT);
    }

    private double foundInWorld(int column) {
        return foundX * toWorld[X + column]
                + foundY * toWorld[Y + column]
                + toWorld[W + column]
                + foundNearness * toWorld[Q + column];
    }

    private void addRow(int row) {
        addPlane(screen.get(row, 0), screen.get(row, 1), screen.get(row, 2), screen.get(row, 3));
    }

    /** How much a plane's value changes with one of the screen's rows. */
    private double onScreen(int row, double x, double y, double z, double offset) {
        return x * toWorld[row] + y * toWorld[row + 1] + z * toWorld[row + 2] + offset * toWorld[row + 3];
    }

    private static int append(double[] bounds, int end, double perX, double perY, double atOrigin) {
        bounds[end] = perX;
        bounds[end + 1] = perY;
        bounds[end + 2] = atOrigin;
        return end + 3;
    }

    private static double smaller(double a, double b) {
        return a < b ? a : b;
    }

    private static double larger(double a, double b) {
        return a > b ? a : b;
    }
}
