package io.github.gaitwork.culling;

import io.github.gaitwork.culling.internal.index.Selection;
import io.github.gaitwork.culling.internal.index.SpatialIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A run of shadow passes, which are the cascades of a view or the faces of its lights. They share one selection, which a
 * query narrows step by step, and their lists share one array. So the memory follows the largest result as a whole, in
 * whatever order the game gives its lights.
 */
final class Passes {
    private final Selection casters = new Selection();
    private final IdList ids = new IdList();
    private final List<IdList> lists = new ArrayList<>();

    /** By pass: its first entry of the selection. One more holds the end of the last pass. */
    private int[] starts = new int[1];

    private int count;
    private int writtenCount;

    /** Leaves no pass. The lists stay as they are until {@link #writeLists}. */
    void clear() {
        casters.clear();
        count = 0;
    }

    void add(Selection ofPass) {
        casters.addAll(ofPass);
        addEmpty();
    }

    void addEmpty() {
        if (count + 1 == starts.length) {
            starts = Arrays.copyOf(starts, 2 * starts.length);
        }
        starts[++count] = casters.size();
    }

    /** Those of every pass, one pass after another. */
    Selection casters() {
        return casters;
    }

    /** The pass's first entry in {@link #casters}, which is also the end of the pass before it. */
    int start(int pass) {
        return starts[pass];
    }

    IdList list(int pass) {
        return lists.get(pass);
    }

    void writeLists(SpatialIndex index) {
        while (lists.size() < count) {
            lists.add(new IdList());
        }
        ids.clear();
        ids.reserve(casters.objectCount());
        // A list that is no longer in use is emptied, or it would hold on to an array that has been outgrown.
        for (int pass = 0; pass < Math.max(count, writtenCount); pass++) {
            int first = ids.size();
            if (pass < count) {
                ids.add(index, casters, starts[pass], starts[pass + 1]);
            }
            lists.get(pass).showEndOf(ids, first);
        }
        writtenCount = count;
    }
}
