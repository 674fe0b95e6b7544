package io.github.gaitwork.culling.internal.raster;

/** Chooses and orders what to draw: from front to back, skipping each node that is off the screen or already hidden. */
final class OccluderWalk {
    private final ScreenTransform world;
    private final ScreenTransform local = new ScreenTransform();
    private final BoxQuery worldBoxes;
    private final BoxQuery localBoxes;
    private final PolygonSetup setup;
    private final NearPlane nearPlane;
    private final NodeQueue queue = new NodeQueue();

    OccluderWalk(ScreenTransform world, Tiles tiles) {
        this.world = world;
        worldBoxes = new BoxQuery(world, tiles);
        localBoxes = new BoxQuery(local, tiles);
        setup = new PolygonSetup(local, tiles);
        nearPlane = new NearPlane(local, tiles);
    }

    void draw(OccluderTree tree) {
        Node root = tree.root();
        if (root != null) {
            enqueue(root);
        }
        while (!queue.isEmpty()) {
            Node node = queue.poll();
            if (!mayChangePixels(worldBoxes, node.minX, node.minY, node.minZ, node.maxX, node.maxY, node.maxZ)) {
                continue;
            }
            if (node.occluder == null) {
                enqueue(node.first());
                enqueue(node.second());
            } else {
                drawOccluder(node.occluder);
            }
        }
    }

    private void drawOccluder(PlacedOccluder occluder) {
        local.setModel(world, occluder.model);
        float[] source = occluder.mesh.sourceBounds;
        if (source == null || !nearPlane.mayTouch(source)) {
            drawNode(occluder, 0);
        }
    }

    private void enqueue(Node node) {
        // W is the depth in perspective and Q is constant. In an orthographic view it is the other way round.
        double[] m = world.rows;
        double x = m[ScreenTransform.W] - m[ScreenTransform.Q];
        double y = m[ScreenTransform.W + 1] - m[ScreenTransform.Q + 1];
        double z = m[ScreenTransform.W + 2] - m[ScreenTransform.Q + 2];
        queue.add(
                node,
                x * (x > 0 ? node.minX : node.maxX)
                        + y * (y > 0 ? node.minY : node.maxY)
                        + z * (z > 0 ? node.minZ : node.maxZ));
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
