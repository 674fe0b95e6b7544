package io.github.gaitwork.samples.arena;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.combat.MeleeState;
import io.github.gaitwork.locomotion.CharacterState;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Plays through the game's input processor, tick by tick, and notes the states that it passes through. */
final class Pilot {
    final Set<CharacterState> characterStates = EnumSet.noneOf(CharacterState.class);
    final Set<MeleeState> meleeStates = EnumSet.noneOf(MeleeState.class);

    private final Arena arena;

    Pilot(Arena arena) {
        this.arena = arena;
    }

    void down(int key) {
        arena.controls.keyDown(key);
    }

    void up(int key) {
        arena.controls.keyUp(key);
    }

    /** A press and a release between two ticks. */
    void tap(int key) {
        down(key);
        up(key);
    }

    void hold(int key, int ticks) {
        down(key);
        idle(ticks);
        up(key);
    }

    void holdUntil(int key, BooleanSupplier done) {
        down(key);
        until(done);
        up(key);
    }

    /** Gives up after ten seconds of game time. */
    void until(BooleanSupplier done) {
        for (int tick = 0; !done.getAsBoolean(); tick++) {
            assertThat(tick).as("stuck at %s", arena.player.body.feet).isLessThan(10 * Arena.TICKS_A_SECOND);
            idle(1);
        }
    }

    void idle(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            arena.tick();
            characterStates.add(arena.player.locomotion.state());
            meleeStates.add(arena.player.fighter.melee.state());
        }
    }
}
