package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.MeleeState.IDLE;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Has each of a machine's parts save, restore or describe itself, and looks up the names in a snapshot for them. */
final class Snapshots {

    private Snapshots() {}

    static int size(MeleeParts m) {
        return SnapshotFormat.WEAPON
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
        m.timer.save(to);
        m.weapons.saveNext(to);
        m.targets.save(to);
        m.windows.save(to, m.timer.namedWindows(), m.timer.windowTime());
        SnapshotFormat.skip(to);
    }

    static void restore(MeleeParts m, ByteBuffer from, List<Weapon> weapons) {
        SnapshotChecks.requireUndamaged(from);
        Weapon weapon = requireWeapon(from, SnapshotFormat.WEAPON, weapons);
        Move move = findMove(from, weapon);
        if (move == null) {
            throw new IllegalArgumentException("melee snapshot needs move "
                    + Name.quoteAt(from, SnapshotFormat.moveAt(from)) + ", which weapon " + weapon + " lacks");
        }
        Weapon next = SnapshotFormat.hasNextWeapon(from)
                ? requireWeapon(from, SnapshotFormat.nextWeaponAt(from), weapons)
                : null;
        SnapshotChecks.requireFit(from, weapon, move, next == null ? weapon : next);

        m.clock.restore(from);
        m.buffer.restore(from);
        m.weapons.restore(weapon, next);
        m.timer.restore(from, move);
        m.targets.restore(from);
        m.windows.restore(from, m.timer.namedWindows(), m.timer.windowTime());
        SnapshotFormat.skip(from);
    }

    static void restoreLenient(MeleeParts m, ByteBuffer from, List<Weapon> weapons) {
        SnapshotChecks.requireUndamaged(from);
        Weapon weapon = requireWeapon(from, SnapshotFormat.WEAPON, weapons);
        Weapon next = findWeapon(from, SnapshotFormat.nextWeaponAt(from), weapons);
        Move move = findMove(from, weapon);

        m.clock.restore(from);
        m.buffer.drop();
        m.weapons.restore(weapon, next);
        if (move == null) {
            m.timer.restoreIdle(from, weapon.firstOpener());
        } else {
            m.timer.restoreClamped(from, move, m.clock.frozen());
        }
        m.targets.restore(from);
        m.targets.keepAtMost(m.timer.hitboxActive() ? m.timer.move().maxTargets() : 0);
        m.windows.restore(from, m.timer.namedWindows(), m.timer.windowTime());
        if (m.timer.state() == IDLE) {
            m.targets.endMove();
            StateChanges.swapWeapons(m);
        }
        SnapshotFormat.skip(from);
    }

    static String describe(MeleeParts m) {
        StringBuilder text = new StringBuilder();
        m.clock.describe(text);
        m.weapons.describe(text);
        m.timer.describe(text);
        m.buffer.describe(text);
        m.targets.describe(text);
        m.windows.describe(text, m.timer.namedWindows(), m.timer.windowTime());
        return text.toString();
    }

    private static Weapon requireWeapon(ByteBuffer from, int offset, List<Weapon> weapons) {
        Weapon found = findWeapon(from, offset, weapons);
        if (found == null) {
            throw new IllegalArgumentException(
                    "melee snapshot needs weapon " + Name.quoteAt(from, offset) + ", but weapons is " + weapons);
        }
        return found;
    }

    private static @Nullable Weapon findWeapon(ByteBuffer from, int offset, List<Weapon> weapons) {
        Weapon found = null;
        // By index, since an iterator would be garbage.
        for (int i = 0; i < weapons.size(); i++) {
            Weapon weapon = Objects.requireNonNull(weapons.get(i), "weapons holds null");
            if (weapon != found && weapon.name.isAt(from, offset)) {
                if (found != null) {
                    throw new IllegalArgumentException("weapons must have distinct names, but two are named " + weapon);
                }
                found = weapon;
            }
        }
        return found;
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
