package io.github.gaitwork.combat;

/**
 * A span of move time that includes {@code opens} and excludes {@code closes}. One that closes at {@link
 * Long#MAX_VALUE} stays open after move time has stopped there.
 */
public record MoveWindow(long opens, long closes) {
    /** Throws {@link IllegalArgumentException} if the window opens before 0 or is empty. */
    public MoveWindow {
        check("opens", opens, "closes", closes, "");
    }

    /** Checks the bounds under the names of the caller's arguments, and ends any message with {@code where}. */
    static MoveWindow of(String opensName, long opens, String closesName, long closes, String where) {
        check(opensName, opens, closesName, closes, where);
        return new MoveWindow(opens, closes);
    }

    private static void check(String opensName, long opens, String closesName, long closes, String where) {
        Checks.atLeast(opensName, opens, 0, where);
        Checks.atLeast(closesName, closes, Time.plus(opens, 1), where);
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
