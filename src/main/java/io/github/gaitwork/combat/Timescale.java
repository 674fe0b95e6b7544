package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.WINDUP;

import io.github.gaitwork.combat.TimelineWindow.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;

/**
 * One move's times at another speed. Rounding each length by itself would let windows drift off the phases, overlap or
 * vanish. So this rounds the edges instead, and keeps distinct ones at least 1 apart, which preserves their order.
 */
final class Timescale {
    private final float speed;
    private final Map<Long, Long> moveTimes = new HashMap<>();

    /** The edges of hit windows, which count from the start of the attack. */
    private final Map<Long, Long> attackTimes = new HashMap<>();

    /** The last edge before {@link Time#ENDLESS}, once scaled. */
    private final long lastEdge;

    private final long total;
    private final long windup;
    private final long cooldown;

    Timescale(float speed, MoveTimeline timeline, MoveChain[] chains) {
        this.speed = speed;
        lastEdge = scaleMoveTimes(timeline, chains);
        windup = span(0, timeline.duration(WINDUP));
        long attack = scaleAttackTimes(timeline);
        cooldown = span(timeline.moveTime(COOLDOWN, 0), timeline.duration(COOLDOWN));
        total = Time.plus(Time.plus(windup, attack), cooldown);
    }

    private long scaleMoveTimes(MoveTimeline timeline, MoveChain[] chains) {
        TreeSet<Long> edges = new TreeSet<>(timeline.edges());
        for (MoveChain chain : chains) {
            edges.add(chain.window().opens());
            edges.add(chain.window().closes());
        }
        moveTimes.put(0L, 0L);
        moveTimes.put(Time.ENDLESS, Time.ENDLESS);
        long previous = 0;
        for (long edge : edges.subSet(1L, Time.ENDLESS)) {
            previous = finite(edge, Math.max(previous + 1, duration(edge)), speed);
            moveTimes.put(edge, previous);
        }
        return previous;
    }

    private long scaleAttackTimes(MoveTimeline timeline) {
        long before = 0;
        long sum = 0;
        for (TimelineWindow hit : timeline.windows(Kind.HIT)) {
            for (long edge : new long[] {hit.span().opens(), hit.span().closes()}) {
                sum = Time.plus(sum, span(timeline.moveTime(ATTACK, before), Time.until(before, edge)));
                attackTimes.put(edge, edge == Time.ENDLESS ? sum : finite(edge, sum, speed));
                before = edge;
            }
        }
        return sum;
    }

    long windup() {
        return windup;
    }

    long cooldown() {
        return cooldown;
    }

    /** Scales a length that has no position in move time, such as the longest charge. */
    long duration(long length) {
        if (length == 0 || length == Time.ENDLESS || speed == 1) {
            return length;
        }
        return finite(length, Math.max(1, divide(length, speed)), speed);
    }

    /** Rounds by hand, since {@link Math#round} does not stop at the largest long on TeaVM. */
    private static long divide(long time, float speed) {
        double exact = (double) time / speed;
        if (exact >= 0x1p63) {
            return Time.ENDLESS;
        }
        long whole = (long) exact;
        return exact - (double) whole < 0.5 ? whole : whole + 1;
    }

    TimelineWindow window(TimelineWindow window) {
        MoveWindow span = window.span();
        return window.with(window.kind() == Kind.HIT ? lookUp(attackTimes, span) : window(span));
    }

    MoveWindow window(MoveWindow window) {
        MoveWindow scaled = lookUp(moveTimes, window);
        if (scaled.closes() <= total) {
            return scaled;
        }
        // Finite phases added up to ENDLESS, and at this speed no longer do. The window still lasts to the move's end.
        long formerlyEndless = Math.min(Math.max(lastEdge + 1, divide(Time.ENDLESS, speed)), total - 1);
        return new MoveWindow(Math.min(scaled.opens(), formerlyEndless), total);
    }

    private long span(long start, long length) {
        long end = Time.plus(start, length);
        if (end != Time.ENDLESS) {
            return lookUp(moveTimes, end) - lookUp(moveTimes, start);
        }
        if (start == Time.ENDLESS) {
            // Move time has stopped, and tells instants apart no more.
            return duration(length);
        }
        // The span reaches past every other edge, and leaves room for a window that opens at ENDLESS.
        return Math.max(duration(length), Time.plus(lastEdge, 2) - lookUp(moveTimes, start));
    }

    private static MoveWindow lookUp(Map<Long, Long> times, MoveWindow window) {
        return new MoveWindow(lookUp(times, window.opens()), lookUp(times, window.closes()));
    }

    private static long lookUp(Map<Long, Long> times, long edge) {
        return Objects.requireNonNull(times.get(edge));
    }

    private static long finite(long time, long result, float speed) {
        if (result == Time.ENDLESS) {
            throw new IllegalArgumentException(
                    "speed must keep every time below Long.MAX_VALUE, but " + speed + " takes " + time + " there");
        }
        return result;
    }
}
