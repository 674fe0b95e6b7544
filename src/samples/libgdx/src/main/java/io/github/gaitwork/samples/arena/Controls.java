package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.utils.IntSet;
import io.github.gaitwork.combat.MeleeMachine;
import java.util.List;

/** Presses go to the machines as they happen, so a tap between two ticks is not lost. Held keys are read each tick. */
final class Controls extends InputAdapter {
    static final List<String> HELP = List.of("""
            W A S D|run
            Space|jump, wall jump, swim up
            C|crouch
            J J J|combo
            hold K|charged smash
            L|parry
            Shift|roll
            E|open the door
            Arrows|turn, zoom
            F|freeze culling
            B|occlusion buffer
            Esc|quit""".split("[|\n]"));

    private final Arena arena;
    private final MeleeMachine melee;
    private final IntSet held = new IntSet();

    Controls(Arena arena) {
        this.arena = arena;
        melee = arena.player.fighter.melee;
    }

    @Override
    public boolean keyDown(int key) {
        held.add(key);
        switch (key) {
            case Keys.SPACE -> arena.player.locomotion.pressJump();
            case Keys.J -> melee.press(Moves.LIGHT);
            case Keys.K -> melee.press(Moves.HEAVY);
            case Keys.L -> melee.press(Moves.GUARD);
            case Keys.SHIFT_LEFT -> melee.press(Moves.DODGE);
            case Keys.E -> arena.level.door.toggle(arena.player.body.feet, arena.fighters);
            case Keys.B -> arena.overlay.showsBuffer = !arena.overlay.showsBuffer;
            case Keys.F -> arena.culler.toggleFrozen();
            case Keys.ESCAPE -> Gdx.app.exit();
            default -> {}
        }
        return true;
    }

    @Override
    public boolean keyUp(int key) {
        held.remove(key);
        if (key == Keys.K) {
            melee.release(Moves.HEAVY);
        }
        return true;
    }

    void tick() {
        arena.camera.steer(axis(Keys.RIGHT, Keys.LEFT), axis(Keys.UP, Keys.DOWN));
        arena.player.wish.set(axis(Keys.A, Keys.D), 0, axis(Keys.W, Keys.S)).nor();
        arena.camera.turnToWorld(arena.player.wish);
        arena.player.jumpHeld = held.contains(Keys.SPACE);
        arena.player.crouchHeld = held.contains(Keys.C);
    }

    private int axis(int negative, int positive) {
        return (held.contains(positive) ? 1 : 0) - (held.contains(negative) ? 1 : 0);
    }
}
