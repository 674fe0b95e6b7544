package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.InputBuffer.NO_BUTTON;
import static io.github.gaitwork.combat.InputBuffer.NO_CHAIN;
import static io.github.gaitwork.combat.Listeners.NO_INFORMATION;
import static io.github.gaitwork.combat.MeleeCause.CANCELLED;
import static io.github.gaitwork.combat.MeleeCause.CHAINED;
import static io.github.gaitwork.combat.MeleeCause.INTERRUPTED;
import static io.github.gaitwork.combat.MeleeCause.REQUESTED;
import static io.github.gaitwork.combat.MeleeCause.STARTED;
import static io.github.gaitwork.combat.MeleeCause.TIMER;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;
import static io.github.gaitwork.combat.NamedWindows.OUTSIDE_THE_MOVE;

import java.util.Map;

/** What each command, each slice of time and each timer does to a machine's parts. {@link Scheduler} says when. */
final class MeleeRules {
    private final Clock clock;
    private final WeaponSlot weapons;
    private final MoveTimer timer;
    private final InputBuffer buffer;
    private final HitTargets targets;
    private final NamedWindows windows;
    private final Listeners listeners;
    private final PressResolver resolver;

    MeleeRules(
            Clock clock,
            WeaponSlot weapons,
            MoveTimer timer,
            InputBuffer buffer,
            HitTargets targets,
            NamedWindows windows,
            Listeners listeners) {
        this.clock = clock;
        this.weapons = weapons;
        this.timer = timer;
        this.buffer = buffer;
        this.targets = targets;
        this.windows = windows;
        this.listeners = listeners;
        resolver = new PressResolver(clock, weapons, timer, buffer, targets, listeners);
    }

    boolean ready() {
        return timer.state() == IDLE && !clock.blocksOpeners();
    }

    boolean canCancel() {
        return timer.state() != IDLE && !clock.frozen() && timer.move().canCancel(timer.state(), timer.windowTime());
    }

    long timeUntilReady() {
        if (ready()) {
            return 0;
        }
        // A gate that asks is itself deciding what becomes of the press.
        boolean pressCounts = buffer.waiting() && !listeners.askingGate();
        return Time.plus(clock.freezeLeft(), pressCounts ? resolver.untilRestAfterPress() : resolver.untilRest());
    }

    void press(int button) {
        if (weapons.upcoming().uses(button)) {
            buffer.press(button);
            if (!phaseIsOver()) {
                firePress(true);
            }
        }
    }

    /** A listener's press on entering {@code IDLE} must not overtake the one that the player buffered. */
    void letWaitingPressGoBefore(int button) {
        if (buffer.button() != button && ready()) {
            firePress(true);
        }
    }

    void release(int button) {
        buffer.release(button);
        timer.release(button);
    }

    void cancel() {
        if (canCancel()) {
            buffer.drop();
            follow(CANCELLED);
        }
    }

    void interrupt(long stun) {
        buffer.drop();
        clock.extendStun(stun);
        if (timer.state() != IDLE) {
            follow(INTERRUPTED);
        }
    }

    void setStun(long stun) {
        clock.setStun(stun);
    }

    void dropPress() {
        buffer.drop();
    }

    void request(MeleeState target, Map<String, Float> information) {
        MeleeState state = timer.state();
        if (target == state) {
            listeners.reject(state, target, MeleeRejection.SAME_STATE);
            if (Transitions.allows(state, REQUESTED, IDLE)) {
                change(IDLE, REQUESTED, NO_INFORMATION);
            }
        } else if (!Transitions.allows(state, REQUESTED, target)) {
            listeners.reject(state, target, MeleeRejection.NOT_ALLOWED);
        } else if (target == WINDUP) {
            start(weapons.inHand().firstOpener(), REQUESTED, information);
        } else {
            change(target, REQUESTED, information);
        }
    }

    void equip(Weapon weapon) {
        if (weapon != weapons.upcoming()) {
            weapons.queue(weapon);
            buffer.forfeitChain(weapon);
            if (timer.state() == IDLE) {
                swapWeapons();
            }
        }
    }

    void retune(Weapon weapon) {
        Move namesake = weapon.namesake(timer.move());
        if (namesake == null) {
            equip(weapon);
        } else if (weapon != weapons.inHand()) {
            retuneWindows(namesake);
            buffer.earn(resolver.earnedChainAmong(weapon.chainsFrom(namesake)));
            weapons.replaceInHand(weapon);
            buffer.retune(weapons.upcoming());
            int hitIndex = timer.hitIndex();
            boolean phaseGoesOn = timer.retune(namesake);
            targets.keepAtMost(timer.hitIndex() == hitIndex ? namesake.maxTargets() : 0);
            if (!phaseGoesOn) {
                follow(TIMER);
            }
        }
    }

    /** A window that is gone closes now. One that has moved away closes with those that are due. */
    private void retuneWindows(Move namesake) {
        Window[] old = timer.namedWindows();
        Window[] next = namesake.timeline.namedWindows();
        for (int i = 0; i < old.length; i++) {
            if (Window.namesake(old, i, next) == Window.NO_NAMESAKE && windows.close(old, i, OUTSIDE_THE_MOVE)) {
                listeners.window(old[i].name(), false);
            }
        }
        windows.retune(old, next, timer.windowTime());
    }

