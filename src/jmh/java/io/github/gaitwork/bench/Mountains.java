package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.Vec3;
import java.util.Random;
import org.joml.SimplexNoise;
import org.joml.Vector3f;

/** The scene whose occluders come from {@link Occluder#heightMap}. Its samples are a metre apart. */
final class Mountains {
    static final int CELLS = 1024;
    static final int STEP = 8;

    private static final int TILE = 128;

    private Mountains() {}

    /** Seven octaves, of which the first has sharp ridges. */
    static float height(int x, int z) {
        float height = -50 * Math.abs(SimplexNoise.noise(x / 512f, z / 512f));
        for (int size = 256; size >= 8; size /= 2) {
            height += size / 16f * SimplexNoise.noise((float) x / size + size, (float) z / size);
        }
        return height;
    }

    static float[] heights(int left, int back, int cells) {
        float[] heights = new float[(cells + 1) * (cells + 1)];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = height(left + i % (cells + 1), back + i / (cells + 1));
        }
        return heights;
    }

    static DrawnMesh drawn(float[] heights, int cells) {
        return DrawnMesh.sheet(cells, cells, (z, x) -> new Vector3f(x, heights[x + (cells + 1) * z], z));
    }

    static void build(SolidWorld world) {
        for (int x = 0; x < CELLS; x += TILE) {
            for (int z = 0; z < CELLS; z += TILE) {
                float[] heights = heights(x, z, TILE);
                Occluder ground = Occluder.heightMap(heights, TILE + 1, TILE + 1, STEP);
                world.addSolid(drawn(heights, TILE), ground, Mat4.translation(new Vec3(x, 0, z)));
            }
        }
        Random random = new Random(8);
        for (int i = 0; i < 16_384; i++) {
            int x = random.nextInt(CELLS);
            int z = random.nextInt(CELLS);
            world.addObject(Landscape.prop(x, height(x, z), z, 1.5f));
        }
        for (int view = 0; view < OccludedWorld.VIEWS; view++) {
            int x = random.nextInt(CELLS / 4, 3 * CELLS / 4);
            int z = random.nextInt(CELLS / 4, 3 * CELLS / 4);
            world.addView(new Vec3(x, height(x, z) + 1.7f, z), Landscape.heading(random));
        }
    }
}
