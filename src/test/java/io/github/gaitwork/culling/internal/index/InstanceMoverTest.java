package io.github.gaitwork.culling.internal.index;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The scene mends whatever this loop leaves undone, so only these tests show that it does its share. */
class InstanceMoverTest {
    private static final int MOVERS = 3;

    private final SpatialIndex index = new SpatialIndex();
    private final InstanceMover mover = new InstanceMover(index);
    private final float[] models = new float[16 * (MOVERS + 1)];

    /** Three movers share a fat box from -11 to 11, and a fourth object is still. */
    @BeforeEach
    void load() {
        for (int id = 0; id <= MOVERS; id++) {
            index.add(id, -10, -10, -10, 10, 10, 10);
            new Matrix4f().get(models, 16 * id);
        }
        IntStream.range(0, MOVERS).forEach(id -> index.move(id, -10, -10, -10, 10, 10, 10));
        index.update();
        mover.setBox(0, 0, 0, 1, 1, 1);
    }

    @Test
    void itStopsAtAStillObjectOrAtItsCount() {
        assertThat(mover.moveWhileInFatBoxes(0, 2, models, 0, 16)).isEqualTo(2);
        assertThat(index.bound(2, Boxes.MAX)).isEqualTo(10);
        assertThat(mover.moveWhileInFatBoxes(1, 3, models, 16, 16)).isEqualTo(2);
        assertThat(index.bound(2, Boxes.MAX)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aBoxMayTouchItsFatBoxButNotLeaveIt(int axis) {
        for (float side : new float[] {-1, 1}) {
            models[16 + 12 + axis] = side * 10;
            assertThat(mover.moveWhileInFatBoxes(0, MOVERS, models, 0, 16)).isEqualTo(MOVERS);
            models[16 + 12 + axis] = side * 10.01f;
            assertThat(mover.moveWhileInFatBoxes(0, MOVERS, models, 0, 16)).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY})
    void itStopsAtAMatrixWithAnyElementThatIsNotFinite(float odd) {
        for (int element = 0; element < 16; element++) {
            new Matrix4f().get(models, 16);
            models[16 + element] = odd;
            assertThat(mover.moveWhileInFatBoxes(0, MOVERS, models, 0, 16)).isEqualTo(1);
        }
    }

    @Test
    void whatItMovesStaysAwake() {
        for (int update = 0; update < 600; update++) {
            assertThat(mover.moveWhileInFatBoxes(0, MOVERS, models, 0, 16)).isEqualTo(MOVERS);
            index.update();
        }
    }
}
