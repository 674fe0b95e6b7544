package io.github.gaitwork.combat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The layout of a snapshot, as docs/combat.md gives it, and its writing. A released version must stay readable. */
final class SnapshotFormat {
    static final byte KIND = 'M';
    static final byte VERSION = 1;

    // Offsets. Three names and then the targets follow the fixed part.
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
    static final int FIXED_SIZE = 64;

    // Bits of FLAGS.
    static final int CHARGE_HELD = 1;
    static final int CHARGING = 2;
    static final int LANDED = 4;
    static final int PRESS_HELD = 8;

    static final int NO_CHAIN = -1;

    private SnapshotFormat() {}

    static int size(Fighter fighter) {
        int nextName = fighter.nextWeapon == null ? 1 : fighter.nextWeapon.name.size();
        return FIXED_SIZE + fighter.weapon.name.size() + moveSize(fighter.move, fighter.hitCount) + nextName;
    }

    static int maxSize(Name weapon, Move[] moves) {
        int largest = 0;
        for (Move move : moves) {
            largest = Math.max(largest, moveSize(move, move.maxTargets));
        }
        return FIXED_SIZE + weapon.size() + largest + Name.MAX_SIZE;
    }

    private static int moveSize(Move move, int hits) {
        return move.name.size() + Long.BYTES * hits;
    }

    @SuppressWarnings("EnumOrdinal") // The phases are declared in the order they run, and golden snapshots pin it.
    static void write(Fighter fighter, ByteBuffer to) {
        if (to.isReadOnly()) {
            throw new IllegalArgumentException("to must be writable, but is read-only");
        }
        if (to.remaining() < size(fighter)) {
            throw new IllegalArgumentException(
                    "to must have room for " + size(fighter) + " bytes, but has " + to.remaining());
        }
        to.put(KIND)
                .put(VERSION)
                .put((byte) fighter.phase().ordinal())
                .put(flags(fighter))
                .putLong(bigEndian(to, fighter.clock))
                .putLong(bigEndian(to, fighter.elapsed))
                .putLong(bigEndian(to, fighter.freeze))
                .putLong(bigEndian(to, fighter.stun))
                .putLong(bigEndian(to, fighter.pressAge))
                .putInt(bigEndian(to, fighter.pressButton))
                .putInt(bigEndian(to, earnedChain(fighter)))
                .putInt(bigEndian(to, fighter.chargeButton))
                .putInt(bigEndian(to, Float.floatToIntBits(fighter.charge)))
                .putInt(bigEndian(to, fighter.hitCount));
        fighter.weapon.name.write(to);
        fighter.move.name.write(to);
        if (fighter.nextWeapon == null) {
            to.put((byte) 0);
        } else {
            fighter.nextWeapon.name.write(to);
        }
        writeHits(fighter, to);
    }

    /** Sorted, since the order in which a game happens to try its targets is no part of the state. */
    private static void writeHits(Fighter fighter, ByteBuffer to) {
        for (int i = 0; i < fighter.hitCount; i++) {
            to.putLong(bigEndian(to, HitRecord.ascending(fighter, i)));
        }
    }

    private static byte flags(Fighter fighter) {
        return (byte) ((fighter.chargeHeld ? CHARGE_HELD : 0)
                | (fighter.charging ? CHARGING : 0)
                | (fighter.landed ? LANDED : 0)
                | (fighter.pressHeld ? PRESS_HELD : 0));
    }

    private static int earnedChain(Fighter fighter) {
        if (fighter.earnedChain == null) {
            return NO_CHAIN;
        }
        int index = 0;
        while (!fighter.chains[index].equals(fighter.earnedChain)) {
            index++;
        }
        return index;
    }

    /** Undoes the buffer's own byte order, for writing and reading alike. */
    static long bigEndian(ByteBuffer buffer, long value) {
        return buffer.order() == ByteOrder.BIG_ENDIAN ? value : Long.reverseBytes(value);
    }

    static int bigEndian(ByteBuffer buffer, int value) {
        return buffer.order() == ByteOrder.BIG_ENDIAN ? value : Integer.reverseBytes(value);
    }
}
