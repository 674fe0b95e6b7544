package io.github.gaitwork.culling.internal.index;

/**
 * Boxes by id, filed for searching. Edits keep every search right, and {@link #update} keeps searches fast. As in a
 * physics engine, there is one tree for still objects and one, with fat boxes, for movers. Each has a pending list. Two
 * more flat lists hold what no tree would keep for long:
 *
 * <ul>
 *   <li>fast movers, which left a fat box in a jump and so would probably leave the next one too;
 *   <li>irregular boxes, which are empty or unbounded.
 * </ul>
 */
public final class SpatialIndex {
    /** Tables are indexed by id, so this caps each table of ints at 64 MB. */
    public static final int MAX_ID = 16_777_215;

    /** An update files at most one object in this many, plus {@link #LEAST_BUDGET}, so that loading never stalls. */
    private static final int BUDGET_SHARE = 32;

    private static final int LEAST_BUDGET = 256;

    /** Each mover is looked at once in this many updates, and sleeps if it has not moved since the last look. */
    private static final int SLEEP_PERIOD = 256;

    /** How far a fat box reaches beyond its movers, as a share of its longest side. */
    private static final double MARGIN = 0.05;

    /** A step of this share of a fat box's longest side is a jump: such an object is cheaper to test than to file. */
    private static final double JUMP = 1.0 / 16;

    private final ObjectStore store = new ObjectStore();
    private final Proxies proxies = store.proxies();
    private final BoxArray fatBoxes = store.fatBoxes();
    private final ClusterTree still = new ClusterTree(store, flatList(false), 0);
    private final ClusterTree moving = new ClusterTree(store, flatList(true), MARGIN);
    private final Cluster fastMovers = flatList(true);
    private final Cluster irregular = store.createCluster(true, Cluster.NOT_A_LEAF);
    private final BoxArray arriving = new BoxArray(1);
    private int nextSleeper;

    /** Each update adds the number of proxies to this, and each look at a mover takes off {@link #SLEEP_PERIOD}. */
    private int looksOwed;

    public SpatialIndex() {
        fatBoxes.setEmpty(irregular.number());
    }

    /** The length to grow a table to, so that it holds this id and a quarter more. */
    public static int capacityFor(int id) {
        return Math.min(MAX_ID + 1, id + id / 4 + 64);
    }

    public int size() {
        return store.size();
    }

    /** Takes any int. The other methods that take an id trust it to be that of an object here. */
    public boolean contains(int id) {
        return store.location(id) != ObjectStore.ABSENT;
    }

    /** How many consecutive ids from {@code firstId}, up to {@code limit} of them, are those of objects here. */
    public int countPresent(int firstId, int limit) {
        int count = 0;
        while (count < limit && contains(firstId + count)) {
            count++;
        }
        return count;
    }

    /** Any edit to the index voids it. */
    public Block blockOf(int id) {
        return store.block(store.address(id));
    }

    /** The object's place in {@link #blockOf}. */
    public int slotOf(int id) {
        return ObjectStore.slot(store.address(id));
    }

    /** By {@link Block#clusterNumber}: a box around all of a cluster's members that are neither empty nor unbounded. */
    public Boxes clusterBounds() {
        return fatBoxes;
    }

    public float bound(int id, int bound) {
        int address = store.address(id);
        return store.block(address).get(ObjectStore.slot(address), bound);
    }

    public boolean hasFlag(int id, int flag) {
        int address = store.address(id);
        return store.block(address).hasFlag(ObjectStore.slot(address), flag);
    }

    public void setFlag(int id, int flag, boolean on) {
        int address = store.address(id);
        store.block(address).setFlag(ObjectStore.slot(address), flag, on);
    }

    /** Adds an object that is not here yet, with no flag. It counts as still, since most objects never move. */
    public void add(int id, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        arriving.set(0, minX, minY, minZ, maxX, maxY, maxZ);
        store.add(id, arriving, 0, arriving.isRegular(0) ? still.pending() : irregular);
    }

    /** Takes any int, and returns false if it is not an object's id. */
    public boolean move(int id, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        int location = store.location(id);
        return (ObjectStore.isMover(location)
                        && proxies.moveWithin(
                                fatBoxes, ObjectStore.proxyAt(location), minX, minY, minZ, maxX, maxY, maxZ))
                || moveToList(id, minX, minY, minZ, maxX, maxY, maxZ);
    }

    public void remove(int id) {
        int address = store.address(id);
        Block block = store.block(address);
        Cluster cluster = block.cluster();
        store.remove(block, ObjectStore.slot(address));
        memberLeft(cluster);
    }

