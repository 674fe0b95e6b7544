package io.github.gaitwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gaitwork.culling.Aabb;
import io.github.gaitwork.culling.CullingCamera;
import io.github.gaitwork.culling.CullingScene;
import io.github.gaitwork.culling.CullingView;
import io.github.gaitwork.culling.DepthRange;
import io.github.gaitwork.culling.DrawLists;
import io.github.gaitwork.culling.Mat4;
import io.github.gaitwork.culling.Occluder;
import io.github.gaitwork.culling.OccluderSet;
import io.github.gaitwork.culling.OcclusionBuffer;
import io.github.gaitwork.culling.Shapes;
import io.github.gaitwork.culling.Terrain;
import io.github.gaitwork.culling.Vec3;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** Runs "Choose the occluders" in docs/occlusion.md, and the page's warnings. */
class OccluderRecipesTest {
    private static final int ROCK = 0;

    private interface World {
        boolean isOpaqueCube(int x, int y, int z);
    }

    private final DepthRange depth = DepthRange.MINUS_ONE_TO_ONE;
    private final Mat4 projection = Mat4.perspective(1, 16f / 9, 0.1f, 2000, depth);
    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private final OccluderSet occluders = new OccluderSet();
    private final OcclusionBuffer buffer = new OcclusionBuffer();

    private void addObject(float x, float y, float z) {
        scene.put(scene.size(), Aabb.fromCenterAndHalfSize(new Vec3(x, y, z), new Vec3(0.5f, 0.5f, 0.5f)), true);
    }

    /** The camera looks along -Z. */
    private int[] seenFrom(Vec3 eye, boolean cameraIsInOpenAir) {
        Mat4 view = Mat4.translation(new Vec3(-eye.x(), -eye.y(), -eye.z()));
        CullingCamera camera = CullingCamera.of(view, projection, depth, 640, 360);
        buffer.render(occluders, camera);
        scene.cull(
                CullingView.of(camera).withCameraFilter(id -> !cameraIsInOpenAir || !buffer.hides(scene.bounds(id))),
                lists);
        return lists.camera().toArray();
    }

    private Occluder addRock(float[] positions) {
        int[] indices = Shapes.indices(positions);
        Mat4 rockModel = Mat4.scaling(new Vec3(5, 5, 5));
        Occluder rock = Occluder.inside(positions, indices);
        occluders.put(ROCK, rock, rockModel);
        return rock;
    }

    private void addTile(float[] heights, float[] positions, boolean hasCave) {
        int tileId = 0;
        int[] indices = Shapes.indices(positions);
        Vec3 corner = new Vec3(-128, 0, -256);
        float spacing = 2;
        Occluder ground = hasCave ? Occluder.mesh(positions, indices) : Occluder.heightMap(heights, 129, 129, 8);
        occluders.put(tileId, ground, Mat4.translation(corner).multiply(Mat4.scaling(new Vec3(spacing, 1, spacing))));
    }

    private void addChunk(World world) {
        int chunkId = 0;
        int x0 = 0;
        int y0 = 0;
        int z0 = -16;
        Occluder chunk = Occluder.voxels((x, y, z) -> world.isOpaqueCube(x0 + x, y0 + y, z0 + z), 16, 16, 16);
        occluders.put(chunkId, chunk, Mat4.translation(new Vec3(x0, y0, z0)));
    }

    @Test
    void aRockHidesWhatIsBehindItUntilTheEyeEntersIt() {
        float[] closed = Shapes.rock(8, 0.05f, 1);
        assertThat(addRock(closed).polygonCount()).isLessThanOrEqualTo(96);
        addObject(0, 0, -20);
        addObject(14, 0, -20);
        assertThat(seenFrom(new Vec3(0, 0, 20), true)).containsExactly(1);
        assertThat(seenFrom(new Vec3(0, 0, 4.7f), true)).containsExactlyInAnyOrder(0, 1);
        assertThat(addRock(Shapes.without(closed, 0)).polygonCount()).isGreaterThan(96);
    }

