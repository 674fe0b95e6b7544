package io.github.gaitwork.culling.internal.raster;

/** A height map at a place in the world, with the seams that join it to its neighbours. */
final class TerrainTile {
    /** The share of a coordinate that a few roundings to float can change it by. */
    static final double ROUNDING = 4e-7;

    /** In cells. A game may work out a small coordinate from large ones, and it then has their rounding. */
    private static final double MIN_TOLERANCE = 1.0 / 2048;

    /** In cells. A wider crack is a gap, however it came about. */
    private static final double MAX_TOLERANCE = 1.0 / 8;

    /** In radians: several roundings of a rotation. */
    private static final double MAX_TILT = 1e-5;

    final int id;
    final HeightMap map;

    /** The top three rows of the model matrix that it was last linked under, row by row. */
    final double[] toWorld = new double[12];

    final double[] toLocal = new double[12];

    /** Around the ground in the world, as its owner's box is. A leaf also holds the coarse surface, and may be fat. */
    final Node box = new Node(null);

    private final Seams[] seams = {new Seams(), new Seams(), new Seams(), new Seams()};
    private final double[] scales = new double[3];
    private double tolerance;

    TerrainTile(int id, HeightMap map) {
        this.id = id;
        this.map = map;
    }

    Seams seams(Side side) {
        return seams[side.index];
    }

    /** The length in the world of one unit along an axis of its own. */
    double scale(int axis) {
        return scales[axis];
    }

    /** In world units: how far rounding may have put it from where the game means it to be. */
    double tolerance() {
        return tolerance;
    }

    /** One coordinate of the unit vector in the world along which its heights grow. */
    double up(int axis) {
        return toWorld[4 * axis + 1] / scales[1];
    }

    boolean hasSameUp(TerrainTile other) {
        return Math.abs(up(0) - other.up(0)) + Math.abs(up(1) - other.up(1)) + Math.abs(up(2) - other.up(2)) < MAX_TILT;
    }

    /** One coordinate, in its own space, of a homogeneous point in the world. */
    double local(int axis, double x, double y, double z, double w) {
        return toLocal[4 * axis] * x
                + toLocal[4 * axis + 1] * y
                + toLocal[4 * axis + 2] * z
                + toLocal[4 * axis + 3] * w;
    }

    /** One coordinate in the world of a point that is some cells along a side and some cells out from it. */
    double world(int axis, Side side, double along, double out, double height) {
        int row = 4 * axis;
        return toWorld[row + side.across] * (map.position(side) + side.outwards * out)
                + toWorld[row + side.along] * along
                + toWorld[row + 1] * height
                + toWorld[row + 3];
    }

    /** Whether a point in the world is straight above or below it. */
    boolean covers(double x, double y, double z) {
        return spans(0, local(0, x, y, z, 1)) && spans(2, local(2, x, y, z, 1));
    }

    /** Whether a finite polygon in the world is empty, or wholly beyond one of its sides. Most tiles need no finer test. */
    boolean isBeside(ConvexPolygon polygon) {
        int beyond = -1;
        for (int i = 0; i < polygon.size(); i++) {
            double x = local(0, polygon.get(i, 0), polygon.get(i, 1), polygon.get(i, 2), 1);
            double z = local(2, polygon.get(i, 0), polygon.get(i, 1), polygon.get(i, 2), 1);
            beyond &= (x < 0 ? 1 : x > map.cells(0) ? 2 : 0) | (z < 0 ? 4 : z > map.cells(2) ? 8 : 0);
        }
        return beyond != 0;
    }

    /** Copies the top three rows of a matrix, and returns false if that is flat, so that nothing is above or below the tile. */
    boolean moveTo(double[] model) {
        tolerance = 0;
        return follow(model);
    }

    /** As {@link #moveTo}, after a shift of the origin. The tile keeps the rounding of its old place. */
    boolean follow(double[] model) {
        System.arraycopy(model, 0, toWorld, 0, toWorld.length);
        box.minX = bound(0, -1);
        box.minY = bound(1, -1);
        box.minZ = bound(2, -1);
        box.maxX = bound(0, 1);
        box.maxY = bound(1, 1);
        box.maxZ = bound(2, 1);
        double[] m = toWorld;
        double largest = 0;
        for (int axis = 0; axis < 3; axis++) {
            scales[axis] = Math.sqrt(m[axis] * m[axis] + m[4 + axis] * m[4 + axis] + m[8 + axis] * m[8 + axis]);
            double reach = Math.abs(m[4 * axis]) * map.cells(0) + Math.abs(m[4 * axis + 2]) * map.cells(2);
            largest = Math.max(largest, Math.abs(m[4 * axis + 3]) + reach);
        }
        double cell = Math.min(scales[0], scales[2]);
        tolerance = Math.max(tolerance, Math.min(MIN_TOLERANCE * cell + ROUNDING * largest, MAX_TOLERANCE * cell));
        return invert();
    }

    /** Takes it out of its neighbours' seams too. */
    void unlink() {
        for (Seams side : seams) {
            for (int seam = 0; seam < side.size(); seam++) {
                for (Seams theirs : side.neighbour(seam).seams) {
                    theirs.remove(this);
                }
            }
            side.clear();
        }
    }

    /** The ground's least coordinate on an axis of the world for a sign of -1, and its greatest for 1. */
    private double bound(int axis, int sign) {
        int row = 4 * axis;
        return toWorld[row] * (sign * toWorld[row] > 0 ? map.cells(0) : 0)
                + toWorld[row + 1] * (sign * toWorld[row + 1] > 0 ? map.bounds[4] : map.lowest)
                + toWorld[row + 2] * (sign * toWorld[row + 2] > 0 ? map.cells(2) : 0)
                + toWorld[row + 3];
    }

    private boolean spans(int axis, double coordinate) {
        double slack = tolerance / scales[axis];
        return coordinate >= -slack && coordinate <= map.cells(axis) + slack;
    }

    private boolean invert() {
        double[] m = toWorld;
        double determinant = m[0] * cofactor(0, 0) + m[1] * cofactor(0, 1) + m[2] * cofactor(0, 2);
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                toLocal[4 * row + column] = cofactor(column, row) / determinant;
            }
            toLocal[4 * row + 3] =
                    -(toLocal[4 * row] * m[3] + toLocal[4 * row + 1] * m[7] + toLocal[4 * row + 2] * m[11]);
        }
        // Rounding leaves a flat matrix with a determinant that is small beside its columns, but not 0.
        return Math.abs(determinant) > ROUNDING * scales[0] * scales[1] * scales[2];
    }

    private double cofactor(int row, int column) {
        int a = 4 * ((row + 1) % 3);
        int b = 4 * ((row + 2) % 3);
        int i = (column + 1) % 3;
        int j = (column + 2) % 3;
        return toWorld[a + i] * toWorld[b + j] - toWorld[a + j] * toWorld[b + i];
    }
}
