package io.github.gaitwork.samples.arena;

import io.github.gaitwork.combat.MeleeCause;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.MoveGate;
import java.util.Map;

/** Refuses a move that the fighter cannot pay for. The press then waits in the machine's own input buffer. */
final class Stamina implements MoveGate, MeleeListener {
    static final float FULL = 100;

    private static final float REGAINED_A_TICK = 0.5f;

    float left = FULL;

    @Override
    public boolean allows(MeleeMachine machine, Move move) {
        return left >= cost(move);
    }

    /** The gate may be asked many times about one press, so the move is paid for here, as it starts. */
    @Override
    public void onEnter(MeleeMachine machine, MeleeState previous, MeleeCause cause, Map<String, Float> information) {
        if (machine.state() == MeleeState.WINDUP) {
            left -= cost(machine.move());
        }
    }

    @Override
    public void onUpdate(MeleeMachine machine, long from, long to) {
        if (machine.state() == MeleeState.IDLE) {
            left = Math.min(FULL, left + REGAINED_A_TICK * (to - from));
        }
    }

    private static float cost(Move move) {
        return switch (move.name()) {
            case "roll", "smash", "chop" -> 30;
            case "spin", "sweep" -> 20;
            case "guard", "block" -> 0;
            default -> 12;
        };
    }
}
