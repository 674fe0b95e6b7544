package io.github.gaitwork.locomotion;

import java.nio.ByteBuffer;

/**
 * Each field of a snapshot with its place and range, as docs/snapshot-formats.md gives them. Offsets count from the
 * buffer's position, which no method here moves. Numbers are big-endian whatever the buffer's order.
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
    FALL_OR_WALL("fall delay or wall coyote time", 50);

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
        int start = from.position() + offset;
        long value = bytes == 1 ? Byte.toUnsignedInt(from.get(start)) : from.get(start);
        for (int i = 1; i < bytes; i++) {
            value = value << 8 | Byte.toUnsignedInt(from.get(start + i));
        }
        return value & mask;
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
        int start = to.position() + offset;
        long bits = value | (to.get(start) & ~mask);
        for (int i = bytes - 1; i >= 0; i--) {
            to.put(start + i, (byte) bits);
            bits >>= 8;
        }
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
        boolean isFlag = mask == most;
        return label + ": " + (isFlag ? String.valueOf(isSet(from)) : String.valueOf(get(from)));
    }
}
