package io.github.gaitwork.combat;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;

/**
 * One move's times at another speed. Rounding each length by itself would let windows drift off the phases, overlap or
 * vanish. So this rounds the instants instead, and keeps distinct ones at least 1 apart, which preserves their order.
 */
final class Timescale {
    private final float speed;
    private final Map<Long, Long> scaled = new HashMap<>();

    /** {@code marks} must hold every instant of move time that the other methods will be asked about. */
    Timescale(float speed, Collection<Long> marks) {
        this.speed = speed;
        scaled.put(0L, 0L);
        scaled.put(Time.ENDLESS, Time.ENDLESS);
        long previous = 0;
        for (long mark : new TreeSet<>(marks).subSet(1L, Time.ENDLESS)) {
            previous = finite(mark, Math.max(previous + 1, duration(mark)));
            scaled.put(mark, previous);
        }
    }

    /** A length that is tied to no instant of move time. */
    long duration(long length) {
        if (length == 0 || length == Time.ENDLESS || speed == 1) {
            return length;
        }
        return finite(length, Math.max(1, Math.round((double) length / speed)));
    }

    long span(long start, long length) {
        long end = Time.plus(start, length);
        // After an endless phase, move time has stopped and tells instants apart no more.
        return end == Time.ENDLESS ? duration(length) : at(end) - at(start);
    }

    /** The ends of consecutive spans, counted from {@code start}. */
    long[] edges(long start, long[] edges) {
        long[] result = new long[edges.length];
        long before = 0;
        long sum = 0;
        for (int i = 0; i < edges.length; i++) {
            sum = Time.plus(sum, span(Time.plus(start, before), Time.until(before, edges[i])));
            result[i] = sum;
            before = edges[i];
        }
        return result;
    }

    Window window(Window window) {
        return new Window(at(window.opens()), at(window.closes()));
    }

    private long at(long mark) {
        return Objects.requireNonNull(scaled.get(mark));
    }

    private long finite(long time, long result) {
        if (result == Time.ENDLESS) {
            throw new IllegalArgumentException(
                    "speed must keep every time below Long.MAX_VALUE, but " + speed + " takes " + time + " there");
        }
        return result;
    }
}
