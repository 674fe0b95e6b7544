package io.github.gaitwork.combat;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A way for a press to cut one move short and start another, as {@link Weapon#chains} reports it. Immutable. */
public final class MoveChain {
    private final Move from;
    private final int button;
    private final Move to;
    private final MoveWindow window;
    private final boolean onHit;

    MoveChain(Move from, int button, Move to, MoveWindow window, boolean onHit) {
        this.from = from;
        this.button = button;
        this.to = to;
        this.window = window;
        this.onHit = onHit;
    }

    public Move from() {
        return from;
    }

    public int button() {
        return button;
    }

    public Move to() {
        return to;
    }

    /** When the chain is open, in the move time of {@link #from}. */
    public MoveWindow window() {
        return window;
    }

    /** Whether the chain is open only after a confirmed hit. */
    public boolean onHit() {
        return onHit;
    }

    @Override
    @SuppressWarnings("exports") // JSpecify is needed to compile this module, not to use it.
    public boolean equals(@Nullable Object other) {
        return other instanceof MoveChain chain
                && from.equals(chain.from)
                && button == chain.button
                && to.equals(chain.to)
                && window.equals(chain.window)
                && onHit == chain.onHit;
    }

    @Override
    public int hashCode() {
        return Objects.hash(from, button, to, window, onHit);
    }

    @Override
    public String toString() {
        return from + " to " + to + " on button " + button + " in " + window + (onHit ? " after a hit" : "");
    }
}
