package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.SnapshotFormat.LAST_BEFORE_SWAP;
import static io.github.gaitwork.combat.SnapshotFormat.NEXT_FINGERPRINT;
import static io.github.gaitwork.combat.SnapshotFormat.WEAPON_FINGERPRINT;
import static io.github.gaitwork.combat.SnapshotFormat.flag;
import static io.github.gaitwork.combat.SnapshotFormat.putFlag;
import static io.github.gaitwork.combat.SnapshotFormat.putLong;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The weapon in hand, and the one that replaces it when the machine is next {@code IDLE}. */
final class WeaponSlot {
    private Weapon inHand;
    private @Nullable Weapon next;

    /**
     * Whether the running move takes no chain, because it began while a swap was pending. Else a masher would never
     * swap.
     */
    private boolean lastBeforeSwap;

    WeaponSlot(Weapon weapon) {
        inHand = weapon;
    }

    Weapon inHand() {
        return inHand;
    }

    /** The weapon whose openers will answer a press. */
    Weapon upcoming() {
        return next == null ? inHand : next;
    }

    boolean swapPending() {
        return next != null;
    }

    boolean lastBeforeSwap() {
        return lastBeforeSwap;
    }

    /** Whether either weapon has a use for the button. */
    boolean uses(int button) {
        return inHand.uses(button) || (next != null && next.uses(button));
    }

    /** Asking for the weapon in hand calls a swap off. */
    void queue(Weapon weapon) {
        next = weapon.sameAs(inHand) ? null : weapon;
        lastBeforeSwap &= next != null;
    }

    void beginMove(Move move) {
        lastBeforeSwap = next != null;
        spareIfEndless(move);
    }

    /** An endless move, such as a guard, keeps its chains, since they may be the only way out of it. */
    void spareIfEndless(Move move) {
        lastBeforeSwap = lastBeforeSwap && !move.endless();
    }

    /** Takes the waiting weapon in hand, or returns false if there is none. */
    boolean swap() {
        if (next == null) {
            return false;
        }
        replaceInHand(next);
        return true;
    }

    /** A swap stays pending, unless it is for this very weapon. */
    void replaceInHand(Weapon weapon) {
        inHand = weapon;
        if (next != null) {
            queue(next);
        }
    }

    int snapshotSize() {
        return inHand.name.size() + (next == null ? Name.EMPTY_SIZE : next.name.size());
    }

    /** The move's name lies between the two weapons', so this comes before the timer saves itself. */
    void saveInHand(ByteBuffer to) {
        putLong(to, WEAPON_FINGERPRINT, inHand.fingerprint);
        inHand.name.write(to, SnapshotFormat.weaponAt(to));
    }

    void saveNext(ByteBuffer to) {
        putFlag(to, LAST_BEFORE_SWAP, lastBeforeSwap);
        putLong(to, NEXT_FINGERPRINT, next == null ? 0 : next.fingerprint);
        int offset = SnapshotFormat.nextWeaponAt(to);
        if (next == null) {
            SnapshotFormat.putByte(to, offset, 0);
        } else {
            next.name.write(to, offset);
        }
    }

    /** Two tunings that were looked up by their name alone may have become one weapon, and then no swap is pending. */
    void restore(ByteBuffer from, Weapon savedInHand, @Nullable Weapon savedNext) {
        inHand = savedInHand;
        lastBeforeSwap = flag(from, LAST_BEFORE_SWAP);
        queue(savedNext == null ? savedInHand : savedNext);
    }

    void describe(StringBuilder text) {
        text.append("weapon: ").append(describe(inHand)).append('\n');
        text.append("nextWeapon: ")
                .append(next == null ? "none" : describe(next))
                .append('\n');
        text.append("lastMoveBeforeSwap: ").append(lastBeforeSwap).append('\n');
    }

    private static String describe(Weapon weapon) {
        return weapon + " " + Long.toHexString(weapon.fingerprint);
    }
}
