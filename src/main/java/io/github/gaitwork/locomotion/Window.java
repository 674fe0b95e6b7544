package io.github.gaitwork.locomotion;

/**
 * A window of time kept in one {@code long}: its age while open, else {@link #CLOSED}. An age, unlike a countdown, means
 * the same under any rules. It is forgotten on expiry, so longer rules cannot reopen the window, and machines that
 * differ only in their distant past save the same bytes.
 */
final class Window {
    static final long CLOSED = -1;

    private Window() {}

    static long open(long length) {
        return length == 0 ? CLOSED : 0;
    }

    static boolean isOpen(long age) {
        return age != CLOSED;
    }

    static long advance(long age, long dt, long length) {
        if (!isOpen(age)) {
            return CLOSED;
        }
        long older = saturatedSum(age, dt);
        return covers(length, older) ? older : CLOSED;
    }

    /** Whether a window of this length is still open at this age. */
    static boolean covers(long length, long age) {
        return length != 0 && age <= length;
    }

    /** For two times that are not negative. */
    static long saturatedSum(long time, long dt) {
        long sum = time + dt;
        return sum < 0 ? Long.MAX_VALUE : sum;
    }
}
