package io.github.gaitwork.culling.internal.solids;

import java.util.Arrays;

/** A growing list of faces of boxes. */
final class Rectangles {
    private float[] corners = new float[12 * 32];
    private int length;

    /** The x, y and z of four corners for each rectangle, counter-clockwise from its front. */
    float[] corners() {
        return Arrays.copyOf(corners, length);
    }

    /**
     * Adds one face of a box, facing outwards.
     *
     * @param box three mins and then three maxes
     * @param side the place in {@code box} of the bound that the face lies on
     */
    void add(float[] box, int side) {
        if (length == corners.length) {
            corners = Arrays.copyOf(corners, 2 * length);
        }
        // Bits 0, 1 and 2 of a corner's number say whether it takes the max in x, y and z.
        boolean atMin = side < 3;
        int start = atMin ? 0 : 1 << (side - 3);
        int u = 1 << ((side + 1) % 3);
        int v = 1 << ((side + 2) % 3);
        addCorner(box, start);
        addCorner(box, start | (atMin ? v : u));
        addCorner(box, start | u | v);
        addCorner(box, start | (atMin ? u : v));
    }

    private void addCorner(float[] box, int corner) {
        for (int axis = 0; axis < 3; axis++) {
            corners[length++] = box[axis + 3 * (corner >> axis & 1)];
        }
    }
}
