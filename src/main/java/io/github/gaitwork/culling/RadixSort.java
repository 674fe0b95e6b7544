package io.github.gaitwork.culling;

import java.util.Arrays;

/** Sorts keys as unsigned numbers, stably and in linear time. It allocates only for more keys than ever before. */
final class RadixSort {
    private static final int DIGIT_BITS = 8;
    private static final int DIGITS = 1 << DIGIT_BITS;

    private final int[] cursors = new int[DIGITS];
    private long[] keys = new long[0];
    private long[] spare = new long[0];
    private int size;

    /** Empties it, with room for this many keys. */
    void reset(int capacity) {
        if (capacity > keys.length) {
            keys = new long[2 * capacity];
            spare = new long[keys.length];
        }
        size = 0;
    }

    void add(long key) {
        keys[size++] = key;
    }

    long get(int index) {
        return keys[index];
    }

    /** Ignores the bits below {@code lowestBit}, and spends no pass on a digit that all keys share. */
    void sort(int lowestBit) {
        long differing = 0;
        for (int i = 1; i < size; i++) {
            differing |= keys[i] ^ keys[0];
        }
        for (int shift = lowestBit; shift < Long.SIZE; shift += DIGIT_BITS) {
            if (digit(differing, shift) != 0) {
                sortByDigit(shift);
            }
        }
    }

    private void sortByDigit(int shift) {
        long[] from = keys;
        long[] to = spare;
        Arrays.fill(cursors, 0);
        for (int i = 0; i < size; i++) {
            cursors[digit(from[i], shift)]++;
        }
        for (int digit = 0, start = 0; digit < DIGITS; digit++) {
            int count = cursors[digit];
            cursors[digit] = start;
            start += count;
        }
        for (int i = 0; i < size; i++) {
            to[cursors[digit(from[i], shift)]++] = from[i];
        }
        keys = to;
        spare = from;
    }

    private static int digit(long key, int shift) {
        return (int) (key >>> shift) & (DIGITS - 1);
    }
}
