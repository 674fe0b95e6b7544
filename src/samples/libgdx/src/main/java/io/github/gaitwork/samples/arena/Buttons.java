package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.utils.IntSet;
import io.github.gaitwork.combat.MeleeListener;
import io.github.gaitwork.combat.MeleeMachine;
import io.github.gaitwork.combat.Move;
import io.github.gaitwork.combat.PressFailure;
import io.github.gaitwork.locomotion.CharacterState;
import java.util.List;

/** Passes the sword's buttons to the player's melee machine, at most one press a tick, and notes what is lost. */
final class Buttons implements MeleeListener {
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

    private static final int NOTICE_TICKS = 2 * Arena.TICKS_A_SECOND;

    private final Player player;
    private final MeleeMachine melee;
    private String notice = "";
    private long noticeEnd;

    Buttons(Player player) {
        this.player = player;
        melee = player.fighter.melee;
        melee.addListener(this);
    }

    /** {@code pressed} holds the keys that went down since the last tick, and {@code held} those that are down now. */
    void tick(IntSet pressed, IntSet held) {
        Binding best = best(pressed);
        for (Binding binding : BEST_FIRST) {
            if (!pressed.contains(binding.key())) {
                continue;
            }
            if (binding.equals(best)) {
                melee.press(binding.button());
            } else {
                notice(binding, "OUTRANKED");
            }
        }
        if (!held.contains(Keys.K)) {
            melee.release(Moves.HEAVY);
        }
        boolean guardDown = pressed.contains(Keys.L) || held.contains(Keys.L);
        player.fighter.guard.update(guardDown && player.locomotion.state() != CharacterState.SWIMMING);
    }

    /** The latest press that did nothing and the reason, for two seconds. */
    String droppedPress() {
        return melee.clock() < noticeEnd ? notice : "none";
    }

    /** {@link Moves#BLOCK} has no binding, so the presses that the guard makes by itself are never shown. */
    @Override
    public void onPressDropped(MeleeMachine machine, int button, PressFailure why) {
        for (Binding binding : BEST_FIRST) {
            if (binding.button() == button) {
                notice(binding, why.name());
            }
        }
    }

    private void notice(Binding binding, String why) {
        notice = binding.opener().name() + ": " + why;
        noticeEnd = melee.clock() + NOTICE_TICKS;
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
