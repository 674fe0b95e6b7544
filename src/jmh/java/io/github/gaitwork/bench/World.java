package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.Vec3;
import io.github.gaitwork.demo.SceneFile;
import io.github.gaitwork.demo.SceneObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** A benchmark's objects, indexed by id, and the cameras that look at them in turn. */
final class World {
    /** Too many for a branch predictor to learn. A power of two. */
    static final int POSES = 256;

    static final Vec3 LIGHT = new Vec3(-0.4f, -1, -0.3f);
    private static final float FOV = (float) Math.toRadians(60);

    final List<Aabb> boxes;
    final boolean[] casts;
    final Pose[] poses;

    /** Half the world's width. */
    final float reach;

    private World(List<Aabb> boxes, float reach, Vec3 light, IntFunction<Volume> camera) {
        this.boxes = boxes;
        this.reach = reach;
        casts = new boolean[boxes.size()];
        Random random = new Random(2);
        for (int id = 0; id < casts.length; id++) {
            casts[id] = random.nextInt(32) > 0;
        }
        poses = IntStream.range(0, POSES)
                .mapToObj(i -> new Pose(camera.apply(i), light))
                .toArray(Pose[]::new);
    }

    /** 8,192 objects span 2,000 units, and every size keeps that density. */
    static World uniform(int count) {
        return roamed(scatter(count, reach(count), 1), reach(count));
    }

    static World inSpatialOrder(int count) {
        List<Aabb> boxes = scatter(count, reach(count), 1);
        boxes.sort(Comparator.<Aabb>comparingDouble(box -> Math.floor(box.minZ() / 100))
                .thenComparingDouble(Aabb::minX));
        return roamed(boxes, reach(count));
    }

    static World atOnePoint(int count) {
        List<Aabb> boxes = scatter(count, 0, 1);
        boxes.replaceAll(box -> new Aabb(-1, 19, -1, 1, 21, 1));
        return roamed(boxes, reach(count));
    }

    /** One box in 256 is from a tenth of the world to twice the world wide. */
    static World withHugeBoxes(int count) {
        List<Aabb> boxes = scatter(count, reach(count), 1);
        Random random = new Random(4);
        for (int id = 0; id < count; id += 256) {
            float half = reach(count) * random.nextFloat(0.1f, 2);
            Vec3 center = new Vec3(boxes.get(id).minX(), 0, boxes.get(id).minZ());
            boxes.set(id, Aabb.fromCenterAndHalfSize(center, new Vec3(half, half / 10, half)));
        }
        return roamed(boxes, reach(count));
    }

    /** The camera circles high above, and has about 97% of the objects on screen. */
    static World seenWhole(int count) {
        float reach = reach(count);
        return new World(scatter(count, reach, 1), reach, LIGHT, i -> {
            Vector3f eye = new Vector3f(reach, 1.6f * reach, 0).rotateY(i);
            return Volume.camera(eye, new Vector3f(eye).normalize(-1), FOV, 1, 5 * reach);
        });
    }

    /** 65 by 12 by 65 chunks of 16 units. The camera circles the rim, and has about half of them on screen. */
    static World voxels() {
        List<Aabb> boxes = new ArrayList<>();
        for (int i = 0; i < 65 * 12 * 65; i++) {
            Vec3 center = new Vec3(16 * (i % 65 - 32), 16 * (i / 65 % 12) + 8, 16 * (i / (65 * 12) - 32));
            boxes.add(Aabb.fromCenterAndHalfSize(center, new Vec3(8, 8, 8)));
        }
        return new World(boxes, 520, LIGHT, i -> {
            Vector3f out = new Vector3f(1, 0, 0).rotateY(i);
            return Volume.camera(new Vector3f(out).mul(520).add(0, 96, 0), out.negate(), FOV, 0.1f, 780);
        });
    }

    /** Towns of 1,000 objects, each of which grows denser towards its centre without limit. */
    static World towns(int count) {
        List<Aabb> centers = scatter(count / 1000 + 1, reach(count), 7);
        Random random = new Random(8);
        List<Aabb> boxes = new ArrayList<>();
        for (int id = 0; id < count; id++) {
            Aabb town = centers.get(id / 1000);
            Vector3f at =
                    new Vector3f(200 * (float) Math.pow(random.nextFloat(), 4), 0, 0).rotateY(random.nextFloat(7));
            float half = random.nextFloat(0.2f, 3);
            boxes.add(Aabb.fromCenterAndHalfSize(
                    new Vec3(town.minX() + at.x, half, town.minZ() + at.z), new Vec3(half, half, half)));
        }
        return roamed(boxes, reach(count));
    }

    /** The scene's own camera and sun, with the camera making one full turn. */
    static World bistro(Path file) {
        List<SceneObject> objects = SceneFile.read(file);
        World world = new World(
                objects.stream().map(SceneObject::bounds).toList(),
                100,
                new Vec3(0.2362f, -0.9302f, -0.2809f),
                i -> Volume.camera(
                        new Vector3f(-26.431f, 3.156f, 11.170f),
                        new Vector3f(0.9578f, -0.0319f, 0.2858f).rotateY((float) (2 * Math.PI * i / POSES)),
                        0.62803f,
                        0.1f,
                        1000));
        for (int id = 0; id < objects.size(); id++) {
            world.casts[id] = objects.get(id).castsShadow();
        }
        return world;
    }

    static List<Aabb> scatter(int count, float reach, long seed) {
        Random random = new Random(seed);
        List<Aabb> boxes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            boxes.add(Aabb.fromCenterAndHalfSize(
                    new Vec3(across(random, reach), random.nextFloat(100), across(random, reach)),
                    new Vec3(random.nextFloat(0.5f, 6), random.nextFloat(0.5f, 4), random.nextFloat(0.5f, 6))));
        }
        return boxes;
    }

    Pose pose(int frame) {
        return poses[frame & (POSES - 1)];
    }

    CullingScene load() {
        CullingScene scene = new CullingScene();
        for (int id = 0; id < casts.length; id++) {
            scene.put(id, boxes.get(id), casts[id]);
        }
        return scene;
    }

    /** Six floats an object, min then max, for the given ids in turn. */
    float[] pack(int[] ids) {
        return pack(ids, boxes::get);
    }

    static float[] pack(int[] ids, IntFunction<Aabb> boxOfId) {
        float[] packed = new float[6 * ids.length];
        for (int i = 0; i < ids.length; i++) {
            Aabb b = boxOfId.apply(ids[i]);
            float[] bounds = {b.minX(), b.minY(), b.minZ(), b.maxX(), b.maxY(), b.maxZ()};
            System.arraycopy(bounds, 0, packed, 6 * i, 6);
        }
        return packed;
    }

    int[] ids() {
        return IntStream.range(0, casts.length).toArray();
    }

    private static World roamed(List<Aabb> boxes, float reach) {
        Random random = new Random(3);
        return new World(boxes, reach, LIGHT, i -> {
            Vector3f eye = new Vector3f(across(random, reach), random.nextFloat(2, 50), across(random, reach));
            Vector3f forward = new Vector3f(0, random.nextFloat(-0.2f, 0.2f), -1).normalize();
            return Volume.camera(eye, forward.rotateY(random.nextFloat(6.2832f)), FOV, 0.1f, 500);
        });
    }

    private static float across(Random random, float reach) {
        return random.nextFloat(-1, 1) * reach;
    }

    private static float reach(int count) {
        return 1000 * (float) Math.sqrt(count / 8192.0);
    }
}
