package io.github.gaitwork.combat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The commands that listeners have issued at this instant, in order. Entries are reused, to make no garbage. */
final class CommandQueue {
    /** Far above any sane use. It turns listeners that set each other off for ever into an error, not a hang. */
    private static final int LIMIT = 1_000;

    enum Kind {
        PRESS,
        RELEASE,
        CANCEL,
        INTERRUPT,
        REQUEST,
        EQUIP
    }

    private static final class Command {
        Kind kind = Kind.CANCEL;

        /** A button or a stun. */
        long amount;

        MeleeState target = MeleeState.IDLE;
        Map<String, Float> information = Referee.NO_INFORMATION;

        @Nullable
        Weapon weapon;
    }

    private final List<Command> commands = new ArrayList<>();
    private int issued;
    private int done;

    void add(Kind kind, long amount) {
        append(kind).amount = amount;
    }

    void addRequest(MeleeState target, Map<String, Float> information) {
        Command command = append(Kind.REQUEST);
        command.target = target;
        command.information = information;
    }

    void addEquip(Weapon weapon) {
        append(Kind.EQUIP).weapon = weapon;
    }

    /** False if none was waiting. */
    boolean runNext(Fighter fighter) {
        if (done == issued) {
            return false;
        }
        run(commands.get(done++), fighter);
        return true;
    }

    /** Begins a new instant. Every command must have run. */
    void restart() {
        issued = 0;
        done = 0;
    }

    private static void run(Command command, Fighter fighter) {
        switch (command.kind) {
            case PRESS -> Referee.press(fighter, (int) command.amount);
            case RELEASE -> fighter.letGo((int) command.amount);
            case CANCEL -> Referee.cancel(fighter);
            case INTERRUPT -> Referee.interrupt(fighter, command.amount);
            case REQUEST -> Referee.request(fighter, command.target, command.information);
            case EQUIP -> fighter.takeUp(Objects.requireNonNull(command.weapon));
        }
        // An idle entry must not keep the game's objects alive.
        command.information = Referee.NO_INFORMATION;
        command.weapon = null;
    }

    private Command append(Kind kind) {
        if (issued == LIMIT) {
            throw new IllegalStateException("listeners issued more than " + LIMIT + " commands with no time passing");
        }
        if (issued == commands.size()) {
            commands.add(new Command());
        }
        Command command = commands.get(issued++);
        command.kind = kind;
        return command;
    }
}
