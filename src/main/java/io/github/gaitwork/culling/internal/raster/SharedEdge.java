package io.github.gaitwork.culling.internal.raster;

/** Finds the stretch of a tile's side that lies on a side of another tile, with the two tiles back to back. */
final class SharedEdge {
    /** In cells along the tile's side. The stretch is longer at each end by the tolerance, so that a row has no gaps. */
    private double from;

    private double to;

    /** By axis of the other tile's space, four numbers: per cell along, per cell out, per unit of height, and a constant. */
    private final double[] toOther = new double[12];

    double from() {
        return from;
    }

    double to() {
        return to;
    }

    /**
     * Returns whether there is such a stretch, with each of the tile's samples on the other's edge. The other may have
     * samples in between, so ask both ways round.
     */
    boolean find(TerrainTile tile, Side side, TerrainTile other, Side otherSide) {
        double tolerance = Math.max(tile.tolerance(), other.tolerance());
        setTransform(tile, side, other);
        if (toOther[4 * otherSide.across + 1] * otherSide.outwards >= 0) {
            return false;
        }
        // The two share their up, so a height moves a point neither along the other's side nor across it.
        double height = tile.map.edgeHeight(side, 0);
        double start = inOther(otherSide.along, 0, height);
        double perCell = toOther[4 * otherSide.along];
        double first = -start / perCell;
        double last = (other.map.cells(otherSide.along) - start) / perCell;
        from = Math.max(Math.min(first, last), 0);
        to = Math.min(Math.max(first, last), tile.map.cells(side.along));
        double slack = tolerance / tile.scale(side.along);
        if (!(to - from > 2 * slack)) {
            return false;
        }
        for (int sample = (int) from; sample < to + 1; sample++) {
            double along = Math.max(from, Math.min(sample, to));
            if (!isOnEdge(along, tile.map.edgeHeight(side, along), other, otherSide, tolerance)) {
                return false;
            }
        }
        from -= slack;
        to += slack;
        return true;
    }

    private boolean isOnEdge(double along, double height, TerrainTile other, Side side, double tolerance) {
        double offset = inOther(side.across, along, height) - other.map.position(side);
        if (Math.abs(offset) * other.scale(side.across) > tolerance) {
            return false;
        }
        double at = inOther(side.along, along, height);
        double y = inOther(1, along, height);
        double edge = other.map.edgeHeight(side, at);
        double excess = (Math.abs(y - edge) - TerrainTile.ROUNDING * Math.abs(y)) * other.scale(1) - tolerance;
        if (excess <= 0) {
            return true;
        }
        // On a steep edge, a slip along it shows as a larger difference in height.
        double slack = tolerance / other.scale(side.along);
        double before = other.map.edgeHeight(side, at - slack) - edge;
        double after = other.map.edgeHeight(side, at + slack) - edge;
        return excess <= Math.max(Math.abs(before), Math.abs(after)) * other.scale(1);
    }

    private void setTransform(TerrainTile tile, Side side, TerrainTile other) {
        double x = tile.world(0, side, 0, 0, 0);
        double y = tile.world(1, side, 0, 0, 0);
        double z = tile.world(2, side, 0, 0, 0);
        for (int axis = 0; axis < 3; axis++) {
            toOther[4 * axis] = direction(tile, side.along, other, axis);
            toOther[4 * axis + 1] = direction(tile, side.across, other, axis) * side.outwards;
            toOther[4 * axis + 2] = direction(tile, 1, other, axis);
            toOther[4 * axis + 3] = other.local(axis, x, y, z, 1);
        }
    }

    /** How far one unit along an axis of the tile goes along an axis of the other. */
    private static double direction(TerrainTile tile, int axis, TerrainTile other, int otherAxis) {
        return other.local(otherAxis, tile.toWorld[axis], tile.toWorld[4 + axis], tile.toWorld[8 + axis], 0);
    }

    private double inOther(int axis, double along, double height) {
        return toOther[4 * axis] * along + toOther[4 * axis + 2] * height + toOther[4 * axis + 3];
    }
}
