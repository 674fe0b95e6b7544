package io.github.gaitwork.culling;

import io.github.gaitwork.culling.RayCaster.Ray;
import java.util.Random;
import java.util.function.Predicate;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Counts, over many shots, the pixels at which an occluder is nearer than what {@link RayCaster} says is drawn. */
final class PixelCheck {
    private static final int WIDTH = 32;
    private static final int HEIGHT = 24;

    private int drawn;
    private int covered;
    private int tooNear;

    int tooNear() {
        return tooNear;
    }

    int covered() {
        return covered;
    }

    /** Of the pixels that the game draws. */
    double coveredShare() {
        return (double) covered / drawn;
    }

    /**
     * Takes one shot with a random camera, under a random model matrix that is mirrored half of the time. The eye, the
     * target and the triangles are in the occluder's own space.
     *
     * @param scale roughly how much the model matrix enlarges
     * @param allowed whether the game keeps its part of the promise for a pixel whose ray leaves the near plane here
     */
    void shoot(
            Random random,
            Occluder occluder,
            float[] triangles,
            Vector3f eye,
            Vector3f target,
            float scale,
            Predicate<Vector3d> allowed) {
        Matrix4f matrix = new Matrix4f()
                .translation(random.nextFloat(-50, 50), random.nextFloat(-50, 50), random.nextFloat(-50, 50))
                .rotateXYZ(random.nextFloat(6), random.nextFloat(6), random.nextFloat(6))
                .scale(random.nextBoolean() ? scale : -scale, scale * random.nextFloat(0.5f, 2), scale);
        Mat4 model = Fixtures.of(matrix);
        RandomCamera camera = RandomCamera.next(random, 1);
        Matrix4f view = new Matrix4f()
                .scaling(1, 1, camera.leftHanded() ? -1 : 1)
                .lookAt(
                        matrix.transformPosition(new Vector3f(eye)),
                        matrix.transformPosition(new Vector3f(target)),
                        new Vector3f(0, 1, 0));
        camera = camera.withView(Fixtures.of(view));

        OcclusionBuffer buffer =
                OcclusionFixtures.render(OcclusionFixtures.placed(occluder, model), camera.ofSize(WIDTH, HEIGHT));
        RayCaster caster = new RayCaster(camera);
        caster.add(triangles, model, false);
        Matrix4d toLocal = RayCaster.matrix(model).invert();
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                Ray ray = caster.ray((x + 0.5) / WIDTH, (y + 0.5) / HEIGHT);
                Vector3d start = new Vector3d(ray.origin()).fma(ray.from(), ray.direction());
                if (allowed.test(toLocal.transformPosition(start))) {
                    count(buffer.depthAt(x, y), caster.depth(ray));
                }
            }
        }
    }

    private void count(float stored, double depth) {
        drawn += Double.isFinite(depth) ? 1 : 0;
        if (Float.isFinite(stored)) {
            covered++;
            // The buffer keeps its depths as floats.
            tooNear += stored + 1e-5 * (1 + Math.abs(stored)) < depth ? 1 : 0;
        }
    }
}
