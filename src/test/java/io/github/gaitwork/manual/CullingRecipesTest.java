package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.Cascade;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.DrawOrder;
import io.github.gaitwork.culling.Frustum;
import io.github.gaitwork.culling.IdList;
import io.github.gaitwork.culling.Lods;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.OccluderSet;
import io.github.gaitwork.culling.OcclusionBuffer;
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

/** Runs the recipes in docs/culling-recipes.md. The eye is at the origin, and looks down -Z. */
class CullingRecipesTest {
    private static final int FIRST_PERSON = 1 << 1;
    private static final int THIRD_PERSON = 1 << 2;
    private static final DepthRange DEPTH = DepthRange.MINUS_ONE_TO_ONE;
    private static final Mat4 PROJECTION = Mat4.perspective(1, 1, 0.5f, 1000, DEPTH);

    final CullingScene scene = new CullingScene();
    final DrawLists lists = new DrawLists();
    final Vec3 eye = new Vec3(0, 0, 0);
    final CullingView view = viewThrough(Mat4.IDENTITY);
    final List<Integer> blended = new ArrayList<>();

    @Test
    void twoViewsAreQueriedAtOnce() throws Exception {
        putAt(-10, 10);
        CullingView firstView = view;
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
        scene.cull(view.withLayers(~THIRD_PERSON).withShadowLayers(~FIRST_PERSON), lists);

        assertThat(lists.camera().toArray()).containsExactlyInAnyOrder(playerArms, crate);
        assertThat(lists.cascade(0).toArray()).containsExactlyInAnyOrder(playerBody, crate);
    }

    @Test
    void aTreeChangesLevelFivePercentPastEachEnd() {
        assertThat(List.of(levelAt(59), levelAt(62.9f), levelAt(63.1f), levelAt(57.1f), levelAt(56.9f)))
                .containsExactly(0, 0, 1, 1, 0);
        assertThat(List.of(levelAt(499), levelAt(600))).containsExactly(2, -1);
    }

    @Test
    void aScopeBringsBackTheDetail() {
        assertThat(levelAt(400)).isEqualTo(2);
        double normalFov = 1;
        double zoomedFov = 0.13;

        float scale = (float) (Math.tan(zoomedFov / 2) / Math.tan(normalFov / 2));
        scene.cull(view.withEye(eye).withDistanceScale(scale), lists);

        assertThat(lists.lod(0)).isZero();
    }

    @Test
    void anOrthographicCameraChoosesLevelsByItsZoomAlone() {
        putAt(-455, -595);
        Lods treeLevels = Lods.of(60, 200, 500);
        scene.setLods(0, treeLevels);
        scene.setLods(1, treeLevels);
        scene.cull(orthographic(50).withEye(eye), lists);
        assertThat(List.of(lists.lod(0), lists.lod(1))).containsExactly(2, -1);

        assertThat(levelsAtZoom(50)).containsExactly(0, 0);
        assertThat(levelsAtZoom(100)).containsExactly(1, 1);
        assertThat(levelsAtZoom(400)).containsExactly(2, 2);
    }

    @Test
    void aScaledRockKeepsEachLevelForLonger() {
        putAt(-900);
        assertThat(rockLevel(new Vec3(1, 1, 1))).isEqualTo(-1);
        assertThat(rockLevel(new Vec3(40, 40, 40))).isEqualTo(1);
        assertThat(rockLevel(new Vec3(1, -40, 0))).isEqualTo(1);
        assertThat(rockLevel(new Vec3(0, 0, 0))).isZero();
    }

    @Test
    void housesAndTheirStandInSwapAtOneMoment() {
        int[] houses = {0, 1, 2, 3, 4};
        int standIn = 5;
        putAt(-180, -190, -200, -210, -220);
        scene.put(standIn, new Aabb(-1, -1, -220, 1, 3, -170), true);

        Aabb group = scene.bounds(standIn);
        for (int house : houses) {
            group = group.union(scene.bounds(house));
        }
        for (int house : houses) {
            scene.move(house, group);
            scene.setDistanceRange(house, 0, 200);
        }
        scene.move(standIn, group);
        scene.setDistanceRange(standIn, 200, Float.POSITIVE_INFINITY);

        assertThat(group).isEqualTo(new Aabb(-1, -1, -221, 1, 3, -170));
        for (float z = -40; z <= 40; z += 0.5f) {
            scene.cull(view.withEye(new Vec3(0, 1, z)), lists);
            assertThat(lists.camera().toArray()).containsExactlyInAnyOrder(z < 4.5f ? houses : new int[] {standIn});
        }
    }

    void hideWhenUnderAPixel(int id, float fovY, int screenHeight) {
        Aabb box = scene.bounds(id);
        double size = Math.hypot(Math.hypot(box.maxX() - box.minX(), box.maxY() - box.minY()), box.maxZ() - box.minZ());
        if (Double.isFinite(size)) {
            scene.setDistanceRange(id, 0, (float) (size * screenHeight / (2 * Math.tan(fovY / 2))));
        }
    }

