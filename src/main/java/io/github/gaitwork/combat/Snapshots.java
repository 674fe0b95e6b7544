package io.github.gaitwork.combat;

import static io.github.gaitwork.combat.MeleeState.IDLE;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Has each of a machine's parts save, restore or describe itself, and looks up the names in a snapshot for them. */
final class Snapshots {
    private final Clock clock;
    private final WeaponSlot slot;
    private final MoveTimer timer;
    private final InputBuffer buffer;
    private final HitTargets targets;
    private final NamedWindows windows;

    Snapshots(
            Clock clock,
            WeaponSlot slot,
            MoveTimer timer,
            InputBuffer buffer,
            HitTargets targets,
            NamedWindows windows) {
        this.clock = clock;
        this.slot = slot;
        this.timer = timer;
        this.buffer = buffer;
        this.targets = targets;
        this.windows = windows;
    }

    int size() {
        return SnapshotFormat.WEAPON
                + slot.snapshotSize()
                + timer.snapshotSize()
                + targets.snapshotSize()
                + windows.snapshotSize(timer.namedWindows(), timer.windowTime());
    }

    void save(ByteBuffer to) {
        SnapshotFormat.begin(to, size());
        clock.save(to);
        buffer.save(to);
        slot.saveInHand(to);
        timer.save(to);
        slot.saveNext(to);
        targets.save(to);
        windows.save(to, timer.namedWindows(), timer.windowTime());
        SnapshotFormat.skip(to);
    }

    void restore(ByteBuffer from, List<Weapon> weapons) {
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

        clock.restore(from);
        buffer.restore(from);
        slot.restore(weapon, next);
        timer.restore(from, move);
        targets.restore(from);
        windows.restore(from, timer.namedWindows(), timer.windowTime());
        SnapshotFormat.skip(from);
    }

    void restoreLenient(ByteBuffer from, List<Weapon> weapons) {
        SnapshotChecks.requireUndamaged(from);
        Weapon weapon = requireWeapon(from, SnapshotFormat.WEAPON, weapons);
        Weapon next = findWeapon(from, SnapshotFormat.nextWeaponAt(from), weapons);
        Move move = findMove(from, weapon);

        clock.restore(from);
        buffer.drop();
        slot.restore(weapon, next);
        if (move == null) {
            timer.restoreIdle(from, weapon.firstOpener());
        } else {
            timer.restoreClamped(from, move, clock.frozen());
        }
        targets.restore(from);
        targets.keepAtMost(timer.hitboxActive() ? timer.move().maxTargets() : 0);
        windows.restore(from, timer.namedWindows(), timer.windowTime());
        if (timer.state() == IDLE) {
            targets.endMove();
            if (slot.swap()) {
                timer.showInIdle(slot.inHand().firstOpener());
            }
        }
        SnapshotFormat.skip(from);
    }

    String describe() {
        StringBuilder text = new StringBuilder();
        clock.describe(text);
        slot.describe(text);
        timer.describe(text);
        buffer.describe(text);
        targets.describe(text);
        windows.describe(text, timer.namedWindows(), timer.windowTime());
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
