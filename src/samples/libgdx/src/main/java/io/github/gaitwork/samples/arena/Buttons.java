package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.utils.IntSet;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.locomotion.CharacterState;
import java.util.List;

/** Passes the sword's buttons to the player's melee machine, at most one press a tick. */
final class Buttons {
    private record Binding(int key, int button, Move opener) {}

    /**
     * Left to itself, the machine would take the first of two presses at rest, and the last in a stun. The guard comes
     * last, so that a second tap of it cannot shut out a riposte.
     */
    private static final List<Binding> BEST_FIRST = List.of(
            new Binding(Keys.SHIFT_LEFT, Moves.DODGE, Moves.ROLL),
            new Binding(Keys.K, Moves.HEAVY, Moves.SMASH),
            new Binding(Keys.J, Moves.LIGHT, Moves.SLASH),
            new Binding(Keys.L, Moves.GUARD, Moves.PLAIN_BLOCK));

    private final Player player;
    private final MeleeMachine melee;

    Buttons(Player player) {
        this.player = player;
        melee = player.fighter.melee;
    }

    /** {@code pressed} holds the keys that went down since the last tick, and {@code held} those that are down now. */
    void tick(IntSet pressed, IntSet held) {
        Binding best = best(pressed);
        if (best != null && pressed.contains(best.key())) {
            melee.press(best.button());
        }
        if (!held.contains(Keys.K)) {
            melee.release(Moves.HEAVY);
        }
        boolean guardDown = pressed.contains(Keys.L) || held.contains(Keys.L);
        player.fighter.guard.update(guardDown && player.locomotion.state() != CharacterState.SWIMMING);
    }

    /**
     * The best press that can be afforded, counting the one that waits, so that a slash never replaces a waiting roll.
     * Failing that it is the best new press, which then waits for the gate, or null if there is none.
     */
    private Binding best(IntSet pressed) {
        Binding refused = null;
        for (Binding binding : BEST_FIRST) {
            boolean fresh = pressed.contains(binding.key());
            if ((fresh || melee.waitingButton() == binding.button()) && player.canStart(binding.opener())) {
                return binding;
            }
            if (fresh && refused == null) {
                refused = binding;
            }
        }
        return refused;
    }
}
