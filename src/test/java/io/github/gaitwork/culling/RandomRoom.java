package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.between;

import io.github.gaitwork.culling.RayCaster.Ray;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** A camera of any kind in a tilted room with some panels missing, under any sun. */
final class RandomRoom {
    private static final int RAYS = 300;
    private static final int FIRST_WALL = 1000;

    final RandomCamera camera;
    final Vec3 sunlight;
    final ShadowCascades shadows;
    final CullingScene scene = new CullingScene();

    /** Through the centres of random pixels, each as far as its first occluder. */
    final List<Ray> rays = new ArrayList<>();

    private final Random random;
    private final CullingCamera sized;
    private final RayCaster rayCaster;

    RandomRoom(Random random) {
        this.random = random;
        RandomCamera rigid = new RandomOccluders(random).camera;
        Vec3 stretch = new Vec3(between(random, -2, -0.5), between(random, 0.5, 2), between(random, 0.5, 2));
        camera = random.nextInt(4) == 0 ? rigid.withView(Mat4.scaling(stretch).multiply(rigid.view())) : rigid;
        Vec3[] suns = {new Vec3(0, -1, 0), new Vec3(0, 0, 1), new Vec3(-1, 0, 0), Fixtures.point(random, 1)};
        sunlight = suns[Math.min(random.nextInt(10), 3)];
        shadows = ShadowCascades.builder()
                .count(random.nextInt(1, 5))
                .distance(between(random, 30, 150))
                .mapSize(16 << random.nextInt(9))
                .overlap(random.nextBoolean() ? 0 : 0.3f)
                .build();

        rayCaster = new RayCaster(camera);
        addWalls();
        sized = camera.ofSize(random.nextInt(10, 400), random.nextInt(10, 300));
        for (int i = 0; i < RAYS; i++) {
            Ray ray = rayCaster.ray(pixelCentre(sized.width()), pixelCentre(sized.height()));
            double end = Math.min(ray.to(), rayCaster.depth(ray));
            if (ray.from() <= end) {
                rays.add(new Ray(ray.origin(), ray.direction(), ray.from(), end));
            }
        }
    }

    CullingView view(List<ShadowLight> lights) {
        return CullingView.of(sized).withSun(sunlight, shadows).withLights(lights);
    }

    /** In or near the frustum, and mostly outside the room. */
    Vec3 point() {
        return rounded(
                camera.visiblePoint(between(random, -0.2, 1.2), between(random, -0.2, 1.2), between(random, 0, 100)));
    }

    static Vec3 rounded(Vector3d point) {
        return new Vec3((float) point.x, (float) point.y, (float) point.z);
    }

    /** Each of the six walls has 3 by 3 panels. */
    private void addWalls() {
        float size = camera.orthographic() ? 80 : 30;
        Mat4 model = Fixtures.of(new Matrix4f(new Matrix4d(RayCaster.matrix(camera.view()))
                .invert()
                .rotateXYZ(between(random, -4, 4), between(random, -4, 4), between(random, -4, 4))
                .scale(
                        between(random, 0.2, 1) * size,
                        between(random, 0.2, 1) * size,
                        between(random, 0.2, 1) * size)));
        double missing = random.nextDouble(0.3);
        for (int panel = 0; panel < 54; panel++) {
            if (random.nextDouble() > missing) {
                float[] corners = panel(panel / 9, panel % 3, panel / 3 % 3);
                Occluder wall =
                        Occluder.mesh(corners, new int[] {0, 1, 2, 3, 4, 5}).twoSided();
                scene.put(FIRST_WALL + panel, wall.bounds().transform(model), false);
                scene.setOccluder(FIRST_WALL + panel, wall, model);
                rayCaster.add(corners, model, true);
            }
        }
    }

    /** Two triangles on a side of the cube from -1 to 1. */
    private static float[] panel(int side, int column, int row) {
        int[] steps = {0, 0, 1, 0, 1, 1, 1, 1, 0, 1, 0, 0};
        float[] corners = new float[18];
        for (int i = 0; i < 6; i++) {
            corners[3 * i + side % 3] = side < 3 ? -1 : 1;
            corners[3 * i + (side + 1) % 3] = (column + steps[2 * i]) / 1.5f - 1;
            corners[3 * i + (side + 2) % 3] = (row + steps[2 * i + 1]) / 1.5f - 1;
        }
        return corners;
    }

    private double pixelCentre(int pixels) {
        return (random.nextInt(pixels) + 0.5) / pixels;
    }
}
