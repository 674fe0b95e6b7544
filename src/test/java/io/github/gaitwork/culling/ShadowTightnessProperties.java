package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.between;
import static io.github.gaitwork.culling.LightOracle.vector;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.RayCaster.Ray;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * Every clear miss is dropped. Visible space here is convex, since at most a wall across the screen and a clip plane cut
 * the frustum short, and a speck's shadow is a line, so the oracle is exact.
 */
@StatisticsReport(onFailureOnly = true)
class ShadowTightnessProperties {
    private static final int SPECKS = 300;

    /** A clear miss is this many times the filter's reach from visible space, and a twentieth of the screen more. */
    private static final double CLEARANCE = 3;

    private static final class World {
        final Random random;
        final RandomCamera camera;
        final CullingView view;
        final CullingScene scene = new CullingScene();
        final List<Vector3d> specks = new ArrayList<>();

        /** Of visible space, with unit normals that point inwards. */
        final List<Vector4d> planes = new ArrayList<>();

        World(long seed) {
            random = new Random(seed);
            camera = RandomCamera.next(random, 100);
            Matrix4d wider = new Matrix4d().scale(1 / 1.1, 1 / 1.1, 1).mul(LightOracle.matrix(camera.viewProjection()));
            IntStream.range(0, 4).forEach(side -> planes.add(wider.frustumPlane(side, new Vector4d())));
            planes.add(beyond(camera.near()));
            planes.add(beyond(random.nextBoolean() ? addWall() : Math.min(camera.far(), 1e4))
                    .negate());
            CullingCamera sized = camera.ofSize(640, 360);
            view = CullingView.of(random.nextInt(3) == 0 ? sized.withClipPlane(addClipPlane()) : sized)
                    .withShadowFilter(1);
            for (int id = 0; id < SPECKS; id++) {
                Vec3 speck = point();
                specks.add(vector(speck));
                scene.put(id, Aabb.of(speck, speck), true);
            }
        }

        Vec3 point() {
            return RandomRoom.rounded(
                    camera.visiblePoint(between(random, -1, 2), between(random, -1, 2), between(random, -10, 70)));
        }

        /** The side of a view depth that is away from the eye. */
        Vector4d beyond(double depth) {
            Vector3d at = camera.visiblePoint(0, 0, depth);
            Vector3d normal =
                    LightOracle.matrix(camera.view()).getRow(2, new Vector3d()).normalize(camera.leftHanded() ? 1 : -1);
            return new Vector4d(normal, -normal.dot(at));
        }

        /** The diagonal of 8 by 8 pixels at a view depth. Visible space is not known more finely. */
        double tileSize(double depth) {
            return camera.visiblePoint(0, 0, depth).distance(camera.visiblePoint(8.0 / 640, 8.0 / 360, depth));
        }

        boolean misses(Ray shadow, double clearance, Vector4d... more) {
            Ray rest = shadow;
            List<Vector4d> all = new ArrayList<>(planes);
            all.addAll(List.of(more));
            for (Vector4d p : all) {
                rest = ShadowOracle.clip(
                        rest, new Plane((float) p.x, (float) p.y, (float) p.z, (float) (p.w + clearance)));
            }
            return rest.from() > rest.to();
        }

        DrawLists query(CullingView with) {
            DrawLists lists = new DrawLists();
            scene.query(with, lists);
            return lists;
        }

        private double addWall() {
            double depth = between(random, 6, 29);
            float[] corners = new float[12];
            for (int i = 0; i < 12; i++) {
                corners[i] = (float) camera.visiblePoint(i % 9 == i % 3 ? -1 : 2, i < 6 ? -1 : 2, depth)
                        .get(i % 3);
            }
            OcclusionFixtures.putOccluder(
                    scene, SPECKS, OcclusionFixtures.quad(corners).twoSided());
            return depth;
        }

        /** It is before the wall, so that all of the wall is drawn. */
        private Plane addClipPlane() {
            Vector4d plane = beyond(between(random, 2, 5));
            planes.add(plane);
            return new Plane((float) plane.x, (float) plane.y, (float) plane.z, (float) plane.w);
        }
    }

    @Property(tries = 60, seed = "61", shrinking = ShrinkingMode.OFF)
    void theSunListsNoSpeckWhoseShadowClearlyMissesWhatItsMapServes(@ForAll long seed, @ForAll boolean enginesMaps) {
        World world = new World(seed);
        Vec3 sun = CascadeFixtures.anySun(world.random);
        CullingView view = world.view.withSun(sun, CascadeFixtures.DEFAULTS);
        List<Cascade> cascades = world.query(view).cascades();
        if (enginesMaps) {
            view = view.withSunMaps(
                    sun, cascades.stream().map(Cascade::viewProjection).toList(), 2048);
        }

        DrawLists plain = world.query(view);
        DrawLists tight = world.query(view.withShadowOcclusion(true));

        for (int i = 0; i < cascades.size(); i++) {
            Cascade cascade = cascades.get(i);
            Vector4d[] slice = {
                world.beyond(cascade.near()), world.beyond(cascade.far()).negate()
            };
            for (int id : plain.cascade(i).toArray()) {
                Ray shadow = new Ray(world.specks.get(id), vector(sun).normalize(), 0, Double.POSITIVE_INFINITY);
                double clearance = CLEARANCE * Math.sqrt(2) * cascade.texelSize() + world.tileSize(cascade.far());
                check(
                        enginesMaps ? world.misses(shadow, clearance) : world.misses(shadow, clearance, slice),
                        tight.cascade(i),
                        id);
            }
        }
        Statistics.coverage(misses -> misses.check(true).count(count -> count > 1000));
    }

    @Property(tries = 60, seed = "62", shrinking = ShrinkingMode.OFF)
    void aLampListsNoSpeckWhoseShadowClearlyMissesVisibleSpace(@ForAll long seed) {
        World world = new World(seed);
        List<ShadowLight> lights = List.of(
                ShadowLight.point(world.point(), between(world.random, 20, 80)),
                ShadowLight.spot(world.point(), Fixtures.point(world.random, 1), between(world.random, 0.5, 1.5), 80));

        DrawLists plain = world.query(world.view.withLights(lights));
        DrawLists tight = world.query(world.view.withLights(lights).withShadowOcclusion(true));

        for (int i = 0; i < lights.size(); i++) {
            Vector3d lamp = vector(lights.get(i).position());
            double range = lights.get(i).range();
            for (int face = 0; face < lights.get(i).faces(); face++) {
                for (int id : plain.light(i, face).toArray()) {
                    Vector3d way = new Vector3d(world.specks.get(id)).sub(lamp);
                    Ray shadow = new Ray(lamp, way.normalize(new Vector3d()), way.length(), range);
                    check(world.misses(shadow, CLEARANCE * Math.sqrt(2) * 2 * range / 256), tight.light(i, face), id);
                }
            }
        }
        Statistics.coverage(misses -> misses.check(true).count(count -> count > 1000));
    }

    private static void check(boolean misses, IdList list, int id) {
        Statistics.collect(misses);
        if (misses) {
            assertThat(list.toArray()).doesNotContain(id);
        }
    }
}
