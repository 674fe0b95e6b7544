package io.github.gaitwork.culling.internal.raster;

import static io.github.gaitwork.culling.internal.raster.ScreenTransform.CLIP;
import static io.github.gaitwork.culling.internal.raster.ScreenTransform.NEAR;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides which height maps are safe to draw from one camera. A coarse surface lies under the ground, so it is safe for a
 * ray that must cross drawn ground to get there. A ray has just two other ways under a tile:
 *
 * <ul>
 *   <li>It starts there. All height maps then rest, as they do when rays start off the terrain.
 *   <li>It passes under an open edge, which is one that no drawn tile adjoins. The height maps that reach farther than
 *       the nearest such place then rest.
 * </ul>
 *
 * <p>No ray crosses the ground of a tile that is off the screen, so such a tile counts as drawn, and its owner is not
 * asked. Rays may still pass under it, and it is then checked like the rest.
 */
final class TerrainGuard {
    private final ScreenTransform world;
    private final ViewFrustum frustum;
    private final ConvexPolygon nearRectangle = new ConvexPolygon();
    private final ConvexPolygon clipRectangle = new ConvexPolygon();
    private final ConvexPolygon polygon = new ConvexPolygon();
    private final ConvexPolygon part = new ConvexPolygon();

    /** The tiles that are drawn, and then those off the screen under which rays may reach them. Empty between checks. */
    private final List<TerrainTile> ground = new ArrayList<>();

    /** A bit for the id of each of those. */
    private long[] inGround = new long[0];

    /** Up to this depth, no ray is under the ground without having crossed it. */
    private double safeDepth;

    TerrainGuard(ScreenTransform world, Tiles screen) {
        this.world = world;
        frustum = new ViewFrustum(world, screen);
    }

    /** Returns false if every height map must rest. With no owners, every tile is drawn. */
    boolean check(Node root, @Nullable Owners owners) {
        frustum.update();
        safeDepth = Double.POSITIVE_INFINITY;
        try {
            if (!findStarts()) {
                return false;
            }
            addDrawnTiles(root, ViewFrustum.ALL_PLANES, owners);
            // The list grows on the way.
            for (int i = 0; i < ground.size(); i++) {
                TerrainTile tile = ground.get(i);
                if (dipsUnder(nearRectangle, tile) || dipsUnder(clipRectangle, tile)) {
                    return false;
                }
                checkEdges(tile);
            }
            return !ground.isEmpty() && isOverTerrain(root, nearRectangle) && isOverTerrain(root, clipRectangle);
        } finally {
            for (int i = 0; i < ground.size(); i++) {
                inGround[ground.get(i).id / Long.SIZE] = 0;
            }
            ground.clear();
        }
    }

    /** Whether a height map may be drawn, after a check that returned true. */
    boolean allows(PlacedOccluder occluder) {
        return !frustum.misses(TerrainTree.tileOf(occluder).box) && frustum.farthestDepth(occluder) < safeDepth;
    }

    /** Finds where rays start, and returns false if some start infinitely far away. */
    private boolean findStarts() {
        clipRectangle.clear();
        return frustum.findRectangle(NEAR, nearRectangle)
                && (world.atEye(CLIP) >= 0 || frustum.findRectangle(CLIP, clipRectangle));
    }

    private void addDrawnTiles(Node node, int planes, @Nullable Owners owners) {
        Node box = node.occluder == null ? node : TerrainTree.tileOf(node.occluder).box;
        int crossing = planes == 0 ? 0 : frustum.planesCrossing(box, planes);
        if (crossing == ViewFrustum.OUTSIDE) {
            return;
        }
        if (node.occluder == null) {
            addDrawnTiles(node.first(), crossing, owners);
            addDrawnTiles(node.second(), crossing, owners);
        } else if (owners == null || owners.isDrawn(node.occluder.id)) {
            addToGround(TerrainTree.tileOf(node.occluder));
        }
    }

    private boolean dipsUnder(ConvexPolygon rectangle, TerrainTile tile) {
        if (tile.isBeside(rectangle)) {
            return false;
        }
        polygon.set(rectangle);
        polygon.transform(tile.toLocal);
        return tile.map.isAboveSomeOf(polygon, tile.tolerance() / tile.scale(1), part);
    }

    private void checkEdges(TerrainTile tile) {
        double[] eye = world.eye;
        for (int i = 0; i < Side.ALL.size(); i++) {
            Side side = Side.ALL.get(i);
            double out = tile.local(side.across, eye[0], eye[1], eye[2], eye[3]) - tile.map.position(side) * eye[3];
            // Rays only leave through a side that faces away from the eye.
            if (out * side.outwards > 0) {
                checkEdge(tile, side);
            }
        }
    }

