package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.SnapshotFormat.SPENT_WINDOWS;
import static io.github.gaitwork.combat.SnapshotFormat.putFlag;
import static io.github.gaitwork.combat.SnapshotFormat.putInt;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Which named windows of the running move listeners have heard open, and which have had their turn. The methods take
 * the move's named windows and the move time.
 *
 * <p>Nearly all of this follows from the time. The exception, which is saved, is a window that has had its turn and
 * that a retune has put ahead again.
 */
final class NamedWindows {
    /** A move time that no window contains. */
    static final long OUTSIDE_THE_MOVE = -1;

    private static final byte PENDING = 0;
    private static final byte OPEN = 1;
    private static final byte SPENT = 2;
    private static final byte[] NONE = {};

    /** The status of each window. The array grows on demand, and windows beyond its end are pending. */
    private byte[] statuses = NONE;

    /** Where a retune builds the new statuses. */
    private byte[] spare = NONE;

    boolean contains(TimelineWindow[] windows, String name, long time) {
        for (int i = 0; i < windows.length; i++) {
            if (status(i) != SPENT
                    && windows[i].span().contains(time)
                    && windows[i].name().equals(name)) {
                return true;
            }
        }
        return false;
    }

    /** Opens a window if its time has come, and returns whether it did. */
    boolean open(TimelineWindow[] windows, int index, long time) {
        boolean due = status(index) == PENDING && windows[index].span().contains(time);
        if (due) {
            set(index, OPEN);
        }
        return due;
    }

    /** Closes a window if it is open and {@code time} lies outside it, and returns whether it did. */
    boolean close(TimelineWindow[] windows, int index, long time) {
        boolean due = status(index) == OPEN && !windows[index].span().contains(time);
        if (due) {
            set(index, SPENT);
        }
        return due;
    }

    void endMove() {
        Arrays.fill(statuses, PENDING);
    }

    /** Hands each window's status to the same window of the new tuning. {@code time} is the old move's move time. */
    void retune(TimelineWindow[] old, TimelineWindow[] next, long time) {
        byte[] carried = spare.length < next.length ? new byte[next.length] : spare;
        Arrays.fill(carried, PENDING);
        for (int i = 0; i < old.length; i++) {
            int namesake = TimelineWindow.namesake(old, i, next);
            if (namesake != TimelineWindow.NO_NAMESAKE) {
                carried[namesake] = status(i) == PENDING && passed(old[i], time) ? SPENT : status(i);
            }
        }
        spare = statuses;
        statuses = carried;
    }

    static boolean passed(TimelineWindow window, long time) {
        return Time.reached(time, window.span().closes());
    }

    private byte status(int index) {
        return index < statuses.length ? statuses[index] : PENDING;
    }

    private void set(int index, byte status) {
        if (index >= statuses.length) {
            statuses = Arrays.copyOf(statuses, index + 1);
        }
        statuses[index] = status;
    }

    private boolean spentEarly(TimelineWindow[] windows, int index, long time) {
        return status(index) == SPENT && !passed(windows[index], time);
    }

    int snapshotSize(TimelineWindow[] windows, long time) {
        int count = 0;
        for (int i = 0; i < windows.length; i++) {
            count += spentEarly(windows, i, time) ? 1 : 0;
        }
        return SnapshotFormat.spentWindowsSize(count);
    }

    void save(ByteBuffer to, TimelineWindow[] windows, long time) {
        int offset = SnapshotFormat.afterTargets(to);
        int count = 0;
        for (int i = 0; i < windows.length; i++) {
            if (spentEarly(windows, i, time)) {
                count++;
                putInt(to, offset + Integer.BYTES * count, i);
            }
        }
        if (count > 0) {
            putFlag(to, SPENT_WINDOWS, true);
            putInt(to, offset, count);
        }
    }

    void restore(ByteBuffer from, TimelineWindow[] windows, long time) {
        endMove();
        for (int i = 0; i < SnapshotFormat.spentWindowCount(from); i++) {
            int index = SnapshotFormat.spentWindow(from, i);
            // After a patch, a lenient restore may find fewer windows.
            if (index < windows.length) {
                set(index, SPENT);
            }
        }
        for (int i = 0; i < windows.length; i++) {
            open(windows, i, time);
        }
    }

    void describe(StringBuilder text, TimelineWindow[] windows, long time) {
        text.append("spentWindows:");
        for (int i = 0; i < windows.length; i++) {
            if (spentEarly(windows, i, time)) {
                text.append(' ').append(windows[i].name()).append(' ').append(windows[i].span());
            }
        }
        text.append('\n');
    }
}
