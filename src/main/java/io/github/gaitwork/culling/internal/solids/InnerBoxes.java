package io.github.gaitwork.culling.internal.solids;

import io.github.gaitwork.culling.internal.Floats;
import org.jspecify.annotations.Nullable;

/**
 * Fits a few boxes within a closed mesh. A cell of the {@link Grid} is solid if no triangle enters it and the mesh winds
 * about it, so a ray from outside the bounds meets the front of a triangle before it reaches a solid cell.
 */
public final class InnerBoxes {
    public static final int MAX_FACES = 6 * BoxCover.MAX_BOXES;

    private InnerBoxes() {}

    /**
     * Returns four corners for each face of the boxes, or null if the mesh is open, inside out, or too thin for boxes to
     * stand in for it.
     *
     * @param stride the floats in each vertex, of which the first three are its position
     * @param bounds the three mins and then the three maxes of the triangles
     */
    public static float @Nullable [] of(float[] positions, int stride, int[] indices, float[] bounds) {
        if (!hasVolume(bounds)) {
            return null;
        }
        Grid grid = new Grid(bounds);
        if (!EdgeBalance.isClosed(grid, positions, stride, indices)) {
            return null;
        }
        double[] triangle = new double[9];
        SurfaceCells surface = new SurfaceCells();
        WindingNumbers windings = new WindingNumbers();
        for (int first = 0; first < indices.length; first += 3) {
            grid.snap(positions, stride, indices, first, triangle);
            surface.add(triangle);
            windings.add(triangle);
        }
        long[] solid = windings.positiveRows();
        long[] whole = new long[Grid.ROWS];
        for (int row = 0; row < Grid.ROWS; row++) {
            whole[row] = solid[row] | surface.rows()[row];
            solid[row] &= ~surface.rows()[row];
        }
        BoxCover cover = new BoxCover(solid);
        // Boxes that fill no more than half of the mesh's outline would lose too much of what it hides.
        return 2 * silhouette(cover.coveredRows()) > silhouette(whole) ? faces(cover, grid) : null;
    }

    /** The area that some cells cover when they are seen along x, along y and along z, all added up. */
    private static int silhouette(long[] rows) {
        int area = 0;
        for (int i = 0; i < Grid.SIZE; i++) {
            long alongY = 0;
            long alongZ = 0;
            for (int j = 0; j < Grid.SIZE; j++) {
                area += rows[Grid.row(i, j)] == 0 ? 0 : 1;
                alongY |= rows[Grid.row(j, i)];
                alongZ |= rows[Grid.row(i, j)];
            }
            area += Long.bitCount(alongY) + Long.bitCount(alongZ);
        }
        return area;
    }

    private static float[] faces(BoxCover cover, Grid grid) {
        Rectangles faces = new Rectangles();
        float[] box = new float[6];
        for (int[] cells : cover.boxes()) {
            for (int axis = 0; axis < 3; axis++) {
                box[axis] = Floats.roundUp(grid.plane(axis, cells[axis]));
                box[3 + axis] = Floats.roundDown(grid.plane(axis, cells[3 + axis]));
            }
            // Far from the origin, a thin box may have no float within it.
            if (hasVolume(box)) {
                for (int side = 0; side < 6; side++) {
                    faces.add(box, side);
                }
            }
        }
        return faces.corners();
    }

    private static boolean hasVolume(float[] box) {
        return box[0] < box[3] && box[1] < box[4] && box[2] < box[5];
    }
}
