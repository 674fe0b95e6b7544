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

    /** By block. A spare block's is out of date. */
    private final List<Cluster> owners = new ArrayList<>();

    private final ArrayList<Block> spareStill = new ArrayList<>();
    private final ArrayList<Block> spareMoving = new ArrayList<>();

    /** By id: one more than a still object's address, or the complement of a mover's proxy. */
    private int[] locations = new int[0];

    Proxies proxies() {
        return proxies;
    }

    /** By cluster. A member may move anywhere within its cluster's fat box at no further cost. */
    BoxArray fatBoxes() {
        return fatBoxes;
    }

    int blockCount() {
        return blocks.size();
    }

    /** Takes any int. */
    int location(int id) {
        return id >= 0 && id < locations.length ? locations[id] : ABSENT;
    }

    static boolean isMover(int location) {
        return location < 0;
    }

    static int proxyAt(int location) {
        return ~location;
    }

    /** For an id that is in the store. */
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

    Cluster owner(Block block) {
        return owners.get(block.number());
    }

    /** Its fat box is the caller's to set. */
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
        Block block = grow(to);
        int slot = block.count() - 1;
        for (int flag = 0; flag < Block.FLAGS; flag++) {
            block.setFlag(slot, flag, false);
        }
        if (to.isMoving()) {
            placeMover(id, proxies.create(from, box), block, slot);
        } else {
            placeStill(id, from, box, block, slot);
        }
    }

    /** Hands an object to another cluster, and closes the gap with the last member of its own. */
    void transfer(Block from, int slot, Cluster to) {
        Block block = grow(to);
        copy(from, slot, block, block.count() - 1);
        closeGap(from, slot);
    }

    void remove(Block block, int slot) {
        locations[block.id(slot)] = ABSENT;
        if (block.isMoving()) {
            proxies.destroy(block.proxy(slot));
        }
        closeGap(block, slot);
    }

    void shiftOrigin(float x, float y, float z) {
        proxies.boxes().subtract(0, proxies.end(), x, y, z);
        for (int i = 0; i < blocks.size(); i++) {
            if (!blocks.get(i).isMoving()) {
                blocks.get(i).shiftOrigin(x, y, z);
            }
        }
    }

    void clear() {
        spareStill.clear();
        spareMoving.clear();
        for (int i = blocks.size() - 1; i >= 0; i--) {
            Block block = blocks.get(i);
            for (int slot = 0; slot < block.count(); slot++) {
                locations[block.id(slot)] = ABSENT;
            }
            block.setCount(0);
            spares(block.isMoving()).add(block);
        }
        for (int i = 0; i < clusters.size(); i++) {
            clusters.get(i).clear();
        }
        proxies.clear();
    }

    private void closeGap(Block block, int slot) {
        Cluster cluster = owner(block);
        Block last = cluster.blockOf(cluster.size() - 1);
        if (last != block || slot != last.count() - 1) {
            copy(last, last.count() - 1, block, slot);
        }
        cluster.shrink();
        if (last.count() == 0) {
            spares(last.isMoving()).add(last);
        }
    }

    /** An object that starts or stops moving gains or loses its proxy here. */
    private void copy(Block from, int fromSlot, Block to, int toSlot) {
        int id = from.id(fromSlot);
        for (int flag = 0; flag < Block.FLAGS; flag++) {
            to.setFlag(toSlot, flag, from.hasFlag(fromSlot, flag));
        }
        if (to.isMoving()) {
            placeMover(id, from.isMoving() ? from.proxy(fromSlot) : proxies.create(from, fromSlot), to, toSlot);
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
        proxies.place(proxy, owner(block).number(), block.number() * Block.SIZE + slot);
        locations[id] = ~proxy;
    }

    private void placeStill(int id, Boxes from, int box, Block block, int slot) {
        block.setId(slot, id);
        block.setStillBox(slot, from, box);
        locations[id] = 1 + block.number() * Block.SIZE + slot;
    }

    private Block grow(Cluster cluster) {
        if (cluster.needsBlock()) {
            List<Block> spares = spares(cluster.isMoving());
            if (spares.isEmpty()) {
                spares.add(new Block(blocks.size(), cluster.isMoving(), proxies.boxes()));
                blocks.add(spares.get(0));
                owners.add(cluster);
                // So that giving a block back never allocates.
                (cluster.isMoving() ? spareMoving : spareStill).ensureCapacity(blocks.size());
            }
            Block block = spares.remove(spares.size() - 1);
            owners.set(block.number(), cluster);
            cluster.addBlock(block);
        }
        return cluster.grow();
    }

    private List<Block> spares(boolean moving) {
        return moving ? spareMoving : spareStill;
    }
}
