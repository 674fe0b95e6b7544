package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Vec3;
import java.util.Random;
import org.openjdk.jmh.annotations.Param;

/** Shadow occlusion in two generated scenes, in metres. Walls and buildings are both occluders and casters. */
public class ShadowOcclusionBenchmark extends ShadowFrames {
    public enum Level {
        /** 100 roofed rooms of 12 by 12, with a doorway in each wall and 60 props each, at 1920 x 1080. */
        ROOMS,
        /** 16 by 16 blocks with 60 props each, from the street, with the sun 12 degrees high, at 640 x 360. */
        CITY
    }

    private static final float ROOM = 12;
    private static final float CEILING = 4;
    private static final float BLOCK = 40;

    @Param
    public Level level;

    private final Random random = new Random(1);

    @Override
    ShadowWorld build() {
        return level == Level.ROOMS ? rooms() : city();
    }

    private ShadowWorld rooms() {
        ShadowWorld world = new ShadowWorld(1920, new Vec3(-0.55f, -0.7f, 0.45f));
        world.addGround(new Aabb(0, -1, 0, 10 * ROOM, 0, 10 * ROOM));
        for (int line = 0; line <= 10; line++) {
            for (int room = 0; room < 10; room++) {
                addWall(world, line * ROOM, room * ROOM, false);
                addWall(world, line * ROOM, room * ROOM, true);
            }
        }
        for (int room = 0; room < 100; room++) {
            int row = room / 10;
            float x = room % 10 * ROOM;
            float z = row * ROOM;
            world.addSolid(new Aabb(x, CEILING, z, x + ROOM, CEILING + 0.3f, z + ROOM));
            for (int i = 0; i < 60; i++) {
                addProp(world, x + random.nextFloat(1, ROOM - 1), z + random.nextFloat(1, ROOM - 1), 0.5f);
            }
        }
        for (int view = 0; view < VIEWS; view++) {
            addCamera(
                    world,
                    ROOM * random.nextInt(10) + random.nextFloat(2, ROOM - 2),
                    ROOM * random.nextInt(10) + random.nextFloat(2, ROOM - 2));
        }
        return world;
    }

    /** It is three boxes around a doorway, and lies at {@code across} on one axis from {@code start} on the other. */
    private void addWall(ShadowWorld world, float across, float start, boolean alongX) {
        float door = start + random.nextFloat(1, ROOM - 2.5f);
        float[][] parts = {{start, door, 0}, {door, door + 1.5f, 2.4f}, {door + 1.5f, start + ROOM, 0}};
        for (float[] part : parts) {
            world.addSolid(
                    alongX
                            ? new Aabb(part[0], part[2], across - 0.15f, part[1], CEILING, across + 0.15f)
                            : new Aabb(across - 0.15f, part[2], part[0], across + 0.15f, CEILING, part[1]));
        }
    }

    /** Streets 12 wide run along the multiples of the block's size. */
    private ShadowWorld city() {
        ShadowWorld world = new ShadowWorld(640, new Vec3(0.8f, (float) -Math.tan(Math.toRadians(12)), 0.6f));
        world.addGround(new Aabb(0, -1, 0, 16 * BLOCK, 0, 16 * BLOCK));
        for (int block = 0; block < 256; block++) {
            int row = block / 16;
            float x = block % 16 * BLOCK;
            float z = row * BLOCK;
            for (int lot = 0; lot < 4; lot++) {
                float left = x + (lot % 2 == 0 ? 6 : 20);
                float back = z + (lot < 2 ? 6 : 20);
                float right = left + random.nextFloat(12, 14);
                world.addSolid(
                        new Aabb(left, 0, back, right, random.nextFloat(8, 40), back + random.nextFloat(12, 14)));
            }
            for (int i = 0; i < 30; i++) {
                addProp(world, x + random.nextFloat(BLOCK), z + random.nextFloat(-5, 5), 1);
                addProp(world, x + random.nextFloat(-5, 5), z + random.nextFloat(BLOCK), 1);
            }
        }
        for (int view = 0; view < VIEWS; view++) {
            addCamera(world, BLOCK * random.nextInt(5, 12), BLOCK * random.nextFloat(5, 11));
        }
        return world;
    }

    private void addProp(ShadowWorld world, float x, float z, float largest) {
        float half = random.nextFloat(0.3f, 1) * largest;
        world.addCaster(new Aabb(x - half, 0, z - half, x + half, 3 * half, z + half));
    }

    private void addCamera(ShadowWorld world, float x, float z) {
        double turn = random.nextDouble(2 * Math.PI);
        world.addCamera(new Vec3(x, 1.7f, z), new Vec3((float) Math.sin(turn), random.nextFloat(-0.15f, 0.15f), (float)
                Math.cos(turn)));
    }
}
