package io.github.gaitwork.culling.internal.raster;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The occluders that are height maps, in a tree of their own. Each edit links a tile to those that share an edge with it,
 * so that {@link TerrainGuard} only reads.
 */
final class TerrainTree {
    private final OccluderTree tree = new OccluderTree();
    private final SharedEdge ours = new SharedEdge();
    private final SharedEdge theirs = new SharedEdge();

    /** Three mins and then three maxes, which each neighbour on one side of a tile reaches into. */
    private final double[] border = new double[6];

    /** Adds or moves a height map. Under a matrix that is flat, or has NaN or infinity, it stays out of the tree. */
    void place(PlacedOccluder occluder, float[] columnMajor, int offset) {
        TerrainTile tile = tileOf(occluder);
        boolean wasLinked = occluder.inTree;
        tree.placeLeaf(occluder, columnMajor, offset);
        if (wasLinked && occluder.inTree && Arrays.equals(occluder.model, tile.toWorld)) {
            return;
        }
        tile.unlink();
        if (!occluder.inTree || !tile.moveTo(occluder.model)) {
            tree.removeLeaf(occluder);
            return;
        }
        for (int i = 0; i < Side.ALL.size(); i++) {
            findBorder(tile, Side.ALL.get(i));
            linkWithin(Objects.requireNonNull(tree.root()), tile, Side.ALL.get(i));
        }
    }

    /** Does nothing if the height map is not in the tree. */
    void remove(PlacedOccluder occluder) {
        tileOf(occluder).unlink();
        tree.removeLeaf(occluder);
    }

    /** Subtracts a point from every position. All move alike, so the links stay. */
    void shiftOrigin(double x, double y, double z) {
        tree.shiftOrigin(x, y, z);
    }

    @Nullable
    Node root() {
        return tree.root();
    }

    static TerrainTile tileOf(PlacedOccluder occluder) {
        return Objects.requireNonNull(occluder.tile);
    }

    /** The strip starts clear of the edge, or placing each tile of a pile, as at the identity, would visit them all. */
    private void findBorder(TerrainTile tile, Side side) {
        double clear = 2 * tile.tolerance() / tile.scale(side.across);
        double reach = Math.max(tile.scale(0), tile.scale(2)) / 2 / tile.scale(1);
        for (int axis = 0; axis < 3; axis++) {
            border[axis] = Double.POSITIVE_INFINITY;
            border[3 + axis] = Double.NEGATIVE_INFINITY;
            for (int corner = 0; corner < 8; corner++) {
                double coordinate = tile.world(
                        axis,
                        side,
                        (corner & 1) * tile.map.cells(side.along),
                        (corner & 2) == 0 ? clear : 0.5,
                        (corner & 4) == 0 ? tile.map.bounds[1] - reach : tile.map.bounds[4] + reach);
                border[axis] = Math.min(border[axis], coordinate);
                border[3 + axis] = Math.max(border[3 + axis], coordinate);
            }
        }
    }

    private void linkWithin(Node node, TerrainTile tile, Side side) {
        if (node.minX > border[3]
                || node.minY > border[4]
                || node.minZ > border[5]
                || node.maxX < border[0]
                || node.maxY < border[1]
                || node.maxZ < border[2]) {
            return;
        }
        if (node.occluder == null) {
            linkWithin(node.first(), tile, side);
            linkWithin(node.second(), tile, side);
        } else if (node.occluder.tile != tile) {
            link(tile, side, tileOf(node.occluder));
        }
    }

    private void link(TerrainTile tile, Side side, TerrainTile other) {
        if (!tile.hasSameUp(other)) {
            return;
        }
        for (int i = 0; i < Side.ALL.size(); i++) {
            Side otherSide = Side.ALL.get(i);
            if (ours.find(tile, side, other, otherSide) && theirs.find(other, otherSide, tile, side)) {
                tile.seams(side).add(other, ours.from(), ours.to());
                other.seams(otherSide).add(tile, theirs.from(), theirs.to());
                return;
            }
        }
    }
}
