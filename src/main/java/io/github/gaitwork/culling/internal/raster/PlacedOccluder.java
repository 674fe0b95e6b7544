package io.github.gaitwork.culling.internal.raster;

import org.jspecify.annotations.Nullable;

/** A mesh at a place in the world. */
public final class PlacedOccluder {
    /** A moving occluder's box grows on each side by this share of its size, so that most moves leave the tree alone. */
    private static final double FAT_MARGIN = 0.1;

    /** The share of a coordinate that one rounding to float can change it by, with room to spare. */
    private static final double ONE_ROUNDING = 1.2e-7;

    final int id;
    final Mesh mesh;
    final boolean twoSided;
    /** Whether it lies within a larger object, and is not itself what the game draws. */
    final boolean standsIn;
    /** The top three rows of the model matrix, row by row. */
    final double[] model = new double[12];

    /** Null unless it is a height map. */
    final @Nullable TerrainTile tile;

    /** In its own space, starting with three mins and three maxes. A height map's also hold the ground above the mesh. */
    private final float[] bounds;

    final Node leaf = new Node(this);
    /** The branch that it brings to the tree, and takes away again, so that moving allocates nothing. */
    Node spare = new Node(null);

    boolean inTree;

    /**
     * In world units: how far shifts of the origin may have parted it from a box that was given in floats with it. A move
     * keeps this, since the boxes that lie on its surface may not have moved.
     */
    double shiftError;

    /**
     * It is nowhere until {@link OccluderTree#place} is called.
     *
     * @param heightMap the samples that the mesh lies under, or null if it is not a height map
     */
    public PlacedOccluder(int id, Mesh mesh, boolean twoSided, boolean standsIn, @Nullable HeightMap heightMap) {
        this.id = id;
        this.mesh = mesh;
        this.twoSided = twoSided;
        this.standsIn = standsIn;
        tile = heightMap == null ? null : new TerrainTile(id, heightMap);
        bounds = heightMap == null ? mesh.boxes : heightMap.bounds;
    }

    boolean isHeightMap() {
        return tile != null;
    }

    /**
     * For an occluder that is placed after shifts of the origin, in a box that may be from before them. It takes as its
     * error as much as it sticks out of that box, where rounding can explain that.
     *
     * @param box three mins, and then three maxes
     * @param travelled how far the origin has been shifted in all
     */
    public void allowForOlderBox(float[] box, double travelled) {
        for (int bound = 0; bound < box.length; bound++) {
            int row = 4 * (bound % 3);
            double beyond = halfSize(row) + (bound < 3 ? box[bound] - centre(row) : centre(row) - box[bound]);
            if (beyond <= Rasteriser.TIE_MARGIN * travelled) {
                shiftError = Math.max(shiftError, beyond);
            }
        }
    }

    /** Copies a column-major matrix, and returns whether there is anything to draw under it. */
    boolean setModel(float[] columns, int offset) {
        double zeroIfFinite = 0;
        for (int column = 0; column < 4; column++) {
            int at = offset + 4 * column;
            model[column] = columns[at];
            model[4 + column] = columns[at + 1];
            model[8 + column] = columns[at + 2];
            zeroIfFinite += 0 * (model[column] + model[4 + column] + model[8 + column] + columns[at + 3]);
        }
        return zeroIfFinite == 0 && mesh.polygons.size() > 0;
    }

    /** Returns false if the leaf still holds the mesh. Otherwise it gives the leaf a new box, a fat one if it moves. */
    boolean refit() {
        double x = centre(0);
        double y = centre(4);
        double z = centre(8);
        double halfX = halfSize(0);
        double halfY = halfSize(4);
        double halfZ = halfSize(8);
        if (inTree
                && x - halfX >= leaf.minX
                && x + halfX <= leaf.maxX
                && y - halfY >= leaf.minY
                && y + halfY <= leaf.maxY
                && z - halfZ >= leaf.minZ
                && z + halfZ <= leaf.maxZ) {
            return false;
        }
        double margin = inTree ? FAT_MARGIN * 2 * (halfX + halfY + halfZ) : 0;
        leaf.minX = x - halfX - margin;
        leaf.minY = y - halfY - margin;
        leaf.minZ = z - halfZ - margin;
        leaf.maxX = x + halfX + margin;
        leaf.maxY = y + halfY + margin;
        leaf.maxZ = z + halfZ + margin;
        return true;
    }

    /** The model moves exactly. A scene's box keeps its rounding from the old place, and gains one at the new. */
    void shiftOrigin(double x, double y, double z) {
        shiftError = Math.max(shiftError, Rasteriser.TIE_MARGIN * largestCoordinate());
        model[3] -= x;
        model[7] -= y;
        model[11] -= z;
        shiftError += ONE_ROUNDING * largestCoordinate();
        if (tile != null) {
            tile.follow(model);
        }
    }

    /** The least dot product of a direction with its own box, which unlike a fat leaf does not depend on past moves. */
    double leastAlong(double x, double y, double z) {
        return x * (centre(0) - Math.copySign(halfSize(0), x))
                + y * (centre(4) - Math.copySign(halfSize(4), y))
                + z * (centre(8) - Math.copySign(halfSize(8), z));
    }

    private double largestCoordinate() {
        double largest = 0;
        for (int row = 0; row < model.length; row += 4) {
            largest = Math.max(largest, Math.abs(centre(row)) + halfSize(row));
        }
        return largest;
    }

    private double centre(int row) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            sum += model[row + axis] * ((double) bounds[3 + axis] + bounds[axis]);
        }
        return sum / 2 + model[row + 3];
    }

    private double halfSize(int row) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            sum += Math.abs(model[row + axis]) * ((double) bounds[3 + axis] - bounds[axis]);
        }
        return sum / 2;
    }
}
