package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.SimplexNoise;
import org.joml.Vector3f;

/** The two scenes whose occluders come from {@link Occluder#inside}. */
final class Rocks {
    private static final int FIELD = 400;
    private static final int KINDS = 5;
    private static final int MAZE_CELLS = 40;

    private Rocks() {}

    /** A lumpy ball of 19,200 triangles, whose radius is about 1. */
    static DrawnMesh rock(int kind) {
        return DrawnMesh.cube(40, point -> {
            point.normalize();
            return point.mul(1
                    + 0.15f * noise(point, 0.9f, kind)
                    + 0.05f * noise(point, 3, kind)
                    + 0.015f * noise(point, 9, kind));
        });
    }

    private static float noise(Vector3f point, float frequency, int kind) {
        return SimplexNoise.noise(frequency * point.x + 17 * kind, frequency * point.y, frequency * point.z);
    }

    static void field(SolidWorld world) {
        Random random = new Random(6);
        world.addFloor(FIELD);
        List<Aabb> taken = new ArrayList<>();
        for (int kind = 0; kind < KINDS; kind++) {
            DrawnMesh rock = rock(kind);
            Occluder boxes = rock.inside();
            for (int i = 0; i < 500 / KINDS; i++) {
                float radius = random.nextFloat(2, 7);
                Mat4 place = Mat4.translation(new Vec3(random.nextFloat(FIELD), radius / 3, random.nextFloat(FIELD)))
                        .multiply(Mat4.scaling(new Vec3(radius, radius * random.nextFloat(0.7f, 1.3f), radius)));
                world.addSolid(rock, boxes, place.multiply(Mat4.rotationY(random.nextFloat(7))));
                taken.add(new Aabb(-1.2f, -1.2f, -1.2f, 1.2f, 1.2f, 1.2f).transform(place));
            }
        }
        for (int i = 0; i < 8192; i++) {
            Vec3 at = clearPlace(random, taken, 0);
            world.addObject(Landscape.prop(at.x(), 0, at.z(), 0.75f));
        }
        for (int view = 0; view < OccludedWorld.VIEWS; view++) {
            world.addView(clearPlace(random, taken, FIELD / 4f), Landscape.heading(random));
        }
    }

    /** At the height of a person's eyes, outside every rock. */
    private static Vec3 clearPlace(Random random, List<Aabb> rocks, float margin) {
        while (true) {
            float x = random.nextFloat(margin, FIELD - margin);
            float z = random.nextFloat(margin, FIELD - margin);
            if (rocks.stream().noneMatch(r -> x > r.minX() && x < r.maxX() && z > r.minZ() && z < r.maxZ())) {
                return new Vec3(x, 1.7f, z);
            }
        }
    }

    /** Each cell is 4 wide, and has a wall on one of two sides. A wall is 3,072 triangles, and has flat ends. */
    static void maze(SolidWorld world) {
        Random random = new Random(7);
        world.addFloor(4 * MAZE_CELLS);
        DrawnMesh wall = DrawnMesh.cube(
                16,
                point -> point.set(
                        2 + 2 * point.x, 1.5f + 1.5f * point.y, point.z * (0.25f + 0.06f * noise(point, 4, 0))));
        Occluder boxes = wall.inside();
        for (int x = 0; x < 4 * MAZE_CELLS; x += 4) {
            for (int z = 0; z < 4 * MAZE_CELLS; z += 4) {
                Mat4 turn = Mat4.rotationY(random.nextBoolean() ? 0 : (float) -Math.PI / 2);
                world.addSolid(wall, boxes, Mat4.translation(new Vec3(x, 0, z)).multiply(turn));
                for (int i = 0; i < 2; i++) {
                    world.addObject(Landscape.prop(x + random.nextFloat(1, 3), 0, z + random.nextFloat(1, 3), 0.4f));
                }
            }
        }
        for (int view = 0; view < OccludedWorld.VIEWS; view++) {
            Vec3 eye = new Vec3(4 * random.nextInt(10, 30) + 2, 1.7f, 4 * random.nextInt(10, 30) + 2);
            world.addView(eye, Landscape.heading(random));
        }
    }
}
