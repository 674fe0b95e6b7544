package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.MeleeState.ATTACK;

import io.github.gaitwork.combat.TimelineWindow.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A move's phases and its one list of windows. An <em>edge</em> is where one of them begins or ends. */
@SuppressWarnings("EnumOrdinal") // The ordinals index an array and never leave this class.
final class MoveTimeline {
    static final int NO_HIT = -1;

    private final long windup;
    private final long attack;
    private final long cooldown;
    private final TimelineWindow[] windows;
    private final TimelineWindow[] named;

    /** Where each hit window opens, in time since the attack began, and where it closes. */
    private final long[] hitOpens;

    private final long[] hitCloses;

    /** For each state, the elapsed times at which a slice must end, ascending. The last is the end of the phase. */
    private final long[][] sliceEdges = new long[MeleeState.values().length][];

    /** {@code windows} must hold at least one hit window, and hold those in order. */
    MoveTimeline(long windup, long cooldown, List<TimelineWindow> windows) {
        this.windows = TimelineWindow.arrange(windows);
        named = windows(Kind.NAMED).toArray(new TimelineWindow[0]);
        this.windup = windup;
        this.cooldown = cooldown;
        List<TimelineWindow> hits = windows(Kind.HIT);
        hitOpens = new long[hits.size()];
        hitCloses = new long[hits.size()];
        for (int i = 0; i < hits.size(); i++) {
            hitOpens[i] = hits.get(i).span().opens();
            hitCloses[i] = hits.get(i).span().closes();
        }
        attack = hitCloses[hits.size() - 1];
        for (MeleeState state : MeleeState.values()) {
            sliceEdges[state.ordinal()] = findSliceEdges(state);
        }
    }

    private long[] findSliceEdges(MeleeState state) {
        if (state == MeleeState.IDLE) {
            return new long[] {Time.ENDLESS};
        }
        TreeSet<Long> edges = new TreeSet<>();
        for (TimelineWindow window : windows) {
            if (window.cutsSlices()) {
                edges.add(elapsedAt(state, window, window.span().opens()));
                edges.add(elapsedAt(state, window, window.span().closes()));
            }
        }
        List<Long> inside = new ArrayList<>(edges.subSet(0L, false, duration(state), false));
        long[] result = new long[inside.size() + 1];
        for (int i = 0; i < inside.size(); i++) {
            result[i] = inside.get(i);
        }
        result[inside.size()] = duration(state);
        return result;
    }

    /** The elapsed time in a phase at which an edge of a window falls. It may lie outside the phase. */
    long elapsedAt(MeleeState state, TimelineWindow window, long edge) {
        if (window.kind() == Kind.HIT) {
            return state == ATTACK ? edge : -1;
        }
        return elapsedAt(state, edge);
    }

    /** The elapsed time in a phase at which a move time falls. It may lie outside the phase. */
    long elapsedAt(MeleeState state, long moveTime) {
        return Time.until(moveTime(state, 0), moveTime);
    }

    /** Returns the array itself, so that a machine can read it without garbage. Callers must not change it. */
    TimelineWindow[] windows() {
        return windows;
    }

    /** Returns the array itself, as {@link #windows()} does. */
    TimelineWindow[] namedWindows() {
        return named;
    }

    List<TimelineWindow> windows(Kind kind) {
        List<TimelineWindow> found = new ArrayList<>(Arrays.asList(windows));
        found.removeIf(window -> window.kind() != kind);
        return found;
    }

    /** The windows of one kind and name, in move time. */
    List<MoveWindow> spans(Kind kind, String name) {
        List<MoveWindow> spans = new ArrayList<>();
        for (TimelineWindow window : windows(kind)) {
            if (window.name().equals(name)) {
                spans.add(inMoveTime(window));
            }
        }
        return Collections.unmodifiableList(spans);
    }

    MoveWindow inMoveTime(TimelineWindow window) {
        long origin = window.kind() == Kind.HIT ? windup : 0;
        return new MoveWindow(
                Time.plus(origin, window.span().opens()),
                Time.plus(origin, window.span().closes()));
    }

    long duration(MeleeState state) {
        return switch (state) {
            case IDLE -> 0;
            case WINDUP -> windup;
            case ATTACK -> attack;
            case COOLDOWN -> cooldown;
        };
    }

    long totalDuration() {
        return Time.plus(Time.plus(windup, attack), cooldown);
    }

    long moveTime(MeleeState state, long elapsed) {
        return switch (state) {
            case IDLE -> 0;
            case WINDUP -> Math.min(elapsed, windup);
            case ATTACK -> Time.plus(windup, elapsed);
            case COOLDOWN -> Time.plus(Time.plus(windup, attack), elapsed);
        };
    }

    /** The move time that windows go by. A charge lingers on the windup's last instant, so that none opens early. */
    long windowTime(MeleeState state, long elapsed, boolean charging) {
        return charging ? Math.max(0, windup - 1) : moveTime(state, elapsed);
    }

    boolean inCancelWindow(long moveTime) {
        for (TimelineWindow window : windows) {
            if (window.kind() == Kind.CANCEL && window.span().contains(moveTime)) {
                return true;
            }
        }
        return false;
    }

    int hitIndex(MeleeState state, long elapsed) {
        if (state != ATTACK) {
            return NO_HIT;
        }
        int index = firstAfter(hitCloses, elapsed);
        return elapsed >= hitOpens[index] && !Time.reached(elapsed, hitCloses[index]) ? index : NO_HIT;
    }

    /** The elapsed time at which a slice that starts at {@code elapsed} must end. */
    long edgeAfter(MeleeState state, long elapsed) {
        long[] edges = sliceEdges[state.ordinal()];
        return edges[firstAfter(edges, elapsed)];
    }

    /** The index of the first time after {@code time}, or else the last index. */
    private static int firstAfter(long[] ascending, long time) {
        int low = 0;
        int high = ascending.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (time < ascending[middle]) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** The edges of all phases and windows, in move time. */
    List<Long> edges() {
        List<Long> edges = new ArrayList<>(Arrays.asList(windup, totalDuration()));
        for (TimelineWindow window : windows) {
            edges.add(inMoveTime(window).opens());
            edges.add(inMoveTime(window).closes());
        }
        return edges;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MoveTimeline timeline
                && windup == timeline.windup
                && cooldown == timeline.cooldown
                && Arrays.equals(windows, timeline.windows);
    }

    @Override
    public int hashCode() {
        return Objects.hash(windup, cooldown, Arrays.hashCode(windows));
    }
}
