package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.utils.IntSet;
import java.util.List;

/** Keeps each press until the next tick, so a tap between two ticks is not lost. Held keys are read each tick. */
final class Controls extends InputAdapter {
    static final List<String> HELP = List.of("""
            W A S D|run
            Space|jump, wall jump, hop out
            C|crouch
            J J J|combo
            hold K|charged smash
            hold L|parry, then block
            Shift|roll
            E|open the door
            Arrows|turn, zoom
            F|freeze culling
            O|shadow occlusion
            B|occlusion buffer
            Esc|quit""".split("[|\n]"));

    final Buttons buttons;

    private final Arena arena;
    private final IntSet pressed = new IntSet();
    private final IntSet held = new IntSet();

    Controls(Arena arena) {
        this.arena = arena;
        buttons = new Buttons(arena.player);
    }

    @Override
    public boolean keyDown(int key) {
        pressed.add(key);
        held.add(key);
        switch (key) {
            case Keys.SPACE -> arena.player.pressJump();
            case Keys.E -> arena.level.door.toggle(arena.player.body.feet);
            case Keys.B -> arena.overlay.showsBuffer = !arena.overlay.showsBuffer;
            case Keys.O -> arena.culler.shadowOcclusion = !arena.culler.shadowOcclusion;
            case Keys.F -> arena.culler.toggleFrozen();
            case Keys.ESCAPE -> Gdx.app.exit();
            default -> {}
        }
        return true;
    }

    @Override
    public boolean keyUp(int key) {
        held.remove(key);
        return true;
    }

    void tick() {
        buttons.tick(pressed, held);
        pressed.clear();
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
