package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.SearchResults;
import io.github.gaitwork.culling.Vec3;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Intersectionf;
import org.joml.Vector2f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One search among 131,072 objects of which 3.6% have been moving, beside a JOML loop over all the boxes. Only Gaitwork
 * sorts what it finds. JOML's {@code RayAabIntersection} misses some level rays, so the peer is {@code Intersectionf}.
 */
public class SearchBenchmark extends Timed {
    public enum Shape {
        RAY,
        SPHERE,
        BOX
    }

    private static final float LENGTH = 500;
    private static final float RADIUS = 20;
    private static final int ALL_LAYERS = -1;

    /** Enough to reach all over the world. A power of two. */
    private static final int PLACES = 1024;

    @Param
    public Shape shape;

    private final World world = Workload.MOVERS_131K.world();
    private final Vec3[] points = new Vec3[PLACES];
    private final Vec3[] directions = new Vec3[PLACES];
    private final Aabb[] cubes = new Aabb[PLACES];
    private final SearchResults results = new SearchResults();
    private final int[] found = new int[world.casts.length];
    private final Vector2f nearAndFar = new Vector2f();
    private CullingScene scene;
    private float[] boxes;
    private int next;

    @Setup
    public void load() {
        Game game = new Game(world);
        game.play(Workload.MOVERS_131K.edits(world), Game.SETTLING_FRAMES);
        scene = game.scene;
        boxes = World.pack(world.ids(), scene::bounds);
        Random random = new Random(11);
        for (int i = 0; i < PLACES; i++) {
            float reach = world.reach;
            double heading = random.nextDouble(2 * Math.PI);
            points[i] =
                    new Vec3(random.nextFloat(-reach, reach), random.nextFloat(100), random.nextFloat(-reach, reach));
            directions[i] = new Vec3((float) Math.cos(heading), 0, (float) Math.sin(heading));
            cubes[i] = Aabb.fromCenterAndHalfSize(points[i], new Vec3(RADIUS, RADIUS, RADIUS));
        }
        IntStream.range(0, 64).forEach(this::checkThatBothFindTheSame);
    }

    @Benchmark
    public int gaitwork() {
        return search(next++ & (PLACES - 1));
    }

    @Benchmark
    public int joml() {
        return scan(next++ & (PLACES - 1));
    }

    private int search(int place) {
        switch (shape) {
            case RAY -> scene.findAlongRay(points[place], directions[place], LENGTH, ALL_LAYERS, results);
            case SPHERE -> scene.findInSphere(points[place], RADIUS, ALL_LAYERS, results);
            case BOX -> scene.findInBox(cubes[place], ALL_LAYERS, results);
        }
        return results.size();
    }

    private int scan(int place) {
        return switch (shape) {
            case RAY -> scanRay(points[place], directions[place]);
            case SPHERE -> scanSphere(points[place]);
            case BOX -> scanBox(cubes[place]);
        };
    }

    private int scanRay(Vec3 from, Vec3 along) {
        float[] b = boxes;
        int count = 0;
        for (int id = 0, i = 0; i < b.length; id++, i += 6) {
            if (Intersectionf.intersectRayAab(
                            from.x(),
                            from.y(),
                            from.z(),
                            along.x(),
                            along.y(),
                            along.z(),
                            b[i],
                            b[i + 1],
                            b[i + 2],
                            b[i + 3],
                            b[i + 4],
                            b[i + 5],
                            nearAndFar)
                    && nearAndFar.x <= LENGTH) {
                found[count++] = id;
            }
        }
        return count;
    }

    private int scanSphere(Vec3 at) {
        float[] b = boxes;
        int count = 0;
        for (int id = 0, i = 0; i < b.length; id++, i += 6) {
            if (Intersectionf.testAabSphere(
                    b[i], b[i + 1], b[i + 2], b[i + 3], b[i + 4], b[i + 5], at.x(), at.y(), at.z(), RADIUS * RADIUS)) {
                found[count++] = id;
            }
        }
        return count;
    }

    private int scanBox(Aabb c) {
        float[] b = boxes;
        int count = 0;
        for (int id = 0, i = 0; i < b.length; id++, i += 6) {
            if (Intersectionf.testAabAab(
                    b[i], b[i + 1], b[i + 2], b[i + 3], b[i + 4], b[i + 5], c.minX(), c.minY(), c.minZ(), c.maxX(),
                    c.maxY(), c.maxZ())) {
                found[count++] = id;
            }
        }
        return count;
    }

    private void checkThatBothFindTheSame(int place) {
        int[] ours = IntStream.range(0, search(place)).map(results::id).sorted().toArray();
        if (!Arrays.equals(ours, Arrays.copyOf(found, scan(place)))) {
            throw new IllegalStateException("JOML finds other objects from " + points[place]);
        }
    }
}