    @Test
    void clutterGoesOnceItIsUnderAPixel() {
        Matrix4f projection = new Matrix4f().set(PROJECTION.toColumnMajor());
        for (int id = 0; id < 90; id++) {
            float z = -10 * (id + 1);
            scene.put(id, new Aabb(0, 0, z, 0.3f, 0.4f, z), true);
            hideWhenUnderAPixel(id, 1, 1080);
        }
        scene.put(90, new Aabb(0, 0, -9, Float.NaN, 1, -9), true);
        hideWhenUnderAPixel(90, 1, 1080);

        scene.cull(view.withEye(eye).withOrder(DrawOrder.BY_ID), lists);

        assertThat(lists.camera().toArray())
                .hasSizeBetween(10, 80)
                .containsExactly(IntStream.rangeClosed(0, 90)
                        .filter(id -> id == 90
                                || 540 * projection.transformProject(new Vector3f(0, 0.5f, -10 * (id + 1))).y >= 1)
                        .toArray());
    }

    @Test
    void anAllyBehindAWallIsOutlined() {
        putAt(-20, -20, 20);
        scene.setLods(0, Lods.of(60));
        BitSet allies = new BitSet();
        allies.set(0);
        allies.set(2);
        OccluderSet walls = new OccluderSet();
        walls.put(0, Occluder.box(new Aabb(-9, -9, -11, 9, 9, -10)), Mat4.IDENTITY);
        OcclusionBuffer occlusion = new OcclusionBuffer(64, 64);
        occlusion.render(walls, Mat4.IDENTITY, PROJECTION, DEPTH);
        Frustum camera = Frustum.fromMatrix(PROJECTION, DEPTH);
        DrawLists outlines = new DrawLists();
        scene.cull(view.withEye(eye).withOcclusion(occlusion), lists);

        scene.query(CullingView.of(camera, List.of()).withEye(eye).withCameraFilter(allies::get), outlines);

        assertThat(lists.camera().toArray()).isEmpty();
        assertThat(outlines.camera().toArray()).containsExactly(0);
    }

    @Test
    void transparentThingsAreDrawnFromFarToNear() {
        putAt(-20, -30, -40);
        // This card is farther from the eye than card 0, although it lies in front of it.
        scene.put(3, Entity.cube(9, 0, -19), false);
        boolean[] transparent = {true, true, false, true};
        Vec3 forward = new Vec3(0, 0, -1);

        scene.cull(view.withOrder(DrawOrder.NEAR_FIRST).withSortAxis(forward), lists);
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

        scene.cull(view.withCameraFilter(id -> visibleRooms.get(roomOfId[id])), lists);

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
        scene.cull(view, lists);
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

        Lods treeLevels = Lods.of(60, 200, 500);
        scene.setLods(tree, treeLevels);
        scene.cull(view.withEye(eye), lists);
        int level = lists.lod(tree);

        return level;
    }

    private List<Integer> levelsAtZoom(float viewHeight) {
        CullingView view = orthographic(viewHeight);
        Vec3 forward = new Vec3(0, 0, -1);

        float back = 1e6f;
        Vec3 farEye =
                new Vec3(eye.x() - back * forward.x(), eye.y() - back * forward.y(), eye.z() - back * forward.z());
        scene.cull(view.withEye(farEye).withDistanceScale(viewHeight / back), lists);

        return List.of(lists.lod(0), lists.lod(1));
    }

    private static CullingView orthographic(float height) {
        Mat4 projection = Mat4.orthographic(-height, height, -height / 2, height / 2, 450, 600, DEPTH);
        return CullingView.of(Frustum.fromMatrix(projection, DEPTH), List.of());
    }

    private int rockLevel(Vec3 scale) {
        int rock = 0;

        float size = Math.max(Math.abs(scale.x()), Math.max(Math.abs(scale.y()), Math.abs(scale.z())));
        scene.setLods(rock, size > 0 ? Lods.of(20 * size, 60 * size, 150 * size) : null);

        scene.cull(view.withEye(eye), lists);
        return lists.lod(rock);
    }

    private void drawBlended(int id) {
        blended.add(id);
    }

    private void putAt(float... z) {
        for (int id = 0; id < z.length; id++) {
            scene.put(id, Entity.cube(0, 0, z[id]), true);
        }
    }

    private static CullingView viewThrough(Mat4 pose) {
        List<Cascade> cascades =
                ShadowCascades.builder().count(1).build().fit(pose, PROJECTION, DEPTH, new Vec3(0, -1, 0));
        return CullingView.ofCascades(Frustum.fromMatrix(PROJECTION.multiply(pose), DEPTH), cascades);
    }
}
