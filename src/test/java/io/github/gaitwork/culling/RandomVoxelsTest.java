package io.github.gaitwork.culling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3i;
import org.junit.jupiter.api.Test;

/** No pixel of {@link Occluder#voxels} is nearer than the blocks, while the near plane is out of them. */
class RandomVoxelsTest {
    private static final int CHUNKS = Integer.getInteger("solids.scenes", 40);

    private static final class Chunk {
        final int sizeX;
        final int sizeY;
        final int sizeZ;
        final BitSet opaque = new BitSet();

        Chunk(Random random) {
            sizeX = random.nextInt(1, 8);
            sizeY = random.nextInt(1, 6);
            sizeZ = random.nextInt(1, 6);
            float density = random.nextFloat(0.5f, 1);
            for (int i = 0; i < sizeX * sizeY * sizeZ; i++) {
                opaque.set(i, random.nextFloat() < density);
            }
        }

        boolean isAir(Vector3d at) {
            boolean within = at.x >= 0 && at.x < sizeX && at.y >= 0 && at.y < sizeY && at.z >= 0 && at.z < sizeZ;
            return !within || !opaque.get((int) at.x + sizeX * ((int) at.y + sizeY * (int) at.z));
        }

        /** A whole cube for each block. */
        float[] drawn() {
            float[] cube = Shapes.cube(1);
            return opaque.stream()
                    .mapToObj(i -> new Vector3f(new Vector3i(i % sizeX, i / sizeX % sizeY, i / sizeX / sizeY)))
                    .map(corner ->
                            new Matrix4f().translation(corner).scale(0.5f).translate(1, 1, 1))
                    .map(model -> Shapes.moved(cube, model))
                    .reduce(new float[0], Shapes::join);
        }

        Vector3f point(Random random, float margin) {
            return new Vector3f(
                    random.nextFloat(-margin, sizeX + margin),
                    random.nextFloat(-margin, sizeY + margin),
                    random.nextFloat(-margin, sizeZ + margin));
        }
    }

    @Test
    void noPixelIsNearerThanTheBlocks() {
        PixelCheck check = new PixelCheck();
        for (int seed = 0; seed < CHUNKS; seed++) {
            Random random = new Random(7919L * seed);
            Chunk chunk = new Chunk(random);
            Occluder occluder = Occluder.voxels(chunk.opaque, chunk.sizeX, chunk.sizeY, chunk.sizeZ);
            float[] drawn = chunk.drawn();
            for (float margin : new float[] {0, 1, 5}) {
                check.shoot(
                        random, occluder, drawn, chunk.point(random, margin), chunk.point(random, 0), 8, chunk::isAir);
            }
        }
        assertThat(check.tooNear()).isZero();
        // Most rectangles on such noise are too small to keep.
        assertThat(check.coveredShare()).isGreaterThan(1 / 3.0);
    }
}
