package io.github.gaitwork.culling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SortAxisProperties {
    /** Small whole numbers make every depth exact, and many of them equal. */
    @Property(tries = 100, seed = "20")
    void theOrderIsThatOfAPlainSortByDepthAndThenById(@ForAll long seed) {
        Random random = new Random(seed);
        int[] axis = {random.nextInt(-9, 10), random.nextInt(-9, 10), random.nextInt(-9, 10)};
        axis[random.nextInt(3)] |= 1;
        int reach = 1 << random.nextInt(1, 16);
        CullingScene scene = new CullingScene();
        Map<Integer, Integer> depths = new HashMap<>();
        for (int i = 0; i < 300; i++) {
            int id = random.nextInt(70_000);
            int x = random.nextInt(-reach, reach);
            int y = random.nextInt(-reach, reach);
            int z = random.nextInt(-reach, reach);
            scene.put(id, Fixtures.cube(x, y, z, random.nextInt(20)), false);
            depths.put(id, x * axis[0] + y * axis[1] + z * axis[2]);
        }
        DrawLists lists = new DrawLists();

        scene.cull(
                CullingView.of(Frustum.of(List.of()), List.of())
                        .withSortAxis(new Vec3(axis[0], axis[1], axis[2]))
                        .withEye(Fixtures.point(random, reach))
                        .withOrder(DrawOrder.NEAR_FIRST),
                lists);

        assertThat(lists.camera().toArray())
                .containsExactly(depths.keySet().stream()
                        .sorted(Comparator.<Integer, Integer>comparing(depths::get)
                                .thenComparing(id -> id))
                        .mapToInt(id -> id)
                        .toArray());
    }
}
