package io.github.gaitwork.culling.internal.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class BoxQueryTest {
    /** The wall's key may have been rounded one way, and the key of a box at the very same depth the other way. */
    @Test
    void aWallHidesABoxOnlyIfItIsTwoKeysNearer() {
        int box = Tiles.key(1 / 8.0);
        assertThat(hidesTheBox(box - 1)).isFalse();
        assertThat(hidesTheBox(box)).isFalse();
        assertThat(hidesTheBox(box + 1)).isFalse();
        assertThat(hidesTheBox(box + 2)).isTrue();
    }

    /** The box's nearest side is 8 from the eye. */
    private static boolean hidesTheBox(int wall) {
        ScreenTransform camera = new ScreenTransform();
        camera.setCamera(RasterFixtures.camera(new Matrix4f(), new Matrix4f().perspective(1, 1, 1, 100)), 32, 32);
        Tiles tiles = RasterFixtures.emptyTiles(32, 32);
        IntStream.range(0, 16).forEach(tile -> tiles.cover(tile, wall));
        tiles.finish();
        return new BoxQuery(camera, tiles).hides(0, 0, -9, 1, 1, 1);
    }
}
