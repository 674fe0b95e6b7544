package io.github.gaitwork.culling.internal.index;

/**
 * One plane of a search, with what the loops would otherwise work out from its signs again and again. Its distances are
 * exactly those of {@link Planes#distance}.
 */
final class CullPlane {
    private float negativeX;
    private float negativeY;
    private float negativeZ;
    private float positiveX;
    private float positiveY;
    private float positiveZ;
    private float offset;

    /** The bounds that make the corner which reaches farthest inside. */
    private int boundX;

    private int boundY;
    private int boundZ;

    void set(Planes planes, int plane) {
        float x = planes.get(plane, 0);
        float y = planes.get(plane, 1);
        float z = planes.get(plane, 2);
        offset = planes.get(plane, 3);
        positiveX = (x + Math.abs(x)) / 2;
        positiveY = (y + Math.abs(y)) / 2;
        positiveZ = (z + Math.abs(z)) / 2;
        negativeX = x - positiveX;
        negativeY = y - positiveY;
        negativeZ = z - positiveZ;
        boundX = innerSide(x);
        boundY = innerSide(y) + 1;
        boundZ = innerSide(z) + 2;
    }

    /** A bit for each of the three bounds that the tests of columns read. */
    int bounds() {
        return 1 << boundX | 1 << boundY | 1 << boundZ;
    }

    /**
     * The distance of the corner of a finite box that takes the first three coordinates where the normal is negative,
     * and the last three elsewhere. One product of each pair is 0, which spares a branch on the sign.
     */
    float cornerDistance(float x0, float y0, float z0, float x1, float y1, float z1) {
        return (negativeX * x0 + positiveX * x1)
                + (negativeY * y0 + positiveY * y1)
                + (negativeZ * z0 + positiveZ * z1)
                + offset;
    }

    /** Writes each box's verdict: negative if it is wholly behind, and else 0. */
    void testFirst(float[][] columns, float[] verdicts, int count) {
        float[] xs = columns[boundX];
        float[] ys = columns[boundY];
        float[] zs = columns[boundZ];
        float x = negativeX + positiveX;
        float y = negativeY + positiveY;
        float z = negativeZ + positiveZ;
        float w = offset;
        for (int i = 0; i < count; i++) {
            verdicts[i] = Planes.behind(Planes.distance(x, y, z, w, xs[i], ys[i], zs[i]));
        }
    }

    /** Makes negative the verdict of each box that is wholly behind, and leaves the others. */
    void testNext(float[][] columns, float[] verdicts, int count) {
        float[] xs = columns[boundX];
        float[] ys = columns[boundY];
        float[] zs = columns[boundZ];
        float x = negativeX + positiveX;
        float y = negativeY + positiveY;
        float z = negativeZ + positiveZ;
        float w = offset;
        for (int i = 0; i < count; i++) {
            verdicts[i] += Planes.behind(Planes.distance(x, y, z, w, xs[i], ys[i], zs[i]));
        }
    }

    /** Gives {@link Boxes#MIN} for a negative normal and {@link Boxes#MAX} for any other, without a branch. */
    private static int innerSide(float normal) {
        return ~Float.floatToRawIntBits(normal) >> 31 & Boxes.MAX;
    }
}
