package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import java.util.List;
import org.joml.Matrix4f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;

/** Builds a frame's view, with four fitted cascades, from an engine's two matrices. The camera walks and turns. */
public class ViewBenchmark extends Timed {
    private static final int POSES = 256;
    private static final DepthRange DEPTH = DepthRange.MINUS_ONE_TO_ONE;

    private final ShadowCascades shadows = ShadowCascades.builder().build();
    private final Vec3 sunlight = new Vec3(1, -3, 2);
    private final float[] projectionFloats = new float[16];
    private final float[][] viewFloats = new float[POSES][16];
    private final Vec3[] eyes = new Vec3[POSES];
    private int frame;

    @Setup
    public void load() {
        new Matrix4f().perspective(1, 16 / 9f, 0.1f, 500).get(projectionFloats);
        for (int i = 0; i < POSES; i++) {
            float turn = (float) (2 * Math.PI * i / POSES);
            eyes[i] = new Vec3(i, 2, 0);
            new Matrix4f()
                    .rotateX((float) Math.sin(3 * turn))
                    .rotateY(turn)
                    .translate(-i, -2, 0)
                    .get(viewFloats[i]);
        }
    }

    @Benchmark
    @Fork(2)
    public CullingView gaitwork() {
        frame = (frame + 1) % POSES;
        Mat4 view = Mat4.fromColumnMajor(viewFloats[frame]);
        Mat4 projection = Mat4.fromColumnMajor(projectionFloats);
        Frustum camera = Frustum.fromMatrix(projection.multiply(view), DEPTH);
        List<Cascade> cascades = shadows.fit(view, projection, DEPTH, sunlight);
        return CullingView.ofCascades(camera, cascades).withEye(eyes[frame]);
    }
}
