package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import io.github.gaitwork.culling.Cascade;

/** Draws each cascade's list into its shadow map, then the camera's list onto the screen. */
final class Renderer implements Disposable {
    private static final Color SKY = Color.valueOf("c4e0f2");

    private final ShaderProgram depth = shader("depth.frag");
    private final ShaderProgram lit = shader("lit.frag");
    private final ShadowAtlas atlas = new ShadowAtlas();
    private final Instancer instancer;

    Renderer(Props props) {
        instancer = new Instancer(props);
    }

    void draw(Camera camera, Culler culler) {
        Gdx.gl.glEnable(GL20.GL_DEPTH_TEST);
        Gdx.gl.glEnable(GL20.GL_CULL_FACE);
        drawShadows(culler);
        drawScreen(camera, culler);
        Gdx.gl.glDisable(GL20.GL_CULL_FACE);
        Gdx.gl.glDisable(GL20.GL_DEPTH_TEST);
    }

    private void drawShadows(Culler culler) {
        depth.bind();
        atlas.fill(cascade -> {
            float[] matrix = culler.cascades.get(cascade).viewProjection().toColumnMajor();
            depth.setUniformMatrix4fv("u_viewProjection", matrix, 0, 16);
            instancer.draw(culler.lists.cascade(cascade), depth);
        });
    }

    private void drawScreen(Camera camera, Culler culler) {
        Gdx.gl.glViewport(0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
        ScreenUtils.clear(SKY, true);
        Gdx.gl.glEnable(GL20.GL_BLEND);
        Gdx.gl.glBlendFunc(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
        lit.bind();
        lit.setUniformMatrix("u_viewProjection", camera.combined);
        lit.setUniformf("u_eye", camera.position);
        lit.setUniformf("u_fog", SKY.r, SKY.g, SKY.b, camera.far);
        lit.setUniformf("u_sunlight", Culler.SUNLIGHT.x(), Culler.SUNLIGHT.y(), Culler.SUNLIGHT.z());
        lit.setUniformMatrix("u_cullingView", culler.view);
        for (int i = 0; i < Culler.CASCADES; i++) {
            Cascade cascade = culler.cascades.get(i);
            lit.setUniformMatrix4fv(
                    "u_cascades[" + i + "]", cascade.viewProjection().toColumnMajor(), 0, 16);
            lit.setUniformf("u_cascadeEnds[" + i + "]", cascade.far());
        }
        if (culler.frozen) {
            lit.setUniformf("u_tint", 0.65f, 0.35f, 0.95f, 0.85f);
            instancer.draw(culler.lists.shadowOnly(), lit);
        }
        lit.setUniformf("u_tint", Color.CLEAR);
        instancer.draw(culler.lists.camera(), lit);
    }

    private static ShaderProgram shader(String fragment) {
        ShaderProgram shader = new ShaderProgram(
                Gdx.files.classpath("instance.vert").readString(),
                "#define CASCADES " + Culler.CASCADES + "\n"
                        + Gdx.files.classpath(fragment).readString());
        if (!shader.isCompiled()) {
            throw new IllegalStateException(fragment + " does not compile: " + shader.getLog());
        }
        return shader;
    }

    @Override
    public void dispose() {
        instancer.dispose();
        atlas.dispose();
        lit.dispose();
        depth.dispose();
    }
}