    @Test
    void aRidgeHidesWhatIsBeyondItButNotWhatStandsOnIt() {
        Terrain ridge = new Terrain(129, 129, (x, z) -> Math.max(0, 20 - Math.abs(z - 61)));
        addTile(ridge.heights, new float[0], false);
        addObject(0, 0.5f, -200);
        addObject(0, 20.5f, -134);
        addObject(0, 0.5f, -60);
        assertThat(seenFrom(new Vec3(0, 1.7f, -10), true)).containsExactlyInAnyOrder(1, 2);
    }

    @Test
    void whatIsInACaveShowsOnlyIfItsTileTakesTheMesh() {
        Terrain hill = new Terrain(129, 129, (x, z) -> Math.max(0, 64 - z));
        // The triangles of one coarse cell at the foot of the hill are missing, and a tunnel runs in from there.
        int mouth = 2 * (8 + 16 * 7);
        float[] withMouth = Shapes.without(Shapes.without(hill.drawn(8, () -> false), mouth), mouth);
        float[] tunnel = Shapes.insideOut(Shapes.moved(
                Shapes.cube(1), new Matrix4f().translation(68, 4, 44).scale(4, 4, 20)));
        float[] drawn = Shapes.join(withMouth, tunnel);
        addObject(8, 4, -190);
        addObject(60, 4, -190);
        addTile(hill.heights, drawn, true);
        assertThat(seenFrom(new Vec3(8, 4, -100), true)).containsExactly(0);
        assertThat(seenFrom(new Vec3(8, 4, -160), true)).containsExactly(0);
        addTile(hill.heights, drawn, false);
        assertThat(seenFrom(new Vec3(8, 4, -100), true)).isEmpty();
    }

    @Test
    void aWallOfBlocksHidesAllButWhatShowsThroughItsWindow() {
        addChunk((x, y, z) -> z == -4 && !(x == 3 && y == 8));
        addObject(3.5f, 8.5f, -30);
        addObject(12, 8.5f, -30);
        assertThat(seenFrom(new Vec3(3.5f, 8.5f, 5), true)).containsExactly(0);
    }

    @Test
    void anEyeInOrAgainstTheBlocksSeesThroughTheFacesThatAreNotDrawn() {
        addChunk((x, y, z) -> z < -1 && z > -20);
        addObject(8, 8, -30);
        assertThat(seenFrom(new Vec3(8, 8, 5), true)).isEmpty();
        assertThat(seenFrom(new Vec3(8, 8, -0.92f), true)).containsExactly(0);
        assertThat(seenFrom(new Vec3(8, 8, -8), true)).containsExactly(0);
    }

    @Test
    void aChunkIsBuiltAgainWhenItsNeighboursBorderChanges() {
        addObject(8, 8, -30);
        addChunk((x, y, z) -> z == -1);
        assertThat(seenFrom(new Vec3(8, 8, 0.5f), true)).isEmpty();
        // The neighbour's new blocks bury the eye, and the faces that hid the object.
        addChunk((x, y, z) -> z == -1 || z == 0);
        assertThat(seenFrom(new Vec3(8, 8, 0.5f), true)).containsExactly(0);
    }

    @Test
    void aChestAgainstAThinWallIsHiddenFromTheFrontButNotAtASlant() {
        occluders.put(0, Occluder.box(new Aabb(-50, -9, 0, 50, 9, 0.05f)), Mat4.IDENTITY);
        addObject(0, 0, -0.5f);
        assertThat(seenFrom(new Vec3(0, 0, 9), true)).isEmpty();
        Mat4 slanting = Mat4.lookAt(new Vec3(9, 0, 4), new Vec3(0, 0, 0), new Vec3(0, 1, 0));
        buffer.render(occluders, CullingCamera.of(slanting, projection, depth, 640, 360));
        assertThat(buffer.hides(scene.bounds(0))).isFalse();
    }
}
