package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.SnapshotFormat.CONFIRMED;
import static io.github.gaitwork.combat.SnapshotFormat.HIT_COUNT;
import static io.github.gaitwork.combat.SnapshotFormat.flag;
import static io.github.gaitwork.combat.SnapshotFormat.intAt;
import static io.github.gaitwork.combat.SnapshotFormat.longAt;
import static io.github.gaitwork.combat.SnapshotFormat.putFlag;
import static io.github.gaitwork.combat.SnapshotFormat.putInt;
import static io.github.gaitwork.combat.SnapshotFormat.putLong;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The targets of the current hit window, and whether the running move has a confirmed hit. */
final class HitTargets {
    private int count;

    /**
     * The first target is not in the set: most windows have no second, and in a crowd the set is seldom in the cache.
     */
    private long first;

    /** The targets after the first. The set is made when one is first needed. */
    private @Nullable IdSet others;

    private boolean confirmed;

    int count() {
        return count;
    }

    boolean confirmed() {
        return confirmed;
    }

    void confirm() {
        confirmed = true;
    }

    /** Adds the target, or returns false if it is already there. */
    boolean add(long target) {
        if (count == 0) {
            first = target;
        } else if (target == first || !others().add(target)) {
            return false;
        }
        count++;
        return true;
    }

    /** Keeps the lowest ids, so that the order in which they were tried makes no difference. */
    void keepAtMost(int most) {
        if (most == 0) {
            endWindow();
        } else if (count > most) {
            first = Math.min(first, ascending(most - 1));
            others().keepLowest(most - 1);
            count = most;
        }
    }

    void endWindow() {
        if (count > 1) {
            others().clear();
        }
        count = 0;
    }

    void endMove() {
        endWindow();
        confirmed = false;
    }

    /** The target at this index in ascending order. */
    long ascending(int index) {
        long least = index == 0 ? Long.MIN_VALUE : others().ascending(index - 1);
        long most = index == count - 1 ? Long.MAX_VALUE : others().ascending(index);
        return Math.max(least, Math.min(first, most));
    }

    private IdSet others() {
        if (others == null) {
            others = new IdSet();
        }
        return others;
    }

    int snapshotSize() {
        return Long.BYTES * count;
    }

    /**
     * Saves the ids in ascending order, since the order in which a game happens to try its targets is no part of the
     * state.
     */
    void save(ByteBuffer to) {
        putFlag(to, CONFIRMED, confirmed);
        putInt(to, HIT_COUNT, count);
        int offset = SnapshotFormat.targetsAt(to);
        for (int i = 0; i < count; i++) {
            putLong(to, offset + Long.BYTES * i, ascending(i));
        }
    }

    void restore(ByteBuffer from) {
        endWindow();
        confirmed = flag(from, CONFIRMED);
        int offset = SnapshotFormat.targetsAt(from);
        for (int i = 0; i < intAt(from, HIT_COUNT); i++) {
            add(longAt(from, offset + Long.BYTES * i));
        }
    }

    void describe(StringBuilder text) {
        text.append("hitConfirmed: ").append(confirmed).append('\n');
        text.append("targets:");
        for (int i = 0; i < count; i++) {
            text.append(' ').append(ascending(i));
        }
        text.append('\n');
    }
}
