package io.github.gaitwork.culling.internal.shadow;

import io.github.gaitwork.culling.internal.Vec3d;
import io.github.gaitwork.culling.internal.index.Planes;

/** An orthographic shadow map that the engine has fitted. Its texels may be oblong or sheared. Immutable. */
public final class SunMap {
    /** Four sides and the far plane. */
    private static final int PLANES = 5;

    private final float[] columns;
    private final int farDepth;
    private final int outwards;

    /** The line that the map's x and y do not change along, which is the true sun whatever its depth row does. */
    private final Vec3d light;

    /** In world units, from a texel's corner to the opposite one. */
    private final double texelDiagonal;

    /** Keeps the 16 finite floats, whose bottom row must be (0, 0, 0, 1), and never writes to them. */
    public SunMap(float[] columns, int nearDepth, int farDepth, int mapSize) {
        this.columns = columns;
        this.farDepth = farDepth;
        outwards = Integer.signum(farDepth - nearDepth);
        Vec3d x = row(0);
        Vec3d y = row(1);
        Vec3d depth = row(2);
        Vec3d normal = x.cross(y);
        double determinant = normal.dot(depth);
        light = normal.times(Math.signum(outwards * determinant) / normal.length());
        // A texel's sides in the world are columns of the inverse. They lie at one depth, which may slope.
        Vec3d across = y.cross(depth);
        Vec3d up = depth.cross(x);
        double longer = across.dot(across) + up.dot(up) + 2 * Math.abs(across.dot(up));
        texelDiagonal = Math.sqrt(longer) / Math.abs(determinant) * 2 / mapSize;
    }

    /** False if the matrix flattens the world. Nothing else may then be asked. */
    public boolean hasVolume() {
        return light.length() > 0;
    }

    public boolean depthGrowsAlong(Vec3d sunlight) {
        return light.dot(sunlight) > 0;
    }

    /** The map's column from the sun to its far plane. */
    public Planes casters() {
        float[] packed = new float[PLANES * Planes.STRIDE];
        for (int plane = 0; plane < PLANES; plane++) {
            Planes.pack(get(plane, 0), get(plane, 1), get(plane, 2), get(plane, 3), packed, plane * Planes.STRIDE);
        }
        return new Planes(packed);
    }

    Vec3d light() {
        return light;
    }

    /** In world units: how far from a point its shadow may be looked up. */
    double margin(float filterTexels) {
        return filterTexels * texelDiagonal;
    }

    /** Planes 0 to 3 are the sides, and 4 is the far plane. Columns 0 to 2 are the inward normal, and 3 is the offset. */
    double get(int plane, int column) {
        double w = column == 3 ? 1 : 0;
        double value = columns[4 * column + plane / 2];
        return plane == 4 ? outwards * (farDepth * w - value) : w + (plane % 2 == 0 ? value : -value);
    }

    private Vec3d row(int row) {
        return new Vec3d(columns[row], columns[4 + row], columns[8 + row]);
    }
}
