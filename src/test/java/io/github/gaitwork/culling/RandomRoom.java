package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.between;

import io.github.gaitwork.culling.RayCaster.Ray;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector4f;

/**
 * A camera of any kind in a tilted room with some panels missing, under any sun and filter. Some cameras have a clip plane
 * or a mirror's near plane, and some rooms have no walls.
 */
final class RandomRoom {
    private static final int RAYS = 300;
    private static final double FARTHEST = 2000;
    private static final int FIRST_WALL = 10_000;

    final RandomCamera camera;
    final Vec3 sunlight;
    final ShadowCascades shadows;

    /** In texels, and at least 1. */
    final float filter;

    final CullingScene scene = new CullingScene();

    /** The visible parts of lines of sight. Among walls they pass through the centres of pixels. */
    final List<Ray> rays = new ArrayList<>();

    private final Random random;
    private final CullingView view;
    private final RayCaster rayCaster;

    RandomRoom(Random random) {
        this.random = random;
        RandomCamera rigid = random.nextInt(5) == 0 ? mirror() : new RandomOccluders(random).camera;
        Vec3 stretch = new Vec3(between(random, -2, -0.5), between(random, 0.5, 2), between(random, 0.5, 2));
        camera = random.nextInt(4) == 0 ? rigid.withView(Mat4.scaling(stretch).multiply(rigid.view())) : rigid;
        sunlight = CascadeFixtures.anySun(random);
        shadows = ShadowCascades.builder()
                .count(random.nextInt(1, 5))
                .distance(between(random, 30, 150))
                .mapSize(16 << random.nextInt(9))
                .overlap(random.nextBoolean() ? 0 : 0.3f)
                .build();
        float texels = CascadeFixtures.anyFilter(random, shadows.mapSize());
        filter = Math.max(1, texels);

        rayCaster = new RayCaster(camera);
        boolean walled = random.nextInt(5) > 0;
        if (walled) {
            addWalls();
        }
        CullingCamera sized = camera.ofSize(random.nextInt(10, 400), random.nextInt(10, 300));
        Plane clipPlane = random.nextInt(4) == 0 ? clipPlane() : null;
        view = CullingView.of(clipPlane == null ? sized : sized.withClipPlane(clipPlane))
                .withSun(sunlight, shadows)
                .withShadowFilter(texels);
        for (int i = 0; i < RAYS; i++) {
            Ray ray = walled
                    ? rayCaster.ray(pixelCentre(sized.width()), pixelCentre(sized.height()))
                    : rayCaster.ray(oftenAnEnd(), oftenAnEnd());
            addVisiblePart(clipPlane == null ? ray : ShadowOracle.clip(ray, clipPlane));
        }
    }

    /** With the sun and the filter, and with no shadow occlusion. */
    CullingView view() {
        return view;
    }

    /** Adds casters with ids from 0. */
    void addBoxes(int count) {
        for (int id = 0; id < count; id++) {
            Vec3 half = new Vec3(between(random, 0, 2), between(random, 0, 2), between(random, 0, 2));
            scene.put(id, Aabb.fromCenterAndHalfSize(point(), half), true);
        }
    }

    /** Adds a caster that only just holds a point. Some are huge, unbounded or NaN. */
    void addCasterFrom(int id, Vector3d corner) {
        scene.put(id, CascadeFixtures.boxFrom(corner, random, random.nextInt(5) == 0 ? 3e38f : 0), true);
    }

    /** Often exactly 0 or 1. */
    double oftenAnEnd() {
        return Math.max(0, Math.min(random.nextDouble(-0.5, 1.5), 1));
    }

    /** How far a lookup in an orthographic map strays, by a normal offset and the corner of a square that share the filter. */
    Vector3d lookupOffset(Matrix4d map, int mapSize) {
        Matrix4d toWorld = new Matrix4d(map).invert();
        Vector3d across = toWorld.transformDirection(new Vector3d(2.0 / mapSize, 0, 0));
        Vector3d up = toWorld.transformDirection(new Vector3d(0, 2.0 / mapSize, 0));
        double square = 0.997 * filter * oftenAnEnd();
        return direction()
                .mul((0.997 * filter - square) * Math.max(across.length(), up.length()))
                .fma(random.nextBoolean() ? square : -square, across)
                .fma(random.nextBoolean() ? square : -square, up);
    }

    /** A unit vector. */
    Vector3d direction() {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalize();
    }

    /** In or near the frustum, and mostly outside the room. */
    Vec3 point() {
        return rounded(
                camera.visiblePoint(between(random, -0.2, 1.2), between(random, -0.2, 1.2), between(random, 0, 100)));
    }

    static Vec3 rounded(Vector3d point) {
        return new Vec3((float) point.x, (float) point.y, (float) point.z);
    }

    private void addVisiblePart(Ray ray) {
        double end = Math.min(ray.to(), rayCaster.depth(ray));
        if (ray.from() <= end && ray.from() < FARTHEST) {
            rays.add(new Ray(ray.origin(), ray.direction(), ray.from(), Math.min(end, FARTHEST)));
        }
    }

    /** It faces any way, so the eye is as often behind it as not. */
    private Plane clipPlane() {
        Vec3 normal = rounded(direction());
        double offset = -camera.visiblePoint(0.5, 0.5, between(random, 2, 30)).dot(LightOracle.vector(normal));
        return new Plane(normal.x(), normal.y(), normal.z(), (float) offset);
    }

    /** Its near plane is steeply tilted, and now and then the eye has crossed it. */
    private RandomCamera mirror() {
        DepthRange depth = List.of(DepthRange.values()).get(random.nextInt(4));
        boolean zeroToOne = Fixtures.isZeroToOne(depth);
        boolean orthographic = random.nextInt(3) == 0;
        float half = orthographic ? 20 : 0.75f;
        Matrix4f plain = orthographic
                ? new Matrix4f().ortho(-half, half, -half, half, 1, 200, zeroToOne)
                : new Matrix4f().frustum(-half, half, -half, half, 1, 200, zeroToOne);
        Vector4f plane = new Vector4f(
                between(random, -1, 1), between(random, -1, 1), between(random, -1, -0.3), between(random, -10, 1));
        Mat4 projection = CascadeFixtures.inRange(CascadeFixtures.oblique(plain, plane, zeroToOne), depth);
        return new RandomCamera(
                RandomCamera.pose(random, 20),
                projection,
                depth,
                orthographic,
                false,
                1,
                200,
                -half,
                half,
                -half,
                half);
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
