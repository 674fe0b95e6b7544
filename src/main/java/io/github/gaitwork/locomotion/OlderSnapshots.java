package io.github.gaitwork.locomotion;

import static io.github.gaitwork.locomotion.CharacterState.AIRBORNE;

import java.nio.ByteBuffer;

/** Converts snapshots of versions 1 and 2. Version 2 is the start of today's layout, and holds no rules. */
final class OlderSnapshots {
    static final int SIZE = 58;

    private static final int VERSION = 1;

    // Offsets in version 1.
    private static final int EVENTS = 4;
    private static final int FLAGS = 5;
    private static final int GUARD = 34;
    private static final int HOLD = 42;

    private OlderSnapshots() {}

    /** Returns a new buffer with the fields where today's version has them, and leaves {@code from} as it is. */
    static ByteBuffer convert(ByteBuffer from) {
        byte[] bytes = new byte[LocomotionSnapshot.SIZE];
        from.duplicate().get(bytes, 0, SIZE);
        ByteBuffer copy = ByteBuffer.wrap(bytes);
        if (bytes[VERSION] == 1) {
            convertVersion1(copy);
        }
        if (SnapshotField.IGNORES_WATER.isSet(copy)) {
            SnapshotField.LAST_DEPTH.putFloat(copy, Takeoff.NO_DEPTH);
        }
        return copy;
    }

    /** Version 1 had an age each for the guard and the hold time, and no walls. */
    private static void convertVersion1(ByteBuffer copy) {
        long guard = copy.getLong(GUARD);
        long hold = copy.getLong(HOLD);
        check(copy, guard, hold);

        long age = Math.max(guard, hold);
        SnapshotField.TAKEOFF.put(copy, age);
        SnapshotField.GUARDED.put(copy, Window.isOpen(guard));
        SnapshotField.CAN_CUT.put(copy, Window.isOpen(hold));
        // A character that became airborne later than the take-off has been on the ground or in water since.
        boolean inFlight = Window.isOpen(age) && isAirborne(copy) && SnapshotField.TIME_IN_STATE.get(copy) >= age;
        SnapshotField.IN_FLIGHT.put(copy, inFlight);
        SnapshotField.WALL.put(copy, 0);
        SnapshotField.WALL_JUMP.put(copy, 0);
        if (SnapshotField.PRESSED.isSet(copy)) {
            SnapshotField.BUFFER.put(copy, Window.CLOSED);
        }
    }

    /** Refuses only what the conversion would hide. The checks of today's version follow. */
    private static void check(ByteBuffer copy, long guard, long hold) {
        Checks.saved("events", Byte.toUnsignedInt(copy.get(EVENTS)), 0, 31);
        Checks.saved("flags", Byte.toUnsignedInt(copy.get(FLAGS)), 0, 7);
        SnapshotField.BUFFER.checkRange(copy);
        Checks.saved("take-off guard", guard, Window.CLOSED, Long.MAX_VALUE);
        Checks.saved("jump hold", hold, Window.CLOSED, Long.MAX_VALUE);
        if (isAirborne(copy) && SnapshotField.FALL_OR_WALL.isOpen(copy)) {
            throw Checks.impossible("fall delay open while " + AIRBORNE);
        }
        if (Window.isOpen(guard) && Window.isOpen(hold) && guard != hold) {
            throw Checks.impossible("the take-off guard and the jump hold differ in age");
        }
    }

    private static boolean isAirborne(ByteBuffer copy) {
        return SnapshotField.STATE.get(copy) == AIRBORNE.code();
    }
}
