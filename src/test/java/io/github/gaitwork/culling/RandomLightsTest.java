package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.between;
import static io.github.gaitwork.culling.LightOracle.vector;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;

/** Compares the lights' lists with {@link LightOracle}, over seeded scenes up to 300,000 units from the origin. */
class RandomLightsTest {
    private static final int SCENES = Integer.getInteger("lights.scenes", 24);
    private static final int OBJECTS = 600;
    private static final float NEAR = 0.05f;

    private int rays;
    private int hits;
    private int listed;
    private int unneeded;

    /** Objects and lights around one point that a random camera sees. */
    private static final class World {
        final Random random;
        final Frustum camera;
        final Vec3 middle;
        final Aabb[] boxes = new Aabb[OBJECTS];
        final List<ShadowLight> lights = new ArrayList<>();
        final CullingScene scene = new CullingScene();
        final DrawLists lists = new DrawLists();

        World(int seed) {
            random = new Random(seed * 7919L);
            RandomCamera shape = RandomCamera.next(random, new float[] {10, 5000, 300_000}[seed % 3]);
            camera = shape.frustum();
            Vector3d seen = shape.visiblePoint(random.nextDouble(), random.nextDouble(), between(random, 6, 25));
            middle = new Vec3((float) seen.x, (float) seen.y, (float) seen.z);
            for (int id = 0; id < OBJECTS; id++) {
                boxes[id] = nextBox();
                scene.put(id, boxes[id], casts(id));
            }
            for (int i = 0; i < 3; i++) {
                Vec3 direction = i == 0 ? new Vec3(0, -1, 0) : Fixtures.point(random, 1);
                lights.add(ShadowLight.point(near(25), between(random, 3, 35)));
                lights.add(ShadowLight.spot(near(20), direction, between(random, 0.1, 3.1), between(random, 10, 50)));
            }
        }

        static boolean casts(int id) {
            return id % 7 != 0;
        }

        Vec3 near(float reach) {
            Vec3 offset = Fixtures.point(random, reach);
            return new Vec3(middle.x() + offset.x(), middle.y() + offset.y(), middle.z() + offset.z());
        }

        /** One in ten is flat, open, empty or very long on some axis. */
        Aabb nextBox() {
            Vec3 half = new Vec3(between(random, 0, 3), between(random, 0, 3), between(random, 0, 3));
            float[] b = Fixtures.bounds(Aabb.fromCenterAndHalfSize(near(40), half));
            int min = random.nextInt(3);
            switch (random.nextInt(60)) {
                case 0 -> b[min] = b[min + 3];
                case 1 -> b[random.nextInt(6)] = Fixtures.NAN;
                case 2 -> b[min] = -Fixtures.INF;
                case 3 -> b[min + 3] = Fixtures.INF;
                case 4 -> b[min] = b[min + 3] + 1;
                case 5 -> b[min + 3] += 1e9f;
                default -> {}
            }
            return Fixtures.fromBounds(b);
        }

        /** A third of the objects take a step, and a few of those jump. */
        void move() {
            for (int id = 0; id < OBJECTS; id += 3) {
                Mat4 step = Mat4.translation(Fixtures.point(random, 0.2f));
                boxes[id] = random.nextInt(10) == 0 ? nextBox() : boxes[id].transform(step);
                scene.move(id, boxes[id]);
            }
        }

        BitSet listOf(int light, int face) {
            BitSet list = new BitSet();
            IntStream.of(lists.light(light, face).toArray()).forEach(list::set);
            return list;
        }

        void update() {
            for (int i = 0; i < 3; i++) {
                scene.update();
            }
        }
    }

    @Test
    void everyCasterOnARayToAVisiblePointIsInThatFacesList() {
        afterEveryQuery(world -> {
            for (int light = 0; light < world.lights.size(); light++) {
                for (int i = 0; i < 150; i++) {
                    castRay(world, light);
                }
            }
        });

        assertThat(rays).isGreaterThan(100 * SCENES);
        assertThat(hits).isGreaterThan(100 * SCENES);
    }

    /** Random rays seldom find a box that only just reaches into a face. */
    @Test
    void everyCasterWithACornerInANeededFaceIsInItsList() {
        afterEveryQuery(world -> {
            for (int light = 0; light < world.lights.size(); light++) {
                for (int face = 0; face < world.lights.get(light).faces(); face++) {
                    checkCorners(world, light, face);
                }
            }
        });

        assertThat(hits).isGreaterThan(1000 * SCENES);
    }

    @Test
    void noFaceOrCasterIsKeptThatTheRulesLeaveOut() {
        afterEveryQuery(world -> {
            for (int light = 0; light < world.lights.size(); light++) {
                for (int face = 0; face < world.lights.get(light).faces(); face++) {
                    checkFace(world, light, face);
                }
            }
        });

        assertThat(listed).isGreaterThan(1000 * SCENES);
        assertThat(unneeded).isGreaterThan(5 * SCENES);
    }

    @Test
    void aNeededFacesListDoesNotDependOnTheCamera() {
        DrawLists all = new DrawLists();
        afterEveryQuery(world -> {
            world.scene.query(CullingView.of(Frustum.of(List.of()), List.of()).withLights(world.lights), all);
            for (int light = 0; light < world.lights.size(); light++) {
                for (int face = 0; face < world.lights.get(light).faces(); face++) {
                    int[] expected = world.lists.faceNeeded(light, face)
                            ? all.light(light, face).toArray()
                            : new int[0];
                    assertThat(world.lists.light(light, face).toArray()).isEqualTo(expected);
                }
            }
        });
    }

