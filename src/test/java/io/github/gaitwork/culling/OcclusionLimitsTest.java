package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.DepthRange.ZERO_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.PROJECTION;
import static io.github.gaitwork.culling.Fixtures.between;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.times;
import static io.github.gaitwork.culling.OcclusionFixtures.at;
import static io.github.gaitwork.culling.OcclusionFixtures.coveredPixels;
import static io.github.gaitwork.culling.OcclusionFixtures.placed;
import static io.github.gaitwork.culling.OcclusionFixtures.render;
import static io.github.gaitwork.culling.OcclusionFixtures.setOf;
import static io.github.gaitwork.culling.OcclusionFixtures.triangle;
import static io.github.gaitwork.culling.OcclusionFixtures.wall;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Both sides of each limit that docs/occlusion.md states: the depth planes, a triangle's size and the margins. */
class OcclusionLimitsTest {
    /** The directions +X, +Y, -X and -Y on the screen. */
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    private final Random random = new Random(1);

    @Test
    void aBoxThatCrossesTheFarPlaneIsHiddenUnderEveryProjection() {
        OcclusionBuffer buffer = new OcclusionBuffer();
        for (int i = 0; i < 400; i++) {
            RandomCamera camera = RandomCamera.next(random, 0).withView(Mat4.IDENTITY);
            float forward = camera.leftHanded() ? 1 : -1;
            OccluderSet set = setOf(wall(-99, 99, -99, 99, 20 * forward).twoSided());
            // Neither a factor nor a shift that the view undoes changes what a projection shows.
            float shift = camera.orthographic() ? 0 : between(random, -9, 9);
            Mat4 projection = times(camera.projection().multiply(at(0, 0, shift)), between(random, 0.1, 4));
            buffer.render(set, CullingCamera.of(at(0, 0, -shift), projection, camera.depth(), 32, 32));
            assertThat(buffer.hides(inTheMiddle(camera, Math.min(camera.far(), 300))))
                    .as("%s", camera)
                    .isTrue();
            assertThat(buffer.hides(inTheMiddle(camera, 20.9f)))
                    .as("%s", camera)
                    .isFalse();
        }
    }

    @Test
    void aWallExactlyOnADepthPlaneCounts() {
        Mat4 projection = Mat4.orthographic(-8, 8, -8, 8, 0, 64, ZERO_TO_ONE);
        for (float z : new float[] {0, -64}) {
            for (float half : new float[] {8, 1e9f}) {
                OccluderSet set = setOf(wall(-half, half, -half, half, z));
                assertThat(coveredPixels(render(set, Mat4.IDENTITY, projection)))
                        .isEqualTo(OcclusionFixtures.SIZE * OcclusionFixtures.SIZE);
            }
        }
    }

    @Test
    void aTriangleThatReachesFarOffTheScreenCoversJustItsOwnPixels() {
        for (int[] way : DIRECTIONS) {
            for (double length : new double[] {1e5, 1e7, 1e9, 9e12}) {
                OcclusionBuffer buffer = spike(way, length);
                for (int pixel = 0; pixel < 256; pixel++) {
                    int x = pixel % 16;
                    int y = pixel / 16;
                    assertThat(buffer.depthAt(x, y) < 8.001f)
                            .as("pixel %d, %d under a length of %s", x, y, length)
                            .isEqualTo((x - 7.5) * way[0] + (y - 7.5) * way[1] > 0);
                }
            }
        }
    }

    @Test
    void aTriangleTooLargeToClipPreciselyHidesNothing() {
        for (int[] way : DIRECTIONS) {
            assertThat(coveredPixels(spike(way, 1.1e13))).isZero();
        }
    }

    @Test
    void aBoxGrowsByAMillionthOfItsLargestCoordinateOnEveryAxis() {
        for (int side = 0; side < 6; side++) {
            // A millionth of this is a little over 1/16.
            Vector3f eye = new Vector3f().setComponent(side / 2, side % 2 == 0 ? 65_536 : -65_536);
            for (int axis = 0; axis < 3; axis++) {
                Vector3f ahead = new Vector3f().setComponent(axis, 1);
                Mat4 view = Mat4.lookAt(vec3(eye), vec3(new Vector3f(eye).add(ahead)), Fixtures.UP);
                OccluderSet solid = setOf(Occluder.box(cubeAhead(eye, ahead, 12, 2)));
                OcclusionBuffer buffer = render(solid, view, PROJECTION);
                assertThat(buffer.hides(cubeAhead(eye, ahead, 10 + 1 / 16f, 0))).isFalse();
                assertThat(buffer.hides(cubeAhead(eye, ahead, 10 + 1 / 12f, 0))).isTrue();
            }
        }
    }

