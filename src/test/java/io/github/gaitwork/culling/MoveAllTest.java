package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.gaitwork.Allocations;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MoveAllTest {
    private static final Aabb LOCAL = cube(0, 0, 0, 1);
    private static final Aabb HOME = cube(0, 50, 0, 2);

    private final CullingScene scene = new CullingScene();

    @BeforeEach
    void putIdsZeroToFour() {
        IntStream.range(0, 5).forEach(id -> scene.put(id, HOME, true));
    }

    @Test
    void theMatricesLieAStrideApartAndTheLastNeedsOnlyItsOwnFloats() {
        scene.moveAll(1, 3, LOCAL, eastwards(3, 5, 20), 5, 20);
        assertThat(boxes()).containsExactly(HOME, cube(10, 0, 0, 1), cube(20, 0, 0, 1), cube(30, 0, 0, 1), HOME);
    }

    @Test
    void aCountOfZeroNeedsNoObjectAndNoRoom() {
        scene.moveAll(99, 0, LOCAL, new float[0], 7, 16);
        scene.moveAll(-1, 0, LOCAL, new float[0], 0, 16);
        assertThat(boxes()).containsOnly(HOME);
    }

    @Test
    void aRefusalNamesItsCauseAndMovesNothing() {
        float[] models = eastwards(3, 0, 16);
        scene.put(6, HOME, true);
        assertRefused(() -> scene.moveAll(4, 3, LOCAL, models, 0, 16), "id is 5", "unknown");
        assertRefused(() -> scene.moveAll(3, 3, LOCAL, models, 0, 16), "id is 5", "unknown");
        assertRefused(() -> scene.moveAll(-1, 3, LOCAL, models, 0, 16), "id is -1", "16777215");
        assertRefused(() -> scene.moveAll(Integer.MAX_VALUE, 3, LOCAL, models, 0, 16), "id is 2147483647");
        assertRefused(() -> scene.moveAll(0, 3, LOCAL, models, 1, 16), "models is 48", "at least 49");
        assertRefused(() -> scene.moveAll(0, 3, LOCAL, models, 0, 17), "models is 48", "at least 50");
        assertRefused(() -> scene.moveAll(0, 3, LOCAL, models, 0, Integer.MAX_VALUE), "at least 4294967310");
        assertRefused(() -> scene.moveAll(0, -1, LOCAL, models, 0, 16), "count is -1");
        assertRefused(() -> scene.moveAll(0, 0, LOCAL, models, -1, 16), "offset is -1");
        assertRefused(() -> scene.moveAll(0, 3, LOCAL, models, 0, 15), "stride is 15", "16");
        assertThatNullPointerException().isThrownBy(() -> scene.moveAll(0, 0, null, models, 0, 16));
        assertThatNullPointerException().isThrownBy(() -> scene.moveAll(0, 0, LOCAL, null, 0, 16));
        assertThat(boxes()).containsOnly(HOME);
    }

    @Test
    void itAllocatesNothingOnceWarm() {
        IntStream.range(0, 1000).forEach(id -> scene.put(id, HOME, true));
        float[] models = eastwards(1000, 0, 16);
        assertThat(Allocations.whenWarm(() -> scene.moveAll(0, 1000, LOCAL, models, 0, 16)))
                .isZero();
        assertThat(scene.bounds(999)).isEqualTo(cube(10_000, 0, 0, 1));
    }

    /** Translations to x = 10, 20 and so on, in an array that ends with the last. */
    private static float[] eastwards(int count, int offset, int stride) {
        float[] models = new float[offset + (count - 1) * stride + 16];
        for (int i = 0; i < count; i++) {
            System.arraycopy(Mat4.IDENTITY.toColumnMajor(), 0, models, offset + i * stride, 16);
            models[offset + i * stride + 12] = 10 * (i + 1);
        }
        return models;
    }

    private List<Aabb> boxes() {
        return IntStream.range(0, 5).mapToObj(scene::bounds).toList();
    }
}
