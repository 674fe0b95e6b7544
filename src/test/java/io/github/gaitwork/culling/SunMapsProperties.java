package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.between;
import static io.github.gaitwork.culling.Fixtures.sorted;
import static io.github.gaitwork.culling.LightOracle.vector;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.RayCaster.Ray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** Holds the casters of an engine's own maps to what its shader would look up. */
@StatisticsReport(onFailureOnly = true)
class SunMapsProperties {
    /** The view depths at which the engine's three slices end. */
    private static final double[] SPLITS = {10, 35, 110};

    enum Picking {
        BY_VIEW_DEPTH,
        FIRST_MAP_THAT_HOLDS_THE_POINT
    }

    /** An engine's maps, which are turned, oblong and often sheared, and need not hold their slices. */
    private static final class Engine {
        final Random random;
        final RandomRoom room;
        final int mapSize;

        /** With a depth from 0 at the near plane to 1 at the far one, whatever the camera's range. */
        final List<Matrix4d> maps = new ArrayList<>();

        final DrawLists plain = new DrawLists();
        final DrawLists lists = new DrawLists();
        private final List<Mat4> matrices = new ArrayList<>();

        Engine(long seed) {
            random = new Random(seed);
            room = new RandomRoom(random);
            mapSize = room.shadows.mapSize();
            DepthRange depth = room.camera.depth();
            Matrix4d toRange = Fixtures.isZeroToOne(depth)
                    ? new Matrix4d()
                    : new Matrix4d().translate(0, 0, -1).scale(1, 1, 2);
            if (Fixtures.isReversed(depth)) {
                toRange.translate(0, 0, 1).scale(1, 1, -1);
            }
            for (double split : SPLITS) {
                Mat4 matrix = Fixtures.of(new Matrix4f(new Matrix4d(toRange).mul(nextMap(split))));
                matrices.add(matrix);
                maps.add(new Matrix4d(toRange).invert().mul(LightOracle.matrix(matrix)));
            }
        }

        void cull() {
            CullingView view = room.view().withSunMaps(room.sunlight, matrices, mapSize);
            room.scene.cull(view, plain);
            room.scene.query(view.withShadowOcclusion(true), lists);
        }

        /** -1 for none. */
        int pick(Picking picking, double viewDepth, Vector3d point) {
            return IntStream.range(0, SPLITS.length)
                    .filter(i -> picking == Picking.BY_VIEW_DEPTH ? viewDepth <= SPLITS[i] : holds(maps.get(i), point))
                    .findFirst()
                    .orElse(-1);
        }

        private Matrix4d nextMap(double split) {
            Vector3d middle = room.camera.visiblePoint(0.5, 0.5, 0.6 * split);
            Matrix4d shear = new Matrix4d();
            if (random.nextBoolean()) {
                shear.m10(between(random, -2, 2));
            }
            if (random.nextInt(3) == 0) {
                shear.m02(between(random, -1, 1)).m12(between(random, -1, 1));
            }
            double x = split * between(random, 0.3, 2) * (random.nextBoolean() ? 1 : -1);
            double y = split * between(random, 0.3, 2);
            double z = split * between(random, 0.3, 2);
            return shear.ortho(-x, x, -y, y, -z, z, true)
                    .lookAlong(vector(room.sunlight), room.direction())
                    .translate(middle.negate());
        }
    }

