package io.github.gaitwork.culling.internal.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** The camera is orthographic, with a pixel for each unit: x and y run from 0 to 64, and depth from 1 to 100. */
class RasteriserTest {
    private final Rasteriser rasteriser = new Rasteriser();

    /** The wall covers the left half of the screen at a depth of 10. A box needs a pixel to spare beside its edge. */
    @Test
    void aBoxIsHiddenExactlyWhenItIsOnScreenAndBehindTheWall() {
        render(wall(-10, 32, 10));
        Random random = new Random(1);
        int hidden = 0;
        int shown = 0;
        for (int i = 0; i < 3000; i++) {
            Vector3d min = new Vector3d(near(random, 70), near(random, 70), -near(random, 120));
            Vector3d max = new Vector3d(random.nextInt(12), random.nextInt(12), random.nextInt(12)).add(min);
            boolean onScreen = max.x > 0 && min.x < 64 && max.y > 0 && min.y < 64;
            boolean behind = max.z < -10 && max.x + 1 < 32.5;
            assertThat(rasteriser.hides(min.x, min.y, min.z, max.x, max.y, max.z))
                    .isEqualTo(onScreen && behind);
            hidden += onScreen && behind ? 1 : 0;
            shown += onScreen && !behind ? 1 : 0;
        }
        assertThat(hidden).isGreaterThan(300);
        assertThat(shown).isGreaterThan(300);
    }

    @Test
    void theFarthestKeyOfATileIsThatOfItsFarthestPixel() {
        render(wall(-10, 28, 10), wall(28, 51, 20));
        int[] keys = new int[64];
        rasteriser.copyFarthestKeys(keys);
        for (int tile = 0; tile < keys.length; tile++) {
            double depth = -Rasteriser.nearness(keys[tile]);
            if (tile % 8 < 6) {
                assertThat(depth - (tile % 8 < 3 ? 10 : 20)).isBetween(0.0, 0.001);
            } else {
                assertThat(depth).isInfinite();
            }
        }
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
        Matrix4f projection = new Matrix4f().ortho(0, 64, 0, 64, 1, 100);
        rasteriser.render(
                RasterFixtures.treeOf(walls), null, RasterFixtures.camera(new Matrix4f(), projection), 64, 64);
    }
}
