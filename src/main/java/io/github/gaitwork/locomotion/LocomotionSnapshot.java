package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;
import static io.github.gaitwork.locomotion.CharacterState.GROUNDED;

import java.nio.Buffer;
import java.nio.ByteBuffer;

/** A snapshot as a whole: its header, and the checks that it must pass before any part of a machine reads from it. */
final class LocomotionSnapshot {
    static final int SIZE = 136;

    private static final byte KIND = 'L';
    private static final byte VERSION = 3;
    private static final SnapshotField[] FIELDS = SnapshotField.values();

    private LocomotionSnapshot() {}

    /** Writes the header and clears the rest, eight bytes at a time and without moving the position. */
    static void begin(ByteBuffer to) {
        if (to.isReadOnly()) {
            throw new IllegalArgumentException("to must be writable, but is read-only");
        }
        if (to.remaining() < SIZE) {
            throw new IllegalArgumentException("to must have " + SIZE + " bytes remaining, but has " + to.remaining());
        }
        int start = to.position();
        for (int i = 0; i < SIZE; i += Long.BYTES) {
            to.putLong(start + i, 0);
        }
        to.put(start, KIND).put(start + 1, VERSION);
    }

    /** Moves the position past a snapshot. */
    static void skip(ByteBuffer buffer) {
        // Android 8 has position(int) on Buffer only.
        ((Buffer) buffer).position(buffer.position() + size(buffer));
    }

    /** Whether the snapshot at the position is of a version that holds the rules. */
    static boolean holdsRules(ByteBuffer from) {
        return !isOlder(from);
    }

    /**
     * Returns the snapshot at the position in the current layout, having checked the machine's memory in it and moved
     * nothing.
     */
    static ByteBuffer checked(ByteBuffer from) {
        checkHeader(from);
        ByteBuffer saved = isOlder(from) ? OlderSnapshots.convert(from) : from;
        for (SnapshotField field : FIELDS) {
            field.checkRange(saved);
        }
        CharacterState state = SnapshotField.STATE.getState(saved);
        checkEvents(saved, state);
        JumpInput.check(saved);
        Contacts.check(saved, state);
        Takeoff.check(saved, state);
        return saved;
    }

    /** One line for each field. */
    static String describe(ByteBuffer from) {
        StringBuilder text = new StringBuilder("LocomotionMachine");
        for (SnapshotField field : FIELDS) {
            if (field != SnapshotField.UNUSED_FLAGS) {
                text.append('\n').append(field.describe(from));
            }
        }
        return text.toString();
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
        int size = from.remaining() > 1 ? size(from) : SIZE;
        if (from.remaining() < size) {
            throw new IllegalArgumentException(
                    "locomotion snapshot is truncated: " + from.remaining() + " of " + size + " bytes");
        }
        Checks.saved("version", byteAt(from, 1), 1, VERSION);
    }

    /** Combinations that no rules can produce, and that would show a game something that never happens. */
    private static void checkEvents(ByteBuffer from, CharacterState state) {
        long events = SnapshotField.EVENTS.get(from);
        // A launch makes a new machine AIRBORNE, which it was from the start before version 3.
        boolean asIfNew = (state == GROUNDED || state == AIRBORNE) && events == 0;
        if (!SnapshotField.HAS_STEPPED.isSet(from) && !asIfNew) {
            throw Checks.impossible("a state or event before the first step");
        }
        if (Long.bitCount(events & ~(LocomotionEvent.LANDED.bit() | LocomotionEvent.JUMP_CUT.bit())) > 1) {
            throw Checks.impossible("more than one jump or fall in a step");
        }
        if (state != AIRBORNE && events != 0 && !(state.isOnGround() && events == LocomotionEvent.LANDED.bit())) {
            throw Checks.impossible("events " + events + " while " + state);
        }
    }

    private static int size(ByteBuffer from) {
        return isOlder(from) ? OlderSnapshots.SIZE : SIZE;
    }

    private static boolean isOlder(ByteBuffer from) {
        return byteAt(from, 1) < VERSION;
    }

    private static int byteAt(ByteBuffer from, int offset) {
        return Byte.toUnsignedInt(from.get(from.position() + offset));
    }
}
