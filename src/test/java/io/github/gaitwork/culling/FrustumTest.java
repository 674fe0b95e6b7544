package io.github.gaitwork.culling;

import static io.github.gaitwork.culling.Containment.INSIDE;
import static io.github.gaitwork.culling.Containment.OUTSIDE;
import static io.github.gaitwork.culling.Containment.PARTIAL;
import static io.github.gaitwork.culling.DepthRange.MINUS_ONE_TO_ONE;
import static io.github.gaitwork.culling.Fixtures.INF;
import static io.github.gaitwork.culling.Fixtures.NAN;
import static io.github.gaitwork.culling.Fixtures.ORIGIN;
import static io.github.gaitwork.culling.Fixtures.assertRefused;
import static io.github.gaitwork.culling.Fixtures.between;
import static io.github.gaitwork.culling.Fixtures.bounds;
import static io.github.gaitwork.culling.Fixtures.box;
import static io.github.gaitwork.culling.Fixtures.cube;
import static io.github.gaitwork.culling.Fixtures.frustum;
import static io.github.gaitwork.culling.Fixtures.point;
import static io.github.gaitwork.culling.Fixtures.square;
import static io.github.gaitwork.culling.Fixtures.volume;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.FrustumIntersection;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;

class FrustumTest {
    private static final Frustum ROOM = volume(cube(0, 0, 0, 10));

    /** The oracle works in double on the eight corners in clip space, and never extracts a plane. */
    @Property(seed = "7")
    void verdictsAreRightToAMillionthOfTheLargestCoordinate(@ForAll long seed) {
        Random random = new Random(seed);
        float reach = (float) Math.pow(10, random.nextInt(6));
        RandomCamera camera = RandomCamera.next(random, reach);
        Frustum frustum = camera.frustum();
        for (int i = 0; i < 100; i++) {
            Vector3d on = camera.visiblePoint(random.nextInt(2), random.nextDouble(), between(random, -5, 320));
            float half = (float) Math.pow(10, -random.nextInt(7)) * 20;
            Vec3 off = point(random, 3 * half);
            Aabb box = cube((float) on.x + off.x(), (float) on.y + off.y(), (float) on.z + off.z(), half);
            double slack = 1e-6 * (on.absolute().get(on.maxComponent()) + 4 * half);
            double innermost = leastOverPlanes(camera, box, 1);
            double outermost = leastOverPlanes(camera, box, -1);
            if (Math.abs(innermost) > slack && Math.abs(outermost) > slack) {
                assertThat(frustum.intersects(box)).isEqualTo(innermost > 0);
                assertThat(frustum.containment(box))
                        .isEqualTo(innermost < 0 ? OUTSIDE : outermost > 0 ? INSIDE : PARTIAL);
            }
        }
    }

    @Property(seed = "8", tries = 100)
    void boxesSpheresAndPointsAgreeWithJoml(@ForAll long seed) {
        Random random = new Random(seed);
        Matrix4f matrix = new Matrix4f()
                .perspective(between(random, 0.5, 2), 1.5f, 1, 60)
                .mul(new Matrix4f().set(RandomCamera.pose(random, 20).toColumnMajor()));
        FrustumIntersection theirs = new FrustumIntersection(matrix);
        Frustum ours = Frustum.fromMatrix(Fixtures.of(matrix), MINUS_ONE_TO_ONE);
        for (int i = 0; i < 100; i++) {
            Aabb b = box(random, 60, 10);
            Vec3 p = point(random, 60);
            assertThat(ours.intersects(b))
                    .isEqualTo(theirs.testAab(b.minX(), b.minY(), b.minZ(), b.maxX(), b.maxY(), b.maxZ()));
            assertThat(ours.contains(p)).isEqualTo(theirs.testPoint(p.x(), p.y(), p.z()));
            assertThat(ours.intersectsSphere(p, 9)).isEqualTo(theirs.testSphere(p.x(), p.y(), p.z(), 9));
        }
    }

    @Test
    void anObliqueNearPlaneClipsAlongItsSlant() {
        Frustum mirror = frustum(Fixtures.oblique());
        assertThat(mirror.contains(new Vec3(-4, 0, -8))).isFalse();
        assertThat(mirror.contains(new Vec3(6, 0, -8))).isTrue();
    }

    @Test
    void anInfiniteFarPlaneIsDroppedButATinyNormalIsKept() {
        assertThat(frustum(square(1, INF)).planes()).hasSize(5);
        Frustum tiny = Frustum.of(List.of(new Plane(0, 0, 0, 0), new Plane(0, Float.MIN_VALUE, 0, 0)));
        assertThat(tiny.planes()).hasSize(1);
        assertThat(tiny.contains(new Vec3(0, -0.01f, 0))).isFalse();
        assertThat(tiny.contains(new Vec3(0, 0.01f, 0))).isTrue();
    }

