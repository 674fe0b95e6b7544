package io.github.gaitwork.bench;

import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.ShadowLight;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.FrustumIntersection;
import org.joml.Intersectionf;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;

/** 131,072 objects, 3.6% moving, with the camera, four cascades, and 64 point lights spread through its frustum. */
@Fork(2)
public class LightsBenchmark extends Timed {
    private static final int LIGHTS = 64;
    private static final float RANGE = 40;

    private final World world = Workload.MOVERS_131K.world();
    private final Edits edits = Workload.MOVERS_131K.edits(world);
    private final Game game = new Game(world);
    private final Peers peers = new Peers(world);
    private final float[] boxes = world.pack(world.ids());
    private final List<List<ShadowLight>> lights = new ArrayList<>();

    /** By pose, then six for each light. */
    private final FrustumIntersection[][] faces = new FrustumIntersection[World.POSES][6 * LIGHTS];

    private final int[][] faceLists = new int[6][world.casts.length];
    private final int[] faceCounts = new int[6];
    private int frame;

    @Setup
    public void load() {
        Random random = new Random(11);
        for (int pose = 0; pose < World.POSES; pose++) {
            lights.add(new ArrayList<>());
            for (int i = 0; i < LIGHTS; i++) {
                ShadowLight light = ShadowLight.point(amongObjects(world.pose(pose), random), RANGE);
                lights.get(pose).add(light);
                for (int face = 0; face < 6; face++) {
                    float[] matrix = light.viewProjection(face, 0.01f, DepthRange.MINUS_ONE_TO_ONE)
                            .toColumnMajor();
                    faces[pose][6 * i + face] = new FrustumIntersection(new Matrix4f().set(matrix), false);
                }
            }
        }
        game.play(edits, Game.SETTLING_FRAMES);
        frame = Game.SETTLING_FRAMES;
    }

    @Benchmark
    public DrawLists gaitwork() {
        edits.apply(game.scene, ++frame);
        CullingView view = world.pose(frame).view.withLights(lights.get(frame % World.POSES));
        game.scene.cull(view, game.lists);
        return game.lists;
    }

    @Benchmark
    public int joml() {
        int pose = ++frame % World.POSES;
        int listed = peers.joml(world.pose(pose).joml);
        for (int i = 0; i < LIGHTS; i++) {
            listed += jomlLight(lights.get(pose).get(i).position(), faces[pose], 6 * i);
        }
        return listed;
    }

    /** Every caster against the sphere, and the survivors against the six faces. */
    private int jomlLight(Vec3 at, FrustumIntersection[] frusta, int first) {
        float[] b = boxes;
        int listed = 0;
        Arrays.fill(faceCounts, 0);
        for (int id = 0, i = 0; i < b.length; id++, i += 6) {
            if (world.casts[id]
                    && Intersectionf.testAabSphere(
                            b[i],
                            b[i + 1],
                            b[i + 2],
                            b[i + 3],
                            b[i + 4],
                            b[i + 5],
                            at.x(),
                            at.y(),
                            at.z(),
                            RANGE * RANGE)) {
                for (int face = 0; face < 6; face++) {
                    if (frusta[first + face].testAab(b[i], b[i + 1], b[i + 2], b[i + 3], b[i + 4], b[i + 5])) {
                        faceLists[face][faceCounts[face]++] = id;
                        listed++;
                    }
                }
            }
        }
        return listed;
    }

    /** A random point in the camera's frustum, at a height where there are objects. */
    private static Vec3 amongObjects(Pose pose, Random random) {
        Vector3f eye = pose.camera.eye();
        while (true) {
            Vec3 point = new Vec3(
                    eye.x + random.nextFloat(-800, 800), random.nextFloat(100), eye.z + random.nextFloat(-800, 800));
            if (pose.frusta[0].contains(point)) {
                return point;
            }
        }
    }
}
