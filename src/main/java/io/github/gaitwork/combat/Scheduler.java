package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Callbacks.NO_INFORMATION;

import io.github.gaitwork.combat.CommandQueue.Command;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs one call on a machine. This is the whole algorithm; the other classes hold its rules and its state.
 *
 * <p><b>Slices.</b> {@code advance} cuts its step into slices, each of which runs to the next instant at which a rule
 * may apply: the end of a freeze, an edge of a phase, charge, hit window or named window, or an instant at which the
 * waiting press may become legal. Listeners hear {@code onUpdate}, the slice passes whole, and the machine settles. A
 * command such as {@code press} is the same with no time passing: it runs, and the machine settles.
 *
 * <p><b>Settling</b> does the first of five things that is due, and starts again from the top, until none is:
 *
 * <ol>
 *   <li>Run a command that a listener issued. These wait in a queue so that every listener hears an event in the same
 *       state, and they come first because they answer what has already happened. An {@code interrupt} from the
 *       windup's last slice must prevent the attack.
 *   <li>Close named windows. A window that ends with its phase closes while the machine is still in that phase.
 *   <li>End the phase, if it has run out.
 *   <li>Open named windows. A window that begins with a phase opens once the machine is in that phase.
 *   <li>Fire the waiting press. This is last so that the press meets the machine as this instant leaves it: a press
 *       that is buffered to the end of a move finds {@code IDLE}, and starts an opener with no time lost.
 * </ol>
 *
 * <p><b>An earned chain.</b> A hit from {@code onUpdate} may open a {@code chainOnHit} for the waiting press. The slice
 * must still pass whole, and by its end the chain's window may have closed or the press run out, so a long step would
 * drop a combo that short steps keep. The press therefore <em>earns</em> the chain at the hit. It can then no longer
 * run out, the cooldown waits for it, and it takes the chain after the slice and any freeze, if the gate still agrees
 * and no stun holds.
 */
final class Scheduler {
    private Scheduler() {}

    static void advance(MeleeParts m, long dt) {
        if (m.inCall() || !MeleeLogic.passQuietly(m, dt)) {
            advanceBySlices(m, dt);
        }
    }

    private static void advanceBySlices(MeleeParts m, long dt) {
        beginCall(m);
        // Since the last call, a hit may have opened a chain, or the gate may have changed its mind.
        if (PressLogic.firePress(m, true)) {
            settle(m, true);
        }
        for (long left = dt; left > 0; ) {
            m.callbacks().deferred().restart();
            left -= MeleeLogic.pass(m, left);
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
        // A listener may ask once for each victim. The second request would find the state entered, and end the move.
        if (!(m.callbacks().running() && m.callbacks().deferred().lastRequestIsFor(target))) {
            submit(m, Command.REQUEST, 0, null, target, information);
        }
    }

    private static void submit(
            MeleeParts m,
            Command command,
            long number,
            @Nullable Weapon weapon,
            MeleeState target,
            Map<String, Float> information) {
        if (m.callbacks().running()) {
            m.callbacks().deferred().add(command, number, weapon, target, information);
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
        int waiting = m.buffer.button();
        switch (command) {
            case PRESS -> PressLogic.press(m, (int) number);
            case RELEASE -> MeleeLogic.release(m, (int) number);
            case CANCEL -> MeleeLogic.cancel(m);
            case INTERRUPT -> MeleeLogic.interrupt(m, number);
            case SET_STUN -> MeleeLogic.setStun(m, number);
            case DROP_PRESS -> MeleeLogic.dropPress(m);
            case REQUEST -> MeleeLogic.request(m, target, information);
            case EQUIP -> MeleeLogic.equip(m, Objects.requireNonNull(weapon));
            case RETUNE -> MeleeLogic.retune(m, Objects.requireNonNull(weapon));
            case RESET -> MeleeLogic.reset(m);
        }
        // No other command starts a move with the waiting press, so if the press is gone, the command has removed it.
        if (command != Command.PRESS) {
            PressLogic.reportIfGone(m, waiting, PressFailure.CLEARED);
        }
    }

    /**
     * Does all that is due at this instant, in order of priority.
     *
     * @param afterHits whether a waiting press may take a chain that a hit has opened. That is so only while advancing,
     *     so that a game can finish trying its targets before the chain takes the hitbox away.
     */
    private static void settle(MeleeParts m, boolean afterHits) {
        boolean acted;
        do {
            acted = runDeferred(m)
                    || StateChanges.closeWindows(m)
                    || StateChanges.endPhase(m)
                    || StateChanges.openWindows(m)
                    || PressLogic.firePress(m, afterHits);
        } while (acted);
    }

    private static boolean runDeferred(MeleeParts m) {
        CommandQueue.Entry entry = m.callbacks().deferred().poll();
        if (entry == null) {
            return false;
        }
        if (entry.command == Command.PRESS) {
            PressLogic.letWaitingPressGoBefore(m, (int) entry.number);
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
            MeleeLogic.interrupt(m, 0);
            finishCall(m);
        }
    }

    static void forgetBrokenCall(MeleeParts m) {
        m.callbacks().deferred().restart();
        m.callbacks().takeFailure();
        m.setInCall(false);
    }

    /** Throws what the game's code threw first, as it is: a Kotlin listener may have thrown a checked exception. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void endCall(MeleeParts m) throws T {
        m.callbacks().deferred().restart();
        Throwable failure = m.callbacks().takeFailure();
        m.setInCall(false);
        if (failure != null) {
            throw (T) failure;
        }
    }

    /** Throws what the gate threw during a query, unless the query came from inside a call, which will throw it. */
    static void endQuery(MeleeParts m) {
        if (!m.inCall()) {
            endCall(m);
        }
    }
}
