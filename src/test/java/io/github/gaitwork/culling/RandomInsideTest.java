package io.github.gaitwork.culling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.Function;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** No pixel of {@link Occluder#inside} is nearer than the mesh, wherever the eye is. */
class RandomInsideTest {
    private static final int MESHES = Integer.getInteger("solids.scenes", 50);

    /** Half of the eyes are in the mesh or at its surface, and half are outside it. */
    private static PixelCheck check(int meshes, Function<float[], Occluder> factory) {
        PixelCheck check = new PixelCheck();
        for (int seed = 0; seed < meshes; seed++) {
            Random random = new Random(7919L * seed);
            float[] shape = Shapes.awkward(seed, random);
            Occluder occluder = factory.apply(shape);
            for (float distance : new float[] {0.2f, 0.9f, 2, 3}) {
                Vector3f eye = point(random).normalize(distance);
                check.shoot(random, occluder, shape, eye, point(random), 10, start -> true);
            }
        }
        return check;
    }

    private static Vector3f point(Random random) {
        return new Vector3f(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1));
    }

    @Test
    void noPixelIsNearerThanTheMesh() {
        PixelCheck check = check(MESHES, shape -> Occluder.inside(shape, Shapes.indices(shape)));
        assertThat(check.tooNear()).isZero();
        assertThat(check.coveredShare()).isGreaterThan(0.6);
    }

    @Test
    void boxesThatStayWhileTheEyeIsInTheMeshAreNoticed() {
        Occluder core = Occluder.box(Fixtures.cube(0, 0, 0, 0.3f));
        assertThat(check(1, shape -> core).tooNear()).isPositive();
    }
}
