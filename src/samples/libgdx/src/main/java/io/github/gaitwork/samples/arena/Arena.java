package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import io.github.gaitwork.locomotion.CharacterState;
import java.util.List;

/** Opens the window and runs the loop: fixed ticks for the game, then one cull and one drawing a frame. */
public final class Arena extends ApplicationAdapter {
    static final int TICKS_A_SECOND = 60;
    static final float TICK = 1f / TICKS_A_SECOND;

    final Props props = new Props();
    final Level level = new Level(props);
    final Player player = new Player(level.terrain);
    final Knight knight = new Knight(level.terrain);
    final List<Fighter> fighters = List.of(player.fighter, knight.fighter);
    final FollowCamera camera = new FollowCamera(level.terrain);
    final Culler culler = new Culler(props, level.lamps);
    final Controls controls = new Controls(this);
    Renderer renderer;
    Overlay overlay;

    private final Combat combat = new Combat(props.scene, fighters);
    private final Figure playerFigure =
            new Figure(props, player.fighter, Color.valueOf("3f7bf0"), Color.valueOf("f2c79b"), Layers.LANDMARKS);
    private final Figure knightFigure =
            new Figure(props, knight.fighter, Color.valueOf("c9303a"), Color.valueOf("c8d0dc"), Layers.SCENERY);
    private float secondsOwed;

    Arena() {
        combat.addTarget(playerFigure.torso, player.fighter);
        combat.addTarget(knightFigure.torso, knight.fighter);
        level.dummies.forEach(dummy -> combat.addTarget(dummy.torso, dummy));
        // The figures have no pose until the first tick.
        tick();
    }

    public static void main(String[] args) {
        new Lwjgl3Application(new Arena(), window(1280, 720));
    }

    static Lwjgl3ApplicationConfiguration window(int width, int height) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Gaitwork arena");
        window.setWindowedMode(width, height);
        // OpenGL 3.3 has instancing, and macOS stops at 4.1.
        window.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        window.setBackBufferConfig(8, 8, 8, 0, 24, 0, 4);
        window.setForegroundFPS(TICKS_A_SECOND);
        window.disableAudio(true);
        return window;
    }

    @Override
    public void create() {
        Shaders.useCoreProfile();
        renderer = new Renderer(props, level.lamps);
        overlay = new Overlay();
        Gdx.input.setInputProcessor(controls);
    }

    @Override
    public void render() {
        // After a stall the game slows down, rather than owing ever more ticks.
        secondsOwed += Math.min(Gdx.graphics.getDeltaTime(), 0.25f);
        for (; secondsOwed >= TICK; secondsOwed -= TICK) {
            tick();
        }
        camera.resize(Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
        culler.cull(camera.lens);
        drawWorld();
        overlay.draw(this);
    }

    void tick() {
        controls.tick();
        player.tick();
        knight.tick(player.fighter);
        combat.tick();
        level.tick(fighters);
        playerFigure.pose(player.locomotion.state(), player.height());
        knightFigure.pose(CharacterState.GROUNDED, Body.STANDING_HEIGHT);
        camera.follow(player.body.feet);
    }

    void drawWorld() {
        renderer.draw(camera.lens, culler);
    }

    @Override
    public void dispose() {
        renderer.dispose();
        overlay.dispose();
    }
}
