package io.github.gaitwork.culling.internal.solids;

import static io.github.gaitwork.culling.internal.solids.Grid.SIZE;

import java.util.ArrayList;
import java.util.List;

/**
 * Covers most of the solid cells of a {@link Grid} with a few boxes, which may overlap. Of all the boxes that cannot
 * grow, it takes each time the one that adds the most cells. A box is three mins and then three exclusive maxes.
 */
final class BoxCover {
    static final int MAX_BOXES = 16;

    /** A box that adds less than one cell for this many that are covered is not worth drawing. */
    private static final int MIN_GAIN_DIVISOR = 200;

    private final long[] solid;
    private final long[] covered = new long[Grid.ROWS];
    private final List<int[]> candidates = new ArrayList<>();
    private final List<int[]> boxes = new ArrayList<>();
    /** A summed-volume table: for each corner of the grid, the uncovered cells that are below it on all three axes. */
    private final int[] sums = new int[(SIZE + 1) * (SIZE + 1) * (SIZE + 1)];

    BoxCover(long[] solid) {
        this.solid = solid;
        findCandidates();
        int total = 0;
        while (boxes.size() < MAX_BOXES && !candidates.isEmpty()) {
            int[] best = bestCandidate();
            int gain = uncovered(best);
            if (gain * MIN_GAIN_DIVISOR < total) {
                break;
            }
            total += gain;
            take(best);
        }
    }

    List<int[]> boxes() {
        return boxes;
    }

    long[] coveredRows() {
        return covered;
    }

    private void findCandidates() {
        long[] slab = new long[SIZE];
        for (int firstZ = 0; firstZ < SIZE; firstZ++) {
            for (int lastZ = firstZ; lastZ < SIZE; lastZ++) {
                for (int y = 0; y < SIZE; y++) {
                    slab[y] = solidRow(y, lastZ) & (lastZ == firstZ ? -1L : slab[y]);
                }
                for (int firstY = 0; firstY < SIZE; firstY++) {
                    findCandidates(slab, firstY, firstZ, lastZ);
                }
            }
        }
    }

    /** For each y, {@code slab} holds the cells that are solid all the way from the first z to the last. */
    private void findCandidates(long[] slab, int firstY, int firstZ, int lastZ) {
        long below = firstY > 0 ? slab[firstY - 1] : 0;
        long behind = -1L;
        long ahead = -1L;
        long cells = slab[firstY];
        for (int lastY = firstY; !Bits.contains(below, cells); lastY++) {
            long above = lastY + 1 < SIZE ? slab[lastY + 1] : 0;
            behind &= solidRow(lastY, firstZ - 1);
            ahead &= solidRow(lastY, lastZ + 1);
            for (long rest = cells; !Bits.contains(above, rest); rest ^= Bits.firstRun(rest)) {
                long run = Bits.firstRun(rest);
                boolean canGrow = Bits.contains(below, run)
                        || Bits.contains(above, run)
                        || Bits.contains(behind, run)
                        || Bits.contains(ahead, run);
                if (!canGrow) {
                    candidates.add(new int[] {Bits.start(run), firstY, firstZ, Bits.end(run), lastY + 1, lastZ + 1});
                }
            }
            cells &= above;
        }
    }

    private long solidRow(int y, int z) {
        return z >= 0 && z < SIZE ? solid[Grid.row(y, z)] : 0;
    }

    private int[] bestCandidate() {
        sumUncovered();
        int[] best = candidates.get(0);
        int most = 0;
        for (int[] box : candidates) {
            int gain = uncovered(box);
            if (gain > most) {
                best = box;
                most = gain;
            }
        }
        return best;
    }

    private void sumUncovered() {
        for (int z = 0; z < SIZE; z++) {
            for (int y = 0; y < SIZE; y++) {
                long row = ~covered[Grid.row(y, z)];
                for (int x = 1, inRow = 0; x <= SIZE; x++, row >>= 1) {
                    inRow += (int) row & 1;
                    sums[corner(x, y + 1, z + 1)] =
                            inRow + sums[corner(x, y, z + 1)] + sums[corner(x, y + 1, z)] - sums[corner(x, y, z)];
                }
            }
        }
    }

    private int uncovered(int[] box) {
        return uncoveredBefore(box, box[3]) - uncoveredBefore(box, box[0]);
    }

    /** In the box's rows, from the start of each up to a plane in x. */
    private int uncoveredBefore(int[] box, int x) {
        return sums[corner(x, box[4], box[5])]
                - sums[corner(x, box[1], box[5])]
                - sums[corner(x, box[4], box[2])]
                + sums[corner(x, box[1], box[2])];
    }

    private static int corner(int x, int y, int z) {
        return x + (SIZE + 1) * (y + (SIZE + 1) * z);
    }

    private void take(int[] box) {
        boxes.add(box);
        for (int z = box[2]; z < box[5]; z++) {
            for (int y = box[1]; y < box[4]; y++) {
                covered[Grid.row(y, z)] |= Bits.range(box[0], box[3] - 1);
            }
        }
    }
}
