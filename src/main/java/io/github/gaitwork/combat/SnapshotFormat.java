package io.github.gaitwork.combat;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/**
 * The layout of a snapshot, and access to the one that starts at a buffer's position. Offsets count from there, and
 * numbers are big-endian whatever the buffer's order. A released version must stay readable.
 */
@SuppressWarnings("EnumOrdinal") // The phases are declared in the order they run, and golden snapshots pin it.
final class SnapshotFormat {
    static final byte KIND = 'M';
    static final byte VERSION = 3;

    // Offsets.
    static final int STATE = 2;
    static final int FLAGS = 3;
    static final int CLOCK = 4;
    static final int ELAPSED = 12;
    static final int FREEZE = 20;
    static final int STUN = 28;
    static final int PRESS_AGE = 36;
    static final int PRESS_BUTTON = 44;
    static final int EARNED_CHAIN = 48;
    static final int CHARGE_BUTTON = 52;
    static final int CHARGE = 56;
    static final int HIT_COUNT = 60;

    // Offsets since version 3.
    static final int FEINT_DELAY = 64;
    static final int WEAPON_FINGERPRINT = 72;
    static final int NEXT_FINGERPRINT = 80;

    /** After these bytes come the names of the weapon, the move and the next weapon, the targets and the spent windows. */
    static final int FIXED_SIZE = 88;

    private static final int OLDER_FIXED_SIZE = 64;

    // Bits of FLAGS.
    static final int CHARGE_HELD = 1;
    static final int CHARGING = 2;
    static final int CONFIRMED = 4;
    static final int PRESS_HELD = 8;

    /** Since version 2: a count and that many indices among the named windows follow the targets. */
    static final int SPENT_WINDOWS = 16;

    // Bits since version 3.
    static final int LAST_BEFORE_SWAP = 32;
    static final int COMBO_WAITS = 64;
    static final int COMBO_HIT = 128;

    private static final MeleeState[] STATES = MeleeState.values();

    private SnapshotFormat() {}

    static int maxSize(Name weapon, List<Move> moves) {
        int largest = 0;
        for (Move move : moves) {
            int windows = spentWindowsSize(move.timeline.namedWindows().length);
            largest = Math.max(largest, move.name.size() + Long.BYTES * move.maxTargets() + windows);
        }
        return FIXED_SIZE + weapon.size() + largest + Name.MAX_SIZE;
    }

    /** Checks that there is room, then writes the header with no flag set. */
    static void begin(ByteBuffer to, int size) {
        if (to.isReadOnly()) {
            throw new IllegalArgumentException("to must be writable, but is read-only");
        }
        if (to.remaining() < size) {
            throw new IllegalArgumentException("to must have room for " + size + " bytes, but has " + to.remaining());
        }
        putByte(to, 0, KIND);
        putByte(to, 1, VERSION);
        putByte(to, FLAGS, 0);
    }

    /** Moves the position past the snapshot. */
    static void skip(ByteBuffer buffer) {
        // Android 8 has position(int) on Buffer only.
        ((Buffer) buffer)
                .position(buffer.position() + afterTargets(buffer) + spentWindowsSize(spentWindowCount(buffer)));
    }

    // Each of these offsets depends on the lengths before it, which must be in the buffer already.

    static int weaponAt(ByteBuffer buffer) {
        return isOlder(buffer) ? OLDER_FIXED_SIZE : FIXED_SIZE;
    }

    static int moveAt(ByteBuffer buffer) {
        return afterName(buffer, weaponAt(buffer));
    }

    static int nextWeaponAt(ByteBuffer buffer) {
        return afterName(buffer, moveAt(buffer));
    }

    static int targetsAt(ByteBuffer buffer) {
        return afterName(buffer, nextWeaponAt(buffer));
    }

    static int afterTargets(ByteBuffer buffer) {
        return targetsAt(buffer) + Long.BYTES * intAt(buffer, HIT_COUNT);
    }

    private static int afterName(ByteBuffer buffer, int offset) {
        return offset + Name.sizeAt(buffer, offset);
    }

    static boolean hasNextWeapon(ByteBuffer from) {
        return byteAt(from, nextWeaponAt(from)) != 0;
    }

    static int spentWindowsSize(int count) {
        return count == 0 ? 0 : Integer.BYTES * (1 + count);
    }

    static int spentWindowCount(ByteBuffer from) {
        return flag(from, SPENT_WINDOWS) ? intAt(from, afterTargets(from)) : 0;
    }

    static int spentWindow(ByteBuffer from, int index) {
        return intAt(from, afterTargets(from) + Integer.BYTES * (1 + index));
    }

    static int version(ByteBuffer from) {
        return byteAt(from, 1);
    }

    /** Whether the snapshot is from before version 3, and so has no fingerprints and no feint delay. */
    static boolean isOlder(ByteBuffer from) {
        return version(from) < 3;
    }

    static long feintDelay(ByteBuffer from) {
        return isOlder(from) ? 0 : longAt(from, FEINT_DELAY);
    }

    static MeleeState state(ByteBuffer from) {
        return STATES[byteAt(from, STATE)];
    }

    static boolean hasKnownState(ByteBuffer from) {
        return byteAt(from, STATE) < STATES.length;
    }

    static void putState(ByteBuffer to, MeleeState state) {
        putByte(to, STATE, state.ordinal());
    }

    static boolean flag(ByteBuffer from, int anyOf) {
        return (byteAt(from, FLAGS) & anyOf) != 0;
    }

    static void putFlag(ByteBuffer to, int flag, boolean set) {
        if (set) {
            putByte(to, FLAGS, byteAt(to, FLAGS) | flag);
        }
    }

    static int byteAt(ByteBuffer from, int offset) {
        return from.get(from.position() + offset) & 0xFF;
    }

    static void putByte(ByteBuffer to, int offset, int value) {
        to.put(to.position() + offset, (byte) value);
    }

    static int intAt(ByteBuffer from, int offset) {
        return bigEndian(from, from.getInt(from.position() + offset));
    }

    static void putInt(ByteBuffer to, int offset, int value) {
        to.putInt(to.position() + offset, bigEndian(to, value));
    }

    static long longAt(ByteBuffer from, int offset) {
        return bigEndian(from, from.getLong(from.position() + offset));
    }

    static void putLong(ByteBuffer to, int offset, long value) {
        to.putLong(to.position() + offset, bigEndian(to, value));
    }

    private static long bigEndian(ByteBuffer buffer, long value) {
        return buffer.order() == ByteOrder.BIG_ENDIAN ? value : Long.reverseBytes(value);
    }

    private static int bigEndian(ByteBuffer buffer, int value) {
        return buffer.order() == ByteOrder.BIG_ENDIAN ? value : Integer.reverseBytes(value);
    }
}
