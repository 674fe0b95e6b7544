package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.WINDUP;

import io.github.gaitwork.combat.Window.Kind;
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

    private final long windup;
    private final long cooldown;

    Timescale(float speed, MoveTimeline timeline, MoveChain[] chains) {
        this.speed = speed;
        scaleMoveTimes(timeline, chains);
        windup = span(0, timeline.duration(WINDUP));
        scaleAttackTimes(timeline);
        cooldown = span(timeline.moveTime(COOLDOWN, 0), timeline.duration(COOLDOWN));
    }

    private void scaleMoveTimes(MoveTimeline timeline, MoveChain[] chains) {
        TreeSet<Long> edges = new TreeSet<>(timeline.edges());
        for (MoveChain chain : chains) {
            edges.add(chain.window().opens());
            edges.add(chain.window().closes());
        }
        moveTimes.put(0L, 0L);
        moveTimes.put(Time.ENDLESS, Time.ENDLESS);
        long previous = 0;
        for (long edge : edges.subSet(1L, Time.ENDLESS)) {
            previous = finite(edge, Math.max(previous + 1, duration(edge)));
            moveTimes.put(edge, previous);
        }
    }

    private void scaleAttackTimes(MoveTimeline timeline) {
        long before = 0;
        long sum = 0;
        for (Window hit : timeline.windows(Kind.HIT)) {
            for (long edge : new long[] {hit.span().opens(), hit.span().closes()}) {
                sum = Time.plus(sum, span(timeline.moveTime(ATTACK, before), Time.until(before, edge)));
                attackTimes.put(edge, sum);
                before = edge;
            }
        }
    }

    long windup() {
        return windup;
    }

    long cooldown() {
        return cooldown;
    }

    /** A length that is tied to no instant of move time. */
    long duration(long length) {
        if (length == 0 || length == Time.ENDLESS || speed == 1) {
            return length;
        }
        return finite(length, Math.max(1, Math.round((double) length / speed)));
    }

    Window window(Window window) {
        MoveWindow span = window.span();
        return window.with(window.kind() == Kind.HIT ? lookUp(attackTimes, span) : window(span));
    }

    MoveWindow window(MoveWindow window) {
        return lookUp(moveTimes, window);
    }

    private long span(long start, long length) {
        long end = Time.plus(start, length);
        // After an endless phase, move time has stopped and tells instants apart no more.
        return end == Time.ENDLESS ? duration(length) : lookUp(moveTimes, end) - lookUp(moveTimes, start);
    }

    private static MoveWindow lookUp(Map<Long, Long> times, MoveWindow window) {
        return new MoveWindow(lookUp(times, window.opens()), lookUp(times, window.closes()));
    }

    private static long lookUp(Map<Long, Long> times, long edge) {
        return Objects.requireNonNull(times.get(edge));
    }

    private long finite(long time, long result) {
        if (result == Time.ENDLESS) {
            throw new IllegalArgumentException(
                    "speed must keep every time below Long.MAX_VALUE, but " + speed + " takes " + time + " there");
        }
        return result;
    }
}
