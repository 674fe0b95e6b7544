package io.github.gaitwork.culling.internal.raster;

import static io.github.gaitwork.culling.internal.raster.Tiles.EMPTY;
import static io.github.gaitwork.culling.internal.raster.Tiles.FULL;
import static io.github.gaitwork.culling.internal.raster.Tiles.columns;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TilesTest {
    private final Tiles tiles = RasterFixtures.emptyTiles(8, 8);

    @Test
    void partsJoinAtTheFartherKeyAndTheNearerLayerOutlivesAFullTile() {
        tiles.merge(0, columns(0, 1), 50);
        tiles.merge(0, columns(2, 3), 40);
        assertThat(row()).containsExactly(40, 40, 40, 40, EMPTY, EMPTY, EMPTY, EMPTY);
        tiles.merge(0, columns(4, 7), 70);
        assertThat(row()).containsExactly(40, 40, 40, 40, 70, 70, 70, 70);
        tiles.merge(0, columns(0, 3), 60);
        assertThat(row()).containsExactly(60, 60, 60, 60, 70, 70, 70, 70);
        tiles.merge(0, FULL, 80);
        assertThat(row()).containsOnly(80);
    }

    @Test
    void aPartBehindTheLayerChangesNothingAndOneOverAllOfItReplacesIt() {
        tiles.merge(0, columns(0, 3), 50);
        tiles.merge(0, columns(1, 2), 40);
        assertThat(row()).startsWith(50, 50, 50, 50, EMPTY);
        tiles.merge(0, columns(0, 4), 60);
        assertThat(row()).startsWith(60, 60, 60, 60, 60, EMPTY);
    }

    @Test
    void ofThreeLayersTheMiddleOneJoinsWhicheverIsCloser() {
        tiles.merge(0, FULL, 10);
        tiles.merge(0, columns(0, 0), 20);
        tiles.merge(0, columns(1, 1), 90);
        assertThat(row()).startsWith(10, 90, 10, 10);
        tiles.merge(0, columns(2, 2), 49);
        assertThat(row()).startsWith(10, 90, 10, 10);
        tiles.merge(0, columns(2, 2), 50);
        assertThat(row()).startsWith(10, 50, 50, 10);
        tiles.merge(0, columns(3, 3), 60);
        assertThat(row()).startsWith(10, 50, 50, 50);
    }

    @Test
    void aFloorOverFourTimesAsFarDoesNotPushBackAMeshThatGoesOnToFillTheTile() {
        int mesh = Tiles.key(1 / 10.0);
        int fourTimes = Tiles.key(1 / 40.0);
        assertThat(floorAndThenMesh(fourTimes, mesh, 8)).contains(fourTimes);
        assertThat(floorAndThenMesh(fourTimes - 1, mesh, 8)).containsOnly(mesh);
    }

    @Test
    void aDeferredFloorStillCoversThePixelsThatTheMeshLeaves() {
        int mesh = Tiles.key(1 / 10.0);
        int floor = Tiles.key(1 / 100.0);
        assertThat(floorAndThenMesh(floor, mesh, 6)).containsExactly(mesh, mesh, mesh, mesh, mesh, mesh, floor, floor);
        assertThat(floorAndThenMesh(floor, mesh, 1))
                .containsExactly(floor, EMPTY, EMPTY, EMPTY, floor, floor, floor, floor);
    }

    /** Threads may share a rendered buffer only because a test then writes nothing. */
    @Test
    void finishingLeavesTheBlocksUpToDateAndStopsTestsFromWritingThem() {
        Tiles large = RasterFixtures.emptyTiles(64, 64);
        IntStream.range(0, 64).forEach(tile -> large.cover(tile, 5));
        large.finish();
        assertThat(large).extracting("blocks").isEqualTo(new int[] {5, 5, 5, 5});

        // Blocks that lag behind their tiles would catch up if a test still wrote to them.
        IntStream.range(0, 64).forEach(tile -> large.cover(tile, 9));
        assertThat(large.hides(0, 0, 63, 63, 7)).isTrue();
        assertThat(large).extracting("blocks").isEqualTo(new int[] {5, 5, 5, 5});
    }

    @Test
    void aRectangleIsHiddenExactlyWhenEachOfItsPixelsIs() {
        Random random = new Random(1);
        Tiles large = new Tiles();
        int hidden = 0;
        for (int round = 0; round < 40; round++) {
            large.clear(150, 100);
            for (int i = 0; i < 19 * 13; i++) {
                int tile = i / 19 * large.stride + i % 19;
                large.merge(tile, FULL, random.nextInt(30) == 0 ? random.nextInt(9) : 9);
                large.merge(tile, ~(1L << random.nextInt(64)), random.nextInt(9));
            }
            if (round % 2 == 0) {
                large.finish();
                assertFarthestKeys(large);
            }
            for (int i = 0; i < 200; i++) {
                int x0 = random.nextInt(150);
                int y0 = random.nextInt(100);
                int x1 = random.nextInt(x0, 150);
                int y1 = random.nextInt(y0, 100);
                int key = random.nextInt(10);
                boolean expected = IntStream.rangeClosed(y0, y1)
                        .allMatch(y -> IntStream.rangeClosed(x0, x1).allMatch(x -> large.keyAt(x, y) > key));
                assertThat(large.hides(x0, y0, x1, y1, key)).isEqualTo(expected);

                hidden += expected ? 1 : 0;
            }
        }
        assertThat(hidden).isBetween(2000, 7000);
    }

    /** The last row and column of tiles are partly off the screen. */
    private static void assertFarthestKeys(Tiles large) {
        int[] expected = new int[19 * 13];
        Arrays.fill(expected, Integer.MAX_VALUE);
        for (int y = 0; y < 100; y++) {
            for (int x = 0; x < 150; x++) {
                int tile = y / 8 * 19 + x / 8;
                expected[tile] = Math.min(expected[tile], large.keyAt(x, y));
            }
        }
        int[] keys = new int[expected.length];
        large.copyFarthestKeys(keys);
        assertThat(keys).isEqualTo(expected);
    }

    /** The floor has the tile's right half. The mesh comes a column at a time, from the left. */
    private int[] floorAndThenMesh(int floor, int mesh, int meshColumns) {
        tiles.clear(8, 8);
        tiles.merge(0, columns(4, 7), floor);
        IntStream.range(0, meshColumns).forEach(x -> tiles.merge(0, columns(x, x), mesh));
        tiles.finish();
        return row();
    }

    private int[] row() {
        return IntStream.range(0, 8).map(x -> tiles.keyAt(x, 3)).toArray();
    }
}
