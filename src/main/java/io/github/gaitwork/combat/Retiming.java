package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.MeleeState.WINDUP;

import io.github.gaitwork.combat.TimelineWindow.Kind;

/**
 * Finds the instant in a retuned move that matches an instant in the old one: the same share of the same stretch
 * between two edges.
 *
 * <p>The share is rounded to the nearest instant, since always rounding down would lose up to a tick at each retune. It
 * is never rounded up onto an edge, which could close a short chain before the waiting press had its turn.
 */
final class Retiming {
    /** The instant has no match, and the phase is endless so that it has no end to go to either. */
    static final long ENDED = -1;

    private Retiming() {}

    /** The new elapsed time in a phase that is not charging. {@code chains} are those that leave the new move. */
    static long inPhase(MoveTimeline old, MoveTimeline next, MoveChain[] chains, MeleeState state, long elapsed) {
        long oldLength = old.duration(state);
        long newLength = next.duration(state);
        if (oldLength > 0 && Time.reached(elapsed, oldLength)) {
            return newLength == Time.ENDLESS ? ENDED : newLength;
        }
        // The stretch runs from the latest edge passed to the earliest edge ahead, so a patch that reorders edges
        // cannot move the instant back before one that it has passed.
        long oldStart = 0;
        long newStart = 0;
        long oldEnd = oldLength;
        long newEnd = newLength;
        TimelineWindow[] windows = old.windows();
        for (int i = 0; i < windows.length; i++) {
            int namesake = windows[i].cutsSlices()
                    ? TimelineWindow.namesake(windows, i, next.windows())
                    : TimelineWindow.NO_NAMESAKE;
            for (int side = 0; side < 2 && namesake != TimelineWindow.NO_NAMESAKE; side++) {
                long was = edge(old, state, i, side);
                long is = edge(next, state, namesake, side);
                if (Math.min(was, is) < 0 || was > oldLength || is > newLength) {
                    continue;
                }
                if (!Time.reached(elapsed, was)) {
                    oldEnd = Math.min(oldEnd, was);
                    newEnd = Math.min(newEnd, is);
                } else if (is != Time.ENDLESS) {
                    oldStart = Math.max(oldStart, was);
                    newStart = Math.max(newStart, is);
                } else if (windows[i].kind() == Kind.HIT) {
                    return ENDED;
                }
            }
        }
        long down = roundedDown(elapsed, oldStart, oldEnd, newStart, newEnd);
        boolean up = mayRoundUp(elapsed, oldStart, oldEnd, newStart, newEnd) && !isEdge(next, chains, state, down + 1);
        return up ? down + 1 : down;
    }

    /** The new elapsed time in a windup that is charging. */
    static long inCharge(Move old, Move next, long elapsed) {
        long oldStart = old.duration(WINDUP);
        long newStart = next.duration(WINDUP);
        if (newStart == Time.ENDLESS) {
            return ENDED;
        }
        long down = roundedDown(elapsed, oldStart, old.chargeEnd(), newStart, next.chargeEnd());
        boolean up = mayRoundUp(elapsed, oldStart, old.chargeEnd(), newStart, next.chargeEnd())
                && down + 1 != next.chargeEnd();
        return up ? down + 1 : down;
    }

    /** Whether the phase ends at this elapsed time, or any window or chain opens or closes there. */
    private static boolean isEdge(MoveTimeline timeline, MoveChain[] chains, MeleeState state, long elapsed) {
        for (int i = 0; i < timeline.windows().length; i++) {
            if (edge(timeline, state, i, 0) == elapsed || edge(timeline, state, i, 1) == elapsed) {
                return true;
            }
        }
        for (MoveChain chain : chains) {
            if (timeline.elapsedAt(state, chain.window().opens()) == elapsed
                    || timeline.elapsedAt(state, chain.window().closes()) == elapsed) {
                return true;
            }
        }
        return elapsed == timeline.duration(state);
    }

    /** Where a window opens, for side 0, or closes, as elapsed time in a phase. */
    private static long edge(MoveTimeline timeline, MeleeState state, int index, int side) {
        TimelineWindow window = timeline.windows()[index];
        return timeline.elapsedAt(
                state, window, side == 0 ? window.span().opens() : window.span().closes());
    }

    private static long roundedDown(long elapsed, long oldStart, long oldEnd, long newStart, long newEnd) {
        if (newEnd <= newStart || oldEnd == oldStart) {
            return newStart;
        }
        if (oldEnd == Time.ENDLESS || newEnd == Time.ENDLESS) {
            return Math.min(Time.plus(newStart, elapsed - oldStart), newEnd);
        }
        return newStart + Time.share(newEnd - newStart, elapsed - oldStart, oldEnd - oldStart);
    }

    /**
     * Whether the instant after {@link #roundedDown} is as near or nearer. An empty or endless stretch has no share.
     */
    private static boolean mayRoundUp(long elapsed, long oldStart, long oldEnd, long newStart, long newEnd) {
        return hasShares(oldStart, oldEnd)
                && hasShares(newStart, newEnd)
                && Time.shareRoundsUp(newEnd - newStart, elapsed - oldStart, oldEnd - oldStart);
    }

    private static boolean hasShares(long start, long end) {
        return start < end && end != Time.ENDLESS;
    }
}
