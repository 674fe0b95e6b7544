package io.github.gaitwork.culling;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The costliest input that each factory accepts builds in a JVM of its own, with a heap of 512 MB. */
class OccluderMemoryTest {
    private static final int MOST_TRIANGLES = 2_097_152;

    enum Input {
        /** No two share a vertex, so none merge, and each vertex also has a normal and texture coordinates. */
        LOOSE_TRIANGLES(MOST_TRIANGLES),
        /** Most of them lie ever closer to one of many points, so that halving the space splits off one at a time. */
        CLUSTERED_TRIANGLES(MOST_TRIANGLES),
        NOISY_HEIGHT_MAP(MOST_TRIANGLES / 2),
        LARGEST_NOISY_HEIGHT_MAP(MOST_TRIANGLES / 2),
        CHEQUERED_CHUNK(6 * 64 * 64 * 64 / 2);

        private final int leastPolygons;

        Input(int leastPolygons) {
            this.leastPolygons = leastPolygons;
        }
    }

    @ParameterizedTest
    @EnumSource
    void itBuilds(Input input) throws IOException, InterruptedException {
        Process build = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        OccluderMemoryTest.class.getName(),
                        input.name())
                .redirectErrorStream(true)
                .start();
        String output = new String(build.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(build.waitFor()).as(output).isZero();
    }

    public static void main(String[] args) {
        Input input = Input.valueOf(args[0]);
        Occluder built =
                switch (input) {
                    case LOOSE_TRIANGLES -> Occluder.inside(noise(8 * 3 * MOST_TRIANGLES), 8, eachVertexOnce());
                    case CLUSTERED_TRIANGLES -> Occluder.mesh(clusters(), eachVertexOnce());
                    case NOISY_HEIGHT_MAP -> Occluder.heightMap(noise(1025 * 1025), 1025, 1025, 1);
                    case LARGEST_NOISY_HEIGHT_MAP -> Occluder.heightMap(noise(4097 * 4097), 4097, 4097, 4);
                    case CHEQUERED_CHUNK -> Occluder.voxels((x, y, z) -> (x + y + z) % 2 == 0, 64, 64, 64);
                };
        assertThat(built.polygonCount()).isGreaterThanOrEqualTo(input.leastPolygons);
    }

    private static float[] noise(int count) {
        Random random = new Random(1);
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = random.nextFloat(1000);
        }
        return values;
    }

    /** Each triangle is a point. Those of a cluster share x and y, and each has half of the last one's z. */
    private static float[] clusters() {
        float[] positions = new float[9 * MOST_TRIANGLES];
        for (int vertex = 0; vertex < 3 * MOST_TRIANGLES; vertex++) {
            int cluster = vertex / 3 / 128;
            int column = cluster % 128;
            int row = cluster / 128;
            positions[3 * vertex] = 4 * column;
            positions[3 * vertex + 1] = 4 * row;
            positions[3 * vertex + 2] = Math.scalb(1f, -(vertex / 3 % 128));
        }
        return positions;
    }

    private static int[] eachVertexOnce() {
        int[] indices = new int[3 * MOST_TRIANGLES];
        Arrays.setAll(indices, i -> i);
        return indices;
    }
}
