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

    /** Has no branch: in a crowd, which windows are open cannot be predicted from one character to the next. */
    static long advance(long age, long dt, long length) {
        long older = saturatedSum(age & Long.MAX_VALUE, dt);
        // Negative if the window was closed, is off or has expired; the shift turns that into CLOSED's bits.
        long shut = age | (length - 1) | (length - older);
        return older | (shut >> 63);
    }

    /** For two times that are not negative. */
    static long saturatedSum(long time, long dt) {
        long sum = time + dt;
        return (sum | (sum >> 63)) & Long.MAX_VALUE;
    }
}
