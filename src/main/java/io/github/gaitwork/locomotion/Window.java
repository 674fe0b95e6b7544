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

    /** Ages a window that counts only on a step that ends inside it. */
    static long advance(long age, long dt, long length) {
        return isOpen(age) ? expire(saturatedSum(age, dt), length) : CLOSED;
    }

    /** Ages a window that a long step must not skip. The caller must {@link #expire} it once the step has used it. */
    static long advanceForStep(long age, long dt, long length) {
        return isOpen(age) && countsOnStep(length, age, dt) ? saturatedSum(age, dt) : CLOSED;
    }

    static long expire(long age, long length) {
        return covers(length, age) ? age : CLOSED;
    }

    /** Whether a step from this age begins before the window has run out, or ends inside it as a step of 0 can. */
    static boolean countsOnStep(long length, long age, long dt) {
        return age < length || covers(length, saturatedSum(age, dt));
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
