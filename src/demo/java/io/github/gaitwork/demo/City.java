package io.github.gaitwork.demo;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Lods;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.ShadowLight;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** A grid of blocks in metres, with towers at its centre and a few parks. It is the same city on every run. */
final class City {
    private static final int BLOCKS_A_SIDE = 24;
    private static final float BLOCK = 48;
    private static final float STREET = 16;
    private static final float HALF_WIDTH = BLOCKS_A_SIDE * (BLOCK + STREET) / 2;
    private static final float LAMP_HEIGHT = 7;
    private static final float LAMP_RANGE = 18;
    private static final float EYE_HEIGHT = 3;

    /** The crossings at which the camera turns, by column and row. */
    private static final int[][] TURNS = {{6, 6}, {13, 6}, {13, 10}, {18, 10}, {18, 18}, {10, 18}, {10, 14}, {6, 14}};

    /** Each kind has this many meshes to choose from. */
    private static final int VARIANTS = 8;

    private enum Kind {
        BUILDING(0, true),
        TREE(VARIANTS, true),
        CAR(2 * VARIANTS, true),
        GLASS_SHELTER(3 * VARIANTS, false),
        LAMP_POST(4 * VARIANTS, true);

        final int firstMesh;
        final boolean castsShadow;

        Kind(int firstMesh, boolean castsShadow) {
            this.firstMesh = firstMesh;
            this.castsShadow = castsShadow;
        }
    }

    /** The skyline shows at any distance, while small things end. */
    private static final Lods BUILDING_LODS = Lods.of(40, 100, Float.POSITIVE_INFINITY);

    private static final Lods SMALL_LODS = Lods.of(40, 100, 500);

    private final Random random = new Random(1);
    private final List<SceneObject> objects = new ArrayList<>();
    private final Map<Integer, Lods> lodsOfMesh = new HashMap<>();
    private final List<ShadowLight> lights = new ArrayList<>();
    private final Map<Integer, Occluder> occluderOfObject = new HashMap<>();

    private City() {}

    static World generate() {
        City city = new City();
        for (int row = 0; row < BLOCKS_A_SIDE; row++) {
            for (int column = 0; column < BLOCKS_A_SIDE; column++) {
                city.addBlock(blockStart(column), blockStart(row));
            }
        }
        // Without the ground, the space under it would count as visible, and so would the shadows that fall there.
        Occluder ground =
                Occluder.box(new Aabb(-2 * HALF_WIDTH, -1, -2 * HALF_WIDTH, 2 * HALF_WIDTH, 0, 2 * HALF_WIDTH));
        List<Vec3> corners = Stream.of(TURNS)
                .map(turn -> new Vec3(blockStart(turn[0]) - STREET / 2, EYE_HEIGHT, blockStart(turn[1]) - STREET / 2))
                .toList();
        return new World(
                "a generated city",
                List.copyOf(city.objects),
                Map.copyOf(city.lodsOfMesh),
                List.copyOf(city.lights),
                Map.copyOf(city.occluderOfObject),
                List.of(ground),
                new StreetRoute(corners));
    }

    private static float blockStart(int index) {
        return index * (BLOCK + STREET) - HALF_WIDTH;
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
            add(Kind.TREE, x + along, z - 1, 1.5f, random.nextFloat(3, 6), 1.5f);
            add(Kind.TREE, x - 1, z + along, 1.5f, random.nextFloat(3, 6), 1.5f);
            add(Kind.CAR, x + along, z - kerb(), 4.4f, 1.5f, 1.8f);
            add(Kind.CAR, x - kerb(), z + along, 1.8f, 1.5f, 4.4f);
        }
        add(Kind.GLASS_SHELTER, x + BLOCK / 2, z + BLOCK + 1, 4, 2.5f, 1.5f);
        addLamp(x - 2, z - 2, -1, -1);
        addLamp(x + BLOCK / 2 + 4, z + BLOCK + 2, 0, 1);
        addLamp(x + BLOCK + 2, z + BLOCK / 2, 1, 0);
    }

    /** How far from its block a car is parked: on either side of the street, which leaves the middle free. */
    private float kerb() {
        return random.nextBoolean() ? 4 : STREET - 4;
    }

    private void addBuildings(float x, float z) {
        float tallest = 20 + 70 * Math.max(0, 1 - (float) Math.sqrt(x * x + z * z) / HALF_WIDTH);
        int lots = random.nextInt(2, 4);
        float lot = BLOCK / lots;
        for (int row = 0; row < lots; row++) {
            for (int column = 0; column < lots; column++) {
                Aabb building = add(
                        Kind.BUILDING,
                        x + (column + 0.5f) * lot,
                        z + (row + 0.5f) * lot,
                        lot * random.nextFloat(0.6f, 0.9f),
                        random.nextFloat(8, tallest),
                        lot * random.nextFloat(0.6f, 0.9f));
                occluderOfObject.put(objects.size() - 1, Occluder.box(building));
            }
        }
    }

    /** The light hangs out over the street, since a post around it would be in all six of its shadow maps. */
    private void addLamp(float x, float z, float outX, float outZ) {
        add(Kind.LAMP_POST, x, z, 0.25f, LAMP_HEIGHT, 0.25f);
        lights.add(ShadowLight.point(new Vec3(x + outX / 2, LAMP_HEIGHT, z + outZ / 2), LAMP_RANGE));
    }

    private Aabb add(Kind kind, float x, float z, float width, float height, float depth) {
        Aabb bounds = new Aabb(x - width / 2, 0, z - depth / 2, x + width / 2, height, z + depth / 2);
        int mesh = kind.firstMesh + random.nextInt(VARIANTS);
        objects.add(new SceneObject(bounds, kind.castsShadow, mesh));
        lodsOfMesh.put(mesh, kind == Kind.BUILDING ? BUILDING_LODS : SMALL_LODS);
        return bounds;
    }
}
