package io.github.gaitwork.culling;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Rough hills, cut into tiles of two sizes that are each turned and mirrored at random, under one random matrix. */
final class TileWorld {
    static final int CELLS = 32;

    private static final int TILE = 8;

    /** From the map, where samples are 1 apart and y is up, to the world. */
    final Matrix4f toWorld;

    final List<Tile> tiles = new ArrayList<>();

    private final Terrain map;
    private final float[] ground;

    record Tile(Terrain samples, int step, Mat4 model) {
        Occluder occluder() {
            return Occluder.heightMap(samples.heights, samples.sizeX, samples.sizeZ, step);
        }

        Occluder unguarded() {
            return samples.unguarded(step);
        }

        Aabb localBox() {
            float low = Fixtures.INF;
            float high = -Fixtures.INF;
            for (float height : samples.heights) {
                low = Math.min(low, height);
                high = Math.max(high, height);
            }
            return new Aabb(0, low, 0, samples.sizeX - 1, high, samples.sizeZ - 1);
        }
    }

    /** A tile that has sunk leaves a crack all round it. */
    TileWorld(Random random, float sunkShare) {
        double phase = random.nextDouble(6);
        map = new Terrain(
                CELLS + 1,
                CELLS + 1,
                (x, z) -> (int) (10 * Math.sin(x / 3.0 + phase) * Math.cos(z / 4.0 - phase)) + random.nextInt(4));
        ground = map.drawn(1, () -> false);
        toWorld = new Matrix4f()
                .translation(random.nextFloat(-90, 90), random.nextFloat(-90, 90), random.nextFloat(-90, 90));
        switch (random.nextInt(4)) {
            case 0 -> toWorld.rotateX(Fixtures.RIGHT_ANGLE);
            case 1 -> toWorld.rotateXYZ(random.nextFloat(6), random.nextFloat(6), random.nextFloat(6));
            case 2 -> toWorld.rotateY(random.nextFloat(6));
            default -> {}
        }
        toWorld.scale(random.nextFloat(1, 2), random.nextBoolean() ? 0.3f : -0.3f, random.nextFloat(1, 2));
        for (int z = 0; z < CELLS; z += TILE) {
            for (int x = 0; x < CELLS; x += TILE) {
                int size = random.nextInt(5) == 0 ? TILE / 2 : TILE;
                for (int back = z; back < z + TILE; back += size) {
                    for (int left = x; left < x + TILE; left += size) {
                        addTile(random, left, back, size, random.nextFloat() < sunkShare ? -6 : 0);
                    }
                }
            }
        }
    }

    /** A point in the map's space, at a height above the ground that is given in world units. */
    Vector3f over(float x, float z, float clearance) {
        float height =
                (float) Terrain.heightAt(ground, Math.max(0, Math.min(x, CELLS)), Math.max(0, Math.min(z, CELLS)));
        return new Vector3f(x, height + clearance / 0.3f, z);
    }

    /** As {@link #over}, anywhere that is not on the rim. */
    Vector3f anywhere(Random random, float clearance) {
        return over(random.nextFloat(2, CELLS - 2), random.nextFloat(2, CELLS - 2), clearance);
    }

    private void addTile(Random random, int left, int back, int size, float lift) {
        float half = size / 2f;
        Matrix4f toMap = new Matrix4f().translation(left + half, 0, back + half);
        if (random.nextBoolean()) {
            toMap.mul(new Matrix4f().m00(0).m22(0).m02(1).m20(1));
        }
        toMap.scale(random.nextBoolean() ? 1 : -1, 1, random.nextBoolean() ? 1 : -1)
                .translate(-half, 0, -half);
        int base = random.nextInt(-3, 4);
        Terrain samples = new Terrain(size + 1, size + 1, (x, z) -> {
            Vector3f at = toMap.transformPosition(new Vector3f(x, 0, z));
            return (int) map.heights[Math.round(at.x) + map.sizeX * Math.round(at.z)] - base;
        });
        Matrix4f model = new Matrix4f(toWorld).mul(toMap).translate(0, base + lift, 0);
        tiles.add(new Tile(samples, 1 << random.nextInt(3), Fixtures.of(model)));
    }
}
