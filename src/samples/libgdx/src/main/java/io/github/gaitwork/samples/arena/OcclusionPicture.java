package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.Disposable;
import io.github.gaitwork.culling.OcclusionBuffer;

/** The occlusion buffer as a small picture: near occluders are bright, and where there is none it is dark blue. */
final class OcclusionPicture implements Disposable {
    static final int WIDTH = 256;
    static final int HEIGHT = 144;

    private final Pixmap pixels = new Pixmap(WIDTH, HEIGHT, Pixmap.Format.RGBA8888);
    private final Texture texture = new Texture(pixels);

    Texture of(OcclusionBuffer buffer) {
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                float depth = buffer.depthAt(x * buffer.width() / WIDTH, y * buffer.height() / HEIGHT);
                float light = 1 / (1 + depth * depth / 500);
                // The buffer's rows run up, and a pixmap's run down.
                pixels.drawPixel(x, HEIGHT - 1 - y, Color.rgba8888(light, light, 0.2f + 0.8f * light, 1));
            }
        }
        texture.draw(pixels, 0, 0);
        return texture;
    }

    @Override
    public void dispose() {
        texture.dispose();
        pixels.dispose();
    }
}
