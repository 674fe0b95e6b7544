package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Listeners.NO_INFORMATION;

import io.github.gaitwork.combat.CommandQueue.Command;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs one call on a machine: puts listeners' commands off, and applies the {@link MeleeRules} in their order. */
final class Scheduler {
    private final MeleeRules rules;
    private final Listeners listeners;
    private final CommandQueue deferred = new CommandQueue();

    /** Still set after a call only if an error, such as a stack overflow, broke it off outside the game's code. */
    private boolean inCall;

    Scheduler(MeleeRules rules, Listeners listeners) {
        this.rules = rules;
        this.listeners = listeners;
    }

    void advance(long dt) {
        beginCall();
        // Since the last call, a hit may have opened a chain, or the gate may have changed its mind.
        if (rules.firePress(true)) {
            settle(true);
        }
        for (long left = dt; left > 0; ) {
            deferred.restart();
            left -= rules.pass(left);
            settle(true);
        }
        endCall();
    }

    void submit(Command command, long number) {
        submit(command, number, null, MeleeState.IDLE, NO_INFORMATION);
    }

    void submit(Command command, Weapon weapon) {
        submit(command, 0, weapon, MeleeState.IDLE, NO_INFORMATION);
    }

    void submitRequest(MeleeState target, Map<String, Float> information) {
        submit(Command.REQUEST, 0, null, target, information);
    }

    private void submit(
            Command command, long number, @Nullable Weapon weapon, MeleeState target, Map<String, Float> information) {
        if (listeners.running()) {
            deferred.add(command, number, weapon, target, information);
        } else {
            beginCall();
            run(command, number, weapon, target, information);
            finishCall();
        }
    }

    /** Does what a change from outside any listener has made due. */
    void finishCall() {
        settle(false);
        endCall();
    }

    private void run(
            Command command, long number, @Nullable Weapon weapon, MeleeState target, Map<String, Float> information) {
        switch (command) {
            case PRESS -> rules.press((int) number);
            case RELEASE -> rules.release((int) number);
            case CANCEL -> rules.cancel();
            case INTERRUPT -> rules.interrupt(number);
            case SET_STUN -> rules.setStun(number);
            case DROP_PRESS -> rules.dropPress();
            case REQUEST -> rules.request(target, information);
            case EQUIP -> rules.equip(Objects.requireNonNull(weapon));
            case RETUNE -> rules.retune(Objects.requireNonNull(weapon));
        }
    }

    /**
     * Does all that is due at this instant, in order of priority. Hits count only while advancing, so that a game can
     * finish trying its targets before a chain takes the hitbox away.
     */
    private void settle(boolean afterHits) {
        boolean acted;
        do {
            acted = runDeferred()
                    || rules.closeWindows()
                    || rules.endPhase()
                    || rules.openWindows()
                    || rules.firePress(afterHits);
        } while (acted);
    }

    private boolean runDeferred() {
        CommandQueue.Entry entry = deferred.poll();
        if (entry == null) {
            return false;
        }
        if (entry.command == Command.PRESS) {
            rules.letWaitingPressGoBefore((int) entry.number);
        }
        run(entry.command, entry.number, entry.weapon, entry.target, entry.information);
        entry.clear();
        return true;
    }

    private void beginCall() {
        recover();
        inCall = true;
    }

    /** Ends the move of a call that was broken off, since its parts may be halfway through a transition. */
    void recover() {
        if (inCall) {
            forgetBrokenCall();
            inCall = true;
            rules.interrupt(0);
            finishCall();
        }
    }

    void forgetBrokenCall() {
        deferred.restart();
        listeners.takeFailure();
        inCall = false;
    }

    /** Throws what the game's code threw first, as it is: a Kotlin listener may have thrown a checked exception. */
    @SuppressWarnings("unchecked")
    private <T extends Throwable> void endCall() throws T {
        deferred.restart();
        Throwable failure = listeners.takeFailure();
        inCall = false;
        if (failure != null) {
            throw (T) failure;
        }
    }

    /** A query may have asked the gate, which may have thrown. Inside another call, that one throws it. */
    void endQuery() {
        if (!inCall) {
            endCall();
        }
    }
}
