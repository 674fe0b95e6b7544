package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.joml.SimplexNoise;
import org.joml.Vector3f;
import org.joml.Vector3i;

/**
 * The scenes whose occluders come from {@link Occluder#voxels}: 512 by 128 by 512 blocks of hills, with winding caves.
 * The objects are the chunks that have faces to draw.
 */
final class Blocks {
    private static final int CHUNK = 16;
    private static final int SIDE = 512;
    private static final int HEIGHT = 128;

    /** Bit {@code y + HEIGHT * (x + SIDE * z)}, so that a column is one run. */
    private final BitSet opaque = new BitSet();

    private final List<Vec3> inCaves = new ArrayList<>();
    private final Random random = new Random(9);

    Blocks() {
        for (int z = 0; z < SIDE; z++) {
            for (int x = 0; x < SIDE; x++) {
                opaque.set(bit(x, 0, z), bit(x, ground(x, z), z));
            }
        }
        for (int i = 0; i < 300; i++) {
            digCave();
        }
    }

    private static int bit(int x, int y, int z) {
        return y + HEIGHT * (x + SIDE * z);
    }

    private static int ground(int x, int z) {
        return (int) (72
                + 18 * SimplexNoise.noise(x / 200f, z / 200f)
                + 6 * SimplexNoise.noise(x / 60f + 9, z / 60f)
                + 1.5f * SimplexNoise.noise(x / 18f, z / 18f + 9));
    }

    private static boolean isInWorld(int x, int y, int z) {
        return x >= 0 && x < SIDE && y >= 0 && y < HEIGHT && z >= 0 && z < SIDE;
    }

    private void digCave() {
        Vector3f at = new Vector3f(random.nextInt(SIDE), random.nextInt(8, 64), random.nextInt(SIDE));
        Vector3f heading = new Vector3f(1, 0, 0).rotateY(random.nextFloat(7));
        int radius = random.nextInt(2, 5);
        for (int step = 0; step < 100; step++) {
            Vector3i centre = new Vector3i((int) at.x, (int) at.y, (int) at.z);
            digBall(centre, radius);
            if (at.distance(SIDE / 2f, at.y, SIDE / 2f) < SIDE / 4f && at.y > 8 && at.y < 40) {
                inCaves.add(new Vec3(centre.x + 0.5f, centre.y + 0.5f, centre.z + 0.5f));
            }
            heading.rotateY(random.nextFloat(-0.4f, 0.4f)).y = 0.9f * heading.y + random.nextFloat(-0.2f, 0.2f);
            at.add(heading.normalize(1.5f));
        }
    }

    private void digBall(Vector3i centre, int radius) {
        for (int x = centre.x - radius; x <= centre.x + radius; x++) {
            for (int z = centre.z - radius; z <= centre.z + radius; z++) {
                for (int y = centre.y - radius; y <= centre.y + radius; y++) {
                    if (isInWorld(x, y, z) && y > 0 && centre.distance(x, y, z) < radius + 0.5) {
                        opaque.clear(bit(x, y, z));
                    }
                }
            }
        }
    }

    /** The lowest corner of each chunk. */
    static List<Vector3i> corners() {
        List<Vector3i> corners = new ArrayList<>();
        for (int z = 0; z < SIDE; z += CHUNK) {
            for (int x = 0; x < SIDE; x += CHUNK) {
                for (int y = 0; y < HEIGHT; y += CHUNK) {
                    corners.add(new Vector3i(x, y, z));
                }
            }
        }
        return corners;
    }

    /** Nothing is drawn against the world's own sides, so what lies beyond them counts as opaque. */
    private boolean isOpaque(int x, int y, int z) {
        return !isInWorld(x, y, z) || opaque.get(bit(x, y, z));
    }

    Occluder occluder(Vector3i corner) {
        return Occluder.voxels((x, y, z) -> isOpaque(corner.x + x, corner.y + y, corner.z + z), CHUNK, CHUNK, CHUNK);
    }

    /** Two triangles for each face between a block of the chunk and air. The world's own sides have none. */
    DrawnMesh drawn(Vector3i corner) {
        DrawnMesh cube = DrawnMesh.box(new Aabb(0, 0, 0, 1, 1, 1));
        List<int[]> faces = new ArrayList<>();
        for (int i = 0; i < CHUNK * CHUNK * CHUNK; i++) {
            int x = corner.x + i % CHUNK;
            int y = corner.y + i / CHUNK % CHUNK;
            int z = corner.z + i / CHUNK / CHUNK;
            for (int side = 0; side < 6 && isOpaque(x, y, z); side++) {
                int sign = side < 3 ? 1 : -1;
                int axis = side % 3;
                if (!isOpaque(x + (axis == 0 ? sign : 0), y + (axis == 1 ? sign : 0), z + (axis == 2 ? sign : 0))) {
                    faces.add(new int[] {x - corner.x, y - corner.y, z - corner.z, side});
                }
            }
        }
        DrawnMesh mesh = new DrawnMesh(new float[12 * faces.size()], new int[6 * faces.size()]);
        for (int face = 0; face < faces.size(); face++) {
            int[] blockAndSide = faces.get(face);
            for (int i = 0; i < 12; i++) {
                mesh.positions[12 * face + i] = cube.positions[12 * blockAndSide[3] + i] + blockAndSide[i % 3];
            }
            for (int i = 0; i < 6; i++) {
                mesh.indices[6 * face + i] = 4 * face + cube.indices[i];
            }
        }
        return mesh;
    }

    void fromTheSurface(SolidWorld world) {
        addChunks(world);
        for (int view = 0; view < OccludedWorld.VIEWS; view++) {
            int x = random.nextInt(SIDE / 4, 3 * SIDE / 4);
            int z = random.nextInt(SIDE / 4, 3 * SIDE / 4);
            world.addView(new Vec3(x + 0.5f, ground(x, z) + 1.7f, z + 0.5f), Landscape.heading(random));
        }
    }

    void fromACave(SolidWorld world) {
        addChunks(world);
        for (int view = 0; view < OccludedWorld.VIEWS; view++) {
            world.addView(inCaves.get(random.nextInt(inCaves.size())), Landscape.heading(random));
        }
    }

    private void addChunks(SolidWorld world) {
        for (Vector3i corner : corners()) {
            DrawnMesh drawn = drawn(corner);
            if (drawn.indices.length > 0) {
                Mat4 model = Mat4.translation(new Vec3(corner.x, corner.y, corner.z));
                Aabb box = new Aabb(0, 0, 0, CHUNK, CHUNK, CHUNK).transform(model);
                world.addCountedSolid(drawn, occluder(corner), model, box);
            }
        }
    }
}
