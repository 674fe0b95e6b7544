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
        search(index.still(), out);
        search(index.moving(), out);
        testMembers(index.fastMovers(), out);
        testMembers(index.irregular(), out);
    }

    private void search(ClusterTree tree, Selection out) {
        if (tree.nodes().root() != TreeNodes.NONE) {
            visit(tree, tree.nodes().root(), out);
        }
        testMembers(tree.pending(), out);
    }

    private void visit(ClusterTree tree, int node, Selection out) {
        TreeNodes nodes = tree.nodes();
        if (nodes.bounds().distanceSquared(node, x, y, z) > radiusSquared) {
            return;
        }
        if (nodes.isLeaf(node)) {
            testMembers(tree.cluster(node), out);
        } else {
            visit(tree, nodes.child(node, 0), out);
            visit(tree, nodes.child(node, 1), out);
        }
    }

    private void testMembers(Cluster cluster, Selection out) {
        for (int i = 0; i < cluster.blockCount(); i++) {
            Block block = cluster.block(i);
            long touching = 0;
            for (int slot = 0; slot < block.end(); slot++) {
                if (block.distanceSquared(slot, x, y, z) <= radiusSquared && !block.isEmpty(slot)) {
                    touching |= 1L << slot;
                }
            }
            out.add(block, touching & block.used());
        }
    }
}
