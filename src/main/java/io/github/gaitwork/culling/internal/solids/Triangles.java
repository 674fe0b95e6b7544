package io.github.gaitwork.culling.internal.solids;

import java.util.Arrays;

/** A growing list of indexed triangles, which is what each builder makes. */
public final class Triangles {
    private float[] positions = new float[3 * 64];
    private int[] indices = new int[3 * 32];
    private int vertexCount;
    private int indexCount;

    Triangles() {}

    /** The x, y and z of each vertex. */
    public float[] positions() {
        return Arrays.copyOf(positions, 3 * vertexCount);
    }

    /** Three vertex numbers for each triangle, which is counter-clockwise from its front. */
    public int[] indices() {
        return Arrays.copyOf(indices, indexCount);
    }

    /** Returns the new vertex's number. They count up from 0. */
    int addVertex(float x, float y, float z) {
        if (3 * vertexCount == positions.length) {
            positions = Arrays.copyOf(positions, 2 * positions.length);
        }
        positions[3 * vertexCount] = x;
        positions[3 * vertexCount + 1] = y;
        positions[3 * vertexCount + 2] = z;
        return vertexCount++;
    }

    void addTriangle(int a, int b, int c) {
        if (indexCount == indices.length) {
            indices = Arrays.copyOf(indices, 2 * indices.length);
        }
        indices[indexCount++] = a;
        indices[indexCount++] = b;
        indices[indexCount++] = c;
    }

    /**
     * Adds one face of a box, facing outwards.
     *
     * @param box three mins and then three maxes
     * @param side the place in {@code box} of the bound that the face lies on
     */
    void addFace(float[] box, int side) {
        // Bits 0, 1 and 2 of a corner's number say whether it takes the max in x, y and z.
        int start = side < 3 ? 0 : 1 << (side - 3);
        int u = 1 << ((side + 1) % 3);
        int v = 1 << ((side + 2) % 3);
        int a = addCorner(box, start);
        int b = addCorner(box, start | (side < 3 ? v : u));
        int c = addCorner(box, start | u | v);
        int d = addCorner(box, start | (side < 3 ? u : v));
        addTriangle(a, b, c);
        addTriangle(c, d, a);
    }

    private int addCorner(float[] box, int corner) {
        return addVertex(
                box[(corner & 1) == 0 ? 0 : 3], box[(corner & 2) == 0 ? 1 : 4], box[(corner & 4) == 0 ? 2 : 5]);
    }
}
