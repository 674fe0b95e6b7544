package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.cube;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class DrawOrderTest {
    private static final CullingView EVERYTHING = CullingView.of(Frustum.of(List.of()), List.of());
    private static final CullingView NEAR_FIRST = EVERYTHING.withEye(ORIGIN).withOrder(DrawOrder.NEAR_FIRST);

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    @Test
    void byIdNeedsNoEye() {
        for (int id : new int[] {70_000, 3, 256, 255, 0, 65_536}) {
            scene.put(id, cube(0, 0, -id, 1), false);
        }

        assertThat(order(EVERYTHING.withOrder(DrawOrder.BY_ID))).containsExactly(0, 3, 255, 256, 65_536, 70_000);
    }

    @Test
    void nearFirstGoesByTheCentreThenTheId() {
        scene.put(300, cube(0, 5, 0, 1), false);
        scene.put(1, cube(0, 0, -6, 50), false);
        scene.put(2, cube(3, 0, -4, 0), false);
        scene.put(4, cube(0, 0, 0, 1), false);

        assertThat(order(NEAR_FIRST)).containsExactly(4, 2, 300, 1);
        assertThat(order(NEAR_FIRST.withEye(new Vec3(0, 0, -7)))).containsExactly(1, 2, 4, 300);
    }

    @Test
    void nearFirstTellsNeighbouringFloatsApartAtEveryScale() {
        float[] distances = {1e-30f, 0.5f, 1000, Math.nextUp(1000f), 1e30f, Float.MAX_VALUE};
        for (int i = 0; i < distances.length; i++) {
            scene.put(5 - i, cube(distances[i], 0, 0, 0), false);
        }

        assertThat(order(NEAR_FIRST)).containsExactly(5, 4, 3, 2, 1, 0);
    }

    @Test
    void boxesWithNoFiniteCentreComeLastById() {
        scene.put(2, new Aabb(0, 0, 0, INF, 1, 1), false);
        scene.put(1, new Aabb(NAN, 0, 0, 1, 1, 1), false);
        scene.put(0, cube(0, 0, 0, INF), false);
        scene.put(3, cube(1e30f, 0, 0, 1), false);

        assertThat(order(NEAR_FIRST)).containsExactly(3, 0, 1, 2);
    }

    @Test
    void batchesKeepTheOrder() {
        for (int id = 0; id < 6; id++) {
            scene.put(id, cube(0, 0, id - 10, 1), false);
        }
        scene.cull(NEAR_FIRST, lists);
        InstanceBatches batches = new InstanceBatches();

        batches.group(lists.camera(), new int[] {0, 1, 0, 1, 0, 1});

        assertThat(batches.ids().toArray()).containsExactly(4, 2, 0, 5, 3, 1);
    }

    @Test
    void anEmptyListHasAnOrderToo() {
        assertThat(order(NEAR_FIRST)).isEmpty();
        assertThat(order(EVERYTHING.withOrder(DrawOrder.BY_ID))).isEmpty();
    }

    @Test
    void nearFirstRefusesAViewWithNoEye() {
        assertRefused(() -> order(EVERYTHING.withOrder(DrawOrder.NEAR_FIRST)), "eye", "withEye", "NEAR_FIRST");
    }

    private int[] order(CullingView view) {
        scene.cull(view, lists);
        return lists.camera().toArray();
    }
}
