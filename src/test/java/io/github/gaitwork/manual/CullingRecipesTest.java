package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullReason;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.Lods;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.ShadowCascades;
import io.github.gaitwork.culling.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the recipes in docs/culling-recipes.md. The eye is at the origin, and looks down -Z. */
class CullingRecipesTest {
    private static final int FIRST_PERSON = 1 << 1;
    private static final int THIRD_PERSON = 1 << 2;
    private static final DepthRange DEPTH = DepthRange.MINUS_ONE_TO_ONE;
    private static final Mat4 PROJECTION = Mat4.perspective(1, 1, 0.5f, 1000, DEPTH);

    final CullingScene scene = new CullingScene();
    final DrawLists lists = new DrawLists();
    final CullingCamera camera = camera(Mat4.IDENTITY, PROJECTION);
    final CullingView cullingView = viewThrough(Mat4.IDENTITY);
    final List<Integer> blended = new ArrayList<>();

    @Test
    void twoViewsAreQueriedAtOnce() throws Exception {
        putAt(-10, 10);
        CullingView firstView = cullingView;
        CullingView secondView = viewThrough(Mat4.rotationY((float) Math.PI));
        DrawLists firstLists = new DrawLists();
        DrawLists secondLists = new DrawLists();
        ExecutorService workers = Executors.newSingleThreadExecutor();

        try {
            scene.update();
            Future<?> second = workers.submit(() -> scene.query(secondView, secondLists));
            scene.query(firstView, firstLists);
            second.get();
        } finally {
            workers.shutdown();
        }

        assertThat(firstLists.camera().toArray()).containsExactly(0);
        assertThat(secondLists.camera().toArray()).containsExactly(1);
    }

    @Test
    void theArmsAreSeenAndTheBodyCastsTheShadow() {
        int playerBody = 0;
        int playerArms = 1;
        int crate = 2;
        putAt(-2, -2, -3);

        scene.setLayers(playerBody, THIRD_PERSON);
        scene.setLayers(playerArms, FIRST_PERSON);
        scene.cull(cullingView.withLayers(~THIRD_PERSON).withShadowLayers(~FIRST_PERSON), lists);

        assertThat(lists.camera().toArray()).containsExactlyInAnyOrder(playerArms, crate);
        assertThat(lists.cascade(0).toArray()).containsExactlyInAnyOrder(playerBody, crate);
    }

    /** The tree's diagonal is 3.464, and the view is 1.093 high at a distance of 1, so level 0 ends at 12.68. */
    @Test
    void aTreeChangesLevelFivePercentPastEachEnd() {
        assertThat(List.of(levelAt(12.6f), levelAt(13.3f), levelAt(13.4f), levelAt(12.1f), levelAt(12)))
                .containsExactly(0, 0, 1, 1, 0);
        assertThat(List.of(levelAt(600), levelAt(700))).containsExactly(2, -1);
    }

    @Test
    void aScopeBringsBackTheDetailAndADistanceScaleTakesItAway() {
        assertThat(levelAt(400)).isEqualTo(2);
        CullingView scope = CullingView.of(camera(Mat4.IDENTITY, Mat4.perspective(0.03f, 1, 0.5f, 1000, DEPTH)));

        scene.cull(scope, lists);
        assertThat(lists.lod(0)).isZero();

        scene.cull(scope.withDistanceScale(2), lists);
        assertThat(lists.lod(0)).isOne();
    }

    @Test
    void anOrthographicCameraChoosesLevelsByItsZoomAlone() {
        putAt(-455, -595);
        scene.setLods(0, Lods.byScreenHeight(0.25f, 0.05f, 0.005f));
        scene.setLods(1, Lods.byScreenHeight(0.25f, 0.05f, 0.005f));

        assertThat(levelsAtZoom(10)).containsExactly(0, 0);
        assertThat(levelsAtZoom(50)).containsExactly(1, 1);
        assertThat(levelsAtZoom(400)).containsExactly(2, 2);
    }

    @Test
    void aScaledRockKeepsEachLevelForLonger() {
        assertThat(levelAt(900)).isEqualTo(-1);
        Mat4 model = Mat4.translation(new Vec3(0, 0, -900)).multiply(Mat4.scaling(new Vec3(40, -40, 40)));

        scene.move(0, Entity.cube(0, 0, 0), model.toColumnMajor(), 0);
        scene.cull(cullingView, lists);

        assertThat(lists.lod(0)).isOne();
    }

