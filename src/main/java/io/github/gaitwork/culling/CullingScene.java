package io.github.gaitwork.culling;

import java.util.Objects;

/**
 * The world-space boxes of a whole scene, under the game's own ids from 0 to 16,777,215. It sorts resting objects from
 * moving ones by itself, a little on each {@link #cull}, so there is nothing to tune or rebuild. Memory follows the
 * highest id, so keep ids dense.
 *
 * <p>One thread at a time: {@code cull} changes the scene's insides too.
 */
public final class CullingScene {
    /** A cull spends upkeep on one block for each this many objects, about 3% of the scene. */
    private static final int OBJECTS_A_SETTLED_BLOCK = 32 * Block.SIZE;

    /** Up to here, testing every object is quicker than walking a tree. */
    private static final int SMALL_SCENE = 512;

    private final Directory directory = new Directory();
    final Crowd crowd = new Crowd(directory);
    private final ClusterTree tree = new ClusterTree(directory);
    private final Filters filters = new Filters();
    private final Sieve sieve = new Sieve();
    private final Lister lister = new Lister(filters);
    private final TreeWalk treeWalk = new TreeWalk(tree, sieve, lister);
    private final CrowdScan crowdScan = new CrowdScan(sieve, lister);
    private final Entry entry = new Entry();
    private int size;

    /** Starts empty. */
    public CullingScene() {}

    /** Adds an object, or replaces the box and the flag of one that is there, keeping its layers and range. */
    public void put(int id, Aabb world, boolean castsShadow) {
        Objects.requireNonNull(world, "world");
        if (contains(id)) {
            move(id, world);
            int address = directory.find(id);
            directory.block(address).setCasts(Directory.slot(address), castsShadow);
        } else {
            crowd.add(entry.set(id, world, castsShadow));
            size++;
        }
    }

    /** Replaces an object's box. Refuses an unknown id. */
    public void move(int id, Aabb world) {
        move(id, world.minX(), world.minY(), world.minZ(), world.maxX(), world.maxY(), world.maxZ());
    }

    /** As {@link #move(int, Aabb)}, with no box to allocate. */
    public void move(int id, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        int address = directory.find(id);
        crowd.move(Directory.inCrowd(address) ? address : wake(id), minX, minY, minZ, maxX, maxY, maxZ);
    }

    /** Returns whether the object was there. Its layers and range go with it. */
    public boolean remove(int id) {
        if (!contains(id)) {
            return false;
        }
        int address = directory.find(id);
        Block block = directory.block(address);
        if (block.inCrowd()) {
            crowd.remove(block, Directory.slot(address));
        } else {
            tree.remove(block, Directory.slot(address));
        }
        directory.forget(id);
        filters.reset(id);
        size--;
        return true;
    }

    /** Like every method here, refuses an id outside the range. */
    public boolean contains(int id) {
        return directory.find(Arguments.id(id)) != Directory.ABSENT;
    }

    /** Counts every object, those with empty boxes too. */
    public int size() {
        return size;
    }

    /** Removes every object, and keeps the memory for the next ones. */
    public void clear() {
        tree.nodes.clear();
        crowd.clear();
        directory.clear();
        filters.clear();
        size = 0;
    }

    /** The object is listed only by views that share a bit with {@code mask}. It starts with all 32. */
    public void setLayers(int id, int mask) {
        known(id);
        filters.setLayers(id, mask);
    }

    /**
     * Lists the object only while its centre is from {@code min} up to, but not at, {@code max} from the view's eye, so
     * adjoining levels of detail show exactly one. It starts with 0 to infinity. A box with no finite centre is always
     * in range.
     */
    public void setDistanceRange(int id, float min, float max) {
        known(id);
        if (!(min >= 0 && Float.isFinite(min))) {
            throw Arguments.refuse("min", min, "finite and at least 0");
        }
        if (!(max >= min)) {
            throw Arguments.refuse("max", max, "at least min, " + min);
        }
        filters.setRange(id, min, max);
    }

    /**
     * Overwrites the lists with exactly the answers of {@link Culling#classifyVisibilityWorld}, less the objects that
     * layers and ranges hide. The order depends only on the calls made to this scene. Refuses a view with no eye while
     * any object has a range.
     */
    public void cull(CullingView view, DrawLists out) {
        if (view.eye == null && filters.needEye()) {
            throw Arguments.refuse("the view's eye", "unset", "given by withEye when objects have distance ranges");
        }
        out.reset(view.frusta.length - 1);
        if (size > SMALL_SCENE) {
            crowd.settle(tree, 1 + size / OBJECTS_A_SETTLED_BLOCK);
        }
        treeWalk.cull(view, out);
        crowdScan.cull(crowd.blocks, view, out);
    }

    /** Takes a resting object back to the crowd, and returns its new address. */
    private int wake(int id) {
        int address = known(id);
        Block cluster = directory.block(address);
        cluster.read(Directory.slot(address), entry);
        tree.remove(cluster, Directory.slot(address));
        crowd.add(entry);
        return directory.find(id);
    }

    private int known(int id) {
        int address = directory.find(id);
        if (address == Directory.ABSENT) {
            throw Arguments.refuse("id", Arguments.id(id), "that of an object in the scene: it is unknown");
        }
        return address;
    }
}
