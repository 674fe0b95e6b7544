package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Aabb;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A grid of blocks in metres, with towers at its centre and a few parks. It is the same city on every run. */
final class City {
    private static final int BLOCKS_A_SIDE = 24;
    private static final float BLOCK = 48;
    private static final float STREET = 16;
    private static final float HALF_WIDTH = BLOCKS_A_SIDE * (BLOCK + STREET) / 2;

    /** Each kind has this many meshes to choose from. */
    private static final int VARIANTS = 8;

    private enum Kind {
        BUILDING(0, true),
        TREE(VARIANTS, true),
        CAR(2 * VARIANTS, true),
        GLASS_SHELTER(3 * VARIANTS, false);

        final int firstMesh;
        final boolean castsShadow;

        Kind(int firstMesh, boolean castsShadow) {
            this.firstMesh = firstMesh;
            this.castsShadow = castsShadow;
        }
    }

    private final Random random = new Random(1);
    private final List<SceneObject> objects = new ArrayList<>();

    private City() {}

    static List<SceneObject> generate() {
        City city = new City();
        for (int row = 0; row < BLOCKS_A_SIDE; row++) {
            for (int column = 0; column < BLOCKS_A_SIDE; column++) {
                city.addBlock(column * (BLOCK + STREET) - HALF_WIDTH, row * (BLOCK + STREET) - HALF_WIDTH);
            }
        }
        return List.copyOf(city.objects);
    }

    private void addBlock(float x, float z) {
        if (random.nextInt(10) == 0) {
            for (int i = 0; i < 40; i++) {
                add(Kind.TREE, x + random.nextFloat(BLOCK), z + random.nextFloat(BLOCK), 4, random.nextFloat(6, 14), 4);
            }
        } else {
            addBuildings(x, z);
        }
        for (float along = 3; along < BLOCK; along += 7) {
            add(Kind.TREE, x + along, z - 2, 2, random.nextFloat(4, 8), 2);
            add(Kind.TREE, x - 2, z + along, 2, random.nextFloat(4, 8), 2);
            add(Kind.CAR, x + along, z - random.nextFloat(6, 13), 4.4f, 1.5f, 1.8f);
            add(Kind.CAR, x - random.nextFloat(6, 13), z + along, 1.8f, 1.5f, 4.4f);
        }
        add(Kind.GLASS_SHELTER, x + BLOCK / 2, z + BLOCK + 1.5f, 4, 2.5f, 1.5f);
    }

    private void addBuildings(float x, float z) {
        float tallest = 20 + 110 * Math.max(0, 1 - (float) Math.sqrt(x * x + z * z) / HALF_WIDTH);
        int lots = random.nextInt(2, 4);
        float lot = BLOCK / lots;
        for (int row = 0; row < lots; row++) {
            for (int column = 0; column < lots; column++) {
                add(
                        Kind.BUILDING,
                        x + (column + 0.5f) * lot,
                        z + (row + 0.5f) * lot,
                        lot * random.nextFloat(0.6f, 0.9f),
                        random.nextFloat(8, tallest),
                        lot * random.nextFloat(0.6f, 0.9f));
            }
        }
    }

    private void add(Kind kind, float x, float z, float width, float height, float depth) {
        Aabb bounds = new Aabb(x - width / 2, 0, z - depth / 2, x + width / 2, height, z + depth / 2);
        objects.add(new SceneObject(bounds, kind.castsShadow, kind.firstMesh + random.nextInt(VARIANTS)));
    }
}
