package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Pixmap;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.function.Consumer;

/** The arena in a real window, small because software OpenGL is slow. The test takes the place of the loop. */
final class Window {
    static final int WIDTH = 640;
    static final int HEIGHT = 360;

    private static boolean opened;

    private Window() {}

    /** Runs the test on a new arena. */
    static void open(Consumer<Arena> test) {
        if (!opened) {
            openOnce();
            opened = true;
        }
        Arena arena = new Arena();
        arena.create();
        try {
            arena.camera.resize(WIDTH, HEIGHT);
            test.accept(arena);
        } finally {
            arena.dispose();
        }
    }

    /** The window stays until the JVM ends: Xvfb restarts when its last one closes, and meanwhile refuses the next. */
    private static void openOnce() {
        ApplicationAdapter leaveLoop = new ApplicationAdapter() {
            @Override
            public void create() {
                Gdx.app.exit();
            }
        };
        Lwjgl3ApplicationConfiguration window = Arena.window(WIDTH, HEIGHT);
        // No multisampling, which shades an edge pixel at a point that may lie off the surface.
        window.setBackBufferConfig(8, 8, 8, 0, 24, 0, 0);
        new Lwjgl3Application(leaveLoop, window) {
            @Override
            protected void cleanupWindows() {}

            @Override
            protected void cleanup() {}
        };
    }

    /** Runs a frame in which no time passes, and libGDX reports this size. Xvfb has no window manager to minimise with. */
    static void resized(int width, int height, Runnable frame) {
        Graphics real = Gdx.graphics;
        InvocationHandler handler = (proxy, method, arguments) -> switch (method.getName()) {
            case "getWidth", "getBackBufferWidth" -> width;
            case "getHeight", "getBackBufferHeight" -> height;
            case "getDeltaTime" -> 0f;
            default -> method.invoke(real, arguments);
        };
        Gdx.graphics = (Graphics)
                Proxy.newProxyInstance(Graphics.class.getClassLoader(), new Class<?>[] {Graphics.class}, handler);
        try {
            frame.run();
        } finally {
            Gdx.graphics = real;
        }
    }

    static int[] pixels() {
        Pixmap frame = Pixmap.createFromFrameBuffer(
                0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
        int[] pixels = new int[frame.getWidth() * frame.getHeight()];
        frame.getPixels().asIntBuffer().get(pixels);
        frame.dispose();
        return pixels;
    }
}
