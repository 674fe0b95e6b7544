package io.github.gaitwork.combat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Calls the game's code: tells a machine's listeners of its events, asks its gate, and holds the commands that the
 * listeners issue. What they throw is kept until the machine's call is done, so that every listener still hears every
 * exit and enter, and no time is lost.
 */
final class Callbacks {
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

    /** Shared by all machines that never had a listener or a gate. It is never written to. */
    static final Callbacks NOBODY = new Callbacks(null);

    private final CommandQueue deferred = new CommandQueue();
    private final @Nullable MeleeMachine machine;

    /** Replaced and never changed, so that listeners may come and go during an event. */
    private Entry[] entries = NONE;

    /** One bit for each state that any listener hears. */
    private int states;

    private @Nullable MoveGate gate;

    // These two are reset in finally blocks, since a stack overflow can strike in this class's own code too.
    private boolean running;
    private boolean askingGate;

    private @Nullable Throwable failure;

    Callbacks(@Nullable MeleeMachine machine) {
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

    /** The commands that listeners have issued. */
    CommandQueue deferred() {
        return deferred;
    }

    boolean running() {
        return running;
    }

    boolean askingGate() {
        return askingGate;
    }

    void setGate(@Nullable MoveGate next) {
        gate = next;
    }

    boolean gateAllows(Move move) {
        if (gate == null) {
            return true;
        }
        askingGate = true;
        try {
            return gate.allows(machine(), move);
        } catch (Throwable thrown) {
            keep(thrown);
            return false;
        } finally {
            askingGate = false;
        }
    }

    // One loop for each kind of event: a shared one would need a capturing lambda, which is garbage.

    void enter(MeleeState state, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
        for (Entry entry : entries) {
            if (entry.hears(state)) {
                try {
                    running = true;
                    entry.listener.onEnter(machine(), previous, cause, information);
                } catch (Throwable thrown) {
                    keep(thrown);
                } finally {
                    running = false;
                }
            }
        }
    }

    void update(MeleeState state, long from, long to) {
        for (Entry entry : entries) {
            if (entry.hears(state)) {
                try {
                    running = true;
                    entry.listener.onUpdate(machine(), from, to);
                } catch (Throwable thrown) {
                    keep(thrown);
                } finally {
                    running = false;
                }
            }
        }
    }

    void exit(MeleeState state, MeleeState next, MeleeCause cause) {
        for (Entry entry : entries) {
            if (entry.hears(state)) {
                try {
                    running = true;
                    entry.listener.onExit(machine(), next, cause);
                } catch (Throwable thrown) {
                    keep(thrown);
                } finally {
                    running = false;
                }
            }
        }
    }

    void reject(MeleeState state, MeleeState requested, MeleeRejection why) {
        for (Entry entry : entries) {
            if (entry.hears(state)) {
                try {
                    running = true;
                    entry.listener.onRejected(machine(), requested, why);
                } catch (Throwable thrown) {
                    keep(thrown);
                } finally {
                    running = false;
                }
            }
        }
    }

    /** Goes to listeners of any state, since a window may open in one phase and close in another. */
    void window(String name, boolean open) {
        for (Entry entry : entries) {
            if (entry.states != 0) {
                try {
                    running = true;
                    entry.listener.onWindow(machine(), name, open);
                } catch (Throwable thrown) {
                    keep(thrown);
                } finally {
                    running = false;
                }
            }
        }
    }

    /** Goes to listeners of any state, since a press may be made in one state and dropped in another. */
    void pressDropped(int button, PressFailure why) {
        for (Entry entry : entries) {
            if (entry.states != 0) {
                try {
                    running = true;
                    entry.listener.onPressDropped(machine(), button, why);
                } catch (Throwable thrown) {
                    keep(thrown);
                } finally {
                    running = false;
                }
            }
        }
    }

    /** Returns the first exception that was kept, if any, and forgets it. */
    @Nullable
    Throwable takeFailure() {
        Throwable thrown = failure;
        // NOBODY is shared between threads, which would contend for its memory even over writes that change nothing.
        if (thrown != null) {
            failure = null;
        }
        return thrown;
    }

    private MeleeMachine machine() {
        return Objects.requireNonNull(machine);
    }

    private void keep(Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        } else if (failure != thrown && failure.getSuppressed().length < MAX_SUPPRESSED) {
            failure.addSuppressed(thrown);
        }
    }
}
