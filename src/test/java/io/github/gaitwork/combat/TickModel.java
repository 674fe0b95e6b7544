package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.Fixtures.FOREVER;
import static io.github.gaitwork.combat.MeleeCause.CANCELLED;
import static io.github.gaitwork.combat.MeleeCause.CHAINED;
import static io.github.gaitwork.combat.MeleeCause.INTERRUPTED;
import static io.github.gaitwork.combat.MeleeCause.REQUESTED;
import static io.github.gaitwork.combat.MeleeCause.STARTED;
import static io.github.gaitwork.combat.MeleeCause.TIMER;
import static io.github.gaitwork.combat.MeleeState.ATTACK;
import static io.github.gaitwork.combat.MeleeState.COOLDOWN;
import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.MeleeState.WINDUP;

import io.github.gaitwork.combat.Blueprint.Mark;
import io.github.gaitwork.combat.Scenario.Verb;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The documented rules written the slow and obvious way, one unit of time after another, as an oracle. */
final class TickModel {
    /** These never start a move, even if the waiting press has become legal. */
    private static final Set<Verb> PASSIVE = Set.of(Verb.HIT, Verb.BLOCKED_HIT, Verb.CONFIRM, Verb.FREEZE, Verb.GATE);

    final List<String> entries = new ArrayList<>();
    final List<String> windowEvents = new ArrayList<>();
    final List<String> dropped = new ArrayList<>();

    private final List<Blueprint> armoury;
    private final Set<Long> hit = new HashSet<>();
    private final Set<String> open = new HashSet<>();
    private final Set<String> spent = new HashSet<>();
    private long refused;
    private Blueprint inHand;
    private Blueprint wanted;
    private Blueprint.Swing swing;
    private MeleeState state;
    private long clock;
    private long elapsed;
    private long freeze;
    private long stun;
    private float charge;
    private boolean landed;
    private int moveButton;
    private boolean moveHeld;
    private boolean charging;
    private Integer waiting;
    private boolean waitingHeld;
    private long waited;
    private boolean begunInSwap;
    private boolean comboOpen;

    /** The unfrozen time so far, and when by that the move that the running one cut short would have ended. */
    private long unfrozen;

    private long cutMoveEnds;

    TickModel(List<Blueprint> armoury, MeleeState start) {
        this.armoury = armoury;
        inHand = armoury.get(0);
        wanted = inHand;
        swing = inHand.swings.get(0);
        state = start;
        settle(false);
        entries.clear();
        windowEvents.clear();
    }

    void apply(Scenario.Action action) {
        int number = (int) action.amount();
        switch (action.verb()) {
            case PRESS -> press(number);
            case RELEASE -> {
                moveHeld &= number != moveButton;
                waitingHeld &= waiting != null && number != waiting;
            }
            case ADVANCE -> advance(number);
            case HIT -> tryHit(number, true);
            case BLOCKED_HIT -> tryHit(number, false);
            case CONFIRM -> landed |= state != IDLE;
            case FREEZE -> freeze = Math.max(freeze, number);
            case GATE -> refused = number;
            case SET_STUN -> {
                stun = number;
                comboOpen &= stun == 0;
            }
            case RESET -> reset();
            case DROP_PRESS -> drop(PressFailure.CLEARED);
            case RETUNE -> retune(armoury.get(number));
            case CANCEL -> stop(canCancel(), CANCELLED);
            case INTERRUPT -> {
                stun = Math.max(stun, number);
                comboOpen = false;
                stop(true, INTERRUPTED);
            }
            case REQUEST -> request(Scenario.STATES.get(number));
            case EQUIP -> wanted = armoury.get(number);
        }
        if (!PASSIVE.contains(action.verb())) {
            settle(false);
        }
    }

    boolean tryHit(long target, boolean confirms) {
        boolean hurts = hitboxActive() && hit.size() < swing.maxTargets() && hit.add(target);
        landed |= hurts && confirms;
        return hurts;
    }

    List<Object> queries() {
        long end = charging ? sum(length(WINDUP), swing.maxCharge()) : length(state);
        long left = state == IDLE || (charging && !moveHeld) ? 0 : end == FOREVER ? FOREVER : end - elapsed;
        return List.of(
                state,
                inHand.weapon.name(),
                swing.move().name(),
                clock,
                elapsed,
                left,
                moveTime(),
                freeze,
                stun,
                charge,
                hitboxActive(),
                ready(),
                canCancel(),
                hitIndex(),
                charging,
                waiting == null ? -1 : waiting,
                swing.marks().stream()
                        .filter(mark -> open.contains(mark.label()))
                        .map(Mark::name)
                        .toList());
    }

    private void reset() {
        stop(true, INTERRUPTED);
        swing = inHand.swings.get(0);
        elapsed = 0;
        freeze = 0;
        stun = 0;
        charge = 0;
        comboOpen = false;
    }

    private boolean used(int button) {
        return inHand.uses(button) || wanted.uses(button);
    }

