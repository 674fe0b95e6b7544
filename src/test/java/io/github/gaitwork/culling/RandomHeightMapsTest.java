package io.github.gaitwork.culling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** No pixel of {@link Occluder#heightMap} is nearer than the ground, however the game draws it. */
class RandomHeightMapsTest {
    private static final int MAPS = Integer.getInteger("solids.scenes", 40);
    private static final int TILE = 16;

    private static void shoot(PixelCheck check, Random random, Occluder occluder, Terrain terrain, float[] ground) {
        Vector3f eye = pointOver(terrain, ground, random.nextFloat(0.1f, 4), random);
        Vector3f target = pointOver(terrain, ground, 0, random);
        check.shoot(random, occluder, ground, eye, target, 8, at -> at.y > Terrain.heightAt(ground, at.x, at.z));
    }

    private static Vector3f pointOver(Terrain terrain, float[] ground, float clearance, Random random) {
        float x = random.nextFloat(terrain.sizeX - 1);
        float z = random.nextFloat(terrain.sizeZ - 1);
        return new Vector3f(x, (float) Terrain.heightAt(ground, x, z) + clearance, z);
    }

    @Test
    void noPixelIsNearerThanTheGroundAtAnyLevelOfDetailWithAnyDiagonals() {
        PixelCheck check = new PixelCheck();
        for (int seed = 0; seed < MAPS; seed++) {
            Random random = new Random(7919L * seed);
            Terrain terrain = Terrain.awkward(seed, random);
            int step = 1 << (seed % 4);
            // Many of these near planes overhang so small a map, and a height map that rested would prove nothing.
            Occluder occluder = terrain.unguarded(step);
            for (int stride = 1; stride <= step; stride *= 2) {
                for (BooleanSupplier flipped : List.<BooleanSupplier>of(() -> false, () -> true, random::nextBoolean)) {
                    shoot(check, random, occluder, terrain, terrain.drawn(stride, flipped));
                }
            }
        }
        assertThat(check.tooNear()).isZero();
        assertThat(check.coveredShare()).isGreaterThan(0.6);
    }

    /** Two triangles pass through every sample of this ridge, but the game's other diagonal cuts notches in it. */
    @Test
    void aNotchWhereTheGamesDiagonalCrossesTheCoarseOneStaysOpen() {
        for (boolean flipped : new boolean[] {false, true}) {
            Terrain ridge = new Terrain(5, 5, (x, z) -> -Math.abs(flipped ? x + z - 4 : x - z));
            float[] notched = ridge.drawn(1, () -> !flipped);
            float[] coarse = ridge.drawn(4, () -> flipped);
            PixelCheck safe = new PixelCheck();
            PixelCheck naive = new PixelCheck();
            for (int seed = 0; seed < 20; seed++) {
                shoot(safe, new Random(7919L * seed), Occluder.heightMap(ridge.heights, 5, 5, 4), ridge, notched);
                shoot(naive, new Random(7919L * seed), Occluder.mesh(coarse, Shapes.indices(coarse)), ridge, notched);
            }
            assertThat(safe.tooNear()).isZero();
            assertThat(safe.covered()).isPositive();
            assertThat(naive.tooNear()).isPositive();
        }
    }

    @Test
    void tilesThatShareTheirEdgeSamplesLeaveNoCrack() {
        for (int seed = 0; seed < MAPS / 2; seed++) {
            Random random = new Random(7919L * seed);
            Terrain map = new Terrain(2 * TILE + 1, 2 * TILE + 1, (x, z) -> random.nextInt(4));
            OccluderSet tiles = new OccluderSet();
            for (int id = 0; id < 4; id++) {
                int left = id % 2 * TILE;
                int back = id / 2 * TILE;
                Terrain tile =
                        new Terrain(TILE + 1, TILE + 1, (x, z) -> (int) map.heights[left + x + map.sizeX * (back + z)]);
                Occluder occluder = Occluder.heightMap(tile.heights, TILE + 1, TILE + 1, 2 << (seed % 3));
                tiles.put(id, occluder, OcclusionFixtures.at(left, 0, back));
            }
            // The camera looks down at a slant on the point where the four meet, and sees no edge of the map.
            Vec3 eye = new Vec3(random.nextFloat(6, 26), 20, random.nextFloat(6, 26));
            Mat4 view = Mat4.lookAt(eye, new Vec3(TILE, 0, TILE), new Vec3(0, 1, 0));
            Mat4 lens = Mat4.perspective(0.4f, 1, 1, 99, DepthRange.ZERO_TO_ONE);
            OcclusionBuffer buffer =
                    OcclusionFixtures.render(tiles, CullingCamera.of(view, lens, DepthRange.ZERO_TO_ONE, 96, 96));
            assertThat(OcclusionFixtures.coveredPixels(buffer))
                    .as("seed %s", seed)
                    .isEqualTo(96 * 96);
        }
    }
}
