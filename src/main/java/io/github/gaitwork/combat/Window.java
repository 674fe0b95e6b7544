package io.github.gaitwork.combat;

/**
 * One entry in a move's list of windows.
 *
 * @param span in move time, except that a hit window counts from the start of the attack: after an endless windup,
 *     move time could not tell hit windows apart
 */
record Window(Kind kind, MoveWindow span) {
    enum Kind {
        HIT("hit window", true),
        CANCEL("cancel window", false);

        private final String label;
        private final boolean cutsSlices;

        Kind(String label, boolean cutsSlices) {
            this.label = label;
            this.cutsSlices = cutsSlices;
        }
    }

    /** Whether a slice of time ends wherever this window opens or closes. */
    boolean cutsSlices() {
        return kind.cutsSlices;
    }

    String label() {
        return kind.label;
    }

    Window with(MoveWindow other) {
        return new Window(kind, other);
    }
}
