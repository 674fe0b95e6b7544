package io.github.gaitwork.culling;

import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector4f;

/** Suns, cameras and casters that the tests of shadows share. */
final class CascadeFixtures {
    static final Vec3 DOWN = new Vec3(0, -1, 0);
    static final Vec3 SLANTED = new Vec3(1, -3, 2);
    static final ShadowCascades DEFAULTS = ShadowCascades.builder().build();

    private CascadeFixtures() {}

    /** To an empty scene and into new lists, with a depth from 0 to 1. */
    static List<Cascade> fit(ShadowCascades settings, Mat4 view, Mat4 projection, Vec3 sun) {
        return fit(settings, Fixtures.camera(view, projection), sun, new DrawLists());
    }

    static List<Cascade> fit(ShadowCascades settings, CullingCamera camera, Vec3 sun, DrawLists lists) {
        new CullingScene().query(CullingView.of(camera).withSun(sun, settings), lists);
        return lists.cascades();
    }

    /** The view of an eye that looks down -Z. */
    static Mat4 eyeAt(float x, float y, float z) {
        return Mat4.translation(new Vec3(-x, -y, -z));
    }

    /** Lengyel's method: the plane becomes the near plane, and the far plane keeps the corner opposite to it. */
    static Matrix4f oblique(Matrix4f plain, Vector4f plane, boolean zeroToOne) {
        Vector4f corner =
                plain.invert(new Matrix4f()).transform(new Vector4f(Math.signum(plane.x), Math.signum(plane.y), 1, 1));
        Vector4f row = new Vector4f(plane).mul((zeroToOne ? 1 : 2) / plane.dot(corner));
        return new Matrix4f(plain).setRow(2, zeroToOne ? row : row.sub(plain.getRow(3, new Vector4f())));
    }

    /** Takes a projection whose depth grows, in the interval of that range. */
    static Mat4 inRange(Matrix4f projection, DepthRange depth) {
        return Fixtures.isReversed(depth) ? Fixtures.reversed(Fixtures.of(projection), depth) : Fixtures.of(projection);
    }

    /** The mirror image of an eye above water at y = 0. */
    static Mat4 reflectedView(float height, double degreesUp) {
        return Mat4.rotationX((float) Math.toRadians(-degreesUp))
                .multiply(eyeAt(0, height, 0))
                .multiply(Mat4.scaling(new Vec3(1, -1, 1)));
    }

    /** Makes the water the near plane of a projection whose depth grows, in the interval of that range. */
    static Mat4 clippedAtWater(Mat4 view, Matrix4f plain, DepthRange depth) {
        Vector4f water =
                new Matrix4f().set(view.toColumnMajor()).invert().transpose().transform(new Vector4f(0, 1, 0, 0));
        return inRange(oblique(plain, water, Fixtures.isZeroToOne(depth)), depth);
    }

    /** Some run along an axis or across one, which puts zeros in the planes of their shadows. */
    static Vec3 anySun(Random random) {
        Vec3 any = Fixtures.point(random, 1);
        Vec3[] suns = {DOWN, new Vec3(0, 0, 1), new Vec3(-1, 0, 0), new Vec3(any.x(), any.y(), 0), any};
        return suns[Math.min(random.nextInt(10), 4)];
    }

    /** Often the default, none, or the widest that a fitted map of this size has room for. */
    static float anyFilter(Random random, int mapSize) {
        float[] filters = {3, 0, 64, random.nextInt(65), random.nextFloat(64), random.nextFloat(8)};
        return Math.min(filters[random.nextInt(filters.length)], mapSize / 4 - 1);
    }

    /**
     * A box with a corner at a point, rounded outwards. If {@code huge} is above 0, some of its far sides are up to that
     * far away, infinite or NaN.
     */
    static Aabb boxFrom(Vector3d corner, Random random, float huge) {
        float[] bounds = new float[6];
        boolean speck = random.nextBoolean();
        for (int axis = 0; axis < 3; axis++) {
            bounds[axis] = Math.nextDown((float) corner.get(axis));
            bounds[axis + 3] = Math.nextUp((float) corner.get(axis));
            float[] lengths = {(float) Math.pow(huge, random.nextDouble()), huge, Fixtures.INF, Fixtures.NAN};
            float length = huge > 0 && random.nextBoolean()
                    ? lengths[Math.max(0, random.nextInt(-3, 4))]
                    : speck ? 0 : random.nextFloat(4);
            if (random.nextBoolean()) {
                bounds[axis] -= length;
            } else {
                bounds[axis + 3] += length;
            }
        }
        return Fixtures.fromBounds(bounds);
    }
}
