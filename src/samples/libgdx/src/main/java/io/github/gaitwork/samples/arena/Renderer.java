package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import io.github.gaitwork.culling.DrawLists;

/** Draws the sun's and the lamps' lists into their shadow maps, then the camera's list onto the screen. */
final class Renderer implements Disposable {
    private static final Color SKY = Color.valueOf("e8b596");

    final Instancer instancer;
    final SunShadows sunShadows;
    final LampShadows lampShadows;

    private final ShaderProgram lit = Shaders.compile("instance.vert", "sunlight.glsl", "lamplight.glsl", "lit.frag");

    Renderer(Props props, Lamps lamps) {
        instancer = new Instancer(props);
        sunShadows = new SunShadows(instancer);
        lampShadows = new LampShadows(instancer, lamps);
    }

    void draw(Camera camera, Culler culler) {
        Gdx.gl.glEnable(GL20.GL_DEPTH_TEST);
        Gdx.gl.glEnable(GL20.GL_CULL_FACE);
        instancer.chooseMeshes(culler.lists);
        sunShadows.draw(culler.lists.cascades(), culler.lists);
        lampShadows.draw(culler.lists);
        drawScreen(camera, culler, culler.lists);
    }

    void drawScreen(Camera camera, Culler culler, DrawLists lists) {
        Gdx.gl.glBindFramebuffer(GL20.GL_FRAMEBUFFER, 0);
        Gdx.gl.glViewport(0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
        ScreenUtils.clear(SKY, true);
        Gdx.gl.glEnable(GL20.GL_BLEND);
        Gdx.gl.glBlendFunc(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
        lit.bind();
        lit.setUniformMatrix("u_viewProjection", camera.combined);
        Shaders.set(lit, "u_cullingView", culler.camera.view());
        lit.setUniformf("u_eye", camera.position);
        lit.setUniformf("u_fog", SKY.r, SKY.g, SKY.b, camera.far);
        sunShadows.setUniforms(lit, culler.lists.cascades());
        lampShadows.setUniforms(lit, lists);
        if (culler.frozen) {
            lit.setUniformf("u_tint", Color.CLEAR);
            instancer.chooseMeshes(culler.landmarks);
            instancer.draw(culler.landmarks.camera(), lit);
            lit.setUniformf("u_tint", 0.65f, 0.35f, 0.95f, 0.85f);
            instancer.draw(lists.shadowOnly(), lit);
        }
        lit.setUniformf("u_tint", Color.CLEAR);
        instancer.draw(lists.camera(), lit);
    }

    @Override
    public void dispose() {
        lit.dispose();
        lampShadows.dispose();
        sunShadows.dispose();
        instancer.dispose();
    }
}
