package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.between;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.joml.Vector3d;

/** The pulled near plane, under any camera and sun, with casters that are new, filed or on the move. */
@StatisticsReport(onFailureOnly = true)
class CascadeDepthProperties {
    private static final int OBJECTS = 200;

    private static final class World {
        final Random random;
        final RandomCamera camera;
        final Vec3 sun;
        final ShadowCascades settings;
        final CullingScene scene = new CullingScene();
        final DrawLists lists = new DrawLists();

        World(long seed) {
            random = new Random(seed);
            camera = RandomCamera.next(random, random.nextInt(4) == 0 ? 20_000 : 20);
            sun = CascadeFixtures.anySun(random);
            settings = ShadowCascades.builder()
                    .count(random.nextInt(1, 5))
                    .mapSize(16 << random.nextInt(9))
                    .build();
            for (int id = 0; id < OBJECTS; id++) {
                scene.put(id, nextBox(), true);
            }
        }

        /** A few are far up the sun's rays, so that one caster often decides the pull. */
        Aabb nextBox() {
            double height = random.nextInt(40) == 0 ? Math.pow(10, between(random, 1, 5.5)) : 0;
            Vector3d corner = camera.visiblePoint(
                            between(random, -0.2, 1.2), between(random, -0.2, 1.2), between(random, 0, 100))
                    .fma(-height, LightOracle.vector(sun).normalize());
            return CascadeFixtures.boxFrom(corner, random, random.nextInt(20) == 0 ? 1e6f : 0);
        }

        /** Most steps are small enough for an object to keep its place in the index. */
        void move() {
            for (int id = 0; id < OBJECTS; id += 2) {
                Vec3 step = Fixtures.point(random, 0.3f);
                scene.move(
                        id,
                        random.nextInt(10) == 0
                                ? nextBox()
                                : Fixtures.shifted(scene.bounds(id), step.x(), step.y(), step.z()));
            }
        }

        List<Cascade> fit(ShadowCascades with) {
            scene.query(CullingView.of(camera.ofSize(256, 256)).withSun(sun, with), lists);
            return lists.cascades();
        }
    }

    @Property(tries = 60, seed = "31", shrinking = ShrinkingMode.OFF)
    void theNearPlaneHoldsEveryBoundedCasterOverTheMapAndIsSeldomFartherThanItMustBe(@ForAll long seed) {
        World world = new World(seed);
        Runnable update = () -> IntStream.range(0, 3).forEach(i -> world.scene.update());
        for (Runnable stage : List.<Runnable>of(() -> {}, update, world::move, update, world::move)) {
            stage.run();
            List<Cascade> cascades = world.fit(world.settings);
            for (int i = 0; i < cascades.size(); i++) {
                CascadeDepthOracle map = new CascadeDepthOracle(cascades.get(i), world.camera.depth());
                double least = IntStream.of(world.lists.cascade(i).toArray())
                        .mapToObj(world.scene::bounds)
                        .filter(CascadeDepthProperties::isBounded)
                        .mapToDouble(map::leastDepth)
                        .min()
                        .orElse(1);
                long widths = Math.round(map.widthsDeep());
                assertThat(least >= 0 || widths == 8192)
                        .as("depth %s at %s widths", least, widths)
                        .isTrue();
                if (widths > 1) {
                    Statistics.collect(least < 0.5);
                }
            }
        }
        Statistics.coverage(needed -> needed.check(true).percentage(share -> share > 85));
    }

    @Property(tries = 100, seed = "32", shrinking = ShrinkingMode.OFF)
    void thePullScalesOnlyTheDepthRowByAPowerOfTwoAboutTheFarPlane(@ForAll long seed) {
        World world = new World(seed);
        DepthRange depth = world.camera.depth();
        List<Cascade> clamped =
                world.fit(world.settings.toBuilder().depthClamp(true).build());
        List<Cascade> pulled = world.fit(world.settings);
        for (int i = 0; i < pulled.size(); i++) {
            CascadeDepthOracle map = new CascadeDepthOracle(pulled.get(i), depth);
            int widths = (int) Math.round(map.widthsDeep());
            assertThat(Integer.bitCount(widths)).isOne();
            assertThat(widths).isLessThanOrEqualTo(8192);

            float[] expected = clamped.get(i).viewProjection().toColumnMajor();
            float[] actual = pulled.get(i).viewProjection().toColumnMajor();
            for (int column = 0; column < 3; column++) {
                expected[4 * column + 2] /= widths;
            }
            int far = !Fixtures.isReversed(depth) ? 1 : Fixtures.isZeroToOne(depth) ? 0 : -1;
            assertThat(actual[14] - (far + (expected[14] - (double) far) / widths))
                    .isBetween(-2.0 * Math.ulp(1 + Math.abs(actual[14])), 2.0 * Math.ulp(1 + Math.abs(actual[14])));
            expected[14] = actual[14];
            assertThat(actual).isEqualTo(expected);
        }
    }

    @Property(tries = 100, seed = "33", shrinking = ShrinkingMode.OFF)
    void theBiasIsTheDepthOfOneTexelAlongTheLight(@ForAll long seed, @ForAll boolean depthClamp) {
        World world = new World(seed);
        for (Cascade cascade :
                world.fit(world.settings.toBuilder().depthClamp(depthClamp).build())) {
            CascadeDepthOracle map = new CascadeDepthOracle(cascade, world.camera.depth());
            double step =
                    map.depth(LightOracle.vector(world.sun).normalize(cascade.texelSize())) - map.depth(new Vector3d());

            assertThat((double) cascade.depthBias()).isCloseTo(step, withinPercentage(0.001));
        }
    }

    private static boolean isBounded(Aabb box) {
        float[] bounds = Fixtures.bounds(box);
        return IntStream.range(0, 6).allMatch(i -> Float.isFinite(bounds[i]));
    }
}
