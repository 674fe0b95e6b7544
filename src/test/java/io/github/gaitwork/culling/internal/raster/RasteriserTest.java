package io.github.gaitwork.culling.internal.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** The camera is orthographic, with a pixel for each unit: x and y run from 0 to 64, and depth from 1 to 100. */
class RasteriserTest {
    private final Rasteriser rasteriser = new Rasteriser(64, 64);

    /** The wall covers the left half of the screen at a depth of 10. A box needs a pixel to spare beside its edge. */
    @Test
    void aRegionMayShowUnlessItIsHiddenOrOutsideTheFrustum() {
        render(wall(-10, 32, 10));
        Random random = new Random(1);
        int hidden = 0;
        int shown = 0;
        for (int i = 0; i < 3000; i++) {
            Vector3d min = new Vector3d(near(random, 70), near(random, 70), -near(random, 120));
            Vector3d max = new Vector3d(random.nextInt(12), random.nextInt(12), random.nextInt(12)).add(min);
            boolean inFrustum = max.x > 0 && min.x < 64 && max.y > 0 && min.y < 64 && min.z < -1 && max.z > -100;
            boolean behind = max.z < -10 && max.x + 1 < 32.5;
            assertThat(rasteriser.mayShow(min.x, min.y, min.z, max.x, max.y, max.z))
                    .isEqualTo(inFrustum && !behind);
            hidden += inFrustum && behind ? 1 : 0;
            shown += inFrustum && !behind ? 1 : 0;
        }
        assertThat(hidden).isGreaterThan(300);
        assertThat(shown).isGreaterThan(300);
    }

    @Test
    void aRegionThatIsEmptyUnboundedOrNanMayShow() {
        render(wall(-10, 80, 10));
        assertThat(rasteriser.mayShow(5, 5, -30, 9, 9, -20)).isFalse();
        assertThat(rasteriser.mayShow(9, 5, -30, 5, 9, -20)).isTrue();
        assertThat(rasteriser.mayShow(5, Double.NaN, -30, 9, 9, -20)).isTrue();
        assertThat(rasteriser.mayShow(5, 5, Double.NEGATIVE_INFINITY, 9, 9, -20))
                .isTrue();
    }

    @Test
    void theFarthestDepthOfARectangleIsThatOfItsFarthestPixel() {
        render(wall(-10, 32, 10), wall(32, 51, 20));
        assertThat(rasteriser.farthestDepth(0, 0, 31, 63)).isBetween(10f, 10.001f);
        assertThat(rasteriser.farthestDepth(0, 0, 32, 63)).isBetween(20f, 20.001f);
        assertThat(rasteriser.farthestDepth(3, 5, 50, 60)).isBetween(20f, 20.001f);
        assertThat(rasteriser.farthestDepth(3, 5, 51, 60)).isInfinite();
    }

    /** Never a whole number, so that no box ties with a plane. */
    private static double near(Random random, int most) {
        return random.nextInt(-15, most) + 0.25;
    }

    private static Mesh wall(float left, float right, float depth) {
        float[] corners = {left, -10, -depth, right, -10, -depth, right, 80, -depth, left, 80, -depth};
        return Mesh.of(corners, new int[] {0, 1, 2, 0, 2, 3});
    }

    private void render(Mesh... walls) {
        float[] identity = new Matrix4f().get(new float[16]);
        OccluderTree tree = new OccluderTree();
        for (Mesh wall : walls) {
            tree.place(new PlacedOccluder(wall, false), identity, 0);
        }
        rasteriser.render(
                tree, identity, new Matrix4f().ortho(0, 64, 0, 64, 1, 100).get(new float[16]), -1, -1);
    }
}
