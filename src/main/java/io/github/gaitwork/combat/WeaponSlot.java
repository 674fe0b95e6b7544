package io.github.gaitwork.combat;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The weapon in hand, and the one that replaces it when the running move ends. */
final class WeaponSlot {
    private Weapon inHand;
    private @Nullable Weapon next;

    WeaponSlot(Weapon weapon) {
        inHand = weapon;
    }

    Weapon inHand() {
        return inHand;
    }

    /** The weapon that will answer a press. */
    Weapon upcoming() {
        return next == null ? inHand : next;
    }

    boolean swapPending() {
        return next != null;
    }

    /** Asking for the weapon in hand calls a swap off. */
    void queue(Weapon weapon) {
        next = weapon == inHand ? null : weapon;
    }

    /** Takes the waiting weapon in hand, or returns false if there is none. */
    boolean swap() {
        if (next == null) {
            return false;
        }
        inHand = next;
        next = null;
        return true;
    }

    /** A swap stays pending, unless it is for this very weapon. */
    void replaceInHand(Weapon weapon) {
        inHand = weapon;
        if (next == weapon) {
            next = null;
        }
    }

    int snapshotSize() {
        return inHand.name.size() + (next == null ? Name.EMPTY_SIZE : next.name.size());
    }

    /** The move's name lies between the two weapons', so this comes before the timer saves itself. */
    void saveInHand(ByteBuffer to) {
        inHand.name.write(to, SnapshotFormat.WEAPON);
    }

    void saveNext(ByteBuffer to) {
        int offset = SnapshotFormat.nextWeaponAt(to);
        if (next == null) {
            SnapshotFormat.putByte(to, offset, 0);
        } else {
            next.name.write(to, offset);
        }
    }

    /** Both arguments are the same object if a rebuilt weapon of the same name was waiting. That swap stays pending. */
    void restore(Weapon savedInHand, @Nullable Weapon savedNext) {
        inHand = savedInHand;
        next = savedNext;
    }

    void describe(StringBuilder text) {
        text.append("weapon: ").append(inHand).append('\n');
        text.append("nextWeapon: ").append(next == null ? "none" : next).append('\n');
    }
}
