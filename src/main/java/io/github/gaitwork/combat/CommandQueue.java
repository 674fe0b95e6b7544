package io.github.gaitwork.combat;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The commands that listeners have issued at this instant, in order. Entries are reused, to make no garbage. */
final class CommandQueue {
    /** Far above any sane use. It turns listeners that set each other off for ever into an error, not a hang. */
    private static final int LIMIT = 1_000;

    private static final Entry[] NONE = {};

    enum Command {
        PRESS,
        RELEASE,
        CANCEL,
        INTERRUPT,
        SET_STUN,
        DROP_PRESS,
        REQUEST,
        EQUIP,
        RETUNE,
        RESET
    }

    /** A command with its arguments: a number, a weapon, or a request's target and information. The rest are unused. */
    static final class Entry {
        Command command = Command.CANCEL;
        long number;

        @Nullable
        Weapon weapon;

        MeleeState target = MeleeState.IDLE;
        Map<String, Float> information = Collections.emptyMap();

        /** An idle entry must not keep the game's objects alive. */
        void clear() {
            weapon = null;
            information = Collections.emptyMap();
        }
    }

    private Entry[] entries = NONE;
    private int issued;
    private int done;

    void add(Command command, long number, @Nullable Weapon weapon, MeleeState target, Map<String, Float> information) {
        if (issued == LIMIT) {
            throw new IllegalStateException("listeners issued more than " + LIMIT + " commands with no time passing");
        }
        if (issued == entries.length) {
            Entry[] longer = Arrays.copyOf(entries, issued + 1);
            longer[issued] = new Entry();
            entries = longer;
        }
        Entry entry = entries[issued++];
        entry.command = command;
        entry.number = number;
        entry.weapon = weapon;
        entry.target = target;
        entry.information = information;
    }

    /** Whether the latest request that has not run yet is for this state. */
    boolean lastRequestIsFor(MeleeState target) {
        for (int i = issued - 1; i >= done; i--) {
            if (entries[i].command == Command.REQUEST) {
                return entries[i].target == target;
            }
        }
        return false;
    }

    @Nullable
    Entry poll() {
        return done == issued ? null : entries[done++];
    }

    /** Begins a new instant. Every command must have run. */
    void restart() {
        // Machines with no listener share one empty queue, in Callbacks.NOBODY. Their threads would contend for its
        // memory even over writes that change nothing.
        if (issued > 0) {
            issued = 0;
            done = 0;
        }
    }
}
