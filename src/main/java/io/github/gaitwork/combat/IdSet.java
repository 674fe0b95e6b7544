package io.github.gaitwork.combat;

import java.util.Arrays;

/** A hash set of at most 65,535 ids, whose cost depends on how many it holds now, however large it once grew. */
final class IdSet {
    private static final int FIRST_CAPACITY = 4;
    private static final int BUCKETS_PER_ID = 4;

    /** Wiping this many buckets in a row takes less time than finding one id's bucket. */
    private static final int BUCKETS_WIPED_PER_HASH = 32;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private long[] ids = new long[FIRST_CAPACITY];

    /** Each bucket is a linked list. A link is an index into {@link #ids} plus 1, and 0 ends the list. */
    private char[] buckets = new char[FIRST_CAPACITY * BUCKETS_PER_ID];

    private char[] links = new char[FIRST_CAPACITY];
    private int size;
    private boolean sorted = true;

    /** The id at this index in ascending order. */
    long ascending(int index) {
        sort();
        return ids[index];
    }

    /** Adds the id, or returns false if it is already there. */
    boolean add(long id) {
        int bucket = bucket(id);
        for (int link = buckets[bucket]; link != 0; link = links[link - 1]) {
            if (ids[link - 1] == id) {
                return false;
            }
        }
        sorted = size == 0 || (sorted && ids[size - 1] < id);
        ids[size] = id;
        link(size++, bucket);
        if (size == ids.length) {
            grow();
        }
        return true;
    }

    void keepLowest(int count) {
        sort();
        unlinkAll();
        size = count;
        linkAll();
    }

    void clear() {
        unlinkAll();
        size = 0;
    }

    /** A heapsort, because {@link Arrays#sort} allocates for some inputs. */
    private void sort() {
        if (sorted) {
            return;
        }
        unlinkAll();
        for (int parent = size / 2 - 1; parent >= 0; parent--) {
            sink(ids[parent], parent, size);
        }
        for (int end = size - 1; end > 0; end--) {
            long displaced = ids[end];
            ids[end] = ids[0];
            sink(displaced, 0, end);
        }
        linkAll();
        sorted = true;
    }

    private void sink(long id, int from, int end) {
        int hole = from;
        for (int child = 2 * hole + 1; child < end; child = 2 * hole + 1) {
            if (child + 1 < end && ids[child + 1] > ids[child]) {
                child++;
            }
            if (ids[child] < id) {
                break;
            }
            ids[hole] = ids[child];
            hole = child;
        }
        ids[hole] = id;
    }

    private void grow() {
        ids = Arrays.copyOf(ids, size * 2);
        links = new char[ids.length];
        buckets = new char[ids.length * BUCKETS_PER_ID];
        linkAll();
    }

    private void link(int index, int bucket) {
        links[index] = buckets[bucket];
        buckets[bucket] = (char) (index + 1);
    }

    private void linkAll() {
        for (int i = 0; i < size; i++) {
            link(i, bucket(ids[i]));
        }
    }

    private void unlinkAll() {
        if (buckets.length <= size * BUCKETS_WIPED_PER_HASH) {
            Arrays.fill(buckets, (char) 0);
        } else {
            for (int i = 0; i < size; i++) {
                buckets[bucket(ids[i])] = 0;
            }
        }
    }

    /** Mixes twice, so that ids which differ only in high bits or by a fixed stride still spread. */
    private int bucket(long id) {
        long hash = id * GOLDEN_RATIO;
        hash = (hash ^ (hash >>> 32)) * GOLDEN_RATIO;
        return (int) (hash >>> 32) & (buckets.length - 1);
    }
}
