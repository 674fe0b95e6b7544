package io.github.gaitwork.culling.internal.raster;

import org.jspecify.annotations.Nullable;

/** Chooses and orders what to draw: from front to back, skipping each node that is off the screen or already hidden. */
final class OccluderWalk {
    private final ScreenTransform world;
    private final Tiles tiles;
    private final ScreenTransform local = new ScreenTransform();
    private final BoxQuery worldBoxes;
    private final BoxQuery localBoxes;
    private final PolygonSetup setup;
    private final NearPlane worldNearPlane;
    private final NearPlane localNearPlane;
    private final NodeQueue queue = new NodeQueue();
    private final float[] ownerBox = new float[6];

    /** Made for the first height map. */
    private @Nullable TerrainGuard guard;

    private double shiftError;

    OccluderWalk(ScreenTransform world, Tiles tiles) {
        this.world = world;
        this.tiles = tiles;
        worldBoxes = new BoxQuery(world, tiles);
        localBoxes = new BoxQuery(local, tiles);
        setup = new PolygonSetup(local, tiles);
        worldNearPlane = new NearPlane(world, tiles);
        localNearPlane = new NearPlane(local, tiles);
    }

    /** The tiles must have been cleared. With no owners, every occluder is drawn. */
    void draw(OccluderTree tree, @Nullable Owners owners) {
        setup.fitTiles();
        shiftError = 0;
        // The owners ask the game's filter, which may have thrown in the middle of the last walk.
        queue.clear();
        Node root = tree.root();
        if (root != null) {
            enqueue(root);
        }
        Node terrainRoot = tree.terrainRoot();
        if (terrainRoot != null && guard().check(terrainRoot, owners)) {
            enqueue(terrainRoot);
        }
        while (!queue.isEmpty()) {
            Node node = queue.poll();
            if (!mayChangePixels(worldBoxes, node.minX, node.minY, node.minZ, node.maxX, node.maxY, node.maxZ)) {
                continue;
            }
            if (node.occluder == null) {
                enqueue(node.first());
                enqueue(node.second());
            } else if (isSafeToDraw(node.occluder, owners)) {
                drawOccluder(node.occluder);
            }
        }
    }

    /** The greatest {@link PlacedOccluder#shiftError} of what the last walk drew. */
    double shiftError() {
        return shiftError;
    }

    private TerrainGuard guard() {
        if (guard == null) {
            guard = new TerrainGuard(world, tiles);
        }
        return guard;
    }

    private boolean isSafeToDraw(PlacedOccluder occluder, @Nullable Owners owners) {
        if (occluder.isHeightMap() && !guard().allows(occluder)) {
            return false;
        }
        if (owners == null) {
            return true;
        }
        // Where the near plane cuts an object, the player sees through it, and so through what stands in for it.
        if (occluder.standsIn) {
            owners.copyBounds(occluder.id, ownerBox);
            if (worldNearPlane.mayTouch(ownerBox)) {
                return false;
            }
        }
        return owners.isDrawn(occluder.id);
    }

    private void drawOccluder(PlacedOccluder occluder) {
        local.setModel(world, occluder.model);
        float[] source = occluder.mesh.sourceBounds;
        if (source == null || !localNearPlane.mayTouch(source)) {
            shiftError = Math.max(shiftError, occluder.shiftError);
            drawNode(occluder, 0);
        }
    }

    private void enqueue(Node node) {
        // W is the depth in perspective and Q is constant. In an orthographic view it is the other way round.
        double[] m = world.rows;
        double x = m[ScreenTransform.W] - m[ScreenTransform.Q];
        double y = m[ScreenTransform.W + 1] - m[ScreenTransform.Q + 1];
        double z = m[ScreenTransform.W + 2] - m[ScreenTransform.Q + 2];
        queue.add(node, node.occluder == null ? node.leastAlong(x, y, z) : node.occluder.leastAlong(x, y, z));
    }

    private void drawNode(PlacedOccluder occluder, int node) {
        Mesh mesh = occluder.mesh;
        int link = mesh.links[2 * node];
        int count = mesh.links[2 * node + 1];
        if (count >= 0) {
            for (int polygon = link; polygon < link + count; polygon++) {
                setup.draw(mesh.polygons, polygon, occluder.twoSided);
            }
            return;
        }
        boolean eyeIsBelow = local.eye[~count] < mesh.splits[node] * local.eye[3];
        drawIfShown(occluder, eyeIsBelow ? node + 1 : link);
        drawIfShown(occluder, eyeIsBelow ? link : node + 1);
    }

    private void drawIfShown(PlacedOccluder occluder, int node) {
        float[] boxes = occluder.mesh.boxes;
        int at = 6 * node;
        if (mayChangePixels(
                localBoxes, boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3], boxes[at + 4], boxes[at + 5])) {
            drawNode(occluder, node);
        }
    }

    private static boolean mayChangePixels(
            BoxQuery query, double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        return query.mayChangePixels(
                (minX + maxX) / 2,
                (minY + maxY) / 2,
                (minZ + maxZ) / 2,
                (maxX - minX) / 2,
                (maxY - minY) / 2,
                (maxZ - minZ) / 2);
    }
}