    @Test
    void housesAndTheirStandInSwapAtOneMoment() {
        int[] houses = {0, 1, 2, 3, 4};
        int standIn = 5;
        Aabb group = new Aabb(-1, -1, -221, 1, 3, -170);
        for (int id = 0; id <= standIn; id++) {
            scene.put(id, group, true);
            scene.setDistanceRange(id, id == standIn ? 200 : 0, id == standIn ? Float.POSITIVE_INFINITY : 200);
        }

        for (float z = -40; z <= 40; z += 0.5f) {
            scene.cull(cullingView.withEye(new Vec3(0, 1, z)), lists);
            assertThat(lists.camera().toArray()).containsExactlyInAnyOrder(z < 4.5f ? houses : new int[] {standIn});
        }
    }

    void addFadingPair(int fine, int coarse, Aabb box) {
        scene.put(fine, box, true);
        scene.put(coarse, box, true);
        scene.setDistanceRange(fine, 0, 61);
        scene.setDistanceRange(coarse, 49, Float.POSITIVE_INFINITY);
    }

    boolean drawsPixel(boolean isCoarse, float distance, float noise) {
        return isCoarse == (noise < (distance - 50) / 10);
    }

    /** The house has its occluder under both ids, so it must hide the crate, and be whole, at every distance. */
    @ParameterizedTest
    @ValueSource(floats = {0.7f, 1, 1.2f})
    void exactlyOneFadingLevelDrawsEachPixelInEveryPass(float distanceScale) {
        Aabb house = new Aabb(-4, -4, -4, 4, 4, 4);
        addFadingPair(0, 1, house);
        scene.setOccluder(0, Occluder.box(house), Mat4.IDENTITY);
        scene.setOccluder(1, Occluder.box(house), Mat4.IDENTITY);
        scene.put(2, Entity.cube(0, 0, -20), false);
        int fading = 0;

        for (float z = 30; z < 95; z += 0.1f) {
            scene.cull(viewThrough(Mat4.translation(new Vec3(0, 0, -z))).withDistanceScale(distanceScale), lists);

            assertThat(scene.explain(2, lists)).isEqualTo(CullReason.OCCLUDED);
            fading += lists.camera().size() - 1;
            for (float noise : new float[] {0, 0.5f, Math.nextDown(1f)}) {
                assertThat(levelsThatDraw(lists.camera(), z * distanceScale, noise))
                        .isOne();
                assertThat(levelsThatDraw(lists.cascade(0), z * distanceScale, noise))
                        .isOne();
            }
        }
        assertThat(fading).isCloseTo(Math.round(120 / distanceScale), within(2));
    }

    @Test
    void aFadingPairWithNoCentreIsDrawnOnce() {
        addFadingPair(0, 1, new Aabb(0, 0, -9, Float.NaN, 1, -8));

        scene.cull(cullingView, lists);

        assertThat(levelsThatDraw(lists.camera(), Float.NaN, 0.5f)).isOne();
    }

    @Test
    void anAllyIsOutlinedBehindAWallAndBehindAnotherAlly() {
        putAt(-20, -20, 20, -5);
        BitSet allies = new BitSet();
        allies.set(0);
        allies.set(2, 4);
        scene.setOccluder(3, Occluder.box(scene.bounds(3)), Mat4.IDENTITY);
        Aabb wall = new Aabb(-9, -9, -11, 9, 9, -10);
        scene.put(4, wall, true);
        scene.setOccluder(4, Occluder.box(wall), Mat4.IDENTITY);
        DrawLists outlines = new DrawLists();
        scene.cull(cullingView, lists);

        scene.query(CullingView.of(camera).withOcclusion(false).withCameraFilter(allies::get), outlines);

        assertThat(lists.camera().toArray()).containsExactlyInAnyOrder(3, 4);
        assertThat(outlines.camera().toArray()).containsExactlyInAnyOrder(0, 3);
    }

    @Test
    void transparentThingsAreDrawnFromFarToNear() {
        putAt(-20, -30, -40);
        // This card is farther from the eye than card 0, although it lies in front of it.
        scene.put(3, Entity.cube(9, 0, -19), false);
        boolean[] transparent = {true, true, false, true};

        scene.cull(cullingView.withSortAxis(camera.forward()), lists);
        IdList ids = lists.camera();
        for (int i = ids.size() - 1; i >= 0; i--) {
            if (transparent[ids.get(i)]) {
                drawBlended(ids.get(i));
            }
        }

        assertThat(blended).containsExactly(1, 0, 3);
    }

