package io.github.gaitwork.combat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One entry in a move's list of windows.
 *
 * @param name empty unless the window is {@link Kind#NAMED}
 * @param span in move time, except that a hit window counts from the start of the attack: after an endless windup,
 *     move time could not tell hit windows apart
 */
record TimelineWindow(Kind kind, String name, MoveWindow span) {
    static final int NO_NAMESAKE = -1;

    /** Fingerprints hold these in their order, so a new one goes last. */
    enum Kind {
        HIT("hit window", true),
        CANCEL("cancel window", false),
        NAMED("window", true);

        private final String label;
        private final boolean cutsSlices;

        Kind(String label, boolean cutsSlices) {
            this.label = label;
            this.cutsSlices = cutsSlices;
        }
    }

    TimelineWindow(Kind kind, MoveWindow span) {
        this(kind, "", span);
    }

    /** Whether a slice of time ends wherever this window opens or closes. */
    boolean cutsSlices() {
        return kind.cutsSlices;
    }

    String label() {
        return name.isEmpty() ? kind.label : kind.label + " \"" + name + '"';
    }

    @SuppressWarnings("EnumOrdinal") // Golden snapshots pin the order.
    void addTo(Fingerprint fingerprint) {
        fingerprint.add(kind.ordinal()).add(name).add(span);
    }

    TimelineWindow with(MoveWindow other) {
        return new TimelineWindow(kind, name, other);
    }

    /** Groups windows by kind, then by name. Those of one name are put in order, and joined where they overlap. */
    static TimelineWindow[] arrange(List<TimelineWindow> windows) {
        List<TimelineWindow> arranged = new ArrayList<>();
        Map<String, List<TimelineWindow>> byName = new LinkedHashMap<>();
        for (TimelineWindow window : windows) {
            if (window.kind == Kind.NAMED) {
                byName.computeIfAbsent(window.name, name -> new ArrayList<>()).add(window);
            } else {
                arranged.add(window);
            }
        }
        for (List<TimelineWindow> group : byName.values()) {
            arranged.addAll(joined(group));
        }
        arranged.sort(Comparator.comparing(TimelineWindow::kind));
        return arranged.toArray(new TimelineWindow[0]);
    }

    private static List<TimelineWindow> joined(List<TimelineWindow> group) {
        group.sort(Comparator.comparing(window -> window.span.opens()));
        List<TimelineWindow> joined = new ArrayList<>();
        TimelineWindow current = group.get(0);
        for (TimelineWindow next : group) {
            if (current.span.overlaps(next.span)) {
                long closes = Math.max(current.span.closes(), next.span.closes());
                current = current.with(new MoveWindow(current.span.opens(), closes));
            } else {
                joined.add(current);
                current = next;
            }
        }
        joined.add(current);
        return joined;
    }

    /** Finds the same window in another tuning of its move: the second "shot", say. Both arrays are arranged. */
    static int namesake(TimelineWindow[] windows, int index, TimelineWindow[] others) {
        TimelineWindow window = windows[index];
        int earlier = 0;
        while (earlier < index && windows[index - earlier - 1].sameGroup(window)) {
            earlier++;
        }
        for (int i = 0; i < others.length; i++) {
            if (others[i].sameGroup(window) && earlier-- == 0) {
                return i;
            }
        }
        return NO_NAMESAKE;
    }

    private boolean sameGroup(TimelineWindow other) {
        return kind == other.kind && name.equals(other.name);
    }
}
