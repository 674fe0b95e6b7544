package io.github.gaitwork.combat;

/** A half-open span of move time. One that ends at {@link Time#ENDLESS} stays open after move time has stopped there. */
record MoveWindow(long opens, long closes) {
    /** Checks the bounds under the names that the caller's arguments have. */
    static MoveWindow of(String opensName, long opens, String closesName, long closes) {
        Checks.atLeast(opensName, opens, 0);
        Checks.atLeast(closesName, closes, Time.plus(opens, 1));
        return new MoveWindow(opens, closes);
    }

    boolean contains(long time) {
        return time >= opens && !Time.reached(time, closes);
    }

    boolean overlaps(MoveWindow other) {
        return contains(other.opens) || other.contains(opens);
    }

    void requireInside(Move move, String what) {
        if (closes > move.totalDuration()) {
            throw new IllegalArgumentException(
                    what + " " + this + " lies outside move " + move + ", which ends at " + move.totalDuration());
        }
    }

    @Override
    public String toString() {
        return "[" + opens + ", " + closes + ")";
    }
}