    @Test
    void anObjectInAnUnseenRoomOnlyCasts() {
        putAt(-10, -20);
        int[] roomOfId = {3, 4};
        BitSet visibleRooms = new BitSet();
        visibleRooms.set(3);

        scene.cull(cullingView.withCameraFilter(id -> visibleRooms.get(roomOfId[id])), lists);

        assertThat(lists.camera().toArray()).containsExactly(0);
        assertThat(lists.shadowOnly().toArray()).containsExactly(1);
    }

    @Test
    void aShiftedBoxIsReadBackAndItsListCopied() {
        int id = 7;
        int[] instanceIds = {-1, -1};
        scene.put(id, Entity.cube(1024, 0, -10), true);

        scene.shiftOrigin(new Vec3(1024, 0, 0));
        Aabb world = scene.bounds(id);
        scene.cull(cullingView, lists);
        lists.camera().copyTo(instanceIds, 0);

        assertThat(world).isEqualTo(Entity.cube(0, 0, -10));
        assertThat(instanceIds).containsExactly(id, -1);
    }

    Aabb posedBox(Aabb[] boneBoxes, Mat4[] skinningMatrices) {
        Aabb posed = Aabb.EMPTY;
        for (int bone = 0; bone < boneBoxes.length; bone++) {
            posed = posed.union(boneBoxes[bone].transform(skinningMatrices[bone]));
        }
        return posed;
    }

    @Test
    void aPosedBoxHoldsAVertexThatLeavesTheRestPose() {
        Aabb[] boneBoxes = {new Aabb(0, 0, 0, 2, 1, 1), new Aabb(1, 0, 0, 4, 1, 1)};
        Matrix4f raised = new Matrix4f().translate(1, 0, 0).rotateZ(1.5f).translate(-1, 0, 0);

        Aabb posed = posedBox(boneBoxes, new Mat4[] {Mat4.IDENTITY, Mat4.fromColumnMajor(raised.get(new float[16]))});

        Vector3f tip = raised.transformPosition(new Vector3f(3.9f, 0.5f, 0.5f));
        Vector3f elbow =
                raised.transformPosition(new Vector3f(1.9f, 0.9f, 0.5f)).lerp(new Vector3f(1.9f, 0.9f, 0.5f), 0.5f);
        assertThat(tip.y).isGreaterThan(boneBoxes[1].maxY());
        assertThat(List.of(tip, elbow)).allSatisfy(vertex -> {
            assertThat(vertex.x).isBetween(posed.minX(), posed.maxX());
            assertThat(vertex.y).isBetween(posed.minY(), posed.maxY());
        });
    }

    private int levelAt(float distance) {
        int tree = 0;
        putAt(-distance - 1);

        Lods treeLevels = Lods.byScreenHeight(0.25f, 0.05f, 0.005f);
        scene.setLods(tree, treeLevels);
        scene.cull(cullingView, lists);
        int level = lists.lod(tree);

        return level;
    }

    private List<Integer> levelsAtZoom(float height) {
        Mat4 projection = Mat4.orthographic(-height, height, -height / 2, height / 2, 450, 600, DEPTH);
        scene.cull(CullingView.of(camera(Mat4.IDENTITY, projection)), lists);
        return List.of(lists.lod(0), lists.lod(1));
    }

    private long levelsThatDraw(IdList pass, float distance, float noise) {
        return IntStream.of(pass.toArray())
                .filter(id -> drawsPixel(id == 1, distance, noise))
                .count();
    }

    private void drawBlended(int id) {
        blended.add(id);
    }

    private void putAt(float... z) {
        for (int id = 0; id < z.length; id++) {
            scene.put(id, Entity.cube(0, 0, z[id]), true);
        }
    }

    private static CullingView viewThrough(Mat4 view) {
        return CullingView.of(camera(view, PROJECTION))
                .withSun(new Vec3(0, -1, 0), ShadowCascades.builder().count(1).build());
    }

    private static CullingCamera camera(Mat4 view, Mat4 projection) {
        return CullingCamera.of(view, projection, DEPTH, 256, 256);
    }
}
