package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.between;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Vector3d;

class CascadeProperties {
    /** A random camera, light and settings. Some lights run along an axis, the view or an edge of the frustum. */
    private static final class Setup {
        final Random random;
        final RandomCamera camera;
        final int mapSize;
        final float distance;
        final float blend;
        final Vec3 light;
        final ShadowCascades settings;
        final DrawLists lists = new DrawLists();
        final List<Cascade> cascades;

        Setup(long seed) {
            random = new Random(seed);
            camera = RandomCamera.next(random, 200);
            mapSize = random.nextBoolean() ? 1 << (4 + random.nextInt(9)) : 16 + random.nextInt(3000);
            distance = between(random, 20, 400);
            blend = between(random, 0, 1);
            double u = random.nextInt(3) / 2.0;
            Vector3d ray = camera.visiblePoint(u, u, 9).sub(camera.visiblePoint(u, u, 8));
            light = switch (random.nextInt(6)) {
                case 0 -> new Vec3(0, -1, 0);
                case 1 -> new Vec3((float) ray.x, (float) ray.y, (float) ray.z);
                case 2 -> new Vec3((float) -ray.x, (float) -ray.y, (float) -ray.z);
                default -> point(random, 3);
            };
            settings = ShadowCascades.builder()
                    .count(1 + random.nextInt(6))
                    .mapSize(mapSize)
                    .distance(distance)
                    .splitBlend(blend)
                    .build();
            cascades = fit(camera);
        }

        List<Cascade> fit(RandomCamera from) {
            return CascadeFixtures.fit(settings, from.ofSize(256, 256), light, lists);
        }

        /** Often on a face, edge or corner of the slice. */
        Vector3d pointIn(Cascade cascade) {
            return camera.visiblePoint(
                    fraction(), fraction(), cascade.near() + fraction() * (cascade.far() - cascade.near()));
        }

        Vector3d direction() {
            return new Vector3d(light.x(), light.y(), light.z()).normalize();
        }

        double texel(Cascade cascade) {
            return 2 / matrix(cascade).getRow(0, new Vector3d()).length() / mapSize;
        }

        private double fraction() {
            return Math.max(0, Math.min(1, between(random, -1, 2)));
        }
    }

    @Property(seed = "9")
    void splitsBlendLogarithmicAndUniformSpacing(@ForAll long seed) {
        Setup s = new Setup(seed);
        double near = s.camera.near();
        double far = s.camera.orthographic() ? s.camera.far() : Math.min(s.distance, s.camera.far());
        assertThat((double) s.cascades.get(0).near()).isCloseTo(near, within(1e-3));
        for (int i = 0; i < s.cascades.size(); i++) {
            double t = (i + 1.0) / s.cascades.size();
            double uniform = near + (far - near) * t;
            double logarithmic = s.camera.orthographic() ? uniform : near * Math.pow(far / near, t);
            assertThat((double) s.cascades.get(i).far())
                    .isCloseTo(s.blend * logarithmic + (1 - s.blend) * uniform, within(far * 1e-3));
            if (i > 0) {
                assertThat(s.cascades.get(i).near())
                        .isEqualTo(s.cascades.get(i - 1).far());
            }
        }
    }

    @Property(seed = "10")
    void anythingOnALightRayToAVisiblePointIsACaster(@ForAll long seed) {
        Setup s = new Setup(seed);
        for (Cascade cascade : s.cascades) {
            for (int i = 0; i < 20; i++) {
                Vector3d filterTap = new Vector3d(s.random.nextGaussian(), s.random.nextGaussian(), 1)
                        .normalize(2 * s.texel(cascade));
                double height = s.random.nextInt(2) * Math.pow(10, between(s.random, -1, 6));
                Vector3d p = s.pointIn(cascade).add(filterTap).fma(-height, s.direction());
                float half = (float) (1e-6 * p.length());
                assertThat(cascade.casters().intersects(cube((float) p.x, (float) p.y, (float) p.z, half)))
                        .isTrue();
            }
        }
    }

    /** A point that the light reaches only after the slice, or that lies beside it as the light sees it. */
    @Property(seed = "11")
    void whatCannotShadeTheSliceIsDropped(@ForAll long seed) {
        Setup s = new Setup(seed);
        for (Cascade cascade : s.cascades) {
            Vector3d away = new Vector3d(s.random.nextGaussian(), s.random.nextGaussian(), s.random.nextGaussian());
            away.fma(Math.max(0, -away.dot(s.direction())), s.direction()).normalize();
            Vector3d farthest = IntStream.range(0, 8)
                    .mapToObj(i -> s.camera.visiblePoint(i & 1, i >> 1 & 1, i < 4 ? cascade.near() : cascade.far()))
                    .max(Comparator.comparingDouble(away::dot))
                    .orElseThrow();
            // Widening each plane lengthens a sharp corner by much more than the margin itself.
            Vector3d p = farthest.fma(150 * Math.sqrt(2) * s.texel(cascade), away);
            assertThat(cascade.casters().contains(new Vec3((float) p.x, (float) p.y, (float) p.z)))
                    .isFalse();
        }
    }

    @Property(seed = "12")
    void eachSliceLiesInsideItsMapWithRoomToFilter(@ForAll long seed) {
        Setup s = new Setup(seed);
        int deeper = Fixtures.isReversed(s.camera.depth()) ? -1 : 1;
        double low = Fixtures.isZeroToOne(s.camera.depth()) ? 0 : -1;
        for (Cascade cascade : s.cascades) {
            for (int i = 0; i < 20; i++) {
                Vector3d clip = matrix(cascade).transformProject(s.pointIn(cascade));
                assertThat(Math.max(Math.abs(clip.x), Math.abs(clip.y))).isLessThan(1 - 6.0 / s.mapSize);
                assertThat(clip.z).isBetween(low, 1.0);
            }
            Vector3d along = matrix(cascade).transformDirection(s.direction()).normalize();
            assertThat(along.z).isCloseTo(deeper, within(1e-6));
            assertThat(matrix(cascade).determinant() * deeper)
                    .as("keeps the winding")
                    .isNegative();
        }
    }

    @Property(seed = "13")
    void theTexelGridHoldsStillAsTheCameraMovesAndTurns(@ForAll long seed) {
        Setup s = new Setup(seed);
        List<Cascade> later = s.fit(s.camera.withView(RandomCamera.pose(s.random, 200)));
        for (int i = 0; i < later.size(); i++) {
            float[] before = s.cascades.get(i).viewProjection().toColumnMajor();
            float[] after = later.get(i).viewProjection().toColumnMajor();
            assertThat(Arrays.copyOf(after, 12)).isEqualTo(Arrays.copyOf(before, 12));
            for (int axis = 12; axis < 14; axis++) {
                double texels = ((double) after[axis] - before[axis]) * s.mapSize / 2;
                assertThat(texels).isCloseTo(Math.rint(texels), within(0.05));
            }
        }
    }

    private static Matrix4d matrix(Cascade cascade) {
        return new Matrix4d().set(cascade.viewProjection().toColumnMajor());
    }
}
