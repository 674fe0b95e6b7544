package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Listeners.NO_INFORMATION;

import io.github.gaitwork.combat.CommandQueue.Command;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs one call on a machine: puts listeners' commands off, and applies the rules in their order. */
final class Scheduler {
    private Scheduler() {}

    static void advance(MeleeParts m, long dt) {
        if (m.inCall() || !MeleeRules.passQuietly(m, dt)) {
            advanceBySlices(m, dt);
        }
    }

    private static void advanceBySlices(MeleeParts m, long dt) {
        beginCall(m);
        // Since the last call, a hit may have opened a chain, or the gate may have changed its mind.
        if (PressRules.firePress(m, true)) {
            settle(m, true);
        }
        for (long left = dt; left > 0; ) {
            m.listeners().deferred().restart();
            left -= MeleeRules.pass(m, left);
            settle(m, true);
        }
        endCall(m);
    }

    static void submit(MeleeParts m, Command command, long number) {
        submit(m, command, number, null, MeleeState.IDLE, NO_INFORMATION);
    }

    static void submit(MeleeParts m, Command command, Weapon weapon) {
        submit(m, command, 0, weapon, MeleeState.IDLE, NO_INFORMATION);
    }

    static void submitRequest(MeleeParts m, MeleeState target, Map<String, Float> information) {
        submit(m, Command.REQUEST, 0, null, target, information);
    }

    private static void submit(
            MeleeParts m,
            Command command,
            long number,
            @Nullable Weapon weapon,
            MeleeState target,
            Map<String, Float> information) {
        if (m.listeners().running()) {
            m.listeners().deferred().add(command, number, weapon, target, information);
        } else {
            beginCall(m);
            run(m, command, number, weapon, target, information);
            finishCall(m);
        }
    }

    /** Does what a change from outside any listener has made due. */
    static void finishCall(MeleeParts m) {
        settle(m, false);
        endCall(m);
    }

    private static void run(
            MeleeParts m,
            Command command,
            long number,
            @Nullable Weapon weapon,
            MeleeState target,
            Map<String, Float> information) {
        switch (command) {
            case PRESS -> PressRules.press(m, (int) number);
            case RELEASE -> MeleeRules.release(m, (int) number);
            case CANCEL -> MeleeRules.cancel(m);
            case INTERRUPT -> MeleeRules.interrupt(m, number);
            case SET_STUN -> MeleeRules.setStun(m, number);
            case DROP_PRESS -> MeleeRules.dropPress(m);
            case REQUEST -> MeleeRules.request(m, target, information);
            case EQUIP -> MeleeRules.equip(m, Objects.requireNonNull(weapon));
            case RETUNE -> MeleeRules.retune(m, Objects.requireNonNull(weapon));
        }
    }

    /**
     * Does all that is due at this instant, in order of priority. Hits count only while advancing, so that a game can
     * finish trying its targets before a chain takes the hitbox away.
     */
    private static void settle(MeleeParts m, boolean afterHits) {
        boolean acted;
        do {
            acted = runDeferred(m)
                    || WindowEvents.closeWindows(m)
                    || StateChanges.endPhase(m)
                    || WindowEvents.openWindows(m)
                    || PressRules.firePress(m, afterHits);
        } while (acted);
    }

    private static boolean runDeferred(MeleeParts m) {
        CommandQueue.Entry entry = m.listeners().deferred().poll();
        if (entry == null) {
            return false;
        }
        if (entry.command == Command.PRESS) {
            PressRules.letWaitingPressGoBefore(m, (int) entry.number);
        }
        run(m, entry.command, entry.number, entry.weapon, entry.target, entry.information);
        entry.clear();
        return true;
    }

    private static void beginCall(MeleeParts m) {
        recover(m);
        m.setInCall(true);
    }

    /** Ends the move of a call that was broken off, since its parts may be halfway through a transition. */
    static void recover(MeleeParts m) {
        if (m.inCall()) {
            forgetBrokenCall(m);
            m.setInCall(true);
            MeleeRules.interrupt(m, 0);
            finishCall(m);
        }
    }

    static void forgetBrokenCall(MeleeParts m) {
        m.listeners().deferred().restart();
        m.listeners().takeFailure();
        m.setInCall(false);
    }

    /** Throws what the game's code threw first, as it is: a Kotlin listener may have thrown a checked exception. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void endCall(MeleeParts m) throws T {
        m.listeners().deferred().restart();
        Throwable failure = m.listeners().takeFailure();
        m.setInCall(false);
        if (failure != null) {
            throw (T) failure;
        }
    }

    /** A query may have asked the gate, which may have thrown. Inside another call, that one throws it. */
    static void endQuery(MeleeParts m) {
        if (!m.inCall()) {
            endCall(m);
        }
    }
}
