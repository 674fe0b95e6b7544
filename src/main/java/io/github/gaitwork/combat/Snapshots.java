package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.MeleeState.IDLE;
import static io.github.gaitwork.combat.SnapshotFormat.NEXT_FINGERPRINT;
import static io.github.gaitwork.combat.SnapshotFormat.WEAPON_FINGERPRINT;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Has each of a machine's parts save, restore or describe itself, and looks up the names in a snapshot for them. */
final class Snapshots {

    private Snapshots() {}

    static int size(MeleeParts m) {
        return SnapshotFormat.FIXED_SIZE
                + m.weapons.snapshotSize()
                + m.timer.snapshotSize()
                + m.targets.snapshotSize()
                + m.windows.snapshotSize(m.timer.namedWindows(), m.timer.windowTime());
    }

    static void save(MeleeParts m, ByteBuffer to) {
        SnapshotFormat.begin(to, size(m));
        m.clock.save(to);
        m.buffer.save(to);
        m.weapons.saveInHand(to);
        m.timer.save(to, m.weapons.inHand());
        m.weapons.saveNext(to);
        m.targets.save(to);
        m.windows.save(to, m.timer.namedWindows(), m.timer.windowTime());
        SnapshotFormat.skip(to);
    }

    static void restore(MeleeParts m, ByteBuffer from, List<Weapon> weapons) {
        SnapshotChecks.requireUndamaged(from);
        Weapon weapon = requireTuning(from, SnapshotFormat.weaponAt(from), WEAPON_FINGERPRINT, weapons);
        Move move = findMove(from, weapon);
        if (move == null) {
            throw new IllegalArgumentException("melee snapshot needs move "
                    + Name.quoteAt(from, SnapshotFormat.moveAt(from)) + ", which weapon " + weapon + " lacks");
        }
        Weapon next = SnapshotFormat.hasNextWeapon(from)
                ? requireTuning(from, SnapshotFormat.nextWeaponAt(from), NEXT_FINGERPRINT, weapons)
                : null;
        SnapshotChecks.requireFit(from, weapon, move, next);

        m.clock.restore(from);
        m.buffer.restore(from);
        if (m.buffer.earnedChain() == InputBuffer.NO_CHAIN) {
            // Before version 3 a press could age by a longer buffer: the next weapon's, or one that was scaled up.
            m.buffer.limitAge(weapon);
        }
        m.weapons.restore(from, weapon, next);
        m.timer.restore(from, move);
        m.targets.restore(from);
        m.windows.restore(from, m.timer.namedWindows(), m.timer.windowTime());
        SnapshotFormat.skip(from);
    }

    static void restoreLenient(MeleeParts m, ByteBuffer from, List<Weapon> weapons) {
        SnapshotChecks.requireUndamaged(from);
        Weapon weapon = requireWeapon(from, SnapshotFormat.weaponAt(from), WEAPON_FINGERPRINT, weapons);
        Weapon next = findWeapon(from, SnapshotFormat.nextWeaponAt(from), NEXT_FINGERPRINT, weapons);
        Move move = findMove(from, weapon);

        m.clock.restore(from);
        m.buffer.drop();
        m.weapons.restore(from, weapon, next);
        if (move == null) {
            m.timer.restoreIdle(from, weapon.firstOpener());
        } else {
            m.timer.restoreClamped(from, move, m.clock.frozen());
        }
        m.targets.restore(from);
        m.targets.keepAtMost(m.timer.hitboxActive() ? m.timer.move().maxTargets() : 0);
        m.windows.restore(from, m.timer.namedWindows(), m.timer.windowTime());
        m.weapons.spareIfEndless(m.timer.move());
        if (m.timer.state() == IDLE) {
            StateChanges.endMove(m, move != null && SnapshotFormat.state(from) != IDLE);
        }
        SnapshotFormat.skip(from);
    }

    static String describe(MeleeParts m) {
        StringBuilder text = new StringBuilder();
        m.clock.describe(text);
        m.weapons.describe(text);
        m.timer.describe(text, m.weapons.inHand());
        m.buffer.describe(text);
        m.targets.describe(text);
        m.windows.describe(text, m.timer.namedWindows(), m.timer.windowTime());
        return text.toString();
    }

    private static Weapon requireTuning(ByteBuffer from, int nameAt, int fingerprintAt, List<Weapon> weapons) {
        if (SnapshotFormat.isOlder(from)) {
            return requireWeapon(from, nameAt, fingerprintAt, weapons);
        }
        Weapon found = findWeapon(from, nameAt, fingerprintAt, weapons);
        if (found == null || found.fingerprint != SnapshotFormat.longAt(from, fingerprintAt)) {
            throw new IllegalArgumentException("melee snapshot needs weapon " + Name.quoteAt(from, nameAt)
                    + " with the settings that it was saved with, which none of " + weapons
                    + " has: list that weapon, or use restoreLenient to take today's of the same name");
        }
        return found;
    }

    private static Weapon requireWeapon(ByteBuffer from, int nameAt, int fingerprintAt, List<Weapon> weapons) {
        Weapon found = findWeapon(from, nameAt, fingerprintAt, weapons);
        if (found == null) {
            throw new IllegalArgumentException(
                    "melee snapshot needs weapon " + Name.quoteAt(from, nameAt) + ", but weapons is " + weapons);
        }
        return found;
    }

    /** The weapon with the saved name and fingerprint, or else the first with the name. */
    private static @Nullable Weapon findWeapon(ByteBuffer from, int nameAt, int fingerprintAt, List<Weapon> weapons) {
        boolean byNameAlone = SnapshotFormat.isOlder(from);
        Weapon first = null;
        Weapon exact = null;
        // By index, since an iterator would be garbage.
        for (int i = 0; i < weapons.size(); i++) {
            Weapon weapon = Objects.requireNonNull(weapons.get(i), "weapons holds null");
            if (exact != null || !weapon.name.isAt(from, nameAt)) {
                continue;
            }
            first = first == null ? weapon : first;
            if (byNameAlone && !weapon.sameAs(first)) {
                throw new IllegalArgumentException("melee snapshot of version " + SnapshotFormat.version(from)
                        + " knows weapons by name alone, but two in weapons are named " + weapon);
            }
            if (!byNameAlone && weapon.fingerprint == SnapshotFormat.longAt(from, fingerprintAt)) {
                exact = weapon;
            }
        }
        return exact == null ? first : exact;
    }

    private static @Nullable Move findMove(ByteBuffer from, Weapon weapon) {
        int offset = SnapshotFormat.moveAt(from);
        List<Move> moves = weapon.moves();
        for (int i = 0; i < moves.size(); i++) {
            if (moves.get(i).name.isAt(from, offset)) {
                return moves.get(i);
            }
        }
        return null;
    }
}
