package io.github.gaitwork.combat;

/**
 * Keeps the targets that a fighter has hit in the current hit window. The first is kept apart: most windows have no
 * second, and in a crowd the set's arrays are seldom in the processor's cache.
 */
final class HitRecord {
    private HitRecord() {}

    /** Records a hit, unless the hitbox is off, the window is full or the target is already there. */
    static boolean claim(Fighter fighter, long target) {
        if (!fighter.hitboxActive || fighter.hitCount == fighter.move.maxTargets || !add(fighter, target)) {
            return false;
        }
        fighter.landed = true;
        return true;
    }

    /** False if the target is already there. */
    static boolean add(Fighter fighter, long target) {
        if (fighter.hitCount == 0) {
            fighter.firstHit = target;
        } else if (target == fighter.firstHit || !others(fighter).add(target)) {
            return false;
        }
        fighter.hitCount++;
        return true;
    }

    static void clear(Fighter fighter) {
        if (fighter.hitCount > 1) {
            others(fighter).clear();
        }
        fighter.hitCount = 0;
    }

    /** The target at this place in ascending order. */
    static long ascending(Fighter fighter, int index) {
        long least = index == 0 ? Long.MIN_VALUE : others(fighter).ascending(index - 1);
        long most =
                index == fighter.hitCount - 1 ? Long.MAX_VALUE : others(fighter).ascending(index);
        return Math.max(least, Math.min(fighter.firstHit, most));
    }

    private static IdSet others(Fighter fighter) {
        if (fighter.otherHits == null) {
            fighter.otherHits = new IdSet();
        }
        return fighter.otherHits;
    }
}
