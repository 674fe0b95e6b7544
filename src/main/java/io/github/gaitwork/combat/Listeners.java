package io.github.gaitwork.combat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tells a machine's listeners of its events. What one throws is kept until the machine's call is done, so that every
 * listener still hears every exit and enter, and no time is lost.
 */
final class Listeners {
    static final int ALL_STATES = -1;
    static final Map<String, Float> NO_INFORMATION = Collections.emptyMap();

    /** A listener may throw in every slice of a long call, and each exception holds a stack trace. */
    private static final int MAX_SUPPRESSED = 8;

    private static final class Entry {
        final MeleeListener listener;

        /** One bit for each state that it hears. */
        int states;

        Entry(MeleeListener listener, int states) {
            this.listener = listener;
            this.states = states;
        }

        boolean hears(MeleeState state) {
            return (states & only(state)) != 0;
        }
    }

    private static final Entry[] NONE = {};

    private final MeleeMachine machine;

    /** Replaced and never changed, so that listeners may come and go during an event. */
    private Entry[] entries = NONE;

    /** The states of all entries together. */
    private int states;

    private boolean running;
    private @Nullable Throwable failure;

    Listeners(MeleeMachine machine) {
        this.machine = machine;
    }

    @SuppressWarnings("EnumOrdinal") // The bits never leave this machine.
    static int only(MeleeState state) {
        return 1 << state.ordinal();
    }

    void add(MeleeListener listener, int states) {
        this.states |= states;
        for (Entry entry : entries) {
            if (entry.listener == listener) {
                entry.states |= states;
                return;
            }
        }
        entries = Arrays.copyOf(entries, entries.length + 1);
        entries[entries.length - 1] = new Entry(listener, states);
    }

    void remove(MeleeListener listener) {
        List<Entry> kept = new ArrayList<>();
        states = 0;
        for (Entry entry : entries) {
            if (entry.listener == listener) {
                // Silences it in an event that is still going through the old array.
                entry.states = 0;
            } else {
                kept.add(entry);
                states |= entry.states;
            }
        }
        entries = kept.toArray(NONE);
    }

    boolean anyHears(MeleeState state) {
        return (states & only(state)) != 0;
    }

    boolean running() {
        return running;
    }

    // One loop for each kind of event: a shared one would need a capturing lambda, which is garbage.

    void enter(MeleeState state, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
        running = true;
        for (Entry entry : entries) {
            try {
                if (entry.hears(state)) {
                    entry.listener.onEnter(machine, previous, cause, information);
                }
            } catch (Throwable thrown) {
                keep(thrown);
            }
        }
        running = false;
    }

    void update(MeleeState state, long from, long to) {
        running = true;
        for (Entry entry : entries) {
            try {
                if (entry.hears(state)) {
                    entry.listener.onUpdate(machine, from, to);
                }
            } catch (Throwable thrown) {
                keep(thrown);
            }
        }
        running = false;
    }

    void exit(MeleeState state, MeleeState next, MeleeCause cause) {
        running = true;
        for (Entry entry : entries) {
            try {
                if (entry.hears(state)) {
                    entry.listener.onExit(machine, next, cause);
                }
            } catch (Throwable thrown) {
                keep(thrown);
            }
        }
        running = false;
    }

    void reject(MeleeState state, MeleeState requested, MeleeRejection why) {
        running = true;
        for (Entry entry : entries) {
            try {
                if (entry.hears(state)) {
                    entry.listener.onRejected(machine, requested, why);
                }
            } catch (Throwable thrown) {
                keep(thrown);
            }
        }
        running = false;
    }

    /** Throws the first exception kept, as it is: a Kotlin listener may have thrown a checked one. */
    @SuppressWarnings("unchecked")
    <T extends Throwable> void throwFailure() throws T {
        Throwable thrown = failure;
        if (thrown != null) {
            failure = null;
            throw (T) thrown;
        }
    }

    private void keep(Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        } else if (failure != thrown && failure.getSuppressed().length < MAX_SUPPRESSED) {
            failure.addSuppressed(thrown);
        }
    }
}
