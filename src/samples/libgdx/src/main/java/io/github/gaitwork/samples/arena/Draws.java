package io.github.gaitwork.samples.arena;

import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.ShadowLight;
import java.util.List;

/** How many props a frame draws to the screen, into the sun's maps and into the lamps', and how many lamp faces. */
record Draws(int camera, int cascades, int lampFaces, int lamps) {
    static Draws of(DrawLists lists, List<ShadowLight> lights) {
        int cascades = 0;
        for (int i = 0; i < lists.cascadeCount(); i++) {
            cascades += lists.cascade(i).size();
        }
        int lampFaces = 0;
        int lamps = 0;
        for (int light = 0; light < lights.size(); light++) {
            for (int face = 0; face < lights.get(light).faces(); face++) {
                if (lists.faceNeeded(light, face)) {
                    lampFaces++;
                    lamps += lists.light(light, face).size();
                }
            }
        }
        return new Draws(lists.camera().size(), cascades, lampFaces, lamps);
    }
}
