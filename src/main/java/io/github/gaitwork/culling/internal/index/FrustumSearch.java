package io.github.gaitwork.culling.internal.index;

/**
 * Finds the objects in a convex volume. A node is tested only against the planes that cut its parent, and so are a
 * cluster's members. It only reads the index, so several threads may search at once.
 */
public final class FrustumSearch {
    private FrustumSearch() {}

    /** Overwrites {@code out} with exactly the objects for which {@link Planes#intersects} is true. */
    public static void find(SpatialIndex index, Planes planes, Selection out) {
        out.clear();
        TreeNodes nodes = index.tree().nodes();
        if (nodes.root() != TreeNodes.NONE) {
            visit(nodes, index.clusters(), nodes.root(), planes, planes.all(), out);
        }
        scan(index.pending(), index.clusters(), planes, out);
        scan(index.fastMovers(), index.clusters(), planes, out);
        scanIrregular(index.irregular(), index.clusters(), planes, out);
    }

    /** {@code active} has a bit for each plane that cuts the parent. */
    private static void visit(TreeNodes nodes, Clusters clusters, int node, Planes planes, int active, Selection out) {
        long verdict = active == 0 ? 0 : test(nodes.bounds(), node, planes, active);
        if (verdict < 0) {
            return;
        }
        int cutting = (int) verdict;
        if (nodes.isLeaf(node)) {
            int cluster = nodes.cluster(node);
            out.add(cluster, inside(clusters, cluster, planes, cutting));
            return;
        }
        // Testing only every other level of forks takes fewer tests in all.
        for (int side = 0; side < 2; side++) {
            int child = nodes.child(node, side);
            if (nodes.isLeaf(child)) {
                visit(nodes, clusters, child, planes, cutting, out);
            } else {
                visit(nodes, clusters, nodes.child(child, 0), planes, cutting, out);
                visit(nodes, clusters, nodes.child(child, 1), planes, cutting, out);
            }
        }
    }

    /** Returns a bit for each active plane that cuts the box, or a negative number if one of them excludes it. */
    private static long test(BoxArray bounds, int node, Planes planes, int active) {
        long verdict = 0;
        for (int rest = active; rest != 0; rest &= rest - 1) {
            int plane = Integer.numberOfTrailingZeros(rest);
            float offset = planes.get(plane, 3);
            float x = planes.get(plane, 0);
            float y = planes.get(plane, 1);
            float z = planes.get(plane, 2);
            float inner = Planes.distance(
                    x,
                    y,
                    z,
                    offset,
                    bounds.get(node, innerSide(x)),
                    bounds.get(node, innerSide(y) + 1),
                    bounds.get(node, innerSide(z) + 2));
            float outer = Planes.distance(
                    x,
                    y,
                    z,
                    offset,
                    bounds.get(node, BoxArray.MAX - innerSide(x)),
                    bounds.get(node, BoxArray.MAX - innerSide(y) + 1),
                    bounds.get(node, BoxArray.MAX - innerSide(z) + 2));
            verdict |= signBit(inner) << 63 | signBit(outer) << plane;
        }
        return verdict;
    }

    private static long inside(Clusters clusters, int cluster, Planes planes, int active) {
        long members = clusters.members(cluster);
        for (int rest = active; rest != 0 && members != 0; rest &= rest - 1) {
            members = inFront(clusters, cluster, members, planes, Integer.numberOfTrailingZeros(rest));
        }
        return members;
    }

    /** The innermost loop of culling. Its only branch is the one that ends it. */
    private static long inFront(Clusters clusters, int cluster, long members, Planes planes, int plane) {
        BoxArray boxes = clusters.boxes();
        float offset = planes.get(plane, 3);
        float x = planes.get(plane, 0);
        float y = planes.get(plane, 1);
        float z = planes.get(plane, 2);
        int boundX = innerSide(x);
        int boundY = innerSide(y) + 1;
        int boundZ = innerSide(z) + 2;
        int first = Clusters.firstSlot(cluster);
        long behind = 0;
        for (long rest = members; rest != 0; rest &= rest - 1) {
            int member = Long.numberOfTrailingZeros(rest);
            int box = clusters.proxy(first + member);
            float distance = Planes.distance(
                    x, y, z, offset, boxes.get(box, boundX), boxes.get(box, boundY), boxes.get(box, boundZ));
            behind |= signBit(distance) << member;
        }
        return members & ~behind;
    }

    private static void scan(FlatList list, Clusters clusters, Planes planes, Selection out) {
        for (int i = 0; i < list.clusterCount(); i++) {
            out.add(list.cluster(i), inside(clusters, list.cluster(i), planes, planes.all()));
        }
    }

    private static void scanIrregular(FlatList list, Clusters clusters, Planes planes, Selection out) {
        BoxArray boxes = clusters.boxes();
        for (int i = 0; i < list.clusterCount(); i++) {
            int cluster = list.cluster(i);
            long inside = 0;
            for (int slot = Clusters.firstSlot(cluster); slot <= clusters.lastSlot(cluster); slot++) {
                int box = clusters.proxy(slot);
                if (!boxes.isEmpty(box) && boxes.intersects(box, planes)) {
                    inside |= 1L << slot;
                }
            }
            out.add(cluster, inside);
        }
    }

    /** The end of an axis that reaches farthest inside: {@link BoxArray#MIN} for a negative normal, else the max. */
    private static int innerSide(float normal) {
        return ~Float.floatToRawIntBits(normal) >> 31 & BoxArray.MAX;
    }

    private static long signBit(float value) {
        return (long) Float.floatToRawIntBits(value) >>> 63;
    }
}