    private void checkEdge(TerrainTile tile, Side side) {
        Seams seams = tile.seams(side);
        double closedTo = 0;
        for (int seam = 0; seam < seams.size(); seam++) {
            TerrainTile neighbour = seams.neighbour(seam);
            if (!countsAsDrawn(neighbour)) {
                continue;
            }
            if (!isInGround(neighbour)
                    && depthUnder(tile, side, seams.from(seam), seams.to(seam)) < Double.POSITIVE_INFINITY) {
                addToGround(neighbour);
            }
            checkOpenStretch(tile, side, closedTo, seams.from(seam));
            closedTo = Math.max(closedTo, seams.to(seam));
        }
        checkOpenStretch(tile, side, closedTo, tile.map.cells(side.along));
    }

    private void checkOpenStretch(TerrainTile tile, Side side, double from, double to) {
        if (from < to) {
            safeDepth = Math.min(safeDepth, depthUnder(tile, side, from, to));
        }
    }

    /** The least depth at which a ray may pass under a stretch of an edge, however far down, or infinity. */
    private double depthUnder(TerrainTile tile, Side side, double from, double to) {
        double top = tile.map.highestOnEdge(side, from, to);
        polygon.clear();
        addCorner(tile, side, from, top);
        addCorner(tile, side, to, top);
        polygon.add(-tile.toWorld[1], -tile.toWorld[5], -tile.toWorld[9], 0);
        return frustum.nearestDepth(polygon);
    }

    private void addCorner(TerrainTile tile, Side side, double along, double height) {
        polygon.add(
                tile.world(0, side, along, 0, height),
                tile.world(1, side, along, 0, height),
                tile.world(2, side, along, 0, height),
                1);
    }

    /** A gap between the rectangle's corners has open edges, so only the corners need to be over tiles. */
    private boolean isOverTerrain(Node root, ConvexPolygon rectangle) {
        for (int corner = 0; corner < rectangle.size(); corner++) {
            if (!isOverTerrain(root, rectangle.get(corner, 0), rectangle.get(corner, 1), rectangle.get(corner, 2))) {
                return false;
            }
        }
        return true;
    }

    /** Looks up and down once for each way that is up for some tile, which in most games is once. */
    private boolean isOverTerrain(Node root, double x, double y, double z) {
        for (int i = 0; i < ground.size(); i++) {
            TerrainTile tile = ground.get(i);
            if ((i == 0 || !tile.hasSameUp(ground.get(i - 1))) && isOverTile(root, tile, x, y, z)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOverTile(Node node, TerrainTile upright, double x, double y, double z) {
        if (node.occluder != null) {
            TerrainTile tile = TerrainTree.tileOf(node.occluder);
            return tile.covers(x, y, z) && countsAsDrawn(tile);
        }
        return meetsVertical(node, upright, x, y, z)
                && (isOverTile(node.first(), upright, x, y, z) || isOverTile(node.second(), upright, x, y, z));
    }

    /** Whether a box meets the line through a point along a tile's up. Three axes can part a box from a line. */
    private static boolean meetsVertical(Node box, TerrainTile upright, double x, double y, double z) {
        double upX = upright.up(0);
        double upY = upright.up(1);
        double upZ = upright.up(2);
        return spans(box, 0, upZ, -upY, upZ * y - upY * z, upright)
                && spans(box, -upZ, 0, upX, upX * z - upZ * x, upright)
                && spans(box, upY, -upX, 0, upY * x - upX * y, upright);
    }

    private static boolean spans(Node box, double x, double y, double z, double value, TerrainTile upright) {
        return box.leastAlong(x, y, z) <= value + upright.tolerance()
                && box.leastAlong(-x, -y, -z) <= upright.tolerance() - value;
    }

    private boolean countsAsDrawn(TerrainTile tile) {
        return isInGround(tile) || frustum.misses(tile.box);
    }

    private boolean isInGround(TerrainTile tile) {
        int word = tile.id / Long.SIZE;
        return word < inGround.length && (inGround[word] & 1L << tile.id) != 0;
    }

    private void addToGround(TerrainTile tile) {
        int word = tile.id / Long.SIZE;
        if (word >= inGround.length) {
            inGround = Arrays.copyOf(inGround, 2 * word + 1);
        }
        inGround[word] |= 1L << tile.id;
        ground.add(tile);
    }
}
