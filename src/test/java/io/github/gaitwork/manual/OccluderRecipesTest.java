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
import io.github.gaitwork.culling.Shapes;
import io.github.gaitwork.culling.Terrain;
import io.github.gaitwork.culling.Vec3;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** Runs "Choose the occluders" in docs/occlusion.md, with eyes in odd places. */
class OccluderRecipesTest {
    /** The object that has the occluder. The others are numbered from 0. */
    private static final int OWNER = 9;

    private static final int ROCK = OWNER;

    private interface World {
        boolean isOpaqueCube(int x, int y, int z);
    }

    private final DepthRange depth = DepthRange.MINUS_ONE_TO_ONE;
    private final Mat4 projection = Mat4.perspective(1, 16f / 9, 0.1f, 2000, depth);
    private final CullingScene scene = new CullingScene();
    private final DrawLists lists = new DrawLists();
    private int objects;

    private void addObject(float x, float y, float z) {
        scene.put(objects++, Aabb.fromCenterAndHalfSize(new Vec3(x, y, z), new Vec3(0.5f, 0.5f, 0.5f)), true);
    }

    /** The camera looks along -Z. */
    private int[] seenFrom(Vec3 eye) {
        return seenThrough(Mat4.translation(new Vec3(-eye.x(), -eye.y(), -eye.z())));
    }

    private int[] seenThrough(Mat4 view) {
        scene.cull(CullingView.of(CullingCamera.of(view, projection, depth, 640, 360)), lists);
        return IntStream.of(lists.camera().toArray()).filter(id -> id != OWNER).toArray();
    }

    private void addBox(Aabb drawn, Aabb solid) {
        scene.put(OWNER, drawn, true);
        scene.setOccluder(OWNER, Occluder.box(solid), Mat4.IDENTITY);
    }

    private Occluder addRock(float[] positions) {
        int[] indices = Shapes.indices(positions);
        Mat4 rockModel = Mat4.scaling(new Vec3(5, 5, 5));
        scene.put(ROCK, Occluder.mesh(positions, indices).bounds().transform(rockModel), true);
        Occluder rock = Occluder.inside(positions, indices);
        scene.setOccluder(ROCK, rock, rockModel);
        return rock;
    }

    private void addTile(float[] heights, float[] positions, boolean hasCave) {
        int tileId = OWNER;
        int[] indices = Shapes.indices(positions);
        Mat4 tileModel = Mat4.translation(new Vec3(-128, 0, -256)).multiply(Mat4.scaling(new Vec3(2, 1, 2)));
        scene.put(tileId, new Aabb(0, 0, 0, 128, 64, 128).transform(tileModel), true);
        Occluder ground = hasCave ? Occluder.mesh(positions, indices) : Occluder.heightMap(heights, 129, 129, 8);
        scene.setOccluder(tileId, ground, tileModel);
    }

    private void addChunk(World world) {
        int chunkId = OWNER;
        int x0 = 0;
        int y0 = 0;
        int z0 = -16;
        scene.put(chunkId, new Aabb(x0, y0, z0, x0 + 16, y0 + 16, z0 + 16), true);
        Occluder chunk = Occluder.voxels((x, y, z) -> world.isOpaqueCube(x0 + x, y0 + y, z0 + z), 16, 16, 16);
        scene.setOccluder(chunkId, chunk, Mat4.translation(new Vec3(x0, y0, z0)));
    }

    @Test
    void aRockHidesWhatIsBehindItUntilTheEyeEntersIt() {
        float[] closed = Shapes.rock(8, 0.05f, 1);
        assertThat(addRock(closed).polygonCount()).isLessThanOrEqualTo(96);
        addObject(0, 0, -20);
        addObject(14, 0, -20);
        assertThat(seenFrom(new Vec3(0, 0, 20))).containsExactly(1);
        assertThat(seenFrom(new Vec3(0, 0, 4.7f))).containsExactlyInAnyOrder(0, 1);
        assertThat(addRock(Shapes.without(closed, 0)).polygonCount()).isGreaterThan(96);
    }

