package io.github.gaitwork.culling.internal.solids;

import java.util.Arrays;

/** A growing list of indexed triangles. */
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
}