    /** The chains of a button that are open at this instant, hits, stuns and the gate aside. */
    private List<Blueprint.Link> openLinks(int button) {
        return swing.links().stream()
                .filter(link -> link.button() == button)
                .filter(link -> state == IDLE
                        ? comboOpen && link.span().closes() == swing.move().totalDuration() && (landed || !link.onHit())
                        : !begunInSwap && link.span().holds(windowTime()))
                .toList();
    }

    private void press(int button) {
        if (used(button)) {
            drop(PressFailure.REPLACED);
            waiting = button;
            waitingHeld = true;
            waited = 0;
            fire(true);
        } else {
            dropped.add(button + " " + PressFailure.UNUSED_BUTTON);
        }
    }

    private void drop(PressFailure why) {
        if (waiting != null) {
            dropped.add(waiting + " " + why);
            waiting = null;
        }
    }

    /** What keeps the waiting press from firing at this instant. Unlike the machine, this does ask the gate. */
    private PressFailure obstacle() {
        int button = waiting;
        if (state == IDLE && stun > 0) {
            return PressFailure.STUNNED;
        }
        if (state == IDLE) {
            boolean refused = IntStream.range(0, inHand.openers.size())
                    .anyMatch(i -> inHand.openers.get(i) == button && !allowed(i));
            return refused || openLinks(button).stream().anyMatch(link -> !allowed(link.to()))
                    ? PressFailure.REFUSED
                    : PressFailure.BUSY;
        }
        List<Blueprint.Link> links = openLinks(button);
        if (stun > 0 && !links.isEmpty()) {
            return PressFailure.STUNNED;
        }
        if (links.stream().anyMatch(link -> (landed || !link.onHit()) && !allowed(link.to()))) {
            return PressFailure.REFUSED;
        }
        return !landed && links.stream().anyMatch(Blueprint.Link::onHit) ? PressFailure.NO_HIT : PressFailure.BUSY;
    }

    private void advance(int time) {
        settle(true);
        for (int i = 0; i < time; i++) {
            clock++;
            if (freeze > 0) {
                freeze--;
            } else {
                if (waiting != null && waited == inHand.buffer) {
                    drop(obstacle());
                }
                int part = part();
                elapsed++;
                waited++;
                unfrozen++;
                stun = Math.max(0, stun - 1);
                if (part != part()) {
                    hit.clear();
                }
                if (charging) {
                    charge = (float) ((double) (elapsed - length(WINDUP)) / (double) swing.maxCharge());
                }
            }
            settle(true);
        }
    }

    private void stop(boolean allowed, MeleeCause cause) {
        if (allowed) {
            drop(PressFailure.CLEARED);
            if (state != IDLE) {
                enter(IDLE, cause);
            }
        }
    }

    private void request(MeleeState target) {
        if (state == IDLE && target == WINDUP) {
            begin(0, 0, false, REQUESTED);
        } else if (TransitionTableTest.cell(state, REQUESTED).contains(target)) {
            enter(target, REQUESTED);
        } else if (target == state && state != IDLE) {
            enter(IDLE, REQUESTED);
        }
    }

    private void settle(boolean countHits) {
        do {
            runTimers();
            swapIfIdle();
            openWindows();
            comboOpen &= elapsed < inHand.comboTimeout;
            begunInSwap &= wanted != inHand && swing.move().totalDuration() != FOREVER;
            if (waiting != null && !used(waiting)) {
                drop(PressFailure.CLEARED);
            }
        } while (fire(countHits));
    }

    private void runTimers() {
        while (state != IDLE) {
            charging |= state == WINDUP && elapsed == length(WINDUP) && moveHeld;
            closeWindows(mark -> !mark.span().holds(windowTime()));
            boolean over = !charging
                    ? elapsed == length(state)
                    : moveHeld ? elapsed - length(WINDUP) == swing.maxCharge() : freeze == 0;
            if (!over) {
                return;
            }
            enter(state == WINDUP ? ATTACK : state == ATTACK ? COOLDOWN : IDLE, TIMER);
        }
    }

    private boolean fire(boolean countHits) {
        if (waiting == null || freeze > 0 || stun > 0) {
            return false;
        }
        int button = waiting;
        if (ready()) {
            for (Blueprint.Link link : openLinks(button)) {
                if (waiting != null && allowed(link.to())) {
                    waiting = null;
                    begin(link.to(), button, waitingHeld, STARTED);
                }
            }
            for (int i = 0; i < inHand.openers.size() && waiting != null; i++) {
                if (inHand.openers.get(i) == button && allowed(i)) {
                    waiting = null;
                    begin(i, button, waitingHeld, STARTED);
                }
            }
        } else {
            for (Blueprint.Link link : openLinks(button)) {
                if ((!link.onHit() || landed) && allowed(link.to())) {
                    if (link.onHit() && !countHits) {
                        break;
                    }
                    waiting = null;
                    begin(link.to(), button, waitingHeld, CHAINED);
                    break;
                }
            }
        }
        return waiting == null;
    }