    /** The point may lie before the map's near plane or past its far one, where a shader clamps the depth. */
    @Property(tries = 200, seed = "41", shrinking = ShrinkingMode.OFF)
    void aCasterStaysIfItsCornerShadesALookupInTheMapThatTheShaderPicks(@ForAll long seed, @ForAll Picking picking) {
        Engine engine = new Engine(seed);
        RandomRoom room = engine.room;
        List<Integer> mapOfCaster = new ArrayList<>();
        for (Ray ray : room.rays) {
            double depth = ray.from() + room.oftenAnEnd() * Math.max(0, Math.min(ray.to(), 120) - ray.from());
            Vector3d point = ShadowOracle.pointOn(ray, depth);
            int index = engine.pick(picking, depth, point);
            if (index >= 0) {
                Matrix4d map = engine.maps.get(index);
                Vector3d corner = map.transformPosition(point.add(room.lookupOffset(map, engine.mapSize)));
                corner.z = Math.min(corner.z, 0.99) - (engine.random.nextBoolean() ? 0 : engine.random.nextDouble(3));
                if (isOver(corner, 0.99)) {
                    room.addCasterFrom(
                            mapOfCaster.size(), new Matrix4d(map).invert().transformPosition(corner));
                    mapOfCaster.add(index);
                }
            }
        }

        engine.cull();

        for (int i = 0; i < SPLITS.length; i++) {
            int[] kept = sorted(engine.lists.cascade(i));
            int map = i;
            assertThat(IntStream.range(0, mapOfCaster.size())
                            .filter(id -> mapOfCaster.get(id) == map && Arrays.binarySearch(kept, id) < 0)
                            .mapToObj(room.scene::bounds))
                    .isEmpty();
        }
        Statistics.collect(mapOfCaster.size() > 20);
        Statistics.coverage(aimed -> aimed.check(true).percentage(share -> share > 60));
    }

    @Property(tries = 40, seed = "42", shrinking = ShrinkingMode.OFF)
    void aMapLosesOnlyCastersThatShadowNoVisiblePointOverItAndLosesMostOfThose(@ForAll long seed) {
        Engine engine = new Engine(seed);
        RandomRoom room = engine.room;
        ShadowOracle oracle = new ShadowOracle(room.rays);
        room.addBoxes(100);

        engine.cull();

        for (int i = 0; i < SPLITS.length; i++) {
            int[] kept = sorted(engine.lists.cascade(i));
            for (int id : engine.plain.cascade(i).toArray()) {
                boolean stays = Arrays.binarySearch(kept, id) >= 0;
                if (oracle.shadows(room.scene.bounds(id), room.sunlight, engine.maps.get(i))) {
                    assertThat(stays).as("caster %d in map %d", id, i).isTrue();
                } else if (room.filter < engine.mapSize / 100f) {
                    Statistics.collect(stays);
                }
            }
        }
        Statistics.coverage(needless -> needless.check(false).percentage(removed -> removed > 50));
    }

    @Property(tries = 40, seed = "43", shrinking = ShrinkingMode.OFF)
    void withoutShadowOcclusionAMapListsWhatIsOverItFromTheSunToItsFarPlane(@ForAll long seed) {
        Engine engine = new Engine(seed);
        int index = engine.random.nextInt(SPLITS.length);
        Matrix4d toWorld = new Matrix4d(engine.maps.get(index)).invert();
        List<Integer> expected = new ArrayList<>();
        for (int id = 0; id < 200; id++) {
            Vector3d onMap = vector(Fixtures.point(engine.random, 1.5f)).sub(0, 0, id % 2 * 20);
            Vec3 speck = RandomRoom.rounded(toWorld.transformPosition(onMap, new Vector3d()));
            if (isOver(onMap, 0.98) && onMap.z < 0.98) {
                expected.add(id);
            } else if (isOver(onMap, 1.02) && onMap.z < 1.02) {
                continue;
            }
            engine.room.scene.put(id, Aabb.of(speck, speck), true);
        }

        engine.cull();

        assertThat(IntStream.of(sorted(engine.plain.cascade(index))).boxed())
                .isNotEmpty()
                .isEqualTo(expected);
    }

    private static boolean holds(Matrix4d map, Vector3d point) {
        Vector3d onMap = map.transformPosition(point, new Vector3d());
        return isOver(onMap, 1) && onMap.z >= 0 && onMap.z <= 1;
    }

    private static boolean isOver(Vector3d onMap, double side) {
        return Math.max(Math.abs(onMap.x), Math.abs(onMap.y)) <= side;
    }
}
