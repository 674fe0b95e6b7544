package io.github.gaitwork.culling.internal.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class NearPlaneTest {
    private static final float[] BOX = {1, 2, 3, 3, 6, 9};

    private final ScreenTransform transform = new ScreenTransform();
    private final NearPlane nearPlane = new NearPlane(transform, RasterFixtures.emptyTiles(4, 2));

    /** JOML finds the rectangle's corners, by inverting the camera. */
    @Test
    void itIsClearOfABoxExactlyWhenItsPlaneOrOneOfTheBoxsSidesPartsThem() {
        Random random = new Random(1);
        int touching = 0;
        int partedByASide = 0;
        for (int i = 0; i < 4000; i++) {
            Matrix4f view = new Matrix4f()
                    .rotateXYZ(random.nextFloat(7), random.nextFloat(7), random.nextFloat(7))
                    .translate(random.nextFloat(-6, 2), random.nextFloat(-9, 1), random.nextFloat(-12, 0));
            Matrix4f projection = i % 2 == 0
                    ? new Matrix4f().perspective(1, 2, 1, 100)
                    : new Matrix4f().ortho(-1, 2, -0.5f, 1, 1, 100);
            Matrix4d inverse = new Matrix4d(projection).mul(view).invert();
            Vector3d min = new Vector3d(Double.MAX_VALUE);
            Vector3d max = new Vector3d(-Double.MAX_VALUE);
            for (int corner = 0; corner < 4; corner++) {
                Vector3d point = inverse.transformProject(new Vector3d(corner % 2 * 2 - 1, corner / 2 * 2 - 1, -1));
                min.min(point);
                max.max(point);
            }
            Vector3d boxMin = new Vector3d();
            Vector3d boxMax = new Vector3d();
            new Matrix4d(view).transformAab(1, 2, 3, 3, 6, 9, boxMin, boxMax);
            double planeGap = Math.max(boxMin.z + 1, -1 - boxMax.z);
            double sideGap = Double.NEGATIVE_INFINITY;
            for (int axis = 0; axis < 3; axis++) {
                sideGap = Math.max(sideGap, Math.max(min.get(axis) - BOX[3 + axis], BOX[axis] - max.get(axis)));
            }
            double gap = Math.max(planeGap, sideGap);
            if (gap <= 0 || gap > 0.01) {
                assertThat(mayTouch(view, projection)).isEqualTo(gap <= 0);
            }
            touching += gap <= 0 ? 1 : 0;
            partedByASide += planeGap < 0 && sideGap > 0 ? 1 : 0;
        }
        assertThat(touching).isGreaterThan(200);
        assertThat(partedByASide).isGreaterThan(200);
    }

    @Test
    void aBoxWithinRoundingOfItCountsAsTouching() {
        Matrix4f projection = new Matrix4f().perspective(1, 2, 1, 100);
        assertThat(mayTouch(new Matrix4f().translation(-2, -4, -10.002f), projection))
                .isTrue();
        assertThat(mayTouch(new Matrix4f().translation(-2, -4, -10.004f), projection))
                .isFalse();
    }

    /** The plane is z = 2x - 1 in view space, so the frustum's left edges never reach it. */
    @Test
    void anObliqueOneThatRunsOffToInfinityTouchesABoxFarAlongIt() {
        Matrix4f oblique = new Matrix4f().perspective((float) Math.PI / 2, 1, 1, 100);
        oblique.m02(2).m22(0).m32(-1);
        assertThat(mayTouch(new Matrix4f().translation(-22, -4, -47), oblique)).isTrue();
    }

    @Test
    void aStandInIsDrawnOnlyWhileTheNearPlaneIsClearOfItsSource() {
        Mesh wall = Mesh.of(new float[] {-50, -50, -10, 50, -50, -10, 0, 50, -10}, new int[] {0, 1, 2});
        assertThat(depthOf(wall.standingInFor(new float[] {-50, -50, -12, 50, 50, -1.5f})))
                .isBetween(10f, 10.01f);
        assertThat(depthOf(wall.standingInFor(new float[] {-50, -50, -12, 50, 50, -0.5f})))
                .isInfinite();
    }

    private static float depthOf(Mesh mesh) {
        Rasteriser rasteriser = new Rasteriser();
        Matrix4f projection = new Matrix4f().perspective(1, 1, 1, 100);
        rasteriser.render(RasterFixtures.treeOf(mesh), null, RasterFixtures.camera(new Matrix4f(), projection), 16, 16);
        return rasteriser.depthAt(8, 8);
    }

    private boolean mayTouch(Matrix4f view, Matrix4f projection) {
        transform.setCamera(RasterFixtures.camera(view, projection), 4, 2);
        return nearPlane.mayTouch(BOX);
    }
}
