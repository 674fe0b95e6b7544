package io.github.gaitwork.culling.internal.index;

/**
 * Boxes by id, filed for searching. Edits keep every search right, and {@link #update} keeps searches fast. An object
 * is in one of four places:
 *
 * <ul>
 *   <li>the tree, for as long as its moves end within its cluster's fat box;
 *   <li>the pending list, if it is new or has crept out of its fat box, until an update files it;
 *   <li>the list of fast movers, if it left in a jump and so would probably leave its next cluster too;
 *   <li>the list of irregular boxes, while it is empty or unbounded.
 * </ul>
 */
public final class SpatialIndex {
    /** Tables are indexed by id, so this caps each table of ints at 64 MB. */
    public static final int MAX_ID = 16_777_215;

    public static final int NO_PROXY = Proxies.NONE;

    /** An update files at most one object in this many, plus {@link #LEAST_BUDGET}, so that loading never stalls. */
    private static final int BUDGET_SHARE = 32;

    private static final int LEAST_BUDGET = 256;

    /** An update gives one fast mover in this many another try in the tree, and more while they stay there. */
    private static final int RETRY_SHARE = 64;

    /** A step of this share of a fat box's longest side is a jump: such an object is cheaper to test than to file. */
    private static final double JUMP = 1.0 / 8;

    private final Proxies proxies = new Proxies();
    private final BoxArray boxes = proxies.boxes();
    private final Clusters clusters = new Clusters(proxies);
    private final BoxArray fatBoxes = clusters.fatBoxes();
    private final FlatList pending = new FlatList(clusters, Float.MAX_VALUE);
    private final FlatList fastMovers = new FlatList(clusters, Float.MAX_VALUE);
    private final FlatList irregular = new FlatList(clusters, Float.NEGATIVE_INFINITY);
    private final ClusterTree tree = new ClusterTree(clusters, pending);
    private int size;
    private int jumpsSinceUpdate;
    private int lastRetries;
    private int nextRetry;

    /** The length to grow a table to, so that it holds this id and a quarter more. */
    public static int capacityFor(int id) {
        return Math.min(MAX_ID + 1, id + id / 4 + 64);
    }

    public int size() {
        return size;
    }

    public Clusters clusters() {
        return clusters;
    }

    /** The number of the object's box in {@link Clusters#boxes}, or {@link #NO_PROXY} for any int that is not an object's id. */
    public int proxy(int id) {
        return proxies.find(id);
    }

    /** Adds an object that is not there yet, with no flag. */
    public void add(int id, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        int proxy = proxies.create(id);
        boxes.set(proxy, minX, minY, minZ, maxX, maxY, maxZ);
        clusters.add((boxes.isRegular(proxy) ? pending : irregular).reserve(), id, proxy, 0);
        size++;
    }

    public void move(int proxy, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        if (fatBoxes.contains(Clusters.of(proxies.slot(proxy)), minX, minY, minZ, maxX, maxY, maxZ)) {
            boxes.set(proxy, minX, minY, minZ, maxX, maxY, maxZ);
        } else {
            moveOut(proxy, minX, minY, minZ, maxX, maxY, maxZ);
        }
    }

    public boolean hasFlag(int proxy, int flag) {
        int slot = proxies.slot(proxy);
        return (clusters.flagged(Clusters.of(slot), flag) >>> slot & 1) != 0;
    }

    public void setFlag(int proxy, int flag, boolean on) {
        clusters.setFlag(proxies.slot(proxy), flag, on);
    }

    /** Removes an object that is there. */
    public void remove(int id) {
        takeOut(proxies.slot(proxies.find(id)));
        proxies.destroy(id);
        size--;
    }

    public void update() {
        int budget = LEAST_BUDGET + size / BUDGET_SHARE;
        for (; budget > 0 && pending.size() > 0; budget--) {
            file(pending, pending.size() - 1);
        }
        retryFastMovers(budget);
    }

    public void shiftOrigin(float x, float y, float z) {
        proxies.shiftOrigin(x, y, z);
        if (!tree.shiftOrigin(x, y, z)) {
            emptyTree();
        }
        removeOverflowed(pending);
        removeOverflowed(fastMovers);
    }

    public void clear() {
        clusters.clear();
        tree.clear();
        pending.clear();
        fastMovers.clear();
        irregular.clear();
        size = 0;
        jumpsSinceUpdate = 0;
        lastRetries = 0;
        nextRetry = 0;
    }

    /** Throws {@link IllegalStateException} naming the first broken invariant. It visits every object. */
    public void validate() {
        new IndexValidator(this, proxies).validate();
    }

    ClusterTree tree() {
        return tree;
    }

    FlatList pending() {
        return pending;
    }

    FlatList fastMovers() {
        return fastMovers;
    }

    FlatList irregular() {
        return irregular;
    }

    private void moveOut(int proxy, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        int slot = proxies.slot(proxy);
        float step = Math.abs(minX - boxes.get(proxy, BoxArray.MIN))
                + Math.abs(minY - boxes.get(proxy, BoxArray.MIN + 1))
                + Math.abs(minZ - boxes.get(proxy, BoxArray.MIN + 2));
        boxes.set(proxy, minX, minY, minZ, maxX, maxY, maxZ);
        boolean wasIrregular = clusters.list(Clusters.of(slot)) == irregular;
        if (!boxes.isRegular(proxy)) {
            if (!wasIrregular) {
                relist(slot, irregular);
            }
        } else if (!wasIrregular && step > JUMP * fatBoxes.longestSide(Clusters.of(slot))) {
            jumpsSinceUpdate++;
            relist(slot, fastMovers);
        } else {
            relist(slot, pending);
        }
    }

    /** Takes them in turn, so that one that has come to rest is filed even among many that have not. */
    private void retryFastMovers(int budget) {
        int retries = 1 + fastMovers.size() / RETRY_SHARE;
        if (2 * jumpsSinceUpdate < lastRetries) {
            retries = Math.max(retries, 2 * lastRetries);
        }
        lastRetries = Math.min(retries, Math.min(budget, fastMovers.size()));
        jumpsSinceUpdate = 0;
        for (int i = 0; i < lastRetries; i++) {
            nextRetry = nextRetry == 0 || nextRetry > fastMovers.size() ? fastMovers.size() - 1 : nextRetry - 1;
            file(fastMovers, nextRetry);
        }
    }

    private void file(FlatList list, int index) {
        int slot = list.slot(index);
        int id = clusters.id(slot);
        int proxy = clusters.proxy(slot);
        int flags = clusters.flags(slot);
        list.remove(slot);
        tree.insert(id, proxy, flags);
    }

    private void relist(int slot, FlatList to) {
        clusters.copy(slot, to.reserve());
        takeOut(slot);
    }

    private void takeOut(int slot) {
        FlatList list = clusters.list(Clusters.of(slot));
        if (list == null) {
            tree.remove(slot);
        } else {
            list.remove(slot);
        }
    }

    private void emptyTree() {
        for (int cluster = 0, end = clusters.capacity(); cluster < end; cluster++) {
            if (tree.leaf(cluster) != TreeNodes.NONE) {
                while (clusters.count(cluster) > 0) {
                    clusters.transfer(clusters.lastSlot(cluster), pending.reserve());
                }
                clusters.release(cluster);
            }
        }
        tree.clear();
    }

    private void removeOverflowed(FlatList list) {
        for (int i = list.size() - 1; i >= 0; i--) {
            if (!boxes.isRegular(clusters.proxy(list.slot(i)))) {
                relist(list.slot(i), irregular);
            }
        }
    }
}
