package io.github.gaitwork.culling;

import java.util.Random;
import java.util.function.DoublePredicate;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3i;

/** Random hills of blocks with hollows in them, in chunks, and a ray caster of the faces that a game draws of them. */
final class BlockWorld {
    private static final Vector3i CHUNKS = new Vector3i(5, 2, 5);

    private final Vector3i chunk;
    private final Vector3i size;
    private final boolean[][][] opaque;
    private final boolean[] drawn = new boolean[CHUNKS.x * CHUNKS.y * CHUNKS.z];
    /** Some games draw the sides of their world, and some do not. */
    private final boolean opaqueBeyond;

    BlockWorld(Random random, float undrawnShare) {
        chunk = new Vector3i(random.nextInt(5, 10), random.nextInt(7, 10), random.nextInt(5, 10));
        size = new Vector3i(chunk).mul(CHUNKS);
        opaque = new boolean[size.x][size.y][size.z];
        opaqueBeyond = random.nextBoolean();
        double phase = random.nextDouble(7);
        for (int x = 0; x < size.x; x++) {
            for (int z = 0; z < size.z; z++) {
                double ground = 7 + 3 * StrictMath.sin(x / 4.0 + phase) + 2 * StrictMath.sin(z / 3.0 - phase);
                for (int y = 0; y < ground; y++) {
                    opaque[x][y][z] = random.nextInt(40) > 0;
                }
            }
        }
        for (int i = 0; i < 8; i++) {
            digHollow(point(random, 0), random.nextFloat(1, 4));
        }
        for (int id = 0; id < drawn.length; id++) {
            drawn[id] = random.nextFloat() >= undrawnShare;
        }
    }

    private void digHollow(Vector3f centre, float radius) {
        for (int x = 0; x < size.x; x++) {
            for (int y = 0; y < size.y; y++) {
                for (int z = 0; z < size.z; z++) {
                    opaque[x][y][z] &= centre.distance(x, y, z) > radius;
                }
            }
        }
    }

    Vector3f point(Random random, float margin) {
        return new Vector3f(
                random.nextFloat(-margin, size.x + margin),
                random.nextFloat(-margin, size.y + margin),
                random.nextFloat(-margin, size.z + margin));
    }

    boolean contains(Vector3f at) {
        return contains((int) Math.floor(at.x), (int) Math.floor(at.y), (int) Math.floor(at.z));
    }

    private boolean contains(int x, int y, int z) {
        return x >= 0 && x < size.x && y >= 0 && y < size.y && z >= 0 && z < size.z;
    }

    boolean isOpaque(Vector3f at) {
        return isOpaque((int) Math.floor(at.x), (int) Math.floor(at.y), (int) Math.floor(at.z));
    }

    private boolean isOpaque(int x, int y, int z) {
        return contains(x, y, z) ? opaque[x][y][z] : opaqueBeyond;
    }

    /** Those of the chunks that are drawn. */
    OccluderSet occluders() {
        OccluderSet set = new OccluderSet();
        for (int id = 0; id < drawn.length; id++) {
            Vector3i at = new Vector3i(id % CHUNKS.x, id / CHUNKS.x % CHUNKS.y, id / CHUNKS.x / CHUNKS.y).mul(chunk);
            if (drawn[id]) {
                Occluder.Blocks blocks = (x, y, z) -> isOpaque(at.x + x, at.y + y, at.z + z);
                set.put(id, Occluder.voxels(blocks, chunk.x, chunk.y, chunk.z), OcclusionFixtures.at(at.x, at.y, at.z));
            }
        }
        return set;
    }

    /** The least parameter, of those that the camera does not clip, at which a ray meets the front of a drawn face. */
    double firstFace(Vector3d origin, Vector3d direction, DoublePredicate unclipped) {
        double first = Double.POSITIVE_INFINITY;
        Vector3d hit = new Vector3d();
        Vector3i block = new Vector3i();
        for (int axis = 0; axis < 3; axis++) {
            int forwards = direction.get(axis) > 0 ? 1 : -1;
            for (int layer = 0; layer < size.get(axis); layer++) {
                double t = (layer + (forwards > 0 ? 0 : 1) - origin.get(axis)) / direction.get(axis);
                origin.fma(t, direction, hit).floor();
                block.set((int) hit.x, (int) hit.y, (int) hit.z).setComponent(axis, layer);
                if (t < first && isDrawn(block)) {
                    block.setComponent(axis, layer - forwards);
                    first = !isOpaque(block.x, block.y, block.z) && unclipped.test(t) ? t : first;
                }
            }
        }
        return first;
    }

    private boolean isDrawn(Vector3i at) {
        return contains(at.x, at.y, at.z)
                && opaque[at.x][at.y][at.z]
                && drawn[at.x / chunk.x + CHUNKS.x * (at.y / chunk.y + CHUNKS.y * (at.z / chunk.z))];
    }
}
