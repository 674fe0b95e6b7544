package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.OcclusionFixtures.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gaitwork.Allocations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When height maps rest. Five flat tiles of 16 by 16 lie in a row along x, and the eye looks along it from the first. */
class TerrainGuardTest {
    private static final int TILES = 5;
    private static final Aabb TILE_BOX = new Aabb(0, 0, 0, 16, 0, 16);
    private static final Occluder FLAT = Occluder.heightMap(new float[17 * 17], 17, 17, 4);
    private static final Mat4 LENS = Mat4.perspective(1, 1, 0.1f, 500, ZERO_TO_ONE);
    private static final CullingCamera ALONG = looking(new Vec3(2, 5, 8), new Vec3(20, 0, 8), LENS);

    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();

    TerrainGuardTest() {
        for (int id = 0; id < TILES; id++) {
            place(id, FLAT, at(16 * id, 0, 0));
        }
    }

    private static CullingCamera looking(Vec3 eye, Vec3 target, Mat4 projection) {
        return CullingCamera.of(Mat4.lookAt(eye, target, Fixtures.UP), projection, ZERO_TO_ONE, 256, 256);
    }

    private static CullingCamera lookingDown(float x, float y, float z, Mat4 projection) {
        Mat4 view = Mat4.lookAt(new Vec3(x, y, z), new Vec3(x, y - 1, z), new Vec3(1, 0, 0));
        return CullingCamera.of(view, projection, ZERO_TO_ONE, 64, 64);
    }

    private static Mat4 orthographic(float half, float near) {
        return Mat4.orthographic(-half, half, -half, half, near, 500, ZERO_TO_ONE);
    }

    private static Occluder heightMap(Terrain terrain) {
        return Occluder.heightMap(terrain.heights, terrain.sizeX, terrain.sizeZ, 1);
    }

    private void place(int id, Occluder occluder, Mat4 model) {
        scene.put(id, occluder.bounds().transform(model), false);
        scene.setOccluder(id, occluder, model);
    }

    /** The places in the row whose middle is covered in the buffer. */
    private List<Integer> hiding(CullingCamera camera, IntPredicate filter) {
        scene.cull(CullingView.of(camera).withCameraFilter(filter), lists);
        List<Integer> hiding = new ArrayList<>();
        for (int i = 0; i < TILES; i++) {
            if (covers(lists.occlusion(), camera, 16 * i + 9)) {
                hiding.add(i);
            }
        }
        return hiding;
    }

    private List<Integer> hiding() {
        return hiding(ALONG, id -> true);
    }

    private static boolean covers(OcclusionBuffer buffer, CullingCamera camera, float x) {
        Vector3f at =
                new Matrix4f().set(camera.viewProjection().toColumnMajor()).transformProject(new Vector3f(x, 0, 8));
        return Math.abs(at.y) < 1
                && Float.isFinite(buffer.depthAt(buffer.width() / 2, (int) ((at.y + 1) / 2 * buffer.height())));
    }

    private boolean rests(CullingCamera camera) {
        scene.cull(CullingView.of(camera), lists);
        return OcclusionFixtures.coveredPixels(lists.occlusion()) == 0;
    }

    @Test
    void fromAboveTheGroundEveryTileHides() {
        assertThat(hiding()).containsExactly(0, 1, 2, 3, 4);
    }

    /** The near plane's lower edge is 0.055 under the eye. */
    @Test
    void allRestOnceTheNearPlaneDipsIntoTheGround() {
        assertThat(rests(looking(new Vec3(4, 0.06f, 8), new Vec3(40, 0.06f, 8), LENS)))
                .isFalse();
        assertThat(rests(looking(new Vec3(4, 0.05f, 8), new Vec3(40, 0.05f, 8), LENS)))
                .isTrue();
    }