    @Test
    void aHugeNormalDoesNotOverflow() {
        Frustum huge = Frustum.of(List.of(new Plane(3e38f, 3e38f, 0, 0)));
        assertThat(huge.contains(new Vec3(-3, 2, 0))).isFalse();
        assertThat(huge.contains(new Vec3(3, -2, 0))).isTrue();
    }

    @Test
    void touchingIsExactWithANormalOfAnyLength() {
        Frustum half = Frustum.of(List.of(new Plane(3, 4, 0, -5)));
        assertThat(half.containment(cube(3, -1, 0, 0))).isEqualTo(INSIDE);
        assertThat(half.intersectsSphere(ORIGIN, 1)).isTrue();
        assertThat(half.intersectsSphere(ORIGIN, 0.999f)).isFalse();
    }

    @Test
    void oddShapesNeverThrow() {
        assertThat(ROOM.containment(Aabb.EMPTY)).isEqualTo(OUTSIDE);
        assertThat(ROOM.containment(new Aabb(0, 0, 0, NAN, 1, 1))).isEqualTo(PARTIAL);
        assertThat(Frustum.of(List.of(new Plane(0, 1, 0, 0))).containment(new Aabb(NAN, 1, -INF, NAN, 2, INF)))
                .isEqualTo(INSIDE);
        assertThat(ROOM.intersectsSphere(ORIGIN, 0)).isTrue();
        assertThat(ROOM.intersectsSphere(ORIGIN, -1)).isFalse();
        assertThat(ROOM.intersectsSphere(new Vec3(99, 0, 0), NAN)).isTrue();
    }

    @Test
    void itIsAnImmutableValue() {
        List<Plane> planes = new ArrayList<>(Fixtures.CAMERA.planes());
        Frustum copy = Frustum.of(planes);
        planes.clear();
        assertThat(copy).isEqualTo(Fixtures.CAMERA).hasSameHashCodeAs(Fixtures.CAMERA);
        assertThat(copy).isNotEqualTo(ROOM).doesNotHaveSameHashCodeAs(ROOM);
        assertThat(copy.planes()).isUnmodifiable().contains(new Plane(0, 0, -1, -1));
        assertThat(copy.toString()).contains("offset=-1.0");
    }

    @Test
    void matricesThatCannotBeCamerasAreRefused() {
        assertRefused(() -> frustum(Mat4.fromColumnMajor(new float[16])), "viewProjection", "encloses nothing");
        assertRefused(() -> frustum(Mat4.scaling(new Vec3(1, NAN, 1))), "viewProjection", "NaN");
        assertRefused(() -> frustum(Mat4.translation(new Vec3(INF, 1, 1))), "viewProjection", "infinity");
        Mat4 flattenedOffScreen = Mat4.translation(new Vec3(0, 0, 2)).multiply(Mat4.scaling(new Vec3(1, 1, 0)));
        assertRefused(() -> frustum(flattenedOffScreen), "viewProjection", "encloses nothing");
        assertThat(frustum(Mat4.scaling(new Vec3(1, 1, 0))).planes()).hasSize(4);
    }

    @Test
    void badPlanesAreRefused() {
        assertRefused(() -> Frustum.of(Collections.nCopies(33, new Plane(1, 0, 0, 0))), "planes", "33", "32");
        assertRefused(() -> Frustum.of(List.of(new Plane(0, 0, 0, -1))), "plane", "-1.0");
        assertRefused(() -> new Plane(NAN, 0, 0, 0), "normalX");
        assertRefused(() -> new Plane(0, INF, 0, 0), "normalY");
        assertRefused(() -> new Plane(0, 0, NAN, 0), "normalZ");
        assertRefused(() -> new Plane(1, 0, 0, INF), "offset");
    }

    /** The least, over the clip conditions, of the distance of the box's innermost (1) or outermost (-1) corner. */
    private static double leastOverPlanes(RandomCamera camera, Aabb box, int sign) {
        Matrix4d matrix = new Matrix4d().set(camera.viewProjection().toColumnMajor());
        float[] b = bounds(box);
        double least = INF;
        for (int plane = 0; plane < 6; plane++) {
            Vector4d condition = new Vector4d(0, 0, 0, plane == 4 && Fixtures.isZeroToOne(camera.depth()) ? 0 : 1)
                    .setComponent(plane / 2, plane % 2 == 0 ? 1 : -1);
            Vector4d gradient = matrix.transformTranspose(condition, new Vector4d());
            double extreme = -INF;
            for (int i = 0; i < 8; i++) {
                Vector4d corner = new Vector4d(b[i % 2 * 3], b[1 + i / 2 % 2 * 3], b[2 + i / 4 * 3], 1);
                extreme = Math.max(extreme, sign * matrix.transform(corner).dot(condition));
            }
            least = Math.min(least, sign * extreme / Vector3d.length(gradient.x, gradient.y, gradient.z));
        }
        return least;
    }
}