    public void update() {
        for (looksOwed += proxies.end(); looksOwed >= SLEEP_PERIOD; looksOwed -= SLEEP_PERIOD) {
            nextSleeper = nextSleeper + 1 < proxies.end() ? nextSleeper + 1 : 0;
            lookAtMover(nextSleeper);
        }
        // Movers go first, so that a level that is loading does not leave them in a flat list.
        still.filePending(moving.filePending(LEAST_BUDGET + size() / BUDGET_SHARE));
    }

    public void shiftOrigin(float x, float y, float z) {
        store.shiftOrigin(x, y, z);
        still.shiftOrigin(x, y, z);
        moving.shiftOrigin(x, y, z);
        relistOverflowed(still.pending());
        relistOverflowed(moving.pending());
        relistOverflowed(fastMovers);
    }

    public void clear() {
        store.clear();
        still.clear();
        moving.clear();
        nextSleeper = 0;
        looksOwed = 0;
    }

    /** Throws {@link IllegalStateException} naming the first broken invariant. It visits every object. */
    public void validate() {
        new IndexValidator(this).validate();
    }

    ObjectStore store() {
        return store;
    }

    ClusterTree still() {
        return still;
    }

    ClusterTree moving() {
        return moving;
    }

    Cluster fastMovers() {
        return fastMovers;
    }

    Cluster irregular() {
        return irregular;
    }

    /** Makes a flat list whose fat box holds every regular box, so that no ordinary move takes a member out of it. */
    private Cluster flatList(boolean ofMovers) {
        Cluster list = store.createCluster(ofMovers, Cluster.NOT_A_LEAF);
        float reach = Float.MAX_VALUE;
        fatBoxes.set(list.number(), -reach, -reach, -reach, reach, reach, reach);
        return list;
    }

    /**
     * The rare move, of a still object or out of a fat box. It is long on purpose, and does not share {@link #memberLeft}.
     * HotSpot does not inline a method of over 325 bytes of bytecode, and that leaves {@link #move} small enough to be
     * inlined in the game's loop. {@code InliningTest} holds both sizes.
     */
    private boolean moveToList(int id, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        if (!contains(id)) {
            return false;
        }
        int address = store.address(id);
        Block block = store.block(address);
        int slot = ObjectStore.slot(address);
        Cluster from = block.cluster();

        boolean regular = fatBoxes.contains(moving.pending().number(), minX, minY, minZ, maxX, maxY, maxZ);
        Cluster to = regular ? moving.pending() : irregular;
        if (regular && from.isLeaf() && from.isMoving()) {
            // The step on each axis is that of the side which moved less, so a box that only grows has not jumped.
            float stepX =
                    Math.min(Math.abs(minX - block.get(slot, Boxes.MIN)), Math.abs(maxX - block.get(slot, Boxes.MAX)));
            float stepY = Math.min(
                    Math.abs(minY - block.get(slot, Boxes.MIN + 1)), Math.abs(maxY - block.get(slot, Boxes.MAX + 1)));
            float stepZ = Math.min(
                    Math.abs(minZ - block.get(slot, Boxes.MIN + 2)), Math.abs(maxZ - block.get(slot, Boxes.MAX + 2)));
            if (stepX + stepY + stepZ > JUMP * fatBoxes.longestSide(from.number())) {
                to = fastMovers;
            }
        }
        if (to != from) {
            store.transfer(block, slot, to);
            if (from.isLeaf()) {
                (from.isMoving() ? moving : still).memberLeft(from);
            }
        }
        arriving.set(0, minX, minY, minZ, maxX, maxY, maxZ);
        proxies.move(ObjectStore.proxyAt(store.location(id)), arriving, 0);
        return true;
    }

    /** Puts a resting mover to sleep, and gives a fast one another try in the tree. */
    private void lookAtMover(int proxy) {
        if (!proxies.isInUse(proxy)) {
            return;
        }
        boolean moved = proxies.clearMoved(proxy);
        if (moved ? proxies.cluster(proxy) == fastMovers.number() : proxies.isRegular(proxy)) {
            int address = proxies.address(proxy);
            relist(store.block(address), ObjectStore.slot(address), (moved ? moving : still).pending());
        }
    }

    private void relistOverflowed(Cluster list) {
        for (int member = list.size() - 1; member >= 0; member--) {
            if (!list.blockOf(member).isRegular(Cluster.slotOf(member))) {
                relist(list.blockOf(member), Cluster.slotOf(member), irregular);
            }
        }
    }

    private void relist(Block block, int slot, Cluster list) {
        Cluster from = block.cluster();
        store.transfer(block, slot, list);
        memberLeft(from);
    }

    private void memberLeft(Cluster cluster) {
        if (cluster.isLeaf()) {
            (cluster.isMoving() ? moving : still).memberLeft(cluster);
        }
    }
}