    private void begin(int index, int button, boolean held, MeleeCause cause) {
        closeWindows(mark -> true);
        spent.clear();
        long left = cause == CHAINED && !canCancel() ? timeToTheEnd() : 0;
        cutMoveEnds = left == FOREVER ? 0 : unfrozen + left;
        begunInSwap = wanted != inHand;
        swing = inHand.swings.get(index);
        moveButton = button;
        moveHeld = held && swing.maxCharge() > 0;
        landed = false;
        charge = 0;
        enter(WINDUP, cause);
    }

    /** What is left of the running move's phases, with no charge. */
    private long timeToTheEnd() {
        long left = length(state) == FOREVER ? FOREVER : Math.max(0, length(state) - elapsed);
        return sum(sum(left, state == WINDUP ? length(ATTACK) : 0), state == COOLDOWN ? 0 : length(COOLDOWN));
    }

    private void enter(MeleeState next, MeleeCause cause) {
        comboOpen = next == IDLE && cause == TIMER && stun == 0;
        state = next;
        elapsed = 0;
        charging = false;
        hit.clear();
        closeWindows(mark -> state == IDLE || !mark.span().holds(moveTime()));
        swapIfIdle();
        entries.add(clock + " " + state + " " + swing.move().name() + " " + cause);
    }

    private boolean allowed(int index) {
        return Scenario.allows(refused, inHand.swings.get(index).move());
    }

    private void openWindows() {
        for (Mark mark : swing.marks()) {
            if (state != IDLE && mark.span().holds(windowTime()) && spent.add(mark.label())) {
                open.add(mark.label());
                windowEvents.add(clock + " open " + mark.name());
            }
        }
    }

    private void closeWindows(Predicate<Mark> due) {
        for (Mark mark : swing.marks()) {
            if (due.test(mark) && open.remove(mark.label())) {
                windowEvents.add(clock + " close " + mark.name());
            }
        }
    }

    private void retune(Blueprint next) {
        int index = inHand.swings.indexOf(swing);
        if (index >= next.swings.size()) {
            wanted = next;
        } else if (next != inHand) {
            wanted = wanted == inHand ? next : wanted;
            inHand = next;
            waited = Math.min(waited, inHand.buffer);
            retune(next.swings.get(index));
        }
    }

    private void retune(Blueprint.Swing next) {
        List<String> kept = next.marks().stream().map(Mark::label).toList();
        closeWindows(mark -> !kept.contains(mark.label()));
        swing.marks().stream()
                .filter(mark -> mark.span().closes() != FOREVER && mark.span().closes() <= windowTime())
                .forEach(mark -> spent.add(mark.label()));
        spent.retainAll(kept);
        int hitIndex = hitIndex();
        long place = state == IDLE ? elapsed : RetuneModel.place(swing, next, state, charging, elapsed);
        swing = next;
        moveHeld &= next.maxCharge() > 0;
        charging &= next.maxCharge() > 0;
        if (place == FOREVER) {
            enter(state == WINDUP ? ATTACK : COOLDOWN, TIMER);
            return;
        }
        elapsed = place;
        if (charging) {
            charge = (float) ((double) (elapsed - length(WINDUP)) / (double) swing.maxCharge());
        }
        hit.retainAll(hit.stream()
                .sorted()
                .limit(hitIndex == hitIndex() ? next.maxTargets() : 0)
                .toList());
    }

    private void swapIfIdle() {
        if (state == IDLE && wanted != inHand) {
            inHand = wanted;
            swing = inHand.swings.get(0);
            waited = Math.min(waited, inHand.buffer);
            comboOpen = false;
        }
    }

    /** Which hit window or gap the elapsed time would fall in, were this the attack. */
    private int part() {
        int part = 0;
        for (long time = elapsed;
                part < swing.parts().size() && time >= swing.parts().get(part);
                part++) {
            time -= swing.parts().get(part);
        }
        return part;
    }

    private boolean hitboxActive() {
        return swing.maxTargets() > 0 && hitIndex() >= 0;
    }

    private int hitIndex() {
        return state == ATTACK && part() % 2 == 0 ? part() / 2 : -1;
    }

    private boolean ready() {
        return state == IDLE && stun == 0 && freeze == 0;
    }

    private boolean canCancel() {
        return state != IDLE
                && freeze == 0
                && ((state == WINDUP && swing.feint() && unfrozen >= cutMoveEnds)
                        || swing.cancels().stream().anyMatch(span -> span.holds(windowTime())));
    }

    private long windowTime() {
        return charging && moveTime() > 0 ? moveTime() - 1 : moveTime();
    }

    private long moveTime() {
        return switch (state) {
            case IDLE -> 0;
            case WINDUP -> charging ? length(WINDUP) : elapsed;
            case ATTACK -> sum(length(WINDUP), elapsed);
            case COOLDOWN -> sum(sum(length(WINDUP), length(ATTACK)), elapsed);
        };
    }

    private long length(MeleeState phase) {
        return swing.move().duration(phase);
    }

    private static long sum(long a, long b) {
        return a > FOREVER - b ? FOREVER : a + b;
    }
}
