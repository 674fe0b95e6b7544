package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.between;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Two boxes are equal only if their bounds have the same bits, so these tell 0 from -0. */
class MoveAllProperties {
    private static final float[] ODD_VALUES = {NAN, INF, -INF, 0, -0f, 1e7f, -1e7f, 3e38f, -3e38f, Float.MIN_VALUE};
    private static final CullingView EVERYTHING = CullingView.of(Frustum.of(List.of()), List.of());

    /** An unsorted list follows where the objects are filed, so equal lists show that the two calls file alike too. */
    @Property(seed = "21", tries = 15, shrinking = ShrinkingMode.OFF)
    void moveAllLeavesASceneExactlyAsMoveDoes(@ForAll long seed) {
        Random random = new Random(seed);
        int objects = random.nextInt(1, 700);
        int offset = random.nextInt(9);
        int stride = 16 + random.nextInt(3);
        float[] models = new float[offset + objects * stride];
        Arrays.fill(models, NAN);
        CullingScene together = new CullingScene();
        CullingScene singly = new CullingScene();
        for (int id = 0; id < objects; id++) {
            System.arraycopy(RandomCamera.pose(random, 100).toColumnMajor(), 0, models, offset + id * stride, 16);
            together.put(id, Aabb.EMPTY, true);
            singly.put(id, Aabb.EMPTY, true);
        }
        for (int frame = 0; frame < 25; frame++) {
            Aabb local = localBox(random, 10);
            int first = random.nextBoolean() ? 0 : random.nextInt(objects);
            int count = random.nextBoolean() ? objects - first : random.nextInt(objects - first);
            for (int id = first; id < first + count; id++) {
                float step = random.nextInt(30) == 0 ? 80 : 3;
                models[offset + id * stride + 12 + random.nextInt(3)] += between(random, -step, step);
            }

            together.moveAll(first, count, local, models, offset + first * stride, stride);
            for (int id = first; id < first + count; id++) {
                singly.move(id, local, models, offset + id * stride);
            }

            together.validate();
            assertThat(boxes(together)).isEqualTo(boxes(singly));
            for (int updates = random.nextInt(8) == 0 ? 200 : random.nextInt(3); updates > 0; updates--) {
                together.update();
                singly.update();
            }
            assertThat(unsortedList(together)).isEqualTo(unsortedList(singly));
        }
    }

    @Property(seed = "22", tries = 200, shrinking = ShrinkingMode.OFF)
    void bothGiveTheBitsOfTransformForAnyBoxAndMatrix(@ForAll long seed) {
        Random random = new Random(seed);
        Aabb local = localBox(random, 3);
        int count = 20;
        float[] models = new float[16 * count];
        CullingScene scene = new CullingScene();
        for (int at = 0; at < models.length; at++) {
            models[at] = random.nextInt(30) == 0 ? odd(random) : at / 16 == 3 ? -0f : between(random, -9, 9);
        }
        // A mover that is not filed yet may go anywhere, so each finite box takes the fast way through moveAll.
        for (int id = 0; id < count; id++) {
            scene.put(id, Aabb.EMPTY, true);
            scene.move(id, Fixtures.cube(0, 0, 0, 1));
        }
        List<Aabb> expected = IntStream.range(0, count)
                .mapToObj(
                        id -> local.transform(Mat4.fromColumnMajor(Arrays.copyOfRange(models, 16 * id, 16 * id + 16))))
                .toList();

        scene.moveAll(0, count, local, models, 0, 16);
        assertThat(boxes(scene)).isEqualTo(expected);
        for (int id = 0; id < count; id++) {
            scene.move(id, Aabb.EMPTY);
            scene.move(id, local, models, 16 * id);
        }
        assertThat(boxes(scene)).isEqualTo(expected);
    }

    private static Aabb localBox(Random random, int oddOneIn) {
        float[] bounds = Fixtures.bounds(Fixtures.box(random, 1, 2));
        while (random.nextInt(oddOneIn) == 0) {
            bounds[random.nextInt(6)] = odd(random);
        }
        return Fixtures.fromBounds(bounds);
    }

    private static float odd(Random random) {
        return ODD_VALUES[random.nextInt(ODD_VALUES.length)];
    }

    private static List<Aabb> boxes(CullingScene scene) {
        return IntStream.range(0, scene.size()).mapToObj(scene::bounds).toList();
    }

    private static int[] unsortedList(CullingScene scene) {
        DrawLists lists = new DrawLists();
        scene.query(EVERYTHING, lists);
        return lists.camera().toArray();
    }
}
