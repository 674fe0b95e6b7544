package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.Vec3;
import java.util.Random;
import java.util.function.Consumer;

/** The generated scenes of {@link OcclusionBenchmark}, in metres. */
public enum Landscape {
    /** 24 by 24 blocks of box occluders, seen from the streets. */
    CITY(world -> city(world, 12)),
    /** The same city and cameras, with ten times the blocks. */
    CITY_TIMES_TEN(world -> city(world, 38)),
    /** The city with 1,000 buses, each an occluder that moves on every frame. */
    CITY_TRAFFIC(world -> {
        traffic(world);
        city(world, 12);
    }),
    /** A kilometre of gentle ground in 8,192 triangles, which hides next to nothing. */
    OPEN_COUNTRY(Landscape::openCountry),
    /** 4,096 small rooms with doorways. */
    ROOMS(Landscape::rooms),
    /** A floor and eight walls, each hundreds of metres long. */
    HUGE_POLYGONS(Landscape::hugePolygons);

    private static final int BLOCK_PITCH = 64;
    private static final Occluder UNIT_BOX = Occluder.box(new Aabb(0, 0, 0, 1, 1, 1));

    @SuppressWarnings("ImmutableEnumChecker") // The builders hold no state.
    private final Consumer<OccludedWorld> builder;

    Landscape(Consumer<OccludedWorld> builder) {
        this.builder = builder;
    }

    OccludedWorld build() {
        OccludedWorld world = new OccludedWorld();
        builder.accept(world);
        return world;
    }

    /** Streets 16 wide run along the multiples of the pitch. */
    private static void city(OccludedWorld world, int reach) {
        for (int row = -reach; row < reach; row++) {
            for (int column = -reach; column < reach; column++) {
                Random random = new Random(new Random(1000L * row + column).nextLong());
                block(world, random, BLOCK_PITCH * column + 8, BLOCK_PITCH * row + 8);
            }
        }
        Random random = new Random(1);
        for (int view = 0; view < OccludedWorld.VIEWS; view++) {
            world.addView(
                    new Vec3(BLOCK_PITCH * random.nextInt(-4, 5), 1.7f, random.nextFloat(-256, 256)), heading(random));
        }
    }

    private static void block(OccludedWorld world, Random random, float x, float z) {
        int lots = random.nextInt(10) == 0 ? 0 : random.nextInt(2, 4);
        for (int lot = 0; lot < lots * lots; lot++) {
            float pitch = 48f / lots;
            int row = lot / lots;
            Vec3 corner = new Vec3(x + lot % lots * pitch, 0, z + row * pitch);
            Vec3 size = new Vec3(
                    pitch * random.nextFloat(0.6f, 0.9f),
                    random.nextFloat(8, 70),
                    pitch * random.nextFloat(0.6f, 0.9f));
            Mat4 model = Mat4.translation(corner).multiply(Mat4.scaling(size));
            world.setOccluder(world.addObject(UNIT_BOX.bounds().transform(model)), UNIT_BOX, model);
        }
        for (int i = 0; i < 15; i++) {
            world.addObject(prop(x + random.nextFloat(48), 0, z - random.nextFloat(2, 14), 1.5f));
            world.addObject(prop(x - random.nextFloat(2, 14), 0, z + random.nextFloat(48), 1.5f));
        }
    }

    private static void traffic(OccludedWorld world) {
        Occluder bus = Occluder.box(new Aabb(-1.2f, 0.3f, -6, 1.2f, 3, 6));
        Random random = new Random(2);
        for (int i = 0; i < 1000; i++) {
            int lane = random.nextBoolean() ? 1 : -1;
            Vec3 start = new Vec3(BLOCK_PITCH * random.nextInt(-11, 12) + 4 * lane, 0, random.nextFloat(-750, 750));
            world.addMover(bus, start, new Vec3(0, 0, lane * random.nextFloat(0.1f, 0.4f)));
        }
    }

