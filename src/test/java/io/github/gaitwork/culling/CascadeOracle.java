package io.github.gaitwork.culling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** Finds what a camera's matrices put on screen with JOML, in double, and holds the fitted cascades to it. */
final class CascadeOracle {
    private final Matrix4d projection;
    private final Matrix4d unproject;
    private final Matrix4d toWorld;
    private final double low;

    /** The sign of view-space z by which a shader measures depth. */
    private final double forward;

    private final double distance;
    private final ShadowCascades settings;
    private final double filter;
    private final Vector3d light;
    private final List<Cascade> cascades;

    CascadeOracle(Mat4 view, Mat4 projection, DepthRange depth, ShadowCascades settings, Vec3 sun) {
        this(view, projection, depth, settings, sun, 3);
    }

    CascadeOracle(Mat4 view, Mat4 projection, DepthRange depth, ShadowCascades settings, Vec3 sun, float filter) {
        this.filter = Math.max(1, filter);
        this.projection = matrix(projection);
        this.settings = settings;
        unproject = matrix(projection).invert();
        toWorld = matrix(view).invert();
        low = Fixtures.isZeroToOne(depth) ? 0 : -1;
        boolean orthographic = this.projection.m23() == 0;
        forward = Math.signum(
                orthographic ? this.projection.m22() * (Fixtures.isReversed(depth) ? -1 : 1) : this.projection.m23());
        distance = orthographic && settings.splits().length == 0 ? Double.POSITIVE_INFINITY : settings.distance();
        light = new Vector3d(sun.x(), sun.y(), sun.z()).normalize();
        DrawLists lists = new DrawLists();
        CullingCamera camera = CullingCamera.of(view, projection, depth, 256, 256);
        new CullingScene().query(CullingView.of(camera).withSun(sun, settings).withShadowFilter(filter), lists);
        cascades = lists.cascades();
    }

    static Matrix4d matrix(Mat4 matrix) {
        return new Matrix4d().set(matrix.toColumnMajor());
    }

    /** Where a world point lies across a map, in texels from its middle. */
    static Vector3d texels(Cascade cascade, int mapSize, Vector3d point) {
        return matrix(cascade.viewProjection())
                .transformPosition(point, new Vector3d())
                .mul(mapSize / 2.0);
    }

    /** Checks points along random lines of sight, and returns how many were on screen and within shadow distance. */
    int checkVisiblePoints(Random random, int lines) {
        int checked = 0;
        for (int i = 0; i < lines; i++) {
            double x = 2 * fraction(random) - 1;
            double y = 2 * fraction(random) - 1;
            Vector3d a = unproject.transformProject(new Vector3d(x, y, low + (1 - low) * 0.3));
            Vector3d b = unproject.transformProject(new Vector3d(x, y, low + (1 - low) * 0.6));
            Vector3d perDepth = new Vector3d(b).sub(a).div(forward * (b.z - a.z));
            // One point by its place in the depth buffer, which would show a gap before or after all the slices.
            double projected = low + (1 - low) * Math.max(1e-9, Math.min(1 - 1e-9, fraction(random)));
            checked += check(unproject.transformProject(new Vector3d(x, y, projected)), random);
            for (Cascade cascade : cascades) {
                double depth = cascade.near() + fraction(random) * ((double) cascade.far() - cascade.near());
                checked += check(new Vector3d(a).fma(depth - forward * a.z, perDepth), random);
            }
        }
        return checked;
    }

    private int check(Vector3d inView, Random random) {
        double depth = forward * inView.z;
        Vector4d clip = projection.transform(new Vector4d(inView, 1));
        if (!(clip.w > 0 && clip.z >= low * clip.w && clip.z <= clip.w && depth <= distance)) {
            return 0;
        }
        Vector3d point = toWorld.transformPosition(inView, new Vector3d());
        // The splits are floats.
        double rounding = 1e-7 * Math.abs(depth) + 1e-12;
        int holders = 0;
        for (Cascade cascade : cascades) {
            if (depth >= cascade.near() - rounding && depth <= cascade.far() + rounding) {
                holders++;
                checkOnMap(cascade, point);
                checkCasters(cascade, point, random);
            }
        }
        assertThat(holders).as("cascades at depth %s among %s", depth, cascades).isPositive();
        return 1;
    }

    private void checkOnMap(Cascade cascade, Vector3d point) {
        Vector3d exact = matrix(cascade.viewProjection()).transformPosition(point, new Vector3d());
        assertThat(Math.max(Math.abs(exact.x), Math.abs(exact.y)))
                .as("on the map, with room to filter")
                .isLessThan(1 - 2 * filter / settings.mapSize());
        assertThat(exact.z).isBetween(low, 1.0);

        float[] m = cascade.viewProjection().toColumnMajor();
        for (int row = 0; row < 3; row++) {
            float inFloat = m[row] * (float) point.x
                    + m[4 + row] * (float) point.y
                    + m[8 + row] * (float) point.z
                    + m[12 + row];
            assertThat(inFloat).as("as a GPU works it out").isBetween(row == 2 ? (float) low : -1f, 1f);
        }
    }

    private void checkCasters(Cascade cascade, Vector3d point, Random random) {
        assertThat(cascade.casters().contains(new Vec3((float) point.x, (float) point.y, (float) point.z)))
                .as("%s is in the volume of %s", point, cascade)
                .isTrue();
        double height = Math.pow(10, Fixtures.between(random, -3, 6));
        Vector3d caster = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize(0.997 * filter * Math.sqrt(2) * cascade.texelSize())
                .add(point)
                .fma(-height, light);
        Aabb box = Fixtures.cube((float) caster.x, (float) caster.y, (float) caster.z, (float) (1e-6 * height));
        assertThat(cascade.casters().intersects(box))
                .as("%s can shade %s in %s", caster, point, cascade)
                .isTrue();
    }

    /** Often exactly 0 or 1, for the faces, edges and corners of a slice. */
    private static double fraction(Random random) {
        return Math.max(0, Math.min(1, Fixtures.between(random, -0.5, 1.5)));
    }
}