    /** The rectangle is a bound that may be loose, so this counts. */
    @Test
    void aWallJustOverAPixelWiderThanABoxNearlyAlwaysHidesIt() {
        OcclusionBuffer buffer = new OcclusionBuffer();
        float margin = 1.05f * 2 * 5 / 2048;
        int hidden = 0;
        for (int i = 0; i < 300; i++) {
            Matrix4f pose = new Matrix4f().rotateXYZ(between(random, -4, 4), between(random, -4, 4), 1);
            Vector3f middle =
                    pose.transformPosition(between(random, -25, 25), between(random, -25, 25), -40, new Vector3f());
            Aabb box = Fixtures.shifted(Fixtures.box(random, 0, 5), middle.x, middle.y, middle.z);
            Matrix4f view = pose.invert(new Matrix4f());
            Aabb outline = outlineAtDepth5(box, view);
            Occluder wall = wall(
                    outline.minX() - margin,
                    outline.maxX() + margin,
                    outline.minY() - margin,
                    outline.maxY() + margin,
                    -5);
            buffer.render(
                    placed(wall, Fixtures.of(pose)),
                    CullingCamera.of(Fixtures.of(view), PROJECTION, ZERO_TO_ONE, 2048, 2048));
            hidden += buffer.hides(box) ? 1 : 0;
        }
        assertThat(hidden).isGreaterThan(270);
    }

    @Test
    void aPixelCentreOnAnOutlineBelongsToTheOccluderOnItsRightOrAbove() {
        OcclusionBuffer buffer = new OcclusionBuffer();
        Mat4 pixels = Mat4.orthographic(0, 16, 0, 16, 0, 64, ZERO_TO_ONE);
        buffer.render(
                setOf(wall(2.5f, 9.5f, 3.5f, 12.5f, -8)), CullingCamera.of(Mat4.IDENTITY, pixels, ZERO_TO_ONE, 16, 16));
        assertThat(coveredPixels(buffer)).isEqualTo(7 * 9);
        assertThat(List.of(buffer.depthAt(2, 3), buffer.depthAt(8, 11))).allMatch(Float::isFinite);
    }

    /** A triangle from a line through the middle of the screen. A unit is a pixel at its depth. */
    private static OcclusionBuffer spike(int[] way, double pixels) {
        float length = (float) pixels;
        int x = way[0];
        int y = way[1];
        return render(setOf(triangle(12 * y, -12 * x, -8, length * x, length * y, -8, -12 * y, 12 * x, -8)), 16, 16);
    }

    private static Aabb outlineAtDepth5(Aabb box, Matrix4f view) {
        float[] b = Fixtures.bounds(box);
        Vector3f min = new Vector3f(Fixtures.INF);
        Vector3f max = new Vector3f(-Fixtures.INF);
        for (int i = 0; i < 8; i++) {
            Vector3f corner =
                    view.transformPosition(new Vector3f(b[i % 2 * 3], b[1 + i / 2 % 2 * 3], b[2 + i / 4 * 3]));
            corner.mul(-5 / corner.z);
            min.min(corner);
            max.max(corner);
        }
        return new Aabb(min.x, min.y, -5, max.x, max.y, -5);
    }

    private static Aabb inTheMiddle(RandomCamera camera, float depth) {
        Vector3d point = camera.visiblePoint(0.5, 0.5, depth);
        return cube((float) point.x, (float) point.y, (float) point.z, 1);
    }

    private static Aabb cubeAhead(Vector3f eye, Vector3f ahead, float distance, float half) {
        return cube(eye.x + distance * ahead.x, eye.y + distance * ahead.y, eye.z + distance * ahead.z, half);
    }

    private static Vec3 vec3(Vector3f v) {
        return new Vec3(v.x, v.y, v.z);
    }
}
