package io.github.gaitwork.bench;

import com.jme3.renderer.Camera;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.joml.FrustumIntersection;

/** One frame's camera and four cascades, built ahead for every library. Index 0 is the camera. */
final class Pose {
    static final float[] SPLITS = {30, 90, 250, 500};

    final Volume camera;
    final Frustum[] frusta;
    final CullingView view;

    /** With {@link Cascade#casters} in place of the light's boxes: less to draw, for more planes to test. */
    final CullingView tightView;

    final FrustumIntersection[] joml;
    final com.badlogic.gdx.math.Frustum[] libgdx;
    final Camera[] jme;

    Pose(Volume camera, Vec3 light) {
        this.camera = camera;
        List<Volume> volumes = new ArrayList<>(List.of(camera));
        List<Frustum> tight = new ArrayList<>();
        float near = camera.near();
        for (float far : SPLITS) {
            Cascade cascade = fit(camera, near, far, light);
            volumes.add(Volume.lightBox(cascade));
            tight.add(cascade.casters());
            near = far;
        }
        frusta = volumes.stream().map(Volume::gaitwork).toArray(Frustum[]::new);
        view = CullingView.of(frusta[0], List.of(frusta).subList(1, frusta.length));
        tightView = CullingView.of(frusta[0], tight);
        joml = volumes.stream().map(Volume::joml).toArray(FrustumIntersection[]::new);
        libgdx = volumes.stream().map(Volume::libgdx).toArray(com.badlogic.gdx.math.Frustum[]::new);
        jme = volumes.stream().map(Volume::jme).toArray(Camera[]::new);
    }

    private static Cascade fit(Volume camera, float near, float far, Vec3 light) {
        Mat4 projection = Volume.toMat4(camera.beginningAt(near).projection());
        CullingCamera slice =
                CullingCamera.of(Volume.toMat4(camera.view()), projection, DepthRange.MINUS_ONE_TO_ONE, 1920, 1080);
        ShadowCascades one = ShadowCascades.builder().count(1).distance(far).build();
        DrawLists lists = new DrawLists();
        new CullingScene().cull(CullingView.of(slice).withSun(light, one), lists);
        return lists.cascades().get(0);
    }
}
