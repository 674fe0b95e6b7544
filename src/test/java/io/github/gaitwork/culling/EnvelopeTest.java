package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Containment.INSIDE;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.fromBounds;
import static io.github.gaitwork.culling.Fixtures.volume;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class EnvelopeTest {
    private static final Frustum NOTHING_NEARBY = volume(cube(1e9f, 1e9f, 1e9f, 1));

    @Test
    void onlyParallelCascadesHaveOne() {
        Frustum small = volume(cube(0, 0, 0, 1));
        Frustum shifted = volume(cube(5, 0, 0, 1));
        Envelope both = CullingView.of(Fixtures.CAMERA, List.of(small, shifted)).envelope;
        assertThat(both.volume().containment(new Aabb(-1, -1, -1, 6, 1, 1))).isEqualTo(INSIDE);
        assertThat(both.volume().contains(new Vec3(6.1f, 0, 0))).isFalse();
        assertThat(CullingView.of(Fixtures.CAMERA, List.of(small, Fixtures.CAMERA)).envelope)
                .isNull();
        assertThat(CullingView.of(Fixtures.CAMERA, List.of(small)).envelope).isNull();
    }

    /** The second cascade leans by a hair, and so keeps a far box that the first one's normal would drop. */
    @Test
    void aSlightLeanOnAnyAxisIsAllowedFor() {
        for (int axis = 0; axis < 3; axis++) {
            for (int sign = -1; sign <= 1; sign += 2) {
                int across = (axis + 1) % 3;
                float[] normal = new float[3];
                normal[across] = 1;
                Frustum upright = Frustum.of(List.of(new Plane(normal[0], normal[1], normal[2], 0)));
                normal[axis] = sign * 5e-5f;
                Frustum leaning = Frustum.of(List.of(new Plane(normal[0], normal[1], normal[2], 0)));
                float[] far = {0, 0, 0, 0, 0, 0};
                far[sign < 0 ? axis : axis + 3] = sign * 1e6f;
                far[across] = -49;
                far[across + 3] = -49;
                SceneModel model = new SceneModel();
                for (int id = 0; id < 1000; id++) {
                    model.put(id, fromBounds(far), true);
                    model.move(id, id % 10 == 0 ? fromBounds(far) : cube(-999, -999, -999, 1));
                }
                model.check(NOTHING_NEARBY, List.of(upright, leaning), -1, ORIGIN);
                assertThat(model.lists.cascade(1).size()).isEqualTo(100);
            }
        }
    }
}
