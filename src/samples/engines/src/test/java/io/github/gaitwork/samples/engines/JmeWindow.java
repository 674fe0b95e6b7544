package io.github.gaitwork.samples.engines;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.renderer.Statistics;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import com.jme3.texture.Image;
import com.jme3.util.BufferUtils;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A real jMonkeyEngine window that draws only on request, so that a test may change the scene between frames. */
final class JmeWindow extends SimpleApplication {
    static final int WIDTH = 320;
    static final int HEIGHT = 180;

    private final CompletableFuture<Void> failure = new CompletableFuture<>();

    private Runnable duringUpdate = () -> {};

    private JmeWindow() {
        super(new AppState[0]);
    }

    static JmeWindow open() {
        AppSettings settings = new AppSettings(true);
        settings.setResolution(WIDTH, HEIGHT);
        settings.setAudioRenderer(null);
        settings.setFrameRate(200);
        JmeWindow window = new JmeWindow();
        window.setSettings(settings);
        window.setPauseOnLostFocus(false);
        window.start(JmeContext.Type.Display);
        window.run(window::frame);
        return window;
    }

    /** Runs a task on the render thread, which alone may change the scene. Fails if the window cannot open or draw. */
    void run(Runnable task) {
        CompletableFuture.anyOf(failure, CompletableFuture.runAsync(task, this::enqueue))
                .orTimeout(RenderThread.PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    Frame frame() {
        Statistics statistics = renderer.getStatistics();
        statistics.setEnabled(true);
        statistics.clearFrame();
        super.update();
        int[] counts = new int[statistics.getLabels().length];
        statistics.getData(counts);

        ByteBuffer rgba = BufferUtils.createByteBuffer(4 * WIDTH * HEIGHT);
        renderer.setViewPort(0, 0, WIDTH, HEIGHT);
        renderer.readFrameBufferWithFormat(null, rgba, Image.Format.RGBA8);
        return new Frame(rgba, counts[List.of(statistics.getLabels()).indexOf("Objects")]);
    }

    /** Where a game's own code runs: after the states' update, and before their render. */
    void duringNextUpdate(Runnable task) {
        duringUpdate = task;
    }

    @Override
    public void simpleInitApp() {}

    @Override
    public void simpleUpdate(float seconds) {
        duringUpdate.run();
        duringUpdate = () -> {};
    }

    @Override
    public void update() {
        runQueuedTasks();
    }

    @Override
    public void handleError(String message, Throwable cause) {
        failure.completeExceptionally(new IllegalStateException(message, cause));
    }
}
