package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.box;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.volume;
import static io.github.gaitwork.culling.Visibility.CULLED;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.Allocations;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CullingAllocationTest {
    private static final int OBJECTS = 20_000;
    private static final CullingView VIEW = CullingView.of(Fixtures.CAMERA, List.of(volume(cube(0, 0, 0, 200))))
            .withLayers(1)
            .withEye(ORIGIN);

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final InstanceBatches batches = new InstanceBatches();
    private final Aabb[] boxes = boxes(OBJECTS);
    private final int[] meshes = IntStream.range(0, OBJECTS).map(id -> id % 700).toArray();
    private final float[] model = Mat4.IDENTITY.toColumnMajor();
    private long drawn;

    @Test
    void warmFramesAllocateNothingWhileObjectsLoadSettleWakeStreamAndRest() {
        assertThat(Allocations.whenWarm(this::playLevel)).isZero();
        assertThat(drawn).isPositive();
    }

    @Test
    void theOneObjectDecisionAllocatesNothing() {
        List<Frustum> cascades = List.of(volume(cube(0, 0, 0, 200)));
        assertThat(Allocations.whenWarm(() -> {
                    for (Aabb box : boxes) {
                        Visibility seen = Culling.classifyVisibilityWorld(
                                Fixtures.CAMERA, cascades, box, MaterialType.PBR, false, 1);
                        Visibility placed = Culling.classifyVisibility(
                                Fixtures.CAMERA, cascades, Mat4.IDENTITY, box, MaterialType.PBR, false, 1);
                        drawn +=
                                seen == placed && Culling.visibleInFrustum(Fixtures.CAMERA, Mat4.IDENTITY, box) ? 1 : 0;
                    }
                }))
                .isZero();
        assertThat(drawn).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"false, false", "false, true", "true, false", "true, true"})
    void aSceneAndItsListsHoldUnderAHundredBytesAnObject(boolean inTowns, boolean laterMoving)
            throws IllegalAccessException {
        Random random = new Random(2);
        for (int id = 0; id < OBJECTS; id++) {
            float spread = (float) Math.pow(random.nextFloat(), 4);
            Aabb town = boxes[id / 1000];
            Aabb house = cube(
                    town.minX() + spread * boxes[id].minX(),
                    0,
                    town.minZ() + spread * boxes[id].minZ(),
                    random.nextFloat(3));
            scene.put(id, inTowns ? house : boxes[id], true);
        }
        for (int frame = 0; frame < 80; frame++) {
            for (int id = 0; laterMoving && frame == 40 && id < OBJECTS; id++) {
                scene.move(id, scene.bounds(id));
            }
            scene.cull(VIEW, lists);
        }
        assertThat(Footprint.of(List.of(scene, lists))).isBetween(30L * OBJECTS, 100L * OBJECTS);
    }

    @Test
    void aRestingSceneThatAllStartsToMoveAllocatesUnder120BytesAnObject() {
        IntStream.range(0, OBJECTS).forEach(id -> scene.put(id, boxes[id], true));
        IntStream.range(0, 50).forEach(frame -> scene.update());
        assertThat(Allocations.of(() -> {
                    for (int id = 0; id < OBJECTS; id++) {
                        scene.move(id, boxes[id]);
                    }
                }))
                .isLessThan(120L * OBJECTS);
    }

    @Test
    void aSceneWhoseObjectsMoveAsTheyArriveGrowsInFewSteps() {
        assertThat(Allocations.of(() -> {
                    for (int id = 0; id < OBJECTS; id++) {
                        scene.put(id, boxes[id], true);
                        scene.move(id, boxes[id]);
                    }
                }))
                .isLessThan(500L * OBJECTS);
    }

    @Test
    void aSparseIdCostsFourBytesForEachIdBelowIt() throws IllegalAccessException {
        scene.put(1_000_000, boxes[0], true);
        assertThat(Footprint.of(scene)).isBetween(4_000_000L, 5_100_000L);
    }

    private void playLevel() {
        scene.clear();
        for (int id = 0; id < OBJECTS; id++) {
            scene.put(id, id % 1000 == 0 ? Aabb.EMPTY : boxes[id], true);
            scene.setLayers(id, 1 + id % 3);
            scene.setDistanceRange(id, 0, 150);
        }
        for (int frame = 0; frame < 150; frame++) {
            for (int id = 0; frame >= 40 && frame < 50 && id < OBJECTS; id += 3) {
                scene.move(id, boxes[(id + frame) % OBJECTS]);
            }
            for (int id = 1; id < OBJECTS; id += 500) {
                model[12] = frame;
                model[0] = id % 3 == 0 ? Float.NaN : 1;
                scene.move(id, boxes[id], model, 0);
            }
            scene.shiftOrigin(ORIGIN);
            for (int id = 100 * frame; id < 100 * frame + 100; id++) {
                scene.remove(id);
                scene.put(id, boxes[OBJECTS - 1 - id], true);
            }
            scene.cull(VIEW, lists);
            batches.group(lists.cascade(0), meshes);
            drawn += batches.count() + (lists.visibility(frame) == CULLED ? 0 : 1);
        }
    }

    private static Aabb[] boxes(int count) {
        Random random = new Random(1);
        return IntStream.range(0, count).mapToObj(id -> box(random, 500, 5)).toArray(Aabb[]::new);
    }
}
