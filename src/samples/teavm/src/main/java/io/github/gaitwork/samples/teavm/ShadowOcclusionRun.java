package io.github.gaitwork.samples.teavm;

import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.ShadowLight;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Culls a scene's shadows with and without shadow occlusion: fitted cascades, an engine's own sun maps, and lamps. */
final class ShadowOcclusionRun {
    private static final int LIGHTS = 12;
    private static final Vec3 SUNLIGHT = new Vec3(-2, -5, -1);
    private static final ShadowCascades SHADOWS =
            ShadowCascades.builder().distance(150).build();

    private final CullingScene scene;
    private final Supplier<Vec3> places;
    private final DrawLists whole = new DrawLists();
    private final DrawLists shortened = new DrawLists();
    private final Digest fits = new Digest();
    private final Saving cascades = new Saving();
    private final Saving sunMaps = new Saving();
    private final Saving lamps = new Saving();
    private final Saving faces = new Saving();

    /** What shadow occlusion leaves, and how much it took away. */
    private static final class Saving {
        private final Digest left = new Digest();
        private int saved;

        void report(Map<String, String> report, String name) {
            report.put("shadowOcclusion." + name, left.toString());
            report.put("shadowOcclusion." + name + ".saved", Integer.toString(saved));
        }
    }

    ShadowOcclusionRun(CullingScene scene, Supplier<Vec3> places) {
        this.scene = scene;
        this.places = places;
    }

    void cull(CullingCamera camera) {
        List<ShadowLight> lights = lights();
        queryBothWays(CullingView.of(camera).withSun(SUNLIGHT, SHADOWS).withLights(lights));
        recordSun(cascades);
        recordLamps(lights);
        for (Cascade cascade : shortened.cascades()) {
            fits.addExactly(cascade.viewProjection().toColumnMajor());
        }
        queryBothWays(CullingView.of(camera)
                .withSunMaps(SUNLIGHT, engineMaps(camera), 512)
                .withShadowFilter(1.5f));
        recordSun(sunMaps);
    }

    void report(Map<String, String> report) {
        report.put("shadowOcclusion.fits", fits.toString());
        cascades.report(report, "cascades");
        sunMaps.report(report, "sunMaps");
        lamps.report(report, "lamps");
        faces.report(report, "faces");
    }

    private List<ShadowLight> lights() {
        List<ShadowLight> lights = new ArrayList<>();
        for (int i = 0; i < LIGHTS; i++) {
            ShadowLight light = i % 4 == 0
                    ? ShadowLight.spot(places.get(), new Vec3(1, -1, 0), 1, 24)
                    : ShadowLight.point(places.get(), 16);
            lights.add(light.withKeptMaps(i % 5 == 0));
        }
        return lights;
    }

    /** A small map about the eye and a large, oblong one. */
    private static List<Mat4> engineMaps(CullingCamera camera) {
        Vec3 eye = camera.eye();
        Mat4 view = Mat4.lookAt(new Vec3(0, 0, 0), SUNLIGHT, new Vec3(0, 0, 1))
                .multiply(Mat4.translation(new Vec3(-eye.x(), -eye.y(), -eye.z())));
        return List.of(
                Mat4.orthographic(-20, 20, -20, 20, -50, 50, camera.depthRange())
                        .multiply(view),
                Mat4.orthographic(-120, 120, -80, 80, -150, 150, camera.depthRange())
                        .multiply(view));
    }

    private void queryBothWays(CullingView view) {
        scene.query(view, whole);
        scene.query(view.withShadowOcclusion(true), shortened);
    }

    private void recordSun(Saving saving) {
        for (int i = 0; i < whole.cascadeCount(); i++) {
            saving.left.add(shortened.cascade(i));
            saving.saved += whole.cascade(i).size() - shortened.cascade(i).size();
        }
    }

    private void recordLamps(List<ShadowLight> lights) {
        for (int light = 0; light < LIGHTS; light++) {
            faces.left.add(shortened.lightNeeded(light) ? 1 : 0);
            for (int face = 0; face < lights.get(light).faces(); face++) {
                if (shortened.faceNeeded(light, face)) {
                    faces.left.add(face);
                    lamps.left.add(shortened.light(light, face));
                    lamps.saved += whole.light(light, face).size()
                            - shortened.light(light, face).size();
                } else if (whole.faceNeeded(light, face)) {
                    faces.saved++;
                }
            }
        }
    }
}
