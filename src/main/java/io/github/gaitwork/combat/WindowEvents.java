package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.NamedWindows.OUTSIDE_THE_MOVE;

/** Opens and closes the running move's named windows, and tells the listeners. */
final class WindowEvents {
    private WindowEvents() {}

    /** False if none was due. */
    static boolean openWindows(MeleeParts m) {
        Window[] named = m.timer.namedWindows();
        boolean any = false;
        for (int i = 0; i < named.length; i++) {
            if (m.windows.open(named, i, m.timer.windowTime())) {
                m.listeners().window(named[i].name(), true);
                any = true;
            }
        }
        return any;
    }

    /** False if none was due. */
    static boolean closeWindows(MeleeParts m) {
        return m.timer.namedWindows().length > 0 && closeWindowsOutside(m, m.timer.windowTime());
    }

    static boolean closeWindowsOutside(MeleeParts m, long moveTime) {
        Window[] named = m.timer.namedWindows();
        boolean any = false;
        for (int i = 0; i < named.length; i++) {
            if (m.windows.close(named, i, moveTime)) {
                m.listeners().window(named[i].name(), false);
                any = true;
            }
        }
        return any;
    }

    /** A window that is gone closes now. One that has moved away closes with those that are due. */
    static void retuneWindows(MeleeParts m, Move namesake) {
        Window[] old = m.timer.namedWindows();
        Window[] next = namesake.timeline.namedWindows();
        for (int i = 0; i < old.length; i++) {
            if (Window.namesake(old, i, next) == Window.NO_NAMESAKE && m.windows.close(old, i, OUTSIDE_THE_MOVE)) {
                m.listeners().window(old[i].name(), false);
            }
        }
        m.windows.retune(old, next, m.timer.windowTime());
    }
}
