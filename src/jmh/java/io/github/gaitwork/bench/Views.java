package io.github.gaitwork.bench;

import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.ShadowCascades;

/** A world's cameras as an engine hands them over, from which each frame builds its view as the manual shows. */
final class Views {
    private final ShadowCascades shadows =
            ShadowCascades.builder().distance(500).build();
    private final float[][] viewFloats = new float[World.POSES][];
    private final float[] projectionFloats;

    Views(World world) {
        for (int i = 0; i < World.POSES; i++) {
            viewFloats[i] = world.pose(i).camera.view().get(new float[16]);
        }
        projectionFloats = world.pose(0).camera.projection().get(new float[16]);
    }

    CullingView build(int frame) {
        Mat4 view = Mat4.fromColumnMajor(viewFloats[frame % World.POSES]);
        Mat4 projection = Mat4.fromColumnMajor(projectionFloats);
        CullingCamera camera = CullingCamera.of(view, projection, DepthRange.MINUS_ONE_TO_ONE, 1920, 1080);
        return CullingView.of(camera).withSun(World.LIGHT, shadows);
    }
}
