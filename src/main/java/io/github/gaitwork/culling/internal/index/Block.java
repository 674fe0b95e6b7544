package io.github.gaitwork.culling.internal.index;

/**
 * Slots for 64 objects, so that any set of them is one {@code long}. A block of still objects holds the boxes itself, a
 * bound at a time, which a search reads in one sweep. A block of movers holds only the numbers of their {@link Proxies},
 * which a game's moves write in one sweep. Searches read both kinds through the block, and moves go straight to the
 * proxies.
 */
public final class Block extends Boxes {
    /** The bits that the index keeps for each object on its owner's behalf. */
    public static final int FLAGS = 4;

    static final int SIZE = Long.SIZE;

    /** Ints or floats in a cache line. */
    private static final int LINE = 16;

    private final int number;
    private final Proxies proxies;
    private final int[] ids = new int[SIZE];
    private final long[] flags = new long[FLAGS];

    /** Holds the still boxes, or else each mover's proxy as the bits of a float, so that any block can serve either kind. */
    private final float[] floats = new float[BOUNDS * SIZE];

    private Cluster cluster;
    private boolean moving;
    private long used;

    Block(int number, Cluster cluster, Proxies proxies) {
        this.number = number;
        this.cluster = cluster;
        this.proxies = proxies;
    }

    @Override
    public float get(int slot, int bound) {
        return moving ? proxies.get(proxy(slot), bound) : floats[bound * SIZE + slot];
    }

    public int id(int slot) {
        return ids[slot];
    }

    /** The id in each slot. It is not a copy, since lists are filled from it in bulk. */
    public int[] ids() {
        return ids;
    }

    /** The slots that have a flag. */
    public long flagged(int flag) {
        return flags[flag] & used;
    }

    public int clusterNumber() {
        return cluster.number();
    }

    /** Unique within an index. */
    int number() {
        return number;
    }

    boolean isMoving() {
        return moving;
    }

    /** The cluster that it belongs to, or for a spare block the one that it last belonged to. */
    Cluster cluster() {
        return cluster;
    }

    void setCluster(Cluster cluster) {
        this.cluster = cluster;
        moving = cluster.isMoving();
    }

    /** A bit for each slot that holds an object. */
    long used() {
        return used;
    }

    boolean isUsed(int slot) {
        return (used >>> slot & 1) != 0;
    }

    boolean isFull() {
        return used == -1;
    }

    /** One more than the highest slot in use. */
    int end() {
        return SIZE - Long.numberOfLeadingZeros(used);
    }

    int firstFree() {
        return Long.numberOfTrailingZeros(~used);
    }

    void setUsed(int slot, boolean on) {
        used = on ? used | 1L << slot : used & ~(1L << slot);
    }

    void clear() {
        used = 0;
    }

    int proxy(int slot) {
        return Float.floatToRawIntBits(floats[slot]);
    }

    boolean hasFlag(int slot, int flag) {
        return (flags[flag] >>> slot & 1) != 0;
    }

    void setFlag(int slot, int flag, boolean on) {
        flags[flag] = (flags[flag] & ~(1L << slot)) | (on ? 1L : 0L) << slot;
    }

    void setId(int slot, int id) {
        ids[slot] = id;
    }

    void setProxy(int slot, int proxy) {
        floats[slot] = Float.intBitsToFloat(proxy);
    }

    void setStillBox(int slot, Boxes from, int box) {
        for (int bound = 0; bound < BOUNDS; bound++) {
            floats[bound * SIZE + slot] = from.get(box, bound);
        }
    }

    /** Copies the boxes to one array a bound, from {@code start} on. It may skip a bound whose bit is not set. */
    void copyTo(float[][] columns, int start, int wantedBounds) {
        int count = end();
        if (moving && wantedBounds != 0) {
            // Slots fill from the lowest, so even an unused one below the end holds a proxy that is safe to read.
            proxies.gather(this, count, columns, start);
            return;
        }
        for (int rest = wantedBounds; rest != 0; rest &= rest - 1) {
            int bound = Integer.numberOfTrailingZeros(rest);
            System.arraycopy(floats, bound * SIZE, columns[bound], start, count);
        }
    }

    /**
     * Reads a little of each cache line that a search is about to need, and returns nothing of use. These loads all wait
     * for memory at once, where the copies that follow would wait in turn.
     */
    float prefetch(int wantedBounds) {
        float sum = (int) flags[0] + ids[0] + ids[LINE] + ids[2 * LINE] + ids[3 * LINE];
        for (int rest = moving ? 0 : wantedBounds; rest != 0; rest &= rest - 1) {
            int at = Integer.numberOfTrailingZeros(rest) * SIZE;
            sum += (floats[at + 3 * LINE] + floats[at]) + (floats[at + LINE] + floats[at + 2 * LINE]);
        }
        return sum;
    }

    /** Only for a block of still objects. */
    void shiftOrigin(float x, float y, float z) {
        float[] all = floats;
        for (int side = MIN * SIZE; side < all.length; side += MAX * SIZE) {
            for (int at = side; at < side + SIZE; at++) {
                all[at] -= x;
                all[at + SIZE] -= y;
                all[at + 2 * SIZE] -= z;
            }
        }
    }
}
