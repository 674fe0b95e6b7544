package io.github.gaitwork.culling.internal.index;

/** Checks the invariants that searches and edits rely on. */
final class IndexValidator {
    private final SpatialIndex index;
    private final ObjectStore store;
    private int objects;
    private int movers;

    IndexValidator(SpatialIndex index) {
        this.index = index;
        store = index.store();
    }

    void validate() {
        validateTree(index.still());
        validateTree(index.moving());
        validateCluster(index.fastMovers());
        validateCluster(index.irregular());
        require(objects == index.size(), "every object is in one cluster");
        for (int proxy = 0; proxy < store.proxies().end(); proxy++) {
            movers -= store.proxies().isInUse(proxy) ? 1 : 0;
        }
        require(movers == 0, "every proxy is a mover's, or free");
    }

    private void validateTree(ClusterTree tree) {
        validateCluster(tree.pending());
        if (tree.nodes().root() != TreeNodes.NONE) {
            validateNode(tree, tree.nodes().root(), TreeNodes.NONE);
        }
    }

    private void validateNode(ClusterTree tree, int node, int parent) {
        TreeNodes nodes = tree.nodes();
        BoxArray bounds = nodes.bounds();
        require(nodes.parent(node) == parent, "a node names its parent");
        require(bounds.isRegular(node), "a node's bounds are finite");
        require(parent == TreeNodes.NONE || bounds.contains(parent, bounds, node), "a fork contains its children");
        if (nodes.isLeaf(node)) {
            Cluster cluster = tree.cluster(node);
            require(cluster.size() > 0 && cluster.size() <= ClusterTree.LEAF_SIZE, "a leaf has 1 to 256 members");
            require(bounds.contains(node, store.fatBoxes(), cluster.number()), "a leaf contains its fat box");
            validateCluster(cluster);
        } else {
            require(nodes.level(node) < nodes.levelAbove(node), "cuts grow finer towards the leaves");
            validateNode(tree, nodes.child(node, 0), node);
            validateNode(tree, nodes.child(node, 1), node);
        }
    }

    private void validateCluster(Cluster cluster) {
        int found = 0;
        for (int i = 0; i < cluster.blockCount(); i++) {
            Block block = cluster.block(i);
            require(block.cluster() == cluster && block.isMoving() == cluster.isMoving(), "a block has one owner");
            require(
                    cluster.isLeaf() || block.used() == -1L >>> -Math.min(Block.SIZE, cluster.size() - found),
                    "a list has no gap");
            for (long rest = block.used(); rest != 0; rest &= rest - 1) {
                validateMember(cluster, block, Long.numberOfTrailingZeros(rest));
                found++;
            }
        }
        require(found == cluster.size(), "a cluster counts its members");
        objects += found;
    }

    private void validateMember(Cluster cluster, Block block, int slot) {
        int id = block.id(slot);
        require(index.contains(id) && store.address(id) == block.number() * Block.SIZE + slot, "an id finds its slot");
        require(
                cluster == index.irregular() || store.fatBoxes().contains(cluster.number(), block, slot),
                "a fat box contains its members");
        if (block.isMoving()) {
            movers++;
            int proxy = block.proxy(slot);
            require(ObjectStore.proxyAt(store.location(id)) == proxy, "a mover's id finds its proxy");
            require(store.proxies().cluster(proxy) == cluster.number(), "a proxy names its cluster");
        }
    }

    private static void require(boolean holds, String invariant) {
        if (!holds) {
            throw new IllegalStateException("the index has broken its rule that " + invariant);
        }
    }
}
