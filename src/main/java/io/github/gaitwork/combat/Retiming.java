package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.MeleeState.WINDUP;

import io.github.gaitwork.combat.Window.Kind;

/**
 * Finds the place in a retuned move that matches a place in the old one: the same share of the same stretch between two
 * edges.
 */
final class Retiming {
    /** The place has no match, and the phase is endless so that it has no end to go to either. */
    static final long ENDED = -1;

    private Retiming() {}

    /** The new elapsed time in a phase that is not charging. */
    static long inPhase(MoveTimeline old, MoveTimeline next, MeleeState state, long elapsed) {
        long oldLength = old.duration(state);
        long newLength = next.duration(state);
        if (oldLength > 0 && Time.reached(elapsed, oldLength)) {
            return newLength == Time.ENDLESS ? ENDED : newLength;
        }
        // The stretch runs from the latest edge passed to the earliest edge ahead, so a patch that reorders edges
        // cannot move the place back before one that it has passed.
        long oldStart = 0;
        long newStart = 0;
        long oldEnd = oldLength;
        long newEnd = newLength;
        Window[] windows = old.windows();
        for (int i = 0; i < windows.length; i++) {
            int namesake = windows[i].cutsSlices() ? Window.namesake(windows, i, next.windows()) : Window.NO_NAMESAKE;
            for (int side = 0; side < 2 && namesake != Window.NO_NAMESAKE; side++) {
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
        return inStretch(elapsed, oldStart, oldEnd, newStart, newEnd);
    }

    /** The new elapsed time in a windup that is charging. */
    static long inCharge(Move old, Move next, long elapsed) {
        return next.duration(WINDUP) == Time.ENDLESS
                ? ENDED
                : inStretch(elapsed, old.duration(WINDUP), old.chargeEnd(), next.duration(WINDUP), next.chargeEnd());
    }

    /** Where a window opens, for side 0, or closes, as elapsed time in a phase. */
    private static long edge(MoveTimeline timeline, MeleeState state, int index, int side) {
        Window window = timeline.windows()[index];
        return timeline.elapsedAt(
                state, window, side == 0 ? window.span().opens() : window.span().closes());
    }

    private static long inStretch(long elapsed, long oldStart, long oldEnd, long newStart, long newEnd) {
        if (newEnd <= newStart || oldEnd == oldStart) {
            return newStart;
        }
        if (oldEnd == Time.ENDLESS || newEnd == Time.ENDLESS) {
            return Math.min(Time.plus(newStart, elapsed - oldStart), newEnd);
        }
        return newStart + Time.share(newEnd - newStart, elapsed - oldStart, oldEnd - oldStart);
    }
}
