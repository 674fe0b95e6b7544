package io.github.gaitwork.culling.internal.solids;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BoxCoverTest {
    /** Cell (x, y, z) is bit {@code x + 64 * (y + 32 * z)}, so that each word is a row. */
    private static BitSet cells(int... box) {
        BitSet cells = new BitSet();
        for (int z = box[2]; z < box[5]; z++) {
            for (int y = box[1]; y < box[4]; y++) {
                cells.set(box[0] + 64 * (y + 32 * z), box[3] + 64 * (y + 32 * z));
            }
        }
        return cells;
    }

    private static BoxCover cover(BitSet solid) {
        return new BoxCover(Arrays.copyOf(solid.toLongArray(), Grid.ROWS));
    }

    private static int countBeyond(BitSet cells, BitSet others) {
        BitSet rest = (BitSet) cells.clone();
        rest.andNot(others);
        return rest.cardinality();
    }

    /** Every box within the cube of 4 cells a side that starts here on each axis. */
    private static List<BitSet> everyBox(int start) {
        List<BitSet> boxes = new ArrayList<>();
        for (int code = 0; code < 1 << 12; code++) {
            int[] box = new int[6];
            for (int i = 0; i < 6; i++) {
                box[i] = start + (code >> (2 * i) & 3) + i / 3;
            }
            if (box[0] < box[3] && box[1] < box[4] && box[2] < box[5]) {
                boxes.add(cells(box));
            }
        }
        return boxes;
    }

    @Test
    void eachBoxIsSolidCannotGrowAndAddsAsManyCellsAsAnyCould() {
        Random random = new Random(1);
        for (int start : new int[] {0, 9, 28}) {
            List<BitSet> everyBox = everyBox(start);
            for (int i = 0; i < 12; i++) {
                BitSet solid = new BitSet();
                cells(start, start, start, start + 4, start + 4, start + 4).stream()
                        .forEach(cell -> solid.set(cell, random.nextInt(5) > 0));
                List<BitSet> possible = everyBox.stream()
                        .filter(box -> countBeyond(box, solid) == 0)
                        .toList();
                BoxCover cover = cover(solid);
                BitSet covered = new BitSet();
                for (int[] box : cover.boxes()) {
                    BitSet taken = cells(box);
                    int gain = countBeyond(taken, covered);
                    assertThat(gain).isPositive();
                    assertThat(possible.stream().filter(other -> countBeyond(taken, other) == 0))
                            .containsExactly(taken);
                    assertThat(possible.stream().anyMatch(other -> countBeyond(other, covered) > gain))
                            .isFalse();
                    covered.or(taken);
                }
                assertThat(BitSet.valueOf(cover.coveredRows())).isEqualTo(covered);
                assertThat(covered.equals(solid) || cover.boxes().size() == 16).isTrue();
            }
        }
    }

    @Test
    void aFullGridIsOneBoxAndAnEmptyOneIsNone() {
        assertThat(cover(cells(0, 0, 0, 32, 32, 32)).boxes()).containsExactly(new int[] {0, 0, 0, 32, 32, 32});
        assertThat(cover(new BitSet()).boxes()).isEmpty();
    }

    @Test
    void aBoxMustAddOneCellForEachTwoHundredThatAreCovered() {
        BitSet solid = cells(0, 0, 0, 10, 10, 2);
        solid.or(cells(20, 20, 20, 21, 21, 21));
        assertThat(cover(solid).boxes()).hasSize(2);
        solid.or(cells(25, 25, 25, 26, 26, 26));
        assertThat(cover(solid).boxes()).hasSize(2);
    }
}