    /** Passes time up to the next instant at which a rule may apply, and returns how much that was. */
    long pass(long most) {
        if (clock.frozen()) {
            return clock.passFrozen(most);
        }
        long time = Math.min(most, timer.untilEdge());
        if (buffer.waiting()) {
            time = Math.min(time, resolver.untilMayFire());
        }
        if (listeners.anyHears(timer.state()) && timer.elapsed() != Time.ENDLESS) {
            listeners.update(timer.state(), timer.elapsed(), Time.plus(timer.elapsed(), time));
            earnChain();
        }
        clock.passUnfrozen(time);
        if (buffer.waiting()) {
            buffer.pass(time, weapons.upcoming());
        }
        if (timer.pass(time)) {
            targets.endWindow();
        }
        return time;
    }

    /** The press could take no chain before the listeners ran, so their hit has opened any that it can take now. */
    private void earnChain() {
        int open = buffer.waiting() && targets.confirmed() ? resolver.openChain() : NO_CHAIN;
        if (open != NO_CHAIN && resolver.chains()[open].onHit()) {
            buffer.earn(open);
        }
    }

    /** False if none was due. */
    boolean openWindows() {
        Window[] named = timer.namedWindows();
        boolean any = false;
        for (int i = 0; i < named.length; i++) {
            if (windows.open(named, i, timer.windowTime())) {
                listeners.window(named[i].name(), true);
                any = true;
            }
        }
        return any;
    }

    /** False if none was due. */
    boolean closeWindows() {
        return timer.namedWindows().length > 0 && closeWindowsOutside(timer.windowTime());
    }

    private boolean closeWindowsOutside(long moveTime) {
        Window[] named = timer.namedWindows();
        boolean any = false;
        for (int i = 0; i < named.length; i++) {
            if (windows.close(named, i, moveTime)) {
                listeners.window(named[i].name(), false);
                any = true;
            }
        }
        return any;
    }

    /** False if the phase goes on. */
    boolean endPhase() {
        if (!phaseIsOver()) {
            return false;
        }
        follow(TIMER);
        return true;
    }

    private boolean phaseIsOver() {
        if (timer.chargeReleased()) {
            return !clock.frozen();
        }
        // An earned chain became legal before the move ran out, so the move waits for it.
        return timer.ranOut() && !(timer.state() == COOLDOWN && buffer.earnedChain() != NO_CHAIN);
    }

    /**
     * False if nothing changed.
     *
     * @param afterHits whether the press may take a chain that a hit has opened
     */
    boolean firePress(boolean afterHits) {
        if (!buffer.waiting() || clock.frozen()) {
            return false;
        }
        if (buffer.earnedChain() != NO_CHAIN) {
            return takeEarnedChain();
        }
        return timer.state() == IDLE ? startOpener() : takeChain(afterHits);
    }

    private boolean startOpener() {
        Move opener = ready() ? resolver.opener() : null;
        if (opener != null) {
            start(opener, STARTED, NO_INFORMATION);
        }
        return opener != null;
    }

    private boolean takeEarnedChain() {
        Move earned = resolver.earnedMove();
        if (earned == null) {
            buffer.forfeitChain(weapons.inHand());
        } else {
            start(earned, CHAINED, NO_INFORMATION);
        }
        return true;
    }

    private boolean takeChain(boolean afterHits) {
        int open = resolver.openChain();
        if (open == NO_CHAIN) {
            return false;
        }
        MoveChain chain = resolver.chains()[open];
        if (chain.onHit() && !afterHits) {
            return false;
        }
        start(chain.to(), CHAINED, NO_INFORMATION);
        return true;
    }

    /** Unless requested, the move uses up the waiting press. */
    private void start(Move move, MeleeCause cause, Map<String, Float> information) {
        MeleeState previous = timer.state();
        closeWindowsOutside(OUTSIDE_THE_MOVE);
        listeners.exit(previous, WINDUP, cause);
        targets.endMove();
        windows.endMove();
        if (cause == REQUESTED) {
            timer.start(move, NO_BUTTON);
        } else {
            timer.start(move, buffer.heldButton());
            buffer.drop();
        }
        listeners.enter(WINDUP, previous, cause, information);
    }

    private void follow(MeleeCause cause) {
        change(Transitions.target(timer.state(), cause), cause, NO_INFORMATION);
    }

    private void change(MeleeState next, MeleeCause cause, Map<String, Float> information) {
        MeleeState previous = timer.state();
        closeWindowsOutside(
                next == IDLE ? OUTSIDE_THE_MOVE : timer.move().timeline.moveTime(next, 0));
        listeners.exit(previous, next, cause);
        targets.endWindow();
        if (next == IDLE) {
            targets.endMove();
            windows.endMove();
            buffer.forfeitChain(weapons.upcoming());
            swapWeapons();
        }
        timer.enter(next);
        listeners.enter(next, previous, cause, information);
    }

    private void swapWeapons() {
        if (weapons.swap()) {
            timer.showInIdle(weapons.inHand().firstOpener());
        }
    }
}
