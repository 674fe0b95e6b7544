package io.github.gaitwork.culling.internal.index;

/** Finds the objects that touch a sphere. It belongs to one thread, and only reads the index. */
public final class SphereSearch {
    private double x;
    private double y;
    private double z;
    private double radiusSquared;

    /** Overwrites {@code out}. */
    public void find(SpatialIndex index, float x, float y, float z, float radius, Selection out) {
        this.x = x;
        this.y = y;
        this.z = z;
        radiusSquared = (double) radius * radius;
        out.clear();
        TreeNodes nodes = index.tree().nodes();
        if (nodes.root() != TreeNodes.NONE) {
            visit(nodes, index.clusters(), nodes.root(), out);
        }
        scan(index.pending(), index.clusters(), out);
        scan(index.fastMovers(), index.clusters(), out);
        scan(index.irregular(), index.clusters(), out);
    }

    private void visit(TreeNodes nodes, Clusters clusters, int node, Selection out) {
        if (!touches(nodes.bounds(), node)) {
            return;
        }
        if (nodes.isLeaf(node)) {
            testMembers(clusters, nodes.cluster(node), out);
        } else {
            visit(nodes, clusters, nodes.child(node, 0), out);
            visit(nodes, clusters, nodes.child(node, 1), out);
        }
    }

    private void scan(FlatList list, Clusters clusters, Selection out) {
        for (int i = 0; i < list.clusterCount(); i++) {
            testMembers(clusters, list.cluster(i), out);
        }
    }

    private void testMembers(Clusters clusters, int cluster, Selection out) {
        BoxArray boxes = clusters.boxes();
        long touching = 0;
        for (int slot = Clusters.firstSlot(cluster), last = clusters.lastSlot(cluster); slot <= last; slot++) {
            int box = clusters.proxy(slot);
            if (touches(boxes, box) && !boxes.isEmpty(box)) {
                touching |= 1L << slot;
            }
        }
        out.add(cluster, touching);
    }

    private boolean touches(BoxArray boxes, int box) {
        return boxes.distanceSquared(box, x, y, z) <= radiusSquared;
    }
}
