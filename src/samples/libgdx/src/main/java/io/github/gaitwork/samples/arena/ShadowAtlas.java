package io.github.gaitwork.samples.arena;

import static org.lwjgl.opengl.GL33C.*;

import com.badlogic.gdx.utils.Disposable;
import java.util.function.IntConsumer;

/** The cascades' depth maps, side by side in one texture. It calls LWJGL, since libGDX has no depth-only target. */
final class ShadowAtlas implements Disposable {
    private static final int SIZE = Culler.MAP_SIZE;

    private final int texture = glGenTextures();
    private final int target = glGenFramebuffers();

    ShadowAtlas() {
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(
                GL_TEXTURE_2D,
                0,
                GL_DEPTH_COMPONENT24,
                Culler.CASCADES * SIZE,
                SIZE,
                0,
                GL_DEPTH_COMPONENT,
                GL_FLOAT,
                0L);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture, 0);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    }

    /** Has each cascade drawn into its map, and leaves the texture bound for sampling. */
    void fill(IntConsumer drawCascade) {
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        glClear(GL_DEPTH_BUFFER_BIT);
        // A cascade's matrix spans its slice alone: without clamping, casters nearer the sun would be clipped.
        glEnable(GL_DEPTH_CLAMP);
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(3, 64);
        for (int cascade = 0; cascade < Culler.CASCADES; cascade++) {
            glViewport(cascade * SIZE, 0, SIZE, SIZE);
            drawCascade.accept(cascade);
        }
        glDisable(GL_POLYGON_OFFSET_FILL);
        glDisable(GL_DEPTH_CLAMP);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glBindTexture(GL_TEXTURE_2D, texture);
    }

    @Override
    public void dispose() {
        glDeleteFramebuffers(target);
        glDeleteTextures(texture);
    }
}
