package io.github.gaitwork.locomotion;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The byte format of a machine's memory, as docs/locomotion.md gives it. A released version must stay readable. */
final class LocomotionSnapshot {
    static final int SIZE = 58;

    private static final byte KIND = 'L';
    private static final byte VERSION = 1;

    // Offsets from the start of a snapshot.
    private static final int STATE = 2;
    private static final int PREVIOUS_STATE = 3;
    private static final int EVENTS = 4;
    private static final int FLAGS = 5;
    private static final int AIR_JUMPS_SPENT = 6;
    private static final int TIME_IN_STATE = 10;
    private static final int COYOTE = 18;
    private static final int BUFFER = 26;
    private static final int GUARD = 34;
    private static final int HOLD = 42;
    private static final int FALL = 50;

    private static final int HAS_STEPPED = 1;
    private static final int PRESS_LATCHED = 2;
    private static final int CROUCHING = 4;
    private static final int ALL_FLAGS = 7;
    private static final int ALL_EVENTS = 31;
    private static final int LAST_STATE = 4;

    private LocomotionSnapshot() {}

    static void save(LocomotionMachine machine, ByteBuffer to) {
        if (to.isReadOnly()) {
            throw new IllegalArgumentException("to must be writable, but is read-only");
        }
        if (to.remaining() < SIZE) {
            throw new IllegalArgumentException("to must have " + SIZE + " bytes remaining, but has " + to.remaining());
        }
        int flags = (machine.hasStepped ? HAS_STEPPED : 0)
                | (machine.pressLatched ? PRESS_LATCHED : 0)
                | (machine.crouching ? CROUCHING : 0);
        to.put(KIND)
                .put(VERSION)
                .put(machine.stateCode)
                .put(machine.previousStateCode)
                .put((byte) machine.events)
                .put((byte) flags)
                .putInt(bigEndian(to, machine.airJumpsSpent))
                .putLong(bigEndian(to, machine.timeInState))
                .putLong(bigEndian(to, machine.coyoteWindow))
                .putLong(bigEndian(to, machine.bufferWindow))
                .putLong(bigEndian(to, machine.guardWindow))
                .putLong(bigEndian(to, machine.holdWindow))
                .putLong(bigEndian(to, machine.fallWindow));
    }

    /** Checks in place before it copies, so a refusal changes nothing and no scratch object is needed. */
    static void restore(LocomotionMachine machine, ByteBuffer from) {
        checkHeader(from);
        checkRanges(from);
        checkConsistency(from);
        int flags = byteAt(from, FLAGS);
        machine.stateCode = (byte) byteAt(from, STATE);
        machine.previousStateCode = (byte) byteAt(from, PREVIOUS_STATE);
        machine.events = byteAt(from, EVENTS);
        machine.hasStepped = (flags & HAS_STEPPED) != 0;
        machine.pressLatched = (flags & PRESS_LATCHED) != 0;
        machine.crouching = (flags & CROUCHING) != 0;
        machine.airJumpsSpent = intAt(from, AIR_JUMPS_SPENT);
        machine.timeInState = longAt(from, TIME_IN_STATE);
        machine.coyoteWindow = longAt(from, COYOTE);
        machine.bufferWindow = longAt(from, BUFFER);
        machine.guardWindow = longAt(from, GUARD);
        machine.holdWindow = longAt(from, HOLD);
        machine.fallWindow = longAt(from, FALL);
        // Android 8 has position(int) on Buffer only.
        ((Buffer) from).position(from.position() + SIZE);
    }

    /** Kind and version go before the length, since another kind or version may rightly be shorter. */
    private static void checkHeader(ByteBuffer from) {
        if (from.remaining() > 0 && byteAt(from, 0) != KIND) {
            throw new IllegalArgumentException(
                    "not a locomotion snapshot: its kind is " + byteAt(from, 0) + ", not " + KIND);
        }
        if (from.remaining() > 1 && byteAt(from, 1) > VERSION) {
            throw new IllegalArgumentException("locomotion snapshot is of version " + byteAt(from, 1)
                    + ", newer than version " + VERSION + " that this library reads");
        }
        if (from.remaining() < SIZE) {
            throw new IllegalArgumentException(
                    "locomotion snapshot is truncated: " + from.remaining() + " of " + SIZE + " bytes");
        }
    }