    /** The camera is one plane, just within or just beyond the farthest of a fine grid of the face's lit points. */
    @Test
    void aFaceIsNeededExactlyWhenItsLitVolumeCrossesThePlane() {
        Random random = new Random(5);
        DrawLists lists = new DrawLists();
        for (int i = 0; i < 400; i++) {
            Vec3 at = Fixtures.point(random, 50);
            ShadowLight light = i % 2 == 0
                    ? ShadowLight.point(at, 10)
                    : ShadowLight.spot(at, Fixtures.point(random, 1), between(random, 0.2, 2.2), 10);
            int face = random.nextInt(light.faces());
            Vector3d normal = vector(Fixtures.point(random, 1)).normalize();
            double farthest = vector(at).dot(normal)
                    + 10 * reach(LightOracle.faceAtOrigin(light, face), LightOracle.lookupSide(light), normal);
            normal.mul(3);
            for (double shift : new double[] {-0.02, 0.02}) {
                Plane plane = new Plane(
                        (float) normal.x, (float) normal.y, (float) normal.z, (float) (-3 * (farthest + shift)));
                CullingView view = CullingView.of(Frustum.of(List.of(plane)), List.of());

                new CullingScene().query(view.withLights(List.of(light)), lists);

                assertThat(lists.faceNeeded(0, face)).as("%s, %s", light, plane).isEqualTo(shift < 0);
            }
        }
    }

    private static double reach(Matrix4d face, double side, Vector3d normal) {
        double reach = 0;
        for (int u = -25; u <= 25; u++) {
            for (int v = -25; v <= 25; v++) {
                Vector3d lit = LightOracle.throughMap(face, side * u / 25, side * v / 25)
                        .normalize();
                reach = Math.max(reach, lit.dot(normal));
            }
        }
        return reach;
    }

    /** Queries a new scene, a filed one, one with fresh movers, and one with filed movers before and after a step. */
    private static void afterEveryQuery(Consumer<World> check) {
        List<Consumer<World>> stages = List.of(world -> {}, World::update, World::move, World::update, World::move);
        for (int seed = 0; seed < SCENES; seed++) {
            World world = new World(seed);
            for (Consumer<World> stage : stages) {
                stage.accept(world);
                world.scene.query(CullingView.of(world.camera, List.of()).withLights(world.lights), world.lists);
                check.accept(world);
            }
        }
    }

    private void castRay(World world, int index) {
        ShadowLight light = world.lights.get(index);
        Vector3d from = vector(light.position());
        Vector3d ray = vector(Fixtures.point(world.random, 1)).normalize(between(world.random, 2, light.range()));
        Vector3d point = new Vector3d(from).add(ray);
        boolean lit = light.faces() == 6 || ray.angle(vector(light.direction())) <= light.coneAngle() / 2;
        if (!lit || world.camera.planes().stream().anyMatch(plane -> LightOracle.distance(plane, point) < 0)) {
            return;
        }
        rays++;
        int face = light.faces() == 6 ? LightOracle.cubeFace(ray) : 0;
        assertThat(world.lists.faceNeeded(index, face)).as("%s", light).isTrue();
        assertOnMap(light, face, point);
        BitSet list = world.listOf(index, face);
        for (int id = 0; id < OBJECTS; id++) {
            if (World.casts(id) && LightOracle.segmentHits(from, ray, world.boxes[id])) {
                hits++;
                assertThat(list.get(id))
                        .as("%s on a ray of %s", world.boxes[id], light)
                        .isTrue();
            }
        }
    }

    /** The matrix's last column is in float, which is the only rounding that grows with the distance from the origin. */
    private static void assertOnMap(ShadowLight light, int face, Vector3d point) {
        Matrix4d map = LightOracle.matrix(light.viewProjection(face, NEAR, DepthRange.MINUS_ONE_TO_ONE));
        Vector4d clip = map.transform(new Vector4d(point, 1));
        double rounding = 1e-5 + 1.2e-7 * map.getColumn(3, new Vector4d()).length();

        assertThat(Math.max(Math.abs(clip.x), Math.abs(clip.y))).isLessThanOrEqualTo(clip.w + rounding);
        assertThat(clip.z).isLessThanOrEqualTo(clip.w + rounding);
        assertThat(clip.w < NEAR || clip.z >= -clip.w - rounding).isTrue();
    }

    private void checkCorners(World world, int index, int face) {
        ShadowLight light = world.lights.get(index);
        Matrix4d map = LightOracle.faceAtOrigin(light, face);
        BitSet list = world.listOf(index, face);
        for (int id = 0; id < OBJECTS && world.lists.faceNeeded(index, face); id++) {
            if (World.casts(id) && LightOracle.hasCornerOnMap(map, light, world.boxes[id])) {
                hits++;
                assertThat(list.get(id)).as("%s in %s", world.boxes[id], light).isTrue();
            }
        }
    }

    private void checkFace(World world, int index, int face) {
        ShadowLight light = world.lights.get(index);
        int[] ids = world.lists.light(index, face).toArray();
        if (LightOracle.behindTheCamera(world.camera, light, face, 1e-3)) {
            unneeded++;
            assertThat(world.lists.faceNeeded(index, face)).as("%s", light).isFalse();
            assertThat(ids).isEmpty();
        }
        assertThat(ids).doesNotHaveDuplicates();
        Matrix4d map = LightOracle.faceAtOrigin(light, face);
        for (int id : ids) {
            Aabb box = world.boxes[id];
            listed++;
            boolean belongs = World.casts(id)
                    && !box.isEmpty()
                    && LightOracle.distance(box, light.position()) <= light.range() + 1e-9
                    && !LightOracle.behindASide(map, light.position(), box, 1e-4);
            assertThat(belongs).as("%s in face %d of %s", box, face, light).isTrue();
        }
    }
}
