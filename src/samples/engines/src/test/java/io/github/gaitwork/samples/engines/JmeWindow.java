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
import java.util.stream.IntStream;

/** A real jMonkeyEngine window that draws only on request, so that a test may change the scene between frames. */
final class JmeWindow extends SimpleApplication {
    static final int WIDTH = 320;
    static final int HEIGHT = 180;

    private static final int PATIENCE_SECONDS = 120;

    private final CompletableFuture<Void> failure = new CompletableFuture<>();

    /** {@code draws} is the engine's own count, over all passes. */
    record Frame(ByteBuffer rgba, int draws) {
        long pixelsUnlike(Frame other) {
            return IntStream.range(0, WIDTH * HEIGHT)
                    .filter(i -> rgba.getInt(4 * i) != other.rgba.getInt(4 * i))
                    .count();
        }
    }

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
        window.frame();
        return window;
    }

    /** Fails if the window cannot open or draw. */
    Frame frame() {
        CompletableFuture<Frame> frame = CompletableFuture.supplyAsync(this::draw, this::enqueue);
        CompletableFuture.anyOf(failure, frame)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
        return frame.join();
    }

    private Frame draw() {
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

    @Override
    public void simpleInitApp() {}

    @Override
    public void update() {
        runQueuedTasks();
    }

    @Override
    public void handleError(String message, Throwable cause) {
        failure.completeExceptionally(new IllegalStateException(message, cause));
    }
}
