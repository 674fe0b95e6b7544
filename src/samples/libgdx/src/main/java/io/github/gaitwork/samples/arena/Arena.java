package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;

/** Opens the window and runs the loop: fixed ticks for the game, then one cull and one drawing a frame. */
public final class Arena extends ApplicationAdapter {
    static final int TICKS_A_SECOND = 60;
    static final float TICK = 1f / TICKS_A_SECOND;

    final Props props = new Props();
    final Level level = new Level(props);
    final Player player = new Player(level.terrain);
    final Sword sword = new Sword(player, level.dummies);
    final FollowCamera camera = new FollowCamera();
    final Culler culler = new Culler(props.scene);

    private final Figure figure = new Figure(props);
    private final Controls controls = new Controls(this);
    private Renderer renderer;
    private Overlay overlay;
    private float secondsOwed;

    public static void main(String[] args) {
        new Lwjgl3Application(new Arena(), window(1280, 720));
    }

    static Lwjgl3ApplicationConfiguration window(int width, int height) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Gaitwork arena");
        window.setWindowedMode(width, height);
        // OpenGL 3.3 has instancing and depth clamping, and macOS stops at 4.1.
        window.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        window.setBackBufferConfig(8, 8, 8, 0, 24, 0, 4);
        window.setForegroundFPS(TICKS_A_SECOND);
        window.disableAudio(true);
        return window;
    }

    @Override
    public void create() {
        // A core profile, the only modern one on macOS, refuses the old keywords in libGDX's own text shader.
        ShaderProgram.prependVertexCode = """
                #version 330
                #define attribute in
                #define varying out
                """;
        ShaderProgram.prependFragmentCode = """
                #version 330
                #define varying in
                #define texture2D texture
                #define gl_FragColor fragColor
                out vec4 fragColor;
                """;
        renderer = new Renderer(props);
        overlay = new Overlay();
        Gdx.input.setInputProcessor(controls);
        tick();
    }

    @Override
    public void render() {
        // After a stall the game slows down, rather than owing ever more ticks.
        secondsOwed += Math.min(Gdx.graphics.getDeltaTime(), 0.25f);
        for (; secondsOwed >= TICK; secondsOwed -= TICK) {
            tick();
        }
        culler.cull(camera.lens);
        drawWorld();
        overlay.draw(this);
    }

    void tick() {
        controls.tick();
        player.tick(sword.mobility());
        sword.tick();
        level.dummies.forEach(Dummy::tick);
        figure.pose(player, sword);
        camera.follow(player.body.feet);
    }

    void drawWorld() {
        renderer.draw(camera.lens, culler);
    }

    @Override
    public void resize(int width, int height) {
        // A minimised window reports no size.
        if (width > 0 && height > 0) {
            camera.resize(width, height);
            overlay.resize(width, height);
        }
    }

    @Override
    public void dispose() {
        renderer.dispose();
        overlay.dispose();
    }
}