    @Test
    void aRidgeHidesWhatIsBeyondItButNotWhatStandsOnIt() {
        Terrain ridge = new Terrain(129, 129, (x, z) -> Math.max(0, 20 - Math.abs(z - 61)));
        addTile(ridge.heights, new float[0], false);
        addObject(0, 0.5f, -200);
        addObject(0, 20.5f, -134);
        addObject(0, 0.5f, -60);
        assertThat(seenFrom(new Vec3(0, 1.7f, -10))).containsExactlyInAnyOrder(1, 2);
    }

    @Test
    void aRidgeRestsForAnEyeThatIsAgainstTheGroundUnderItOrOffTheMap() {
        addTile(new Terrain(129, 129, (x, z) -> 20 + Math.max(0, 20 - Math.abs(z - 61))).heights, new float[0], false);
        addObject(0, 22, -200);
        assertThat(seenFrom(new Vec3(0, 22, -10))).isEmpty();
        assertThat(seenFrom(new Vec3(0, 20.03f, -10))).containsExactly(0);
        assertThat(seenFrom(new Vec3(0, 10, -10))).containsExactly(0);
        assertThat(seenFrom(new Vec3(0, 22, 30))).containsExactly(0);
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
        assertThat(seenFrom(new Vec3(8, 4, -100))).containsExactly(0);
        assertThat(seenFrom(new Vec3(8, 4, -160))).containsExactly(0);
        addTile(hill.heights, drawn, false);
        assertThat(seenFrom(new Vec3(8, 4, -100))).isEmpty();
    }

    @Test
    void aWallOfBlocksHidesAllButWhatShowsThroughItsWindow() {
        addChunk((x, y, z) -> z == -4 && !(x == 3 && y == 8));
        addObject(3.5f, 8.5f, -30);
        addObject(12, 8.5f, -30);
        assertThat(seenFrom(new Vec3(3.5f, 8.5f, 5))).containsExactly(0);
    }

    @Test
    void anEyeInOrAgainstTheBlocksSeesThroughTheFacesThatAreNotDrawn() {
        addChunk((x, y, z) -> z < -1 && z > -20);
        addObject(8, 8, -30);
        assertThat(seenFrom(new Vec3(8, 8, 5))).isEmpty();
        assertThat(seenFrom(new Vec3(8, 8, -0.92f))).containsExactly(0);
        assertThat(seenFrom(new Vec3(8, 8, -8))).containsExactly(0);
    }

    @Test
    void aChunkIsBuiltAgainWhenItsNeighboursBorderChanges() {
        addObject(8, 8, -30);
        addChunk((x, y, z) -> z == -1);
        assertThat(seenFrom(new Vec3(8, 8, 0.5f))).isEmpty();
        // The neighbour's new blocks bury the eye, and the faces that hid the object.
        addChunk((x, y, z) -> z == -1 || z == 0);
        assertThat(seenFrom(new Vec3(8, 8, 0.5f))).containsExactly(0);
    }

    @Test
    void aBuildingsBoxRestsWhileTheNearPlaneCutsItsWall() {
        addBox(new Aabb(-5, -5, -10, 5, 5, 0), new Aabb(-4, -4, -9, 4, 4, -1));
        addObject(0, 0, -20);
        assertThat(seenFrom(new Vec3(0, 0, 0.2f))).isEmpty();
        assertThat(seenFrom(new Vec3(0, 0, 0.05f))).containsExactly(0);
    }

    @Test
    void aChestAgainstAThinWallIsHiddenFromTheFrontButNotAtASlant() {
        Aabb wall = new Aabb(-50, -9, 0, 50, 9, 0.05f);
        addBox(wall, wall);
        addObject(0, 0, -0.5f);
        assertThat(seenFrom(new Vec3(0, 0, 9))).isEmpty();
        assertThat(seenThrough(Mat4.lookAt(new Vec3(9, 0, 4), new Vec3(0, 0, 0), new Vec3(0, 1, 0))))
                .containsExactly(0);
    }
}