    private static void openCountry(OccludedWorld world) {
        Ground ground = new Ground(64, 16);
        world.addScenery(Occluder.mesh(ground.positions, ground.indices), Mat4.IDENTITY);
        Random random = new Random(3);
        for (int i = 0; i < 8192; i++) {
            float x = random.nextFloat(1024);
            float z = random.nextFloat(1024);
            world.addObject(prop(x, Ground.height(x, z), z, 3));
        }
        for (int view = 0; view < OccludedWorld.VIEWS; view++) {
            float x = random.nextFloat(256, 768);
            float z = random.nextFloat(256, 768);
            world.addView(new Vec3(x, Ground.height(x, z) + 1.7f, z), heading(random));
        }
    }

    /** Each room is 6 by 3 by 6, and has a doorway in each wall. */
    private static void rooms(OccludedWorld world) {
        Random random = new Random(4);
        Occluder[] walls = new Occluder[8];
        for (int i = 0; i < walls.length; i++) {
            float a = 0.5f + 0.5f * i;
            float b = a + 1;
            float[] positions = {
                0, 0, 0, a, 0, 0, a, 2, 0, b, 2, 0, b, 0, 0, 6, 0, 0, 6, 3, 0, b, 3, 0, a, 3, 0, 0, 3, 0
            };
            int[] indices = {0, 1, 8, 8, 9, 0, 2, 3, 7, 7, 8, 2, 4, 5, 6, 6, 7, 4};
            walls[i] = Occluder.mesh(positions, indices).twoSided();
        }
        for (int x = 0; x < 384; x += 6) {
            for (int z = 0; z < 384; z += 6) {
                Mat4 corner = Mat4.translation(new Vec3(x, 0, z));
                world.addScenery(walls[random.nextInt(8)], corner);
                world.addScenery(walls[random.nextInt(8)], corner.multiply(Mat4.rotationY((float) -Math.PI / 2)));
                for (int i = 0; i < 4; i++) {
                    world.addObject(prop(x + random.nextFloat(1, 5), 0, z + random.nextFloat(1, 5), 0.4f));
                }
            }
        }
        Mat4 slab = Mat4.scaling(new Vec3(384, 1, 384));
        world.addScenery(UNIT_BOX, Mat4.translation(new Vec3(0, -1, 0)).multiply(slab));
        world.addScenery(UNIT_BOX, Mat4.translation(new Vec3(0, 3, 0)).multiply(slab));
        for (int view = 0; view < OccludedWorld.VIEWS; view++) {
            world.addView(
                    new Vec3(6 * random.nextInt(16, 48) + 3, 1.7f, 6 * random.nextInt(16, 48) + 3), heading(random));
        }
    }

    private static void hugePolygons(OccludedWorld world) {
        Random random = new Random(5);
        world.addScenery(Occluder.box(new Aabb(-2000, -1, -2000, 2000, 0, 2000)), Mat4.IDENTITY);
        Occluder wall = Occluder.box(new Aabb(-200, 0, 0, 200, 80, 1));
        for (int i = 0; i < 8; i++) {
            Vec3 at = new Vec3(random.nextFloat(-300, 300), 0, random.nextFloat(-300, 300));
            world.addScenery(wall, Mat4.translation(at).multiply(Mat4.rotationY(random.nextFloat(3))));
        }
        for (int i = 0; i < 8192; i++) {
            world.addObject(prop(random.nextFloat(-500, 500), 0, random.nextFloat(-500, 500), 3));
        }
        for (int view = 0; view < OccludedWorld.VIEWS; view++) {
            world.addView(new Vec3(random.nextFloat(-200, 200), 1.7f, random.nextFloat(-200, 200)), heading(random));
        }
    }

    static Aabb prop(float x, float y, float z, float half) {
        return new Aabb(x - half, y, z - half, x + half, y + 2 * half, z + half);
    }

    static Vec3 heading(Random random) {
        double turn = random.nextDouble(2 * Math.PI);
        return new Vec3((float) Math.sin(turn), random.nextFloat(-0.15f, 0.15f), (float) Math.cos(turn));
    }
}
