package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.solids.CoarseGround;
import io.github.gaitwork.culling.internal.solids.Triangles;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.IntBinaryOperator;

/** A height map for the tests of {@link Occluder#heightMap}, and the triangles that a game may draw for it. */
public final class Terrain {
    public final float[] heights;
    public final int sizeX;
    public final int sizeZ;

    public Terrain(int sizeX, int sizeZ, IntBinaryOperator height) {
        this.sizeX = sizeX;
        this.sizeZ = sizeZ;
        heights = new float[sizeX * sizeZ];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = height.applyAsInt(i % sizeX, i / sizeX);
        }
    }

    /** Noise, pits, a ridge along either diagonal or a dome, with 2 to 12 samples a side and no height over 4. */
    public static Terrain awkward(int kind, Random random) {
        return new Terrain(random.nextInt(2, 13), random.nextInt(2, 13), (x, z) -> switch (kind % 5) {
            case 0 -> random.nextInt(5);
            case 1 -> random.nextInt(12) == 0 ? -5 : 4;
            case 2 -> 4 - Math.abs(x - z);
            case 3 -> 4 - Math.abs(x + z - 8);
            default -> 4 - ((x - 5) * (x - 5) + (z - 4) * (z - 4)) / 6;
        });
    }

    /**
     * Nine floats a triangle, through each {@code stride}th sample and the last.
     *
     * @param flipped chooses the diagonal of each cell
     */
    public float[] drawn(int stride, BooleanSupplier flipped) {
        float[] triangles = new float[18 * ((sizeX - 2) / stride + 1) * ((sizeZ - 2) / stride + 1)];
        int at = 0;
        for (int z = 0; z < sizeZ - 1; z += stride) {
            for (int x = 0; x < sizeX - 1; x += stride) {
                for (int corner :
                        flipped.getAsBoolean() ? new int[] {1, 0, 2, 2, 3, 1} : new int[] {0, 2, 3, 3, 1, 0}) {
                    int cornerX = Math.min(x + corner % 2 * stride, sizeX - 1);
                    int cornerZ = Math.min(z + corner / 2 * stride, sizeZ - 1);
                    triangles[at++] = cornerX;
                    triangles[at++] = heights[cornerX + sizeX * cornerZ];
                    triangles[at++] = cornerZ;
                }
            }
        }
        return triangles;
    }

    /** The coarse surface of its height map as a mesh, which never rests. */
    Occluder unguarded(int step) {
        Triangles coarse = CoarseGround.of(heights, sizeX, sizeZ, step);
        return Occluder.mesh(coarse.positions(), coarse.indices());
    }

    /** The height of the triangle that faces up at a point, or NaN if there is none. */
    public static double heightAt(float[] triangles, double x, double z) {
        for (int at = 0; at < triangles.length; at += 9) {
            double a = weight(triangles, at + 3, at + 6, x, z);
            double b = weight(triangles, at + 6, at, x, z);
            double c = weight(triangles, at, at + 3, x, z);
            if (a >= 0 && b >= 0 && c >= 0 && a + b + c > 0) {
                return (a * triangles[at + 1] + b * triangles[at + 4] + c * triangles[at + 7]) / (a + b + c);
            }
        }
        return Double.NaN;
    }

    private static double weight(float[] triangles, int from, int to, double x, double z) {
        return (triangles[from + 2] - z) * (triangles[to] - x) - (triangles[from] - x) * (triangles[to + 2] - z);
    }
}
