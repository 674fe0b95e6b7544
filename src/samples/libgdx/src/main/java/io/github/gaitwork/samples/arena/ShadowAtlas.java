package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;

/** A grid of square depth maps in one texture, which stays bound to a texture unit of its own. */
final class ShadowAtlas implements Disposable {
    final int unit;

    private final GL30 gl = Gdx.gl30;
    private final int texture = gl.glGenTexture();
    private final int target = gl.glGenFramebuffer();
    private final int size;

    /** {@code unit} is above 0, which the overlay uses. */
    ShadowAtlas(int unit, int columns, int rows, int size) {
        this.unit = unit;
        this.size = size;
        gl.glActiveTexture(GL30.GL_TEXTURE0 + unit);
        gl.glBindTexture(GL30.GL_TEXTURE_2D, texture);
        gl.glTexImage2D(
                GL30.GL_TEXTURE_2D,
                0,
                GL30.GL_DEPTH_COMPONENT24,
                columns * size,
                rows * size,
                0,
                GL30.GL_DEPTH_COMPONENT,
                GL30.GL_UNSIGNED_INT,
                null);
        gl.glTexParameteri(GL30.GL_TEXTURE_2D, GL30.GL_TEXTURE_MIN_FILTER, GL30.GL_LINEAR);
        gl.glTexParameteri(GL30.GL_TEXTURE_2D, GL30.GL_TEXTURE_COMPARE_MODE, GL30.GL_COMPARE_REF_TO_TEXTURE);
        gl.glActiveTexture(GL30.GL_TEXTURE0);

        gl.glBindFramebuffer(GL30.GL_FRAMEBUFFER, target);
        gl.glFramebufferTexture2D(GL30.GL_FRAMEBUFFER, GL30.GL_DEPTH_ATTACHMENT, GL30.GL_TEXTURE_2D, texture, 0);
        gl.glDrawBuffers(1, BufferUtils.newIntBuffer(1).put(0, GL30.GL_NONE));
        gl.glReadBuffer(GL30.GL_NONE);
        gl.glBindFramebuffer(GL30.GL_FRAMEBUFFER, 0);
    }

    /** Empties every map, and directs drawing to the atlas. */
    void begin() {
        gl.glBindFramebuffer(GL30.GL_FRAMEBUFFER, target);
        gl.glClear(GL30.GL_DEPTH_BUFFER_BIT);
    }

    void select(int column, int row) {
        gl.glViewport(column * size, row * size, size, size);
    }

    @Override
    public void dispose() {
        gl.glDeleteFramebuffer(target);
        gl.glDeleteTexture(texture);
    }
}
