package io.github.gaitwork.culling.internal.index;

/** Checks the invariants that searches and edits rely on. */
final class IndexValidator {
    private final SpatialIndex index;
    private final Proxies proxies;
    private final Clusters clusters;
    private final TreeNodes nodes;

    IndexValidator(SpatialIndex index, Proxies proxies) {
        this.index = index;
        this.proxies = proxies;
        clusters = index.clusters();
        nodes = index.tree().nodes();
    }

    void validate() {
        int found = nodes.root() == TreeNodes.NONE ? 0 : validateNode(nodes.root(), TreeNodes.NONE);
        found += validateList(index.pending(), true);
        found += validateList(index.fastMovers(), true);
        found += validateList(index.irregular(), false);
        require(found == index.size(), "every object is in one cluster");
        require(found == proxies.countInUse(), "every proxy is an object's, or free");
    }

    /** Returns the number of objects below it. */
    private int validateNode(int node, int parent) {
        BoxArray bounds = nodes.bounds();
        require(nodes.parent(node) == parent, "a node names its parent");
        require(bounds.isRegular(node), "a node's bounds are finite");
        require(parent == TreeNodes.NONE || bounds.contains(parent, bounds, node), "a fork contains its children");
        if (!nodes.isLeaf(node)) {
            require(nodes.level(node) < nodes.levelAbove(node), "cuts grow finer towards the leaves");
            return validateNode(nodes.child(node, 0), node) + validateNode(nodes.child(node, 1), node);
        }
        int cluster = nodes.cluster(node);
        require(clusters.list(cluster) == null && index.tree().leaf(cluster) == node, "a cluster names its leaf");
        require(bounds.contains(node, clusters.fatBoxes(), cluster), "a leaf contains its cluster's fat box");
        return validateCluster(cluster, true);
    }

    private int validateList(FlatList list, boolean regular) {
        int found = 0;
        for (int i = 0; i < list.clusterCount(); i++) {
            int cluster = list.cluster(i);
            require(found == i * Clusters.SIZE, "every cluster of a list but the last is full");
            require(clusters.list(cluster) == list, "a cluster names its list");
            found += validateCluster(cluster, regular);
        }
        require(found == list.size(), "a list counts its objects");
        return found;
    }

    private int validateCluster(int cluster, boolean regular) {
        require(clusters.count(cluster) > 0, "no cluster in use is empty");
        for (int slot = Clusters.firstSlot(cluster); slot <= clusters.lastSlot(cluster); slot++) {
            int proxy = clusters.proxy(slot);
            require(proxies.find(clusters.id(slot)) == proxy, "an id leads to its proxy");
            require(proxies.slot(proxy) == slot, "a proxy names its slot");
            require(
                    !regular || clusters.fatBoxes().contains(cluster, clusters.boxes(), proxy),
                    "a fat box contains its members");
        }
        return clusters.count(cluster);
    }

    private static void require(boolean holds, String invariant) {
        if (!holds) {
            throw new IllegalStateException("the index has broken its rule that " + invariant);
        }
    }
}