    @Test
    void aTwoSidedHeightMapRestsToo() {
        place(0, FLAT.twoSided(), Mat4.IDENTITY);
        assertThat(rests(ALONG)).isFalse();
        assertThat(rests(looking(new Vec3(4, -1, 8), new Vec3(8, 0, 8), LENS))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void theGroundIsAtEachCellsHigherDiagonal(int parity) {
        place(0, heightMap(new Terrain(17, 17, (x, z) -> (x + z + parity) % 2)), Mat4.IDENTITY);
        assertThat(rests(lookingDown(4.5f, 1.01f, 4.5f, orthographic(0.1f, 0)))).isFalse();
        assertThat(rests(lookingDown(4.5f, 0.99f, 4.5f, orthographic(0.1f, 0)))).isTrue();
        // Beside the cell's low corner the ground is at most 0.3 high.
        assertThat(rests(lookingDown(4.1f + parity, 0.31f, 4.1f, orthographic(0.05f, 0))))
                .isFalse();
        assertThat(rests(lookingDown(4.1f + parity, 0.29f, 4.1f, orthographic(0.05f, 0))))
                .isTrue();
    }

    @Test
    void onePeakAnywhereInAWideNearPlaneIsFound() {
        for (int peak = 0; peak < 43 * 21; peak += 5) {
            float[] heights = new float[43 * 21];
            heights[peak] = 10;
            scene.clear();
            place(0, Occluder.heightMap(heights, 43, 21, 1), Mat4.IDENTITY);
            Mat4 whole = Mat4.orthographic(-9.99f, 9.99f, -20.99f, 20.99f, 0, 50, ZERO_TO_ONE);
            assertThat(rests(lookingDown(21, 9, 10, whole))).as("peak %s", peak).isTrue();
            assertThat(rests(lookingDown(21, 11, 10, whole)))
                    .as("peak %s", peak)
                    .isFalse();
        }
    }

    @Test
    void theSamplesAreCopied() {
        float[] heights = new float[17 * 17];
        place(0, Occluder.heightMap(heights, 17, 17, 4), Mat4.IDENTITY);
        Arrays.fill(heights, 50);
        assertThat(hiding()).hasSize(TILES);
    }

    @Test
    void allRestWhileTheNearPlaneIsOffTheTilesThatAreDrawn() {
        assertThat(rests(lookingDown(16, 9, 8, orthographic(7.9f, 0)))).isFalse();
        assertThat(rests(lookingDown(16, 9, 8, orthographic(8.1f, 0)))).isTrue();
        scene.setLayers(0, 0);
        assertThat(rests(lookingDown(16, 9, 8, orthographic(7.9f, 0)))).isTrue();
    }

    @Test
    void otherOccludersGoOnHidingMeanwhile() {
        place(9, Occluder.box(new Aabb(20, -9, 0, 21, 9, 16)), Mat4.IDENTITY);
        scene.cull(CullingView.of(looking(new Vec3(4, 0.01f, 8), new Vec3(40, 0, 8), LENS)), lists);
        assertThat(lists.occlusion().hides(Fixtures.cube(30, 1, 8, 1))).isTrue();
        assertThat(lists.occlusion().hides(Fixtures.cube(4.5f, -0.1f, 8, 0.01f)))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"removed", "no occluder", "a mesh", "moved", "NaN", "flat", "layer", "range", "level", "filter"})
    void tilesBeyondOneThatIsMissingRest(String how) {
        switch (how) {
            case "removed" -> scene.remove(2);
            case "no occluder" -> scene.setOccluder(2, null, Mat4.IDENTITY);
            case "a mesh" -> place(2, OcclusionFixtures.triangle(0, 0, 0, 0, 0, 1, 1, 0, 0), at(32, 0, 0));
            case "moved" -> scene.move(2, TILE_BOX, at(32, 0, 900).toColumnMajor(), 0);
            case "NaN" -> scene.setOccluder(2, FLAT, at(32, Fixtures.NAN, 0));
            case "flat" -> scene.setOccluder(2, FLAT, at(32, 0, 0).multiply(Mat4.scaling(new Vec3(0, 1, 1))));
            case "layer" -> scene.setLayers(2, 0);
            case "range" -> scene.setDistanceRange(2, 0, 5);
            case "level" -> scene.setLods(2, Lods.of(5));
            default -> {}
        }
        assertThat(hiding(ALONG, id -> id != 2 || !how.equals("filter")))
                .contains(0)
                .doesNotContain(2, 3, 4);
        scene.remove(2);
        place(2, FLAT, at(32, 0, 0));
        assertThat(hiding()).hasSize(TILES);
    }

    @Test
    void aGapBehindTheCameraChangesNothing() {
        place(9, FLAT, at(-32, 0, 0));
        assertThat(hiding()).hasSize(TILES);
    }

    @Test
    void aTileThatIsOffTheScreenCountsAsDrawnAndTheFilterIsAskedOnceAboutTheRest() {
        List<Integer> asked = new ArrayList<>();
        CullingCamera high =
                looking(new Vec3(4, 30, 8), new Vec3(60, 0, 8), Mat4.perspective(0.4f, 1, 1, 500, ZERO_TO_ONE));
        assertThat(hiding(high, asked::add)).contains(3, 4);
        assertThat(asked).containsExactlyInAnyOrder(2, 3, 4);
    }

    /** The camera looks up from under the first tile, which it does not have on screen, at a hill on the last. */
    @Test
    void anEyeUnderATileThatIsOffTheScreenIsStillUnderTheGround() {
        place(4, heightMap(new Terrain(17, 17, (x, z) -> x)), at(64, 0, 0));
        Mat4 narrow = Mat4.perspective(0.05f, 1, 0.1f, 500, ZERO_TO_ONE);
        assertThat(rests(looking(new Vec3(4, 5, 8), new Vec3(72, 8, 8), narrow)))
                .isFalse();
        assertThat(rests(looking(new Vec3(4, -5, 8), new Vec3(72, 8, 8), narrow)))
                .isTrue();
    }

    @Test
    void tilesAdjoinOnlyWhereTheirEdgesMeet() {
        for (Mat4 apart : List.of(at(32.01f, 0, 0), at(32, -0.01f, 0), at(32, 0, 1))) {
            place(2, FLAT, apart);
            assertThat(hiding()).as("%s", apart).contains(0).doesNotContain(3, 4);
        }
        place(2, heightMap(new Terrain(17, 17, (x, z) -> x == 16 && z == 7 ? -1 : 0)), at(32, 0, 0));
        assertThat(hiding()).contains(0, 1).doesNotContain(3, 4);
    }

    @Test
    void aCoarserNeighbourAdjoinsIfTheSamplesBetweenItsOwnLieOnItsEdge() {
        place(2, Occluder.heightMap(new float[4], 2, 2, 1), at(32, 0, 0).multiply(Mat4.scaling(new Vec3(16, 1, 16))));
        assertThat(hiding()).hasSize(TILES);
        place(1, heightMap(new Terrain(17, 17, (x, z) -> x == 16 && z == 7 ? -1 : 0)), at(16, 0, 0));
        assertThat(hiding()).contains(0).doesNotContain(2, 3, 4);
    }

    @Test
    void severalSmallerNeighboursCloseAnEdgeTogether() {
        scene.remove(2);
        Occluder strip = Occluder.heightMap(new float[17 * 5], 17, 5, 2);
        for (int i : new int[] {2, 0, 3, 1}) {
            assertThat(hiding()).doesNotContain(3);
            place(10 + i, strip, at(32, 0, 4 * i));
        }
        assertThat(hiding()).contains(3, 4);
    }

    /** The last tile's near edge has a peak at each end, between which its coarsest level is drawn 8 high. */
    @Test
    void anOpenStretchIsAsHighAsAnyLevelOfDetailDrawsIt() {
        Terrain valley = new Terrain(17, 17, (x, z) -> x == 0 && z % 16 == 0 ? 8 : x);
        Occluder left = heightMap(new Terrain(17, 7, (x, z) -> x == 16 && z == 0 ? 8 : 0));
        Occluder right = heightMap(new Terrain(17, 7, (x, z) -> x == 16 && z == 6 ? 8 : 0));
        scene.remove(3);
        place(10, left, at(48, 0, 0));
        place(11, right, at(48, 0, 10));
        CullingCamera camera = looking(new Vec3(4, 4, 8), new Vec3(72, 4, 8), orthographic(1, 0));
        place(4, Occluder.heightMap(valley.heights, 17, 17, 1), at(64, 0, 0));
        assertThat(rests(camera)).isFalse();
        place(4, Occluder.heightMap(valley.heights, 17, 17, 16), at(64, 0, 0));
        assertThat(rests(camera)).isTrue();
    }

    @Test
    void eitherOfTwoObjectsOnOneTileClosesIt() {
        place(9, FLAT, at(32, 0, 0));
        for (float handOver : new float[] {10, 100}) {
            scene.setDistanceRange(2, 0, handOver);
            scene.setDistanceRange(9, handOver, 1000);
            assertThat(hiding()).hasSize(TILES);
        }
        scene.setDistanceRange(2, 0, 10);
        assertThat(hiding()).contains(0).doesNotContain(2, 3, 4);
    }

    @Test
    void tilesThatWereRoundedFarAwayStillAdjoinAfterAShiftAndSoDoesANewOne() {
        Mat4 stretch = Mat4.scaling(new Vec3(1.0003f, 1, 1));
        for (int id = 0; id < TILES; id++) {
            place(id, FLAT, at(100_000 + 16.0048f * id, 0, 0).multiply(stretch));
        }
        scene.shiftOrigin(new Vec3(100_000, 0, 0));
        place(2, FLAT, at(16.0048f * 2, 0, 0).multiply(stretch));
        assertThat(hiding()).hasSize(TILES);
        assertThat(rests(looking(new Vec3(4, 0.01f, 8), new Vec3(40, 0, 8), LENS)))
                .isTrue();
    }

    /** The mirror stands across the row near x = 20. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMirrorsPlaneIsANearPlane(boolean oblique) {
        Plane mirror = new Plane(1, 0.1f, 0, -20);
        Mat4 lens = Mat4.perspective(0.5f, 1, 0.1f, 500, ZERO_TO_ONE);
        assertThat(rests(mirrored(looking(new Vec3(4, 9, 8), new Vec3(60, 0, 8), lens), mirror, oblique)))
                .isFalse();
        assertThat(rests(mirrored(looking(new Vec3(4, 4, 8), new Vec3(60, 0, 8), lens), mirror, oblique)))
                .isTrue();
    }

    /** The camera is under the ground, and its rays start on the water, which is 1 above that. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aReflectionInWaterKeepsItsTerrainOnlyWhileItSeesNoShoreOrHorizon(boolean oblique) {
        place(4, heightMap(new Terrain(17, 17, (x, z) -> 4 * x)), at(64, 0, 0));
        Plane water = new Plane(0, 1, 0, -1);
        Mat4 lens = Mat4.perspective(0.2f, 1, 0.1f, 500, ZERO_TO_ONE);
        Vec3 eye = new Vec3(4, -5, 8);
        assertThat(rests(mirrored(looking(eye, new Vec3(70, 20, 8), lens), water, oblique)))
                .isFalse();
        assertThat(rests(mirrored(looking(eye, new Vec3(70, 4, 8), lens), water, oblique)))
                .isTrue();
        assertThat(rests(mirrored(looking(eye, new Vec3(70, 0, 8), lens), water, oblique)))
                .isTrue();
    }

    private static CullingCamera mirrored(CullingCamera camera, Plane plane, boolean oblique) {
        if (!oblique) {
            return camera.withClipPlane(plane);
        }
        Matrix4f projection = new Matrix4f().set(camera.projection().toColumnMajor());
        Vector4f near = new Vector4f(plane.normalX(), plane.normalY(), plane.normalZ(), plane.offset())
                .mulTranspose(new Matrix4f().set(camera.view().toColumnMajor()).invert());
        Vector4f corner =
                new Vector4f(Math.signum(near.x), Math.signum(near.y), 1, 1).mul(projection.invert(new Matrix4f()));
        projection.setRow(2, near.div(near.dot(corner)));
        return CullingCamera.of(camera.view(), Fixtures.of(projection), ZERO_TO_ONE, 256, 256);
    }

    @Test
    void shadowOcclusionRestsWithTheCamerasList() {
        place(1, heightMap(new Terrain(17, 17, (x, z) -> 4 * Math.min(x, 16 - x))), at(16, 0, 0));
        scene.put(9, Fixtures.cube(70, 1, 8, 0.5f), true);
        for (float height : new float[] {2, 0.01f}) {
            CullingView view = CullingView.of(looking(new Vec3(4, height, 8), new Vec3(40, height, 8), LENS))
                    .withSun(new Vec3(0.1f, -1, 0), ShadowCascades.builder().build())
                    .withShadowOcclusion(true);
            scene.cull(view, lists);
            assertThat(lists.visibility(9)).isEqualTo(height == 2 ? Visibility.CULLED : Visibility.CAMERA);
            scene.cull(view.withOcclusion(false).withCameraFilter(id -> id != 9), lists);
            assertThat(lists.visibility(9)).isEqualTo(height == 2 ? Visibility.CULLED : Visibility.SHADOW_ONLY);
        }
    }

    @Test
    void aFilterThatThrowsLeavesNoTileCountedAsDrawn() {
        List<Integer> asked = new ArrayList<>();
        assertThatIllegalStateException()
                .isThrownBy(() -> hiding(ALONG, id -> {
                    if (asked.size() == TILES - 1) {
                        throw new IllegalStateException();
                    }
                    return asked.add(id);
                }));
        assertThat(hiding(ALONG, id -> id != 2 && id != 3)).contains(0).doesNotContain(4);
    }

    @Test
    void movingTilesAndRenderingThemMakesNoGarbage() {
        OccluderSet set = new OccluderSet();
        for (int id = 0; id < TILES; id++) {
            set.put(id, FLAT, Mat4.IDENTITY);
        }
        OcclusionBuffer buffer = new OcclusionBuffer();
        float[] model = Mat4.IDENTITY.toColumnMajor();
        assertThat(Allocations.whenWarm(() -> {
                    model[14] = 1 - model[14];
                    for (int id = 0; id < TILES; id++) {
                        model[12] = 16 * id;
                        set.move(id, model, 0);
                    }
                    buffer.render(set, ALONG);
                }))
                .isZero();
        assertThat(covers(buffer, ALONG, 73)).isTrue();
    }
}
