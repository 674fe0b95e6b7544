package io.github.gaitwork.samples.arena;

import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import java.util.List;

/** Draws the cascades' maps, and hands them to sunlight.glsl. */
final class SunShadows implements Disposable {
    static final ShadowCascades SETTINGS = ShadowCascades.builder()
            .count(3)
            .mapSize(2048)
            .distance(110)
            .splitBlend(0.6f)
            .build();

    /** The way that the light travels: an evening sun, which leaves the keep's forecourt to the torches. */
    static final Vec3 SUNLIGHT = new Vec3(-0.6f, -0.5f, 0.62f);

    private final ShaderProgram shader = Shaders.compile("instance.vert", "depth.frag");
    private final ShadowAtlas atlas = new ShadowAtlas(1, SETTINGS.count(), 1, SETTINGS.mapSize());
    private final Instancer instancer;

    SunShadows(Instancer instancer) {
        this.instancer = instancer;
    }

    /** Each matrix holds all of its casters, however near the sun, so no depth is clamped. */
    void draw(List<Cascade> cascades, DrawLists lists) {
        atlas.begin();
        shader.bind();
        for (int i = 0; i < cascades.size(); i++) {
            atlas.select(i, 0);
            Shaders.set(shader, "u_viewProjection", cascades.get(i).viewProjection());
            instancer.draw(lists.cascade(i), shader);
        }
    }

    void setUniforms(ShaderProgram lit, List<Cascade> cascades) {
        lit.setUniformi("u_sunAtlas", atlas.unit);
        lit.setUniformf("u_sunlight", SUNLIGHT.x(), SUNLIGHT.y(), SUNLIGHT.z());
        for (int i = 0; i < cascades.size(); i++) {
            Cascade cascade = cascades.get(i);
            Shaders.set(lit, "u_cascades[" + i + "]", cascade.viewProjection());
            lit.setUniformf("u_cascadeEnds[" + i + "]", cascade.far());
            lit.setUniformf("u_texelSizes[" + i + "]", cascade.texelSize());
            lit.setUniformf("u_depthBiases[" + i + "]", cascade.depthBias());
        }
    }

    @Override
    public void dispose() {
        atlas.dispose();
        shader.dispose();
    }
}
