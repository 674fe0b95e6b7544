package io.github.gaitwork.culling.internal.index;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The pool of clusters. A cluster holds up to 64 objects in its lowest slots, so any set of its members is one {@code
 * long}. Slots are numbered across the pool: cluster {@code c} has those from {@code 64 * c}. No memory is given back,
 * so a warm scene never allocates.
 */
public final class Clusters {
    /** The bits that the index keeps for each object on its owner's behalf. */
    public static final int FLAGS = 4;

    static final int SIZE = Long.SIZE;

    private static final int NONE = -1;

    private final Proxies proxies;
    private final BoxArray fatBoxes = new BoxArray(0);
    private int[] ids = new int[0];
    private int[] proxyOfSlot = new int[0];
    private long[] flags = new long[0];
    private byte[] counts = new byte[0];
    private @Nullable FlatList[] lists = new FlatList[0];
    private int[] nextFree = new int[0];
    private int firstFree = NONE;
    private int end;

    Clusters(Proxies proxies) {
        this.proxies = proxies;
    }

    public static int firstSlot(int cluster) {
        return cluster * SIZE;
    }

    /** The slot of the lowest bit of a mask. */
    public static int slot(int cluster, long members) {
        return firstSlot(cluster) + Long.numberOfTrailingZeros(members);
    }

    static int of(int slot) {
        return slot >>> 6;
    }

    /** By slot, and not a copy: lists are filled from it in bulk. */
    public int[] ids() {
        return ids;
    }

    public int id(int slot) {
        return ids[slot];
    }

    /** The number of the object's box in {@link #boxes}. */
    public int proxy(int slot) {
        return proxyOfSlot[slot];
    }

    public BoxArray boxes() {
        return proxies.boxes();
    }

    /** By cluster. A member may move anywhere within its cluster's fat box at no further cost. */
    public BoxArray fatBoxes() {
        return fatBoxes;
    }

    /** The members that have a flag. The bits of unused slots mean nothing. */
    public long flagged(int cluster, int flag) {
        return flags[FLAGS * cluster + flag];
    }

    /** Whether it is in the tree. The fat box of any other cluster says nothing of where its members are. */
    public boolean isFiled(int cluster) {
        return lists[cluster] == null;
    }

    /** Above the number of every cluster. */
    public int capacity() {
        return counts.length;
    }

    int count(int cluster) {
        return counts[cluster];
    }

    /** A bit for each member of a cluster that is not empty. */
    long members(int cluster) {
        return -1L >>> (SIZE - counts[cluster]);
    }

    int lastSlot(int cluster) {
        return firstSlot(cluster) + counts[cluster] - 1;
    }

    /** Bit {@code f} is flag {@code f}. */
    int flags(int slot) {
        int bits = 0;
        for (int flag = 0; flag < FLAGS; flag++) {
            bits |= (int) (flagged(of(slot), flag) >>> slot & 1) << flag;
        }
        return bits;
    }

    void setFlag(int slot, int flag, boolean on) {
        int at = FLAGS * of(slot) + flag;
        flags[at] = (flags[at] & ~(1L << slot)) | (on ? 1L : 0L) << slot;
    }

    void add(int cluster, int id, int proxy, int flagBits) {
        counts[cluster]++;
        write(lastSlot(cluster), id, proxy, flagBits);
    }

    /** Adds the object in a slot to another cluster. The old slot is the caller's to remove. */
    void copy(int slot, int toCluster) {
        add(toCluster, ids[slot], proxyOfSlot[slot], flags(slot));
    }

    /** Hands the object in a slot to another cluster, and closes the gap. */
    void transfer(int slot, int toCluster) {
        copy(slot, toCluster);
        remove(slot, of(slot));
    }

    /** Fills the slot with the last member of a cluster, which may be its own. */
    void remove(int slot, int fillFrom) {
        int last = lastSlot(fillFrom);
        if (last != slot) {
            write(slot, ids[last], proxyOfSlot[last], flags(last));
        }
        counts[fillFrom]--;
    }

    /** The list that the cluster is part of, or null for one in the tree. */
    @Nullable
    FlatList list(int cluster) {
        return lists[cluster];
    }

    /** Returns an empty cluster, whose fat box is the caller's to set. */
    int create(@Nullable FlatList list) {
        int cluster = firstFree;
        if (cluster != NONE) {
            firstFree = nextFree[cluster];
        } else {
            cluster = end++;
            if (cluster == capacity()) {
                resize(end + end / 4);
            }
        }
        lists[cluster] = list;
        return cluster;
    }

    /** Takes back an empty cluster. */
    void release(int cluster) {
        nextFree[cluster] = firstFree;
        firstFree = cluster;
    }

    /** Destroys every member's proxy too. */
    void clear() {
        for (int cluster = 0; cluster < end; cluster++) {
            for (int slot = firstSlot(cluster); slot <= lastSlot(cluster); slot++) {
                proxies.destroy(ids[slot]);
            }
            counts[cluster] = 0;
        }
        proxies.restart();
        firstFree = NONE;
        end = 0;
    }

    private void write(int slot, int id, int proxy, int flagBits) {
        ids[slot] = id;
        proxyOfSlot[slot] = proxy;
        proxies.setSlot(proxy, slot);
        for (int flag = 0; flag < FLAGS; flag++) {
            setFlag(slot, flag, (flagBits >>> flag & 1) != 0);
        }
    }

    private void resize(int capacity) {
        ids = Arrays.copyOf(ids, SIZE * capacity);
        proxyOfSlot = Arrays.copyOf(proxyOfSlot, SIZE * capacity);
        flags = Arrays.copyOf(flags, FLAGS * capacity);
        counts = Arrays.copyOf(counts, capacity);
        lists = Arrays.copyOf(lists, capacity);
        nextFree = Arrays.copyOf(nextFree, capacity);
        fatBoxes.resize(capacity);
    }
}
