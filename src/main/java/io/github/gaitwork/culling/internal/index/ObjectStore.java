package io.github.gaitwork.culling.internal.index;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Owns the blocks, clusters and proxies, and knows where each id is. It gives no memory back, so a warm scene never
 * allocates. An address is a block's number times 64, plus a slot.
 */
final class ObjectStore {
    /** The location of an id that is not in the store. */
    static final int ABSENT = 0;

    private final Proxies proxies = new Proxies();
    private final BoxArray fatBoxes = new BoxArray(0);
    private final List<Cluster> clusters = new ArrayList<>();
    private final List<Block> blocks = new ArrayList<>();

    private final ArrayList<Block> spares = new ArrayList<>();

    /** By id: one more than a still object's address, or the complement of a mover's proxy. */
    private int[] locations = new int[0];

    private int size;

    /** In objects. */
    int size() {
        return size;
    }

    Proxies proxies() {
        return proxies;
    }

    /** One for each cluster, under its number. A member may move anywhere within its cluster's at no further cost. */
    BoxArray fatBoxes() {
        return fatBoxes;
    }

    int blockCount() {
        return blocks.size();
    }

    /** Takes any int, and gives {@link #ABSENT} for one that is not an object's id. */
    int location(int id) {
        return id >= 0 && id < locations.length ? locations[id] : ABSENT;
    }

    /** By id, and not a copy. It is out of date once an object is added. */
    int[] locations() {
        return locations;
    }

    static boolean isMover(int location) {
        return location < 0;
    }

    static int proxyAt(int location) {
        return ~location;
    }

    /** The id must be in the store. */
    int address(int id) {
        int location = locations[id];
        return isMover(location) ? proxies.address(proxyAt(location)) : location - 1;
    }

    Block block(int address) {
        return numbered(address / Block.SIZE);
    }

    Block numbered(int number) {
        return blocks.get(number);
    }

    static int slot(int address) {
        return address % Block.SIZE;
    }

    /** The caller must then set the new cluster's fat box. */
    Cluster createCluster(boolean moving, int leafIndex) {
        Cluster cluster = new Cluster(clusters.size(), moving, leafIndex);
        clusters.add(cluster);
        if (cluster.number() == fatBoxes.capacity()) {
            fatBoxes.resize(2 * clusters.size());
        }
        return cluster;
    }

    /** Adds an object with no flag. */
    void add(int id, Boxes from, int box, Cluster to) {
        if (id >= locations.length) {
            locations = Arrays.copyOf(locations, SpatialIndex.capacityFor(id));
        }
        size++;
        Block block = openBlock(to);
        int slot = block.firstFree();
        to.setUsed(block, slot, true);
        for (int flag = 0; flag < Block.FLAGS; flag++) {
            block.setFlag(slot, flag, false);
        }
        if (to.isMoving()) {
            placeMover(id, proxies.create(from, box, size), block, slot);
        } else {
            placeStill(id, from, box, block, slot);
        }
    }

    void transfer(Block from, int slot, Cluster to) {
        Block block = openBlock(to);
        move(from, slot, block, block.firstFree());
        compactIfList(from, slot);
    }

    /** Closes a leaf's gaps. */
    void compact(Cluster cluster) {
        releaseEmptyBlocks(cluster);
        for (int member = 0; member < cluster.size(); member++) {
            if (!cluster.blockOf(member).isUsed(Cluster.slotOf(member))) {
                closeGap(cluster.blockOf(member), Cluster.slotOf(member));
            }
        }
    }

    void remove(Block block, int slot) {
        size--;
        locations[block.id(slot)] = ABSENT;
        if (block.isMoving()) {
            proxies.destroy(block.proxy(slot));
        }
        block.cluster().setUsed(block, slot, false);
        compactIfList(block, slot);
    }

    void shiftOrigin(float x, float y, float z) {
        proxies.shiftOrigin(x, y, z);
        for (int i = 0; i < blocks.size(); i++) {
            if (!blocks.get(i).isMoving()) {
                blocks.get(i).shiftOrigin(x, y, z);
            }
        }
    }

    void clear() {
        spares.clear();
        for (int i = blocks.size() - 1; i >= 0; i--) {
            Block block = blocks.get(i);
            for (long rest = block.used(); rest != 0; rest &= rest - 1) {
                locations[block.id(Long.numberOfTrailingZeros(rest))] = ABSENT;
            }
            block.clear();
            spares.add(block);
        }
        for (int i = 0; i < clusters.size(); i++) {
            clusters.get(i).clear();
        }
        proxies.clear();
        size = 0;
    }

    private void compactIfList(Block block, int freedSlot) {
        Cluster cluster = block.cluster();
        if (!cluster.isLeaf()) {
            if (block != cluster.lastBlock() || freedSlot < block.end()) {
                closeGap(block, freedSlot);
            }
            releaseEmptyBlocks(cluster);
        }
    }

    /** Fills a slot with the cluster's last member, which lies beyond it. */
    private void closeGap(Block block, int slot) {
        Block last = block.cluster().lastBlock();
        move(last, last.end() - 1, block, slot);
        releaseEmptyBlocks(block.cluster());
    }

    private void releaseEmptyBlocks(Cluster cluster) {
        while (cluster.blockCount() > 0 && cluster.lastBlock().used() == 0) {
            spares.add(cluster.removeLastBlock());
        }
    }

    /** An object that starts or stops moving gains or loses its proxy here. */
    private void move(Block from, int fromSlot, Block to, int toSlot) {
        from.cluster().setUsed(from, fromSlot, false);
        to.cluster().setUsed(to, toSlot, true);
        int id = from.id(fromSlot);
        for (int flag = 0; flag < Block.FLAGS; flag++) {
            to.setFlag(toSlot, flag, from.hasFlag(fromSlot, flag));
        }
        if (to.isMoving()) {
            placeMover(id, from.isMoving() ? from.proxy(fromSlot) : proxies.create(from, fromSlot, size), to, toSlot);
        } else {
            placeStill(id, from, fromSlot, to, toSlot);
            if (from.isMoving()) {
                proxies.destroy(from.proxy(fromSlot));
            }
        }
    }

    private void placeMover(int id, int proxy, Block block, int slot) {
        block.setId(slot, id);
        block.setProxy(slot, proxy);
        proxies.place(proxy, block.cluster().number(), block.number() * Block.SIZE + slot);
        locations[id] = ~proxy;
    }

    private void placeStill(int id, Boxes from, int box, Block block, int slot) {
        block.setId(slot, id);
        block.setStillBox(slot, from, box);
        locations[id] = 1 + block.number() * Block.SIZE + slot;
    }

    private Block openBlock(Cluster cluster) {
        if (cluster.isFull()) {
            if (spares.isEmpty()) {
                spares.add(new Block(blocks.size(), cluster, proxies));
                blocks.add(spares.get(0));
                // Room is made now, so that giving a block back never allocates.
                spares.ensureCapacity(blocks.size());
            }
            Block block = spares.remove(spares.size() - 1);
            block.setCluster(cluster);
            cluster.addBlock(block);
        }
        return cluster.openBlock();
    }
}
