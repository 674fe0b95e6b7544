package io.github.gaitwork.culling.internal.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/**
 * What the walk skips decides only speed, so no true picture shows it. These meshes lie: a node has a small box, but
 * holds a shell around the whole scene, which shows in the screen's corner if the node is drawn.
 */
class OccluderWalkTest {
    private static final float SOLID = 10;
    /** Negative, which turns its faces inwards. */
    private static final float SHELL = -400;

    private static final float SMALL = 1.5f;
    private static final int[] FACES = {0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2};
    private static final List<Matrix4f> PROJECTIONS =
            List.of(new Matrix4f().perspective(1, 1, 1, 1000), new Matrix4f().ortho(-25, 25, -25, 25, 1, 1000));

    private final Rasteriser rasteriser = new Rasteriser();
    private final Random random = new Random(1);

    @Test
    void anOccluderOutsideTheFrustumIsSkipped() {
        for (Matrix4f projection : PROJECTIONS) {
            assertThat(drawsTheShell(new Matrix4f(), projection, shellSaidToBeAt(new Vector3f(0, 0, -40))))
                    .isTrue();
            assertThat(List.of(
                            new Vector3f(30, 0, -40),
                            new Vector3f(-30, 0, -40),
                            new Vector3f(0, 30, -40),
                            new Vector3f(0, -30, -40),
                            new Vector3f(0, 0, 0.6f),
                            new Vector3f(0, 0, -1010)))
                    .noneMatch(place -> drawsTheShell(new Matrix4f(), projection, shellSaidToBeAt(place)));
        }
    }

    @Test
    void anOccluderInsideAnotherIsSkippedFromEveryDirection() {
        for (int i = 0; i < 200; i++) {
            Vector3f place = new Vector3f(between(-50, 50), between(-50, 50), between(-50, 50));
            Matrix4f view = new Matrix4f()
                    .translate(0, 0, -40)
                    .rotateXYZ(between(-4, 4), between(-4, 4), between(-4, 4))
                    .translate(-place.x, -place.y, -place.z);
            Matrix4f projection = PROJECTIONS.get(i % 2);
            Mesh solid = Mesh.of(tetrahedron(place, SOLID), FACES);
            Mesh shell = shellSaidToBeAt(place);
            assertThat(drawsTheShell(view, projection, shell)).isTrue();
            assertThat(drawsTheShell(view, projection, shell, solid)).isFalse();
            assertThat(drawsTheShell(view, projection, solid, shell)).isFalse();
        }
    }

    @Test
    void aMeshDrawsTheHalfOnTheEyesSideFirstAndSkipsTheOtherIfItIsHidden() {
        for (Matrix4f projection : PROJECTIONS) {
            for (int side = 0; side < 12; side++) {
                int axis = side % 3;
                Vector3f place = new Vector3f(side < 6 ? 70 : -70);
                Vector3f ahead = new Vector3f().setComponent(axis, side % 2 == 0 ? 1 : -1);
                Mesh mesh = solidWithTheShellBehind(place, ahead, axis);
                Vector3f up = new Vector3f().setComponent((axis + 1) % 3, 1);
                Matrix4f fromTheFront = new Matrix4f().lookAt(along(place, ahead, -40), place, up);
                Matrix4f fromBehind = new Matrix4f().lookAt(along(place, ahead, 60), place, up);
                assertThat(drawsTheShell(fromTheFront, projection, mesh)).isFalse();
                assertThat(drawsTheShell(fromBehind, projection, mesh)).isTrue();
            }
        }
    }

    private boolean drawsTheShell(Matrix4f view, Matrix4f projection, Mesh... meshes) {
        rasteriser.render(RasterFixtures.treeOf(meshes), null, RasterFixtures.camera(view, projection), 512, 512);
        return Float.isFinite(rasteriser.depthAt(0, 0));
    }

    private static Mesh shellSaidToBeAt(Vector3f place) {
        Mesh shell = Mesh.of(tetrahedron(new Vector3f(), SHELL), FACES);
        return new Mesh(shell.polygons, box(place, SMALL), shell.links, shell.splits);
    }

    /** A root that is split on the axis, and two leaves of four faces each. */
    private static Mesh solidWithTheShellBehind(Vector3f place, Vector3f ahead, int axis) {
        float[] corners = join(tetrahedron(place, SOLID), tetrahedron(new Vector3f(), SHELL));
        int[] indices =
                IntStream.range(0, 24).map(i -> i / 12 * 4 + FACES[i % 12]).toArray();
        float[] solid = box(place, SOLID);
        float[] shell = box(along(place, ahead, 20), SMALL);
        boolean solidIsLower = ahead.get(axis) > 0;
        return new Mesh(
                TriangleMerger.merge(corners, 3, indices),
                join(box(place, 25), solidIsLower ? join(solid, shell) : join(shell, solid)),
                new int[] {2, ~axis, solidIsLower ? 0 : 4, 4, solidIsLower ? 4 : 0, 4},
                new float[] {along(place, ahead, 15).get(axis), 0, 0});
    }

    /** Every other corner of a cube. */
    private static float[] tetrahedron(Vector3f middle, float half) {
        float[] b = box(middle, half);
        return new float[] {b[3], b[4], b[5], b[3], b[1], b[2], b[0], b[4], b[2], b[0], b[1], b[5]};
    }

    private static float[] box(Vector3f middle, float half) {
        return new float[] {
            middle.x - half, middle.y - half, middle.z - half, middle.x + half, middle.y + half, middle.z + half
        };
    }

    private static Vector3f along(Vector3f from, Vector3f direction, float distance) {
        return new Vector3f(direction).mul(distance).add(from);
    }

    private static float[] join(float[] first, float[] second) {
        float[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    private float between(float min, float max) {
        return random.nextFloat(min, max);
    }
}