    private static void checkRanges(ByteBuffer from) {
        checkRange("version", byteAt(from, 1), 1, VERSION);
        checkRange("state", byteAt(from, STATE), 0, LAST_STATE);
        checkRange("previous state", byteAt(from, PREVIOUS_STATE), 0, LAST_STATE);
        checkRange("events", byteAt(from, EVENTS), 0, ALL_EVENTS);
        checkRange("flags", byteAt(from, FLAGS), 0, ALL_FLAGS);
        checkRange("air jumps spent", intAt(from, AIR_JUMPS_SPENT), 0, Integer.MAX_VALUE);
        checkRange("time in state", longAt(from, TIME_IN_STATE), 0, Long.MAX_VALUE);
        checkRange("coyote time", longAt(from, COYOTE), Window.CLOSED, Long.MAX_VALUE);
        checkRange("jump buffer", longAt(from, BUFFER), Window.CLOSED, Long.MAX_VALUE);
        checkRange("take-off guard", longAt(from, GUARD), Window.CLOSED, Long.MAX_VALUE);
        checkRange("jump hold", longAt(from, HOLD), Window.CLOSED, Long.MAX_VALUE);
        checkRange("fall delay", longAt(from, FALL), Window.CLOSED, Long.MAX_VALUE);
    }

    /** Combinations that no rules can produce, and that would show a game something that never happens. */
    private static void checkConsistency(ByteBuffer from) {
        CharacterState state = CharacterState.ofCode(byteAt(from, STATE));
        boolean onGround = state != CharacterState.AIRBORNE && state != CharacterState.SWIMMING;
        int events = byteAt(from, EVENTS);
        if ((byteAt(from, FLAGS) & HAS_STEPPED) == 0 && (state != CharacterState.AIRBORNE || events != 0)) {
            throw impossible("a state or event before the first step");
        }
        if (Integer.bitCount(events & ~(LocomotionEvent.LANDED.bit() | LocomotionEvent.JUMP_CUT.bit())) > 1) {
            throw impossible("more than one jump or fall in a step");
        }
        if (state != CharacterState.AIRBORNE && events != 0 && !(onGround && events == LocomotionEvent.LANDED.bit())) {
            throw impossible("events " + events + " while " + state);
        }
        if (Window.isOpen(longAt(from, onGround ? GUARD : FALL))) {
            throw impossible((onGround ? "take-off guard" : "fall delay") + " open while " + state);
        }
    }

    private static void checkRange(String field, long value, long least, long most) {
        if (value < least || value > most) {
            throw impossible(field + " must be in [" + least + ", " + most + "], but is " + value);
        }
    }

    private static IllegalArgumentException impossible(String cause) {
        return new IllegalArgumentException("impossible locomotion snapshot: " + cause);
    }

    private static int byteAt(ByteBuffer from, int offset) {
        return Byte.toUnsignedInt(from.get(from.position() + offset));
    }

    private static int intAt(ByteBuffer from, int offset) {
        return bigEndian(from, from.getInt(from.position() + offset));
    }

    private static long longAt(ByteBuffer from, int offset) {
        return bigEndian(from, from.getLong(from.position() + offset));
    }

    private static int bigEndian(ByteBuffer buffer, int value) {
        return buffer.order() == ByteOrder.BIG_ENDIAN ? value : Integer.reverseBytes(value);
    }

    private static long bigEndian(ByteBuffer buffer, long value) {
        return buffer.order() == ByteOrder.BIG_ENDIAN ? value : Long.reverseBytes(value);
    }
}
