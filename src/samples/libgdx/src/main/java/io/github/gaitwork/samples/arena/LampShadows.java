package io.github.gaitwork.samples.arena;

import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.ShadowLight;
import io.github.gaitwork.culling.Vec3;

/** Draws the lamps' maps, with a row for each lamp and a column for each face, and hands them to lamplight.glsl. */
final class LampShadows implements Disposable {
    private static final int FACES = 6;
    private static final int MAP_SIZE = 512;
    private static final float NEAR = 0.1f;

    private final ShaderProgram shader = Shaders.compile("instance.vert", "depth.frag");
    private final ShadowAtlas atlas = new ShadowAtlas(2, FACES, Lamps.COUNT, MAP_SIZE);
    private final Instancer instancer;
    private final Lamps lamps;

    LampShadows(Instancer instancer, Lamps lamps) {
        this.instancer = instancer;
        this.lamps = lamps;
    }

    void draw(DrawLists lists) {
        begin();
        for (int lamp = 0; lamp < Lamps.COUNT; lamp++) {
            for (int face = 0; face < lamps.lights.get(lamp).faces(); face++) {
                if (lists.faceNeeded(lamp, face)) {
                    drawFace(lamp, face, lists.light(lamp, face));
                }
            }
        }
    }

    void begin() {
        atlas.begin();
        shader.bind();
    }

    void drawFace(int lamp, int face, IdList casters) {
        atlas.select(face, lamp);
        Shaders.set(shader, "u_viewProjection", lamps.lights.get(lamp).viewProjection(face, NEAR, MINUS_ONE_TO_ONE));
        instancer.draw(casters, shader);
    }

    void setUniforms(ShaderProgram lit, DrawLists lists) {
        lit.setUniformi("u_lampAtlas", atlas.unit);
        for (int lamp = 0; lamp < Lamps.COUNT; lamp++) {
            ShadowLight light = lamps.lights.get(lamp);
            Vec3 at = light.position();
            Vec3 aim = light.direction();
            Color color = lamps.color(lamp);
            // The shader skips a lamp that is out.
            float brightness = lists.lightNeeded(lamp) ? lamps.brightness(lamp) : 0;
            lit.setUniformf("u_lampPlaces[" + lamp + "]", at.x(), at.y(), at.z(), light.range());
            lit.setUniformf("u_lampCones[" + lamp + "]", aim.x(), aim.y(), aim.z(), light.coneAngle() / 2);
            lit.setUniformf("u_lampColors[" + lamp + "]", color.r, color.g, color.b, brightness);
            for (int face = 0; face < light.faces(); face++) {
                Shaders.set(
                        lit,
                        "u_faces[" + (FACES * lamp + face) + "]",
                        light.viewProjection(face, NEAR, MINUS_ONE_TO_ONE));
            }
        }
    }

    @Override
    public void dispose() {
        atlas.dispose();
        shader.dispose();
    }
}
