package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.Lods;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.ShadowLight;
import io.github.gaitwork.culling.Vec3;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the recipe in docs/lights.md that keeps a face's map. A map is the set of what was drawn into it. */
class KeptMapsManualTest {
    private static final int OBJECTS = 40;
    private static final DepthRange DEPTH = DepthRange.MINUS_ONE_TO_ONE;

    private record Drawn(ShadowLight light, Aabb box, int id, int level) {}

    private static final class Face {
        ShadowLight light;
        long fingerprint;
        Set<Drawn> stillMap = Set.of();
        Set<Drawn> map = Set.of();
    }

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final boolean[] animated = new boolean[OBJECTS];
    private final int[] edits = new int[OBJECTS];
    private final Random random = new Random(18);
    private ShadowLight lamp =
            ShadowLight.spot(new Vec3(0, 10, -30), new Vec3(0, -1, 0), 2, 20).withKeptMaps(true);
    private int redraws;

    void drawFace(Face face, ShadowLight light, IdList casters) {
        long fingerprint = 0;
        for (int i = 0; i < casters.size(); i++) {
            int id = casters.get(i);
            if (!animated[id]) {
                fingerprint += scramble(((long) edits[id] << 32) + 8L * id + lists.lod(id) + 1);
            }
        }
        if (fingerprint != face.fingerprint || !light.equals(face.light)) {
            face.fingerprint = fingerprint;
            face.light = light;
            clearAndDrawStillCasters(face, casters);
        }
        copyStillMapAndDrawAnimatedCasters(face, casters);
    }

    long scramble(long bits) {
        for (int round = 0; round < 3; round++) {
            bits = (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L;
        }
        return bits;
    }

    @Test
    void theMapIsAlwaysWhatDrawingEveryCasterWouldGive() {
        IntStream.range(0, OBJECTS).forEach(this::place);
        Face face = new Face();
        float eyeZ = 0;
        int drawnFrames = 0;
        for (int frame = 0; frame < 2000; frame++) {
            int id = random.nextInt(OBJECTS);
            switch (random.nextInt(60)) {
                case 0 -> place(id);
                case 1 -> scene.remove(id);
                case 2 -> animated[id] = !animated[id];
                case 3 -> eyeZ = random.nextFloat(-10, 10);
                case 4 ->
                    lamp = ShadowLight.spot(lamp.position(), lamp.direction(), 2, random.nextFloat(19, 20))
                            .withKeptMaps(true);
                default -> {}
            }
            IntStream.range(0, OBJECTS)
                    .filter(mover -> animated[mover] && scene.contains(mover))
                    .forEach(this::place);

            look(eyeZ, frame % 100 >= 70);

            if (lists.faceNeeded(0, 0)) {
                drawFace(face, lamp, lists.light(0, 0));
                assertThat(face.map).isEqualTo(draw(lists.light(0, 0), caster -> true));
                drawnFrames++;
            }
        }
        assertThat(drawnFrames).isEqualTo(1400);
        assertThat(redraws).isBetween(20, drawnFrames / 5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTurningCameraRedrawsTheMapOnlyIfTheLightDoesNotSayThatItIsKept(boolean kept) {
        IntStream.range(0, OBJECTS).forEach(id -> scene.put(id, Entity.cube(id / 2f - 10, 0, -30), true));
        lamp = lamp.withKeptMaps(kept);
        Face face = new Face();

        for (float turn = -0.6f; turn <= 0.6f; turn += 0.1f) {
            look(Mat4.rotationY(turn));
            assertThat(lists.faceNeeded(0, 0)).isTrue();
            drawFace(face, lamp, lists.light(0, 0));
        }

        assertThat(redraws).isBetween(kept ? 1 : 5, kept ? 1 : 13);
    }

    @Test
    void aListInAnotherOrderKeepsTheMap() {
        Face face = new Face();
        Set<String> orders = new HashSet<>();
        for (int[] order : new int[][] {{0, 1, 2}, {2, 0, 1}}) {
            scene.clear();
            IntStream.of(order).forEach(id -> scene.put(id, Entity.cube(id, 0, -30), true));
            look(0, false);
            orders.add(lists.light(0, 0).toString());

            drawFace(face, lamp, lists.light(0, 0));
        }
        assertThat(orders).hasSize(2);
        assertThat(redraws).isOne();
    }

    @Test
    void twoIdsInPlaceOfTwoWithTheSameSumRedrawTheMap() {
        Face face = new Face();
        for (int[] ids : new int[][] {{0, 3}, {1, 2}, {0}, {}}) {
            scene.clear();
            IntStream.of(ids).forEach(id -> scene.put(id, Entity.cube(0, 0, -30), true));
            look(0, false);

            drawFace(face, lamp, lists.light(0, 0));
        }
        assertThat(redraws).isEqualTo(4);
    }

    /** The object's last level ends at 28, and hysteresis holds it at 29 until a query lists it nowhere. */
    @Test
    void aFacesListCanChangeWhenTheCameraTurnsAwayAndBack() {
        scene.put(0, Entity.cube(0, 0, -30), true);
        scene.setLods(0, Lods.of(28));
        look(-2, false);
        look(0, false);
        assertThat(lists.light(0, 0).toArray()).containsExactly(0);

        look(0, true);
        look(0, false);

        assertThat(lists.faceNeeded(0, 0)).isTrue();
        assertThat(lists.light(0, 0).toArray()).isEmpty();
    }

    private void place(int id) {
        scene.put(id, Entity.cube(random.nextFloat(-15, 15), 0, random.nextFloat(-45, -15)), true);
        scene.setLods(id, Lods.of(20, 30, 45));
        edits[id]++;
    }

    private void look(float eyeZ, boolean away) {
        Vec3 eye = new Vec3(0, 0, eyeZ);
        Mat4 view = Mat4.lookAt(eye, new Vec3(0, 0, away ? 100 : -100), new Vec3(0, 1, 0));
        look(view);
    }

    private void look(Mat4 view) {
        CullingCamera camera = CullingCamera.of(view, Mat4.perspective(1, 1, 1, 100, DEPTH), DEPTH, 256, 256);
        scene.cull(CullingView.of(camera).withLights(List.of(lamp)).withShadowOcclusion(true), lists);
    }

    private void clearAndDrawStillCasters(Face face, IdList casters) {
        face.stillMap = draw(casters, id -> !animated[id]);
        redraws++;
    }

    private void copyStillMapAndDrawAnimatedCasters(Face face, IdList casters) {
        face.map = new HashSet<>(face.stillMap);
        face.map.addAll(draw(casters, id -> animated[id]));
    }

    private Set<Drawn> draw(IdList casters, IntPredicate wanted) {
        return IntStream.of(casters.toArray())
                .filter(wanted)
                .mapToObj(id -> new Drawn(lamp, scene.bounds(id), id, lists.lod(id)))
                .collect(Collectors.toSet());
    }
}
