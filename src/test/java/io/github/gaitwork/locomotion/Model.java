package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;
import static io.github.gaitwork.locomotion.CharacterState.CROUCHED;
import static io.github.gaitwork.locomotion.CharacterState.GROUNDED;
import static io.github.gaitwork.locomotion.CharacterState.SLIDING;
import static io.github.gaitwork.locomotion.CharacterState.SWIMMING;

import io.github.gaitwork.locomotion.RandomPlay.Command;
import io.github.gaitwork.locomotion.RandomPlay.Tick;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The manual's rules in another form than the machine's: one clock that cannot overflow, and a note of when things happened. */
final class Model {
    private enum Note {
        FOOTING,
        CONTACT,
        WALL,
        PRESS,
        UNANSWERED,
        GUARD,
        HOP,
        UNSEEN_BUTTON,
        HOLD,
        FLIGHT,
        STATE
    }

    LocomotionRules rules;

    private final Map<Note, BigInteger> notes = new EnumMap<>(Map.of(Note.STATE, BigInteger.ZERO));
    private final Set<LocomotionEvent> events = EnumSet.noneOf(LocomotionEvent.class);
    private BigInteger now = BigInteger.ZERO;
    private CharacterState state = GROUNDED;
    private CharacterState previous = GROUNDED;
    /** Those of the steps that took time, since the hop out of water. */
    private final List<Float> depths = new ArrayList<>();

    private int steps;
    private int spent;
    private int wall;
    private int lastWall;
    private int wallLeft;
    private boolean pressed;
    private boolean forced;
    private boolean crouching;

    Model(LocomotionRules rules) {
        this.rules = rules;
    }

    void command(Command command) {
        switch (command) {
            case PRESS -> pressed = true;
            case FORCE -> forced = true;
            case REFILL -> spent = 0;
            case EMPTY -> spent = rules.airJumps();
            case DROP -> {
                pressed = false;
                forget(Note.PRESS);
            }
            case LAUNCH -> {
                takeOff();
                events.retainAll(Set.of(LocomotionEvent.LANDED, LocomotionEvent.FELL));
                enter(state == SWIMMING ? SWIMMING : AIRBORNE);
            }
            case RESET -> {
                takeOff();
                notes.clear();
                notes.put(Note.STATE, now);
                events.clear();
                state = GROUNDED;
                previous = GROUNDED;
                steps = 0;
                spent = 0;
                wall = 0;
                crouching = false;
            }
        }
    }

    void step(Tick tick) {
        Set<Note> notRunOut = EnumSet.of(Note.FOOTING, Note.WALL, Note.PRESS, Note.HOLD);
        notRunOut.removeIf(note -> since(note) >= lengths().get(note));
        now = now.add(BigInteger.valueOf(tick.dt()));
        expire(notRunOut);
        events.clear();
        boolean sinks = tick.dt() > 0 && !depths.isEmpty() && tick.place().depth >= depths.get(depths.size() - 1);
        if (!has(Note.GUARD) && (tick.place().grounded || sinks)) {
            forget(Note.HOP);
        }
        boolean shallow = tick.place().depth < rules.swimJumpDepth();
        boolean water = !has(Note.HOP)
                && tick.place().depth >= (state == SWIMMING ? rules.swimExitDepth() : rules.swimEnterDepth());
        boolean contact = tick.place().grounded && !water && !has(Note.GUARD);
        float limit = rules.maxWalkableSlope() + (state == SLIDING ? 0 : rules.slopeTolerance());
        boolean steep = contact ? tick.place().slope > limit : state == SLIDING;
        if (water || contact) {
            forget(Note.WALL, Note.FLIGHT);
            spent = water || !steep ? 0 : spent;
        }
        if (water) {
            forget(Note.FOOTING, Note.CONTACT, Note.HOLD);
            noteIf(shallow, Note.FOOTING);
        }
        noteIf(contact, Note.CONTACT);
        noteIf(contact && (rules.slideJumps() || !steep), Note.FOOTING);
        wall = water || has(Note.CONTACT) || has(Note.GUARD) ? 0 : tick.wall();
        lastWall = wall == 0 ? lastWall : wall;
        noteIf(wall != 0, Note.WALL);
        noteIf(pressed, Note.PRESS);
        noteIf(pressed, Note.UNANSWERED);

        boolean jumped = tryJump(tick.allowed(), water, state == SWIMMING && shallow);
        pressed = false;
        if (tick.allowed()) {
            forget(Note.UNANSWERED);
        }
        if (tick.held()) {
            forget(Note.UNSEEN_BUTTON);
        }
        if (tick.dt() > 0) {
            depths.add(tick.place().depth);
        }
        boolean inAir = !has(Note.CONTACT);
        if (inAir && !tick.held() && !has(Note.UNSEEN_BUTTON) && notes.remove(Note.HOLD) != null) {
            events.add(LocomotionEvent.JUMP_CUT);
        }
        expire(Set.of());
        if (contact && state == AIRBORNE && steps > 0) {
            events.add(LocomotionEvent.LANDED);
        }
        if (inAir && !water && !jumped && state != AIRBORNE && state != SWIMMING && steps > 0) {
            events.add(LocomotionEvent.FELL);
        }
        crouching = tick.crouch() || (crouching && !tick.headroom());
        previous = state;
        steps++;
        CharacterState onFoot = crouching ? CROUCHED : GROUNDED;
        enter(water && !jumped ? SWIMMING : inAir ? AIRBORNE : steep ? SLIDING : onFoot);
    }

