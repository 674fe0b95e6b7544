package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.between;
import static io.github.gaitwork.culling.Fixtures.point;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Every visible point is in its cascade's volume and on its map, and every caster above it is kept. */
class CascadeCoverageProperties {
    @Property(seed = "21")
    void forPlainReversedAndInfiniteCameras(@ForAll long seed) {
        Random random = new Random(seed);
        RandomCamera camera = RandomCamera.next(random, 1);
        assertThat(check(random, camera.projection(), camera.depth())).isPositive();
    }

    @Property(seed = "22")
    void forTinyNearPlanes(@ForAll long seed, @ForAll DepthRange depth) {
        Random random = new Random(seed);
        float near = (float) Math.pow(10, between(random, -6, -1));
        float far = random.nextBoolean() ? Fixtures.INF : between(random, 1, 1000);
        Mat4 projection = Mat4.perspective(between(random, 0.02, 3), between(random, 0.5, 3), near, far, depth);
        assertThat(check(random, projection, depth)).isPositive();
    }

    /** A stereo eye's offset, or a dolly, may have been multiplied into the projection. */
    @Property(seed = "23")
    void forAPerspectiveWhoseApexIsNotTheEye(@ForAll long seed, @ForAll DepthRange depth) {
        Random random = new Random(seed);
        Mat4 projection = Mat4.perspective(1, 1.5f, 0.5f, 200, depth)
                .multiply(Mat4.rotationZ(between(random, -4, 4)))
                .multiply(Mat4.translation(point(random, 5)));
        assertThat(check(random, projection, depth)).isPositive();
    }

    @Property(seed = "24", tries = 600)
    void forObliqueNearPlanes(@ForAll long seed) {
        Random random = new Random(seed);
        RandomCamera camera = RandomCamera.next(random, 1);
        int forward = camera.leftHanded() ? 1 : -1;
        boolean zeroToOne = Fixtures.isZeroToOne(camera.depth());
        Matrix4f plain = camera.orthographic()
                ? new Matrix4f()
                        .ortho(camera.left(), camera.right(), camera.bottom(), camera.top(), 0, camera.far(), zeroToOne)
                : new Matrix4f().perspective(between(random, 0.3, 2), 1.5f, camera.near(), camera.far(), zeroToOne);
        // From square-on to grazing, and a little past it, where the plane faces the eye.
        float tilt = random.nextBoolean() ? between(random, 0, 1) : between(random, -0.05, 0.05);
        Vector3f normal = new Vector3f(between(random, -1, 1), between(random, -1, 1), forward * tilt).normalize();
        Vector4f mirror = new Vector4f(normal, -between(random, 0.1, 10));
        Matrix4f projection = CascadeFixtures.oblique(plain.scale(1, 1, -forward), mirror, zeroToOne);
        int checked = check(random, CascadeFixtures.inRange(projection, camera.depth()), camera.depth());
        if (normal.z * forward > 0.6) {
            assertThat(checked).as("points seen in a mirror within 17 units").isPositive();
        }
    }

    private static int check(Random random, Mat4 projection, DepthRange depth) {
        Vec3 sun = random.nextInt(4) == 0 ? new Vec3(0, -1, 0) : point(random, 1);
        ShadowCascades settings = settings(random);
        float filter = CascadeFixtures.anyFilter(random, settings.mapSize());
        return new CascadeOracle(view(random), projection, depth, settings, sun, filter).checkVisiblePoints(random, 12);
    }

    /** Up to ten million units from the origin, and sometimes mirrored or scaled. */
    private static Mat4 view(Random random) {
        Mat4 pose = RandomCamera.pose(random, (float) Math.pow(10, between(random, 0, 7)));
        return switch (random.nextInt(4)) {
            case 0 -> pose.multiply(Mat4.scaling(new Vec3(1, -1, 1)));
            case 1 ->
                Mat4.scaling(new Vec3(between(random, 0.1, 9), between(random, 0.1, 9), between(random, 0.1, 9)))
                        .multiply(pose);
            default -> pose;
        };
    }

    private static ShadowCascades settings(Random random) {
        ShadowCascades.Builder builder = ShadowCascades.builder()
                .count(1 + random.nextInt(6))
                .mapSize(random.nextBoolean() ? 1 << (4 + random.nextInt(13)) : 16 + random.nextInt(9000))
                .distance(between(random, 20, 400))
                .splitBlend(Math.min(1, between(random, 0, 1.5)))
                .overlap(Math.max(0, between(random, -0.5, 0.5)));
        if (random.nextInt(3) == 0) {
            builder.splits(between(random, 0.001, 1), between(random, 2, 19), between(random, 20, 99), 500);
        }
        return builder.build();
    }
}
