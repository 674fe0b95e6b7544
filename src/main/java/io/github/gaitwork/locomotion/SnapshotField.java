package io.github.gaitwork.locomotion;

import java.nio.ByteBuffer;

/**
 * Each field of a machine's memory with its place and range in a snapshot, as docs/snapshot-formats.md gives them.
 * Offsets count from the buffer's position, which no method here moves.
 */
enum SnapshotField {
    STATE("state", 2, Byte.BYTES, 0, 4),
    PREVIOUS_STATE("previous state", 3, Byte.BYTES, 0, 4),
    EVENTS("events", 4, Byte.BYTES, ~32, 0, 31),
    TOUCHED_WALL("touched a wall", 4, 32),
    HAS_STEPPED("has stepped", 5, 1),
    PRESSED("new press", 5, 2),
    CROUCHING("crouching", 5, 4),
    FORCED("forced jump", 5, 8),
    GUARDED("take-off guard", 5, 16),
    CAN_CUT("jump hold", 5, 32),
    IN_FLIGHT("in flight", 5, 64),
    IGNORES_WATER("ignores water", 5, 128),
    AIR_JUMPS_SPENT("air jumps spent", 6, Integer.BYTES, 0, Integer.MAX_VALUE),
    TIME_IN_STATE("time in state", 10, Long.BYTES, 0, Long.MAX_VALUE),
    COYOTE("coyote time", 18),
    BUFFER("jump buffer", 26),
    TAKEOFF("time since take-off", 34),
    WALL("wall", 42, Integer.BYTES, Integer.MIN_VALUE, Integer.MAX_VALUE),
    WALL_JUMP("wall jump", 46, Integer.BYTES, Integer.MIN_VALUE, Integer.MAX_VALUE),
    FALL_OR_WALL("fall delay or wall coyote time", 50),
    HELD_BACK("press held back", 58, 1),
    AWAITS_BUTTON("forced jump awaits the button", 58, 2),
    UNUSED_FLAGS("unused flags", 58, Byte.BYTES, ~3, 0, 0),
    LAST_DEPTH("last depth", 59, Float.BYTES, 0, Float.floatToIntBits(Float.POSITIVE_INFINITY));

    private static final long ALL_BITS = -1;

    private final String label;
    private final int offset;
    private final int bytes;
    private final long mask;
    private final long least;
    private final long most;

    /** The age of a {@link Window}. */
    SnapshotField(String label, int offset) {
        this(label, offset, Long.BYTES, Window.CLOSED, Long.MAX_VALUE);
    }

    /** A flag, which is one bit of a byte. */
    SnapshotField(String label, int offset, int bit) {
        this(label, offset, Byte.BYTES, bit, 0, bit);
    }

    /** A number. One of a single byte is unsigned. */
    SnapshotField(String label, int offset, int bytes, long least, long most) {
        this(label, offset, bytes, ALL_BITS, least, most);
    }

    SnapshotField(String label, int offset, int bytes, long mask, long least, long most) {
        this.label = label;
        this.offset = offset;
        this.bytes = bytes;
        this.mask = mask;
        this.least = least;
        this.most = most;
    }

    long get(ByteBuffer from) {
        return BigEndian.get(from, offset, bytes) & mask;
    }

    float getFloat(ByteBuffer from) {
        return Float.intBitsToFloat((int) get(from));
    }

    CharacterState getState(ByteBuffer from) {
        return CharacterState.ofCode((int) get(from));
    }

    boolean isSet(ByteBuffer from) {
        return get(from) != 0;
    }

    boolean isOpen(ByteBuffer from) {
        return Window.isOpen(get(from));
    }

    /** Leaves the bits of other fields in the same byte as they are. */
    void put(ByteBuffer to, long value) {
        BigEndian.put(to, offset, bytes, mask == ALL_BITS ? value : value | (BigEndian.get(to, offset, bytes) & ~mask));
    }

    void putFloat(ByteBuffer to, float value) {
        put(to, Float.floatToIntBits(value));
    }

    void put(ByteBuffer to, boolean flag) {
        put(to, flag ? mask : 0);
    }

    void checkRange(ByteBuffer from) {
        Checks.saved(label, get(from), least, most);
    }

    /** The field's name and value, for a person to read. */
    String describe(ByteBuffer from) {
        if (this == STATE || this == PREVIOUS_STATE) {
            return label + ": " + getState(from);
        }
        if (this == EVENTS) {
            return label + ": " + LocomotionEvent.ofBits((int) get(from));
        }
        if (this == LAST_DEPTH) {
            return label + ": " + getFloat(from);
        }
        boolean isFlag = mask == most;
        return label + ": " + (isFlag ? String.valueOf(isSet(from)) : String.valueOf(get(from)));
    }
}