    private boolean tryJump(boolean allowed, boolean water, boolean atSurface) {
        boolean wants = allowed && has(Note.PRESS) && (atSurface || !water);
        boolean unasked = forced;
        boolean hop = forced || (wants && atSurface);
        boolean stillHopping = has(Note.HOP);
        boolean fromGround = hop || (wants && has(Note.FOOTING));
        boolean fromWall = !fromGround && wants && has(Note.WALL);
        boolean fromAir = !fromGround && !fromWall && wants && has(Note.UNANSWERED) && spent < rules.airJumps();
        if (!(fromGround || fromWall || fromAir)) {
            return false;
        }
        events.add(fromAir ? LocomotionEvent.AIR_JUMPED : LocomotionEvent.JUMPED);
        spent += fromAir ? 1 : 0;
        takeOff();
        wallLeft = fromWall ? lastWall : 0;
        noteIf(rules.jumpHoldTime() > 0, Note.HOLD);
        noteIf(unasked, Note.UNSEEN_BUTTON);
        noteIf(hop || stillHopping, Note.HOP);
        if (hop) {
            depths.clear();
        }
        return true;
    }

    private void takeOff() {
        notes.keySet().retainAll(Set.of(Note.STATE));
        noteIf(rules.takeoffGuard() > 0, Note.GUARD);
        noteIf(true, Note.FLIGHT);
        pressed = false;
        forced = false;
        wallLeft = 0;
    }

    private Map<Note, Long> lengths() {
        return Map.of(
                Note.FOOTING, rules.coyoteTime(),
                Note.CONTACT, rules.fallDelay(),
                Note.WALL, rules.wallCoyoteTime(),
                Note.PRESS, rules.jumpBuffer(),
                Note.GUARD, rules.takeoffGuard(),
                Note.HOLD, rules.jumpHoldTime());
    }

    private void expire(Set<Note> spared) {
        lengths().forEach((note, length) -> {
            if (!spared.contains(note) && (length == 0 || since(note) > length)) {
                forget(note);
            }
        });
    }

    private void enter(CharacterState next) {
        noteIf(next != state, Note.STATE);
        state = next;
    }

    private void noteIf(boolean happened, Note note) {
        if (happened) {
            notes.put(note, now);
        }
    }

    private void forget(Note... forgotten) {
        List.of(forgotten).forEach(notes::remove);
    }

    private boolean has(Note note) {
        return notes.containsKey(note);
    }

    private long since(Note note) {
        return has(note)
                ? now.subtract(notes.get(note))
                        .min(BigInteger.valueOf(Long.MAX_VALUE))
                        .longValueExact()
                : -1;
    }

    Shown shown() {
        return new Shown(
                state,
                previous,
                since(Note.STATE),
                crouching,
                Math.max(0, rules.airJumps() - spent),
                List.copyOf(events),
                wall,
                has(Note.FLIGHT) ? wallLeft : 0,
                since(Note.FLIGHT));
    }
}
