package io.github.gaitwork.combat;

import org.jspecify.annotations.Nullable;

/**
 * The targets hit in the current hit window. The first is kept apart: most windows have no second, and in a crowd the
 * set's arrays are seldom in the processor's cache.
 */
final class HitRecord {
    private int size;
    private long first;

    /** Made on first use. */
    private @Nullable IdSet others;

    int size() {
        return size;
    }

    /** False if the target is already there. */
    boolean add(long target) {
        if (size == 0) {
            first = target;
        } else if (target == first || !others().add(target)) {
            return false;
        }
        size++;
        return true;
    }

    void clear() {
        if (size > 1) {
            others().clear();
        }
        size = 0;
    }

    /** The target at this place in ascending order. */
    long ascending(int index) {
        long least = index == 0 ? Long.MIN_VALUE : others().ascending(index - 1);
        long most = index == size - 1 ? Long.MAX_VALUE : others().ascending(index);
        return Math.max(least, Math.min(first, most));
    }

    private IdSet others() {
        if (others == null) {
            others = new IdSet();
        }
        return others;
    }
}
