package io.github.gaitwork.culling.internal.index;

/**
 * Up to 64 objects in its lowest slots, so that any set of them is one {@code long}. This is the only class that knows
 * where an object's box is. A block of still objects holds the boxes itself, a bound at a time, which a search reads in
 * one sweep. A block of movers holds {@link Proxies}, which a game's moves write in one sweep.
 */
public final class Block extends Boxes {
    /** The bits that the index keeps for each object on its owner's behalf. */
    public static final int FLAGS = 4;

    static final int SIZE = Long.SIZE;

    private final int number;
    private final boolean moving;
    private final int[] ids = new int[SIZE];
    private final long[] flags = new long[FLAGS];
    private final float[] stillBounds;
    private final int[] proxies;
    private final BoxArray proxyBoxes;
    private int count;

    Block(int number, boolean moving, BoxArray proxyBoxes) {
        this.number = number;
        this.moving = moving;
        this.proxyBoxes = proxyBoxes;
        stillBounds = new float[moving ? 0 : BOUNDS * SIZE];
        proxies = new int[moving ? SIZE : 0];
    }

    @Override
    public float get(int slot, int bound) {
        return moving ? proxyBoxes.get(proxies[slot], bound) : stillBounds[bound * SIZE + slot];
    }

    public int id(int slot) {
        return ids[slot];
    }

    /** By slot, and not a copy: lists are filled from it in bulk. */
    public int[] ids() {
        return ids;
    }

    /** The slots that have a flag. The bits of unused slots mean nothing. */
    public long flagged(int flag) {
        return flags[flag];
    }

    /** Unique within an index. */
    int number() {
        return number;
    }

    boolean isMoving() {
        return moving;
    }

    int count() {
        return count;
    }

    void setCount(int count) {
        this.count = count;
    }

    /** A bit for each used slot of a block that is not empty. */
    long members() {
        return -1L >>> (SIZE - count);
    }

    int proxy(int slot) {
        return proxies[slot];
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
        proxies[slot] = proxy;
    }

    void setStillBox(int slot, Boxes from, int box) {
        for (int bound = 0; bound < BOUNDS; bound++) {
            stillBounds[bound * SIZE + slot] = from.get(box, bound);
        }
    }

    /** Copies the boxes to one array a bound, from {@code start} on. It may skip a bound whose bit is not set. */
    void copyTo(float[][] columns, int start, int wantedBounds) {
        if (moving) {
            proxyBoxes.gather(proxies, count, columns, start);
            return;
        }
        for (int rest = wantedBounds; rest != 0; rest &= rest - 1) {
            int bound = Integer.numberOfTrailingZeros(rest);
            System.arraycopy(stillBounds, bound * SIZE, columns[bound], start, count);
        }
    }

    /** Only for a block of still objects. */
    void shiftOrigin(float x, float y, float z) {
        float[] all = stillBounds;
        for (int side = MIN * SIZE; side < all.length; side += MAX * SIZE) {
            for (int at = side; at < side + count; at++) {
                all[at] -= x;
                all[at + SIZE] -= y;
                all[at + 2 * SIZE] -= z;
            }
        }
    }
}
