package io.github.gaitwork.bench;

import io.github.gaitwork.culling.Aabb;
import java.util.Random;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A world as a game holds it: a local box and a JOML matrix for each object, turned at random. */
final class Models {
    final Aabb[] locals;
    final Matrix4f[] matrices;

    private final boolean[] casts;
    private final float[] homes;
    private final Paths paths;
    private final Vector3f min = new Vector3f();
    private final Vector3f max = new Vector3f();
    private final int[] camera;
    private final int[] shadowOnly;

    Models(World world) {
        casts = world.casts;
        locals = new Aabb[casts.length];
        matrices = new Matrix4f[casts.length];
        homes = new float[2 * casts.length];
        paths = new Paths(casts.length, world.reach);
        camera = new int[casts.length];
        shadowOnly = new int[casts.length];
        Random random = new Random(10);
        for (int id = 0; id < casts.length; id++) {
            Aabb b = world.boxes.get(id);
            float x = (b.maxX() - b.minX()) / 2;
            float z = (b.maxZ() - b.minZ()) / 2;
            homes[2 * id] = b.minX() + x;
            homes[2 * id + 1] = b.minZ() + z;
            locals[id] = new Aabb(-x, 0, -z, x, b.maxY() - b.minY(), z);
            matrices[id] = new Matrix4f()
                    .translation(homes[2 * id], b.minY(), homes[2 * id + 1])
                    .rotateYXZ(random.nextFloat(7), random.nextFloat(7), random.nextFloat(7));
        }
    }

    /** The game's own work, which both sides pay for. */
    void walk(int frame) {
        float steps = paths.steps(frame);
        for (int id = 0; id < matrices.length; id++) {
            matrices[id].setTranslation(
                    homes[2 * id] + steps * paths.stepX(id),
                    matrices[id].m31(),
                    homes[2 * id + 1] + steps * paths.stepZ(id));
        }
    }

    /** The matrices in one array, as an instanced draw takes them. */
    float[] pack() {
        float[] packed = new float[16 * matrices.length];
        for (int id = 0; id < matrices.length; id++) {
            matrices[id].get(packed, 16 * id);
        }
        return packed;
    }

    /** The same walk, for the matrices that {@link #pack} gave. */
    void walk(int frame, float[] packed) {
        float steps = paths.steps(frame);
        for (int id = 0; id < matrices.length; id++) {
            packed[16 * id + 12] = homes[2 * id] + steps * paths.stepX(id);
            packed[16 * id + 14] = homes[2 * id + 1] + steps * paths.stepZ(id);
        }
    }

    /** The loop of {@link Peers#joml}, with each box transformed first. */
    int joml(FrustumIntersection[] frusta) {
        int seen = 0;
        int shading = 0;
        for (int id = 0; id < casts.length; id++) {
            Aabb b = locals[id];
            matrices[id].transformAab(b.minX(), b.minY(), b.minZ(), b.maxX(), b.maxY(), b.maxZ(), min, max);
            if (frusta[0].testAab(min, max)) {
                camera[seen++] = id;
            } else if (casts[id]) {
                for (int f = 1; f < frusta.length; f++) {
                    if (frusta[f].testAab(min, max)) {
                        shadowOnly[shading++] = id;
                        break;
                    }
                }
            }
        }
        return seen + shading;
    }
}
