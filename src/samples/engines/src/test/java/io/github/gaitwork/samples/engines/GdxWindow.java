package io.github.gaitwork.samples.engines;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;

/** A real libGDX window that draws only what the tests ask it to. */
final class GdxWindow extends ApplicationAdapter {
    static final int WIDTH = 320;
    static final int HEIGHT = 180;

    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private CompletableFuture<Void> loop;

    private GdxWindow() {}

    static GdxWindow open() {
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setWindowedMode(WIDTH, HEIGHT);
        config.setBackBufferConfig(8, 8, 8, 8, 24, 0, 0);
        config.disableAudio(true);
        config.useVsync(false);
        config.setForegroundFPS(200);
        GdxWindow window = new GdxWindow();
        window.loop = CompletableFuture.runAsync(
                () -> new Lwjgl3Application(window, config), task -> new Thread(task, "libGDX").start());
        return window;
    }

    /** Runs a task on the render thread. Fails if the window cannot open or draw. */
    void run(Runnable task) {
        CompletableFuture.anyOf(loop, CompletableFuture.runAsync(task, tasks::add))
                .orTimeout(RenderThread.PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    void close() {
        run(() -> Gdx.app.exit());
        loop.orTimeout(RenderThread.PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    @Override
    public void render() {
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
            task.run();
        }
    }
}
