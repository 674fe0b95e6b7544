package io.github.gaitwork.culling.internal.raster;

/** Makes a mesh of polygons that need no welding or merging, which are most of the time that {@link Mesh#of} takes. */
public final class Quads {
    // The two triangles of a quad, in the form of Polygons.triangles.
    private static final short FIRST_HALF = 0x210;
    private static final short SECOND_HALF = 0x032;

    private Quads() {}

    /** Takes the x, y and z of four corners for each flat, convex quad, counter-clockwise. The array is not kept. */
    public static Mesh mesh(float[] corners) {
        int count = corners.length / 12;
        int[] starts = new int[count + 1];
        short[] triangles = new short[2 * count];
        for (int quad = 0; quad < count; quad++) {
            starts[quad + 1] = 4 * (quad + 1);
            triangles[2 * quad] = FIRST_HALF;
            triangles[2 * quad + 1] = SECOND_HALF;
        }
        return MeshBuilder.build(new Polygons(corners, starts, triangles));
    }
}
