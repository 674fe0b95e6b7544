package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.BoxPredicate;
import java.util.Arrays;

/**
 * Tells which boxes cannot shadow the visible part of one cascade's slice. It is a coarse picture of that part from the
 * sun, in which each cell holds how deep along the light the visible space reaches. A box matters only if it begins
 * before that depth in one of the cells that it covers.
 *
 * <p>The idea is from Bittner and others, "Shadow Caster Culling for Efficient Shadow Mapping", 2011. Here the receivers
 * are {@link Beams} and not surfaces, so that fog and things outside the scene keep their shadows too.
 */
final class ReceiverMask implements BoxPredicate {
    /** Cells along a side. */
    private static final int SIZE = 32;

    /** Depths are whole numbers, since those compare without branches. */
    private static final int DEPTH_STEPS = 1 << 16;

    private static final int NO_RECEIVER = -1;

    /** A beam is drawn as a row of boxes, and this many take it through the whole slice. */
    private static final int PIECES = 8;

    /** The share of its largest coordinate that a box grows by, which is several roundings of a float. */
    private static final double ROUNDING = 1e-6;

    private final MaskAxis across = new MaskAxis(SIZE);
    private final MaskAxis up = new MaskAxis(SIZE);
    private final MaskAxis along = new MaskAxis(DEPTH_STEPS);
    private final int[] depths = new int[SIZE * SIZE];

    /** In world units. */
    private double filterMargin;

    /** Replaces the picture. The beams and the cascade must be those of this camera. */
    void draw(Beams beams, CameraVolume camera, Cascade cascade) {
        LightSpace light = cascade.light();
        filterMargin = cascade.margin();
        double from = cascade.near() - cascade.depthRounding();
        // The slice is cut short where visible space ends, which makes the cells finer.
        double to = Math.max(cascade.near(), Math.min(cascade.far(), beams.deepest())) + cascade.depthRounding();
        across.span(camera, light.right(), from, to);
        up.span(camera, light.up(), from, to);
        along.span(camera, light.forward(), from, to);
        Arrays.fill(depths, NO_RECEIVER);
        for (int row = 0; row < beams.rows(); row++) {
            for (int column = 0; column < beams.columns(); column++) {
                double reach = (beams.depth(column, row) - from) / (to - from);
                if (reach >= 0) {
                    drawBeam(
                            beams.left(column),
                            beams.right(column),
                            beams.bottom(row),
                            beams.top(row),
                            Math.min(reach, 1));
                }
            }
        }
    }

    /** True if the box shadows nothing visible. One that is unbounded or has a NaN is never such a box. */
    @Override
    public boolean test(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        double x = ((double) minX + maxX) / 2;
        double y = ((double) minY + maxY) / 2;
        double z = ((double) minZ + maxZ) / 2;
        double halfX = maxX - x;
        double halfY = maxY - y;
        double halfZ = maxZ - z;
        // This also covers the near corner of a huge box, which its centre and half-sizes lose to rounding.
        double margin = filterMargin + ROUNDING * (Math.abs(x) + Math.abs(y) + Math.abs(z) + halfX + halfY + halfZ);
        if (!Double.isFinite(margin)) {
            return false;
        }
        double column = across.at(x, y, z);
        double columns = across.spread(halfX, halfY, halfZ, margin);
        double row = up.at(x, y, z);
        double rows = up.spread(halfX, halfY, halfZ, margin);
        double depth = along.at(x, y, z) - along.spread(halfX, halfY, halfZ, margin);
        if (across.misses(column, columns) || up.misses(row, rows) || depth > DEPTH_STEPS) {
            return true;
        }
        return !reaches(
                along.step(depth),
                across.step(column - columns),
                across.step(column + columns),
                up.step(row - rows),
                up.step(row + rows));
    }

    /** The reach is the share of the way through the slice at which the beam ends. */
    private void drawBeam(double left, double right, double bottom, double top, double reach) {
        across.selectBeam(left, right, bottom, top);
        up.selectBeam(left, right, bottom, top);
        along.selectBeam(left, right, bottom, top);
        int pieces = Math.max(1, (int) Math.ceil(PIECES * reach));
        double length = reach / pieces;
        for (int piece = 0; piece < pieces; piece++) {
            double from = piece * length;
            double to = from + length;
            deepen(
                    along.lastStep(from, to),
                    across.firstStep(from, to),
                    across.lastStep(from, to),
                    up.firstStep(from, to),
                    up.lastStep(from, to));
        }
    }

    private void deepen(int depth, int left, int right, int bottom, int top) {
        for (int row = bottom; row <= top; row++) {
            for (int cell = row * SIZE + left; cell <= row * SIZE + right; cell++) {
                depths[cell] = Math.max(depths[cell], depth);
            }
        }
    }

    /** Whether visible space reaches a depth in any cell of a rectangle, inclusive. */
    private boolean reaches(int depth, int left, int right, int bottom, int top) {
        for (int row = bottom; row <= top; row++) {
            for (int cell = row * SIZE + left; cell <= row * SIZE + right; cell++) {
                if (depths[cell] >= depth) {
                    return true;
                }
            }
        }
        return false;
    }
}
