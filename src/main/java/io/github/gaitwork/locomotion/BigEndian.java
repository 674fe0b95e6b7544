package io.github.gaitwork.locomotion;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Numbers of 1, 4 or 8 bytes at an offset from a buffer's position, whatever its order. One of 1 byte is unsigned. */
final class BigEndian {
    private BigEndian() {}

    static long get(ByteBuffer from, int offset, int bytes) {
        int at = from.position() + offset;
        return switch (bytes) {
            case Long.BYTES -> isBigEndian(from) ? from.getLong(at) : Long.reverseBytes(from.getLong(at));
            case Integer.BYTES -> isBigEndian(from) ? from.getInt(at) : Integer.reverseBytes(from.getInt(at));
            default -> Byte.toUnsignedInt(from.get(at));
        };
    }

    static void put(ByteBuffer to, int offset, int bytes, long value) {
        int at = to.position() + offset;
        switch (bytes) {
            case Long.BYTES -> to.putLong(at, isBigEndian(to) ? value : Long.reverseBytes(value));
            case Integer.BYTES -> to.putInt(at, isBigEndian(to) ? (int) value : Integer.reverseBytes((int) value));
            default -> to.put(at, (byte) value);
        }
    }

    private static boolean isBigEndian(ByteBuffer buffer) {
        return buffer.order() == ByteOrder.BIG_ENDIAN;
    }
}
