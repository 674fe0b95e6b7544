package io.github.gaitwork.culling.internal.solids;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gaitwork.culling.Terrain;
import io.github.gaitwork.culling.internal.Floats;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class CoarseGroundTest {
    /** Nine floats a triangle. */
    private static float[] coarse(Terrain terrain, int step) {
        Triangles made = CoarseGround.of(terrain.heights, terrain.sizeX, terrain.sizeZ, step);
        float[] positions = made.positions();
        int[] indices = made.indices();
        float[] triangles = new float[3 * indices.length];
        for (int i = 0; i < indices.length; i++) {
            System.arraycopy(positions, 3 * indices[i], triangles, 3 * i, 3);
        }
        return triangles;
    }

    private static Vector3f corner(float[] triangles, int at) {
        return new Vector3f(triangles[at], triangles[at + 1], triangles[at + 2]);
    }

    /** Half cells include the points where the diagonals cross. */
    @Test
    void itCoversTheMapAndIsNowhereAboveTheGround() {
        for (int seed = 0; seed < 40; seed++) {
            Terrain terrain = Terrain.awkward(seed, new Random(7919L * seed));
            int step = 1 << (seed % 4);
            float[] coarse = coarse(terrain, step);
            for (int stride = 1; stride <= step; stride *= 2) {
                for (float[] ground : List.of(terrain.drawn(stride, () -> false), terrain.drawn(stride, () -> true))) {
                    double least = Double.POSITIVE_INFINITY;
                    for (int z = 0; z <= 2 * (terrain.sizeZ - 1); z++) {
                        for (int x = 0; x <= 2 * (terrain.sizeX - 1); x++) {
                            least = Math.min(least, gap(ground, coarse, x / 2.0, z / 2.0));
                        }
                    }
                    assertThat(least).as("seed %s", seed).isBetween(-1e-9, 9.0);
                }
            }
        }
    }

    private static double gap(float[] upper, float[] lower, double x, double z) {
        return Terrain.heightAt(upper, x, z) - Terrain.heightAt(lower, x, z);
    }

    @Test
    void aSlopeAndAValleyAlongEitherDiagonalAreKeptExactlyAndNeedNoSkirt() {
        for (Terrain terrain : List.of(
                new Terrain(8, 7, (x, z) -> 3 * x - 2 * z + 1),
                new Terrain(9, 9, (x, z) -> Math.abs(x - z)),
                new Terrain(9, 9, (x, z) -> Math.abs(x + z - 8)))) {
            float[] coarse = coarse(terrain, 4);
            assertThat(coarse).hasSize(8 * 9);
            for (int i = 0; i < terrain.heights.length; i++) {
                int row = i / terrain.sizeX;
                assertThat(Terrain.heightAt(coarse, i % terrain.sizeX, row))
                        .isCloseTo(terrain.heights[i], within(1e-9));
            }
        }
    }

    @Test
    void aPitLowersOnlyTheCornersAroundItAndNoFurtherThanItsFloor() {
        float[] atACorner = coarse(new Terrain(13, 13, (x, z) -> x == 4 && z == 8 ? -6 : 0), 4);
        float[] onAnEdge = coarse(new Terrain(13, 13, (x, z) -> x == 6 && z == 8 ? -6 : 0), 4);
        for (int z = 0; z <= 12; z += 4) {
            for (int x = 0; x <= 12; x += 4) {
                assertThat(Terrain.heightAt(atACorner, x, z)).isEqualTo(x == 4 && z == 8 ? -6.0 : 0.0);
                assertThat(Terrain.heightAt(onAnEdge, x, z)).isEqualTo((x == 4 || x == 8) && z == 8 ? -6.0 : 0.0);
            }
        }
    }

    /** On a dome, the surface must sink by the height of the dome's bulge over one cell, which is 4² + 4². */
    @Test
    void onADomeItSinksLittleMoreThanItMust() {
        Terrain dome = new Terrain(33, 33, (x, z) -> -(x - 13) * (x - 13) - (z - 18) * (z - 18));
        float[] coarse = coarse(dome, 8);
        for (int z = 0; z <= 32; z += 8) {
            for (int x = 0; x <= 32; x += 8) {
                assertThat(dome.heights[x + 33 * z] - Terrain.heightAt(coarse, x, z))
                        .isLessThan(1.25 * 32);
            }
        }
    }

    /** A pit beside each edge of a level map pulls the edge down, though its own samples are all at 0. */
    @Test
    void skirtsFaceInwardsAndFillTheGapUpToTheEdgesOwnSamples() {
        List<Integer> pits = List.of(5 + 17, 1 + 17 * 6, 15 + 17 * 9, 10 + 17 * 15);
        float[] coarse = coarse(new Terrain(17, 17, (x, z) -> pits.contains(x + 17 * z) ? -8 : 0), 4);
        List<Float> skirts = new ArrayList<>();
        for (int at = 0; at < coarse.length; at += 9) {
            Vector3f a = corner(coarse, at);
            Vector3f normal =
                    corner(coarse, at + 3).sub(a).cross(corner(coarse, at + 6).sub(a));
            if (normal.y == 0) {
                assertThat(normal.dot(8 - a.x, 0, 8 - a.z)).isPositive();
                assertThat(List.of(a.y, coarse[at + 4], coarse[at + 7]))
                        .contains(0f)
                        .allMatch(y -> y <= 0);
                skirts.add(normal.length() / 2);
            }
        }
        double gaps = 0;
        for (double along = 0.5; along < 16; along++) {
            gaps -= Terrain.heightAt(coarse, along, 0) + Terrain.heightAt(coarse, along, 16);
            gaps -= Terrain.heightAt(coarse, 0, along) + Terrain.heightAt(coarse, 16, along);
        }
        assertThat(gaps).isGreaterThan(4 * 8);
        assertThat(skirts.stream().mapToDouble(area -> area).sum()).isCloseTo(gaps, within(1e-3));
    }

    @Test
    void twoTilesReachTheSameHeightAtEachCornerOfTheirSharedEdge() {
        Random random = new Random(1);
        for (int i = 0; i < 20; i++) {
            int[] map = random.ints(17 * 11, 0, 9).toArray();
            float[] left = coarse(new Terrain(9, 11, (x, z) -> map[x + 17 * z]), 4);
            float[] right = coarse(new Terrain(9, 11, (x, z) -> map[8 + x + 17 * z]), 4);
            float[] back = coarse(new Terrain(11, 9, (x, z) -> map[z + 17 * x]), 4);
            float[] front = coarse(new Terrain(11, 9, (x, z) -> map[8 + z + 17 * x]), 4);
            for (int along : new int[] {4, 8}) {
                assertThat(highest(left, 8, along)).isEqualTo(highest(right, 0, along));
                assertThat(highest(back, along, 8)).isEqualTo(highest(front, along, 0));
            }
        }
    }

    private static float highest(float[] triangles, int x, int z) {
        float highest = Float.NEGATIVE_INFINITY;
        for (int at = 0; at < triangles.length; at += 3) {
            if (triangles[at] == x && triangles[at + 2] == z) {
                highest = Math.max(highest, triangles[at + 1]);
            }
        }
        assertThat(highest).isFinite();
        return highest;
    }

    @Test
    void heightsAtTheLimitsOfAFloatGiveFiniteTrianglesUnderTheGround() {
        Random random = new Random(1);
        Terrain terrain = new Terrain(17, 17, (x, z) -> 0);
        for (int i = 0; i < terrain.heights.length; i++) {
            terrain.heights[i] = i % 17 < 8 && random.nextInt(4) == 0 ? -Float.MAX_VALUE : Float.MAX_VALUE;
        }
        float[] coarse = coarse(terrain, 4);
        for (float coordinate : coarse) {
            assertThat(coordinate).isFinite();
        }
        for (int i = 0; i < terrain.heights.length; i++) {
            int row = i / 17;
            assertThat(Terrain.heightAt(coarse, i % 17, row) > terrain.heights[i] + 1e30)
                    .isFalse();
        }
        assertThat(Terrain.heightAt(coarse, 16, 8)).isEqualTo(Float.MAX_VALUE);
    }

    @Test
    void roundingNeverCrossesTheValue() {
        assertThat(Floats.roundDown(1 - 1e-12)).isEqualTo(Math.nextDown(1f));
        assertThat(Floats.roundDown(1 + 1e-12)).isEqualTo(1f);
        assertThat(Floats.roundUp(1 + 1e-12)).isEqualTo(Math.nextUp(1f));
        assertThat(Floats.roundUp(1 - 1e-12)).isEqualTo(1f);
    }
}
