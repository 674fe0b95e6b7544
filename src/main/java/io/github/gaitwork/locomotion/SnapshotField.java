package io.github.gaitwork.locomotion;

import java.nio.ByteBuffer;

/**
 * Each field of a snapshot with its place and range, as docs/snapshot-formats.md gives them. Offsets count from the
 * buffer's position, which no method here moves. Numbers are big-endian whatever the buffer's order.
 */
enum SnapshotField {
    STATE("state", 2, Byte.BYTES, 0, 4),
    PREVIOUS_STATE("previous state", 3, Byte.BYTES, 0, 4),
    EVENTS("events", 4, Byte.BYTES, 0, 31),
    FLAGS("flags", 5, Byte.BYTES, 0, 7),
    HAS_STEPPED("has stepped", 5, 1),
    PRESSED("press awaits the step", 5, 2),
    CROUCHING("crouching", 5, 4),
    AIR_JUMPS_SPENT("air jumps spent", 6, Integer.BYTES, 0, Integer.MAX_VALUE),
    TIME_IN_STATE("time in state", 10, Long.BYTES, 0, Long.MAX_VALUE),
    COYOTE("coyote time", 18),
    BUFFER("jump buffer", 26),
    GUARD("take-off guard", 34),
    HOLD("jump hold", 42),
    FALL("fall delay", 50);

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
}
